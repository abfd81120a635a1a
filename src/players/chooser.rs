//! From a player as data to the code that chooses for it.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use super::player::{Family, Player, Version};
use super::v1;
use crate::chance::{Dice, Stream};
use crate::engine::{Move, Position, View};
use crate::solve::{Solution, TurnTree};

/// What the players work out about one variant. Each part is made when it is first needed, and threads share it.
#[derive(Debug, Default)]
pub struct Knowledge {
    greedy_1: OnceLock<v1::Judge>,
    search_1: OnceLock<v1::Judge>,
    /// This one takes long and can fail, so `Study::solve` makes it before any game.
    pub solution: OnceLock<Solution>,
}

/// Chooses for any player of one variant, on one thread.
pub struct Chooser<'a> {
    rules: View<'a>,
    dice: &'a Dice,
    knowledge: &'a Knowledge,
    /// Once it is set, a choice may be cut short, and the game must be thrown away.
    stop: &'a AtomicBool,
    searcher_1: Option<v1::Searcher<'a>>,
    turn_tree: Option<TurnTree<'a>>,
}

impl<'a> Chooser<'a> {
    pub fn new(rules: View<'a>, dice: &'a Dice, knowledge: &'a Knowledge, stop: &'a AtomicBool) -> Self {
        Self { rules, dice, knowledge, stop, searcher_1: None, turn_tree: None }
    }

    /// Returns an index into `moves`. `stream` is the players' own, so the real throws stay unseen.
    #[inline(never)]
    pub fn choose(&mut self, player: Player, position: &Position, moves: &[Move], stream: &mut Stream) -> usize {
        let Self { rules, dice, knowledge, stop, .. } = *self;
        match (player.family, player.version) {
            (Family::Random, Version::One) => stream.below(moves.len()),
            (Family::Greedy, Version::One) => {
                let judge = knowledge.greedy_1.get_or_init(|| v1::Judge::new(rules, v1::Weights::GREEDY));
                judge.best_move(rules, position, moves, stream)
            }
            (Family::Search, Version::One) => {
                let judge = knowledge.search_1.get_or_init(|| v1::Judge::new(rules, v1::Weights::SEARCH));
                let searcher = self.searcher_1.get_or_insert_with(|| v1::Searcher::new(rules, judge, dice, stop));
                searcher.best_move(position, moves, player.effort.0, stream)
            }
            (Family::Perfect, Version::One) => {
                let solution = knowledge.solution.get().expect("a study is solved before it is played");
                solution.best_move(self.turn_tree.get_or_insert_with(|| solution.turn_tree(rules)), position, moves)
            }
        }
    }
}
