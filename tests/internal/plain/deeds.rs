//! What a player can do with a score: move, stay or pass.

use super::moving::{Moving, Plan};
use super::position::Position;
use super::wins::{Outcome, test_wins};
use crate::variant::model::{Point, Score, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Move,
    MoveOfStack,
    Stay,
    Pass,
}

#[derive(Debug, Clone)]
pub struct PlainMove {
    /// As they were thrown, lowest first. A pass has all that are unspent.
    pub scores: Vec<Score>,
    pub deed: Deed,
    /// Whether it sets out backward.
    pub is_backward: bool,
    /// The piece's number. 0 for a pass.
    pub piece: usize,
    /// Where its way ends. `None` for bearing off, and for a pass.
    pub end: Option<Point>,
    /// The `may` rules that it takes, in the order in which they come.
    pub mays: Vec<usize>,
    /// `None` for a stay or a pass.
    plan: Option<Plan>,
}

impl PlainMove {
    pub(super) fn of(plan: Plan) -> Self {
        Self {
            scores: plan.scores.clone(),
            deed: if plan.followers.is_empty() { Deed::Move } else { Deed::MoveOfStack },
            is_backward: plan.spending.score < 0,
            piece: plan.number,
            end: plan.way.end().point(),
            mays: plan.taken.iter().map(|may| may.rule).collect(),
            plan: Some(plan),
        }
    }

    pub(super) fn stay(score: Score, piece: usize, point: Point) -> Self {
        Self { deed: Deed::Stay, piece, end: Some(point), ..Self::pass(vec![score]) }
    }

    pub(super) fn pass(scores: Vec<Score>) -> Self {
        Self { scores, deed: Deed::Pass, is_backward: false, piece: 0, end: None, mays: Vec::new(), plan: None }
    }

    /// Makes it, notes the rules that fire, and tests the wins.
    pub(super) fn make(
        &self,
        variant: &Variant,
        position: &mut Position,
        fired: &mut Vec<usize>,
    ) -> Result<(), Outcome> {
        let Some(plan) = &self.plan else {
            position.spend(&self.scores);
            if self.deed == Deed::Stay {
                let piece = &mut position.pieces[position.mover][self.piece];
                piece.has_moved = true;
                piece.last_step = None;
            }
            return test_wins(variant, position, &[], None);
        };
        let mut moving = Moving::along_its_way(variant, position, plan);
        let chain = moving.finish();
        *position = moving.position;
        fired.extend(moving.rules_fired);
        chain.map_err(|_| Outcome::EndlessChain)?;
        test_wins(variant, position, &moving.win_events, Some(plan.spending))
    }
}
