//! Chances of winning, as `learned` judges them or as `perfect` knows them. A draw counts as half.

use super::chooser::{Chooser, Means};
use super::learner::Learner;
use super::player::Player;
use crate::engine::{Move, Position};
use crate::variant::model::Side;

pub struct Assessor<'a>(Chooser<'a>);

impl<'a> Assessor<'a> {
    /// Any other `judge` than those two takes every game to be even.
    pub fn new(judge: Player, means: Means<'a>) -> Self {
        Self(Chooser::new(judge, Learner::of(judge, &judge.into()).as_ref(), means))
    }

    /// For a position between turns, or a finished game.
    pub fn chance(&mut self, side: Side, position: &Position) -> f64 {
        as_chance(match &mut self.0 {
            Chooser::Learned(planner, network) => planner.lead_for(side, network, position).into(),
            Chooser::Perfect(_, solution) => solution.lead_for(side, position),
            Chooser::Random | Chooser::Greedy(..) | Chooser::Search(..) => 0.0,
        })
    }

    /// The mover's, after a legal move and the best that can follow it in this turn.
    pub fn chance_after(&mut self, position: &Position, chosen: Move) -> f64 {
        as_chance(match &mut self.0 {
            Chooser::Learned(planner, network) => planner.lead_after(network, position, chosen).into(),
            Chooser::Perfect(tree, solution) => solution.lead_after(tree, position, chosen),
            Chooser::Random | Chooser::Greedy(..) | Chooser::Search(..) => 0.0,
        })
    }
}

fn as_chance(lead: f64) -> f64 {
    f64::midpoint(lead, 1.0).clamp(0.0, 1.0)
}
