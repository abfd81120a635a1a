//! Every way to play out one turn.

use super::refusal::{MOST_MOVES_IN_A_TURN, Obstacle};
use crate::engine::{Game, Move, Need, Position, ShortKey, ShortKeys, Stage, Unobserved, Victory, View};
use crate::variant::model::Pattern;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Won(Victory),
    Next(ShortKey),
}

/// Finds the distinct ends of a turn, each with the share of random players who come to it.
pub struct TurnTree<'a> {
    keys: &'a ShortKeys,
    game: Game<'a>,
    /// The legal moves at each depth, one after another.
    moves: Vec<Move>,
    ends: Vec<(End, f64)>,
}

impl<'a> TurnTree<'a> {
    pub(super) fn new(rules: View<'a>, keys: &'a ShortKeys) -> Self {
        Self { keys, game: rules.game(), moves: Vec::new(), ends: Vec::new() }
    }

    /// For a position that needs a throw.
    pub(super) fn after_throw(&mut self, position: &Position, pattern: Pattern) -> Result<&[(End, f64)], Obstacle> {
        self.game.go_on_from(position);
        let thrown = self.game.throw(pattern, &mut Unobserved);
        debug_assert!(thrown.is_ok());
        self.distinct_ends()
    }

    pub(super) fn after_move(&mut self, position: &Position, chosen: Move) -> Result<&[(End, f64)], Obstacle> {
        self.game.go_on_after(position, chosen);
        self.distinct_ends()
    }

    fn distinct_ends(&mut self) -> Result<&[(End, f64)], Obstacle> {
        self.ends.clear();
        self.moves.clear();
        self.follow(1.0)?;
        self.ends.sort_by_key(|(end, _)| *end);
        self.ends.dedup_by(|(end, share), (kept, total)| {
            let is_same = end == kept;
            *total += if is_same { *share } else { 0.0 };
            is_same
        });
        Ok(&self.ends)
    }

    fn follow(&mut self, share: f64) -> Result<(), Obstacle> {
        let Need::Choice(moves) = self.game.need() else { return self.note_end(share) };
        let places = self.moves.len()..self.moves.len() + moves.len();
        let (position, share) = (*self.game.position(), share / moves.len() as f64);
        self.moves.extend_from_slice(moves);
        for place in places.clone() {
            self.game.go_on_after(&position, self.moves[place]);
            self.follow(share)?;
        }
        self.moves.truncate(places.start);
        Ok(())
    }

    fn note_end(&mut self, share: f64) -> Result<(), Obstacle> {
        let position = self.game.position();
        let end = match position.stage {
            _ if self.ends.len() == MOST_MOVES_IN_A_TURN => return Err(Obstacle::TurnTooWide),
            Stage::Won(victory) => End::Won(victory),
            Stage::Endless(rule) => return Err(Obstacle::EndlessChain(rule)),
            Stage::Throwing | Stage::Moving => End::Next(self.keys.pack(position)),
        };
        self.ends.push((end, share));
        Ok(())
    }
}
