//! Whether a game that reached the turn limit could ever have ended.

use std::collections::HashSet;

use crate::engine::{Game, Key, Need, Position, Rulebook, Unobserved};
use crate::variant::model::Pattern;

/// A game's turns pay for the moves that are tried after it, so that looking costs little beside playing.
const TURNS_FOR_EACH_MOVE: u32 = 8;
const MOST_POSITIONS: usize = 512;

/// Why no throws and no choices can lead to a win any more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deadlock {
    NoPieceCanMove,
    NoWinWithinReach,
}

pub struct DeadlockFinder<'a> {
    rules: &'a Rulebook,
    /// One for each set of throws that the rules treat alike.
    throws: Vec<Pattern>,
    game: Game<'a>,
}

impl<'a> DeadlockFinder<'a> {
    pub fn new(rules: &'a Rulebook) -> Self {
        let throws = rules.view().distinct_throws().into_iter().map(|(pattern, _)| pattern).collect();
        Self { rules, throws, game: rules.view().game() }
    }

    /// Tries everything that can follow the position. `None` if a win can, or if there is too much to try.
    pub fn find(&mut self, end: &Position, turns_played: u32) -> Option<Deadlock> {
        let (mut waiting, mut seen, mut moves_tried) = (vec![*end], HashSet::<Key>::new(), 0);
        while let Some(position) = waiting.pop() {
            self.game.go_on_from(&position);
            let is_choice = self.game.need() != Need::Throw;
            let ways = if let Need::Choice(moves) = self.game.need() { moves.len() } else { self.throws.len() };
            for way in 0..ways {
                self.game.go_on_from(&position);
                if is_choice {
                    moves_tried += 1;
                    self.game.choose(way, &mut Unobserved).ok()?;
                } else {
                    self.game.throw(self.throws[way], &mut Unobserved).ok()?;
                }
                let needs_a_move = matches!(self.game.need(), Need::Choice(_));
                let is_too_much = moves_tried + u32::from(needs_a_move) > turns_played / TURNS_FOR_EACH_MOVE;
                if self.game.need() == Need::Nothing || is_too_much || seen.len() == MOST_POSITIONS {
                    return None;
                }
                if seen.insert(self.rules.key(self.game.position())) {
                    waiting.push(*self.game.position());
                }
            }
        }
        Some(if moves_tried == 0 { Deadlock::NoPieceCanMove } else { Deadlock::NoWinWithinReach })
    }
}
