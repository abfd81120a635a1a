//! From a player as data to the code that chooses for it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::knowledge::Knowledge;
use super::learned_1::{Network, Planner};
use super::learner::Learner;
use super::player::{Effort, Family, Player, Version};
use super::v1;
use crate::chance::{Dice, Stream};
use crate::engine::{Move, Position, View};
use crate::solve::{Solution, TurnTree};

/// All that a player is given.
#[derive(Clone, Copy)]
pub struct Means<'a> {
    pub rules: View<'a>,
    pub dice: &'a Dice,
    pub knowledge: &'a Knowledge,
    /// Once it is set, a choice may be cut short, and the game must be thrown away.
    pub stop: &'a AtomicBool,
}

/// Chooses for one player, on one thread.
pub enum Chooser<'a> {
    Random,
    Greedy(View<'a>, &'a v1::Judge),
    Search(Box<v1::Searcher<'a>>, Effort),
    Learned(Box<Planner<'a>>, Arc<Network>),
    Perfect(Box<TurnTree<'a>>, &'a Solution),
}

impl<'a> Chooser<'a> {
    /// `learner` is the player's, if it is one that learns.
    pub fn new(player: Player, learner: Option<&Learner>, means: Means<'a>) -> Self {
        const UNPREPARED: &str = "cases are prepared before they are played";
        let Means { rules, dice, knowledge, stop } = means;
        match (player.family, player.version) {
            (Family::Random, Version::One) => Self::Random,
            (Family::Greedy, Version::One) => Self::Greedy(rules, knowledge.greedy_1(rules)),
            (Family::Search, Version::One) => {
                Self::Search(v1::Searcher::new(rules, knowledge.search_1(rules), dice, stop).into(), player.effort)
            }
            (Family::Learned | Family::Challenger, Version::One) => {
                let network = learner.and_then(|learner| knowledge.network(learner));
                Self::Learned(Planner::new(rules).into(), network.expect(UNPREPARED))
            }
            (Family::Perfect, Version::One) => {
                Self::Perfect(TurnTree::new(rules).into(), knowledge.solution.get().expect(UNPREPARED))
            }
        }
    }

    /// Returns an index into `moves`. `stream` is the players' own, so the real throws stay unseen.
    #[inline]
    pub fn choose(&mut self, position: &Position, moves: &[Move], stream: &mut Stream) -> usize {
        match self {
            Self::Random => stream.below(moves.len()),
            Self::Greedy(rules, judge) => judge.best_move(*rules, position, moves, stream),
            Self::Search(searcher, effort) => searcher.best_move(position, moves, effort.0, stream),
            Self::Learned(planner, network) => planner.best_move(network, position, moves),
            Self::Perfect(tree, solution) => solution.best_move(tree, position, moves),
        }
    }

    /// What a challenger's training is charged for a choice of its rival's, in positions judged.
    pub fn work_of_choosing(&self, moves: usize) -> u64 {
        const FOR_A_MOVE_OF_GREEDY: u64 = 2;
        const FOR_AN_EFFORT_OF_SEARCH: u64 = 150;
        match self {
            _ if moves == 1 => 1,
            Self::Random => 1,
            Self::Greedy(..) => FOR_A_MOVE_OF_GREEDY * moves as u64,
            Self::Search(_, effort) => FOR_AN_EFFORT_OF_SEARCH * u64::from(effort.0),
            Self::Learned(planner, _) => planner.work_of_last_choice(),
            Self::Perfect(..) => (moves * moves) as u64,
        }
    }
}
