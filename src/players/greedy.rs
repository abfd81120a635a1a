//! The `greedy` player: it makes the move that leaves the best position.

use super::judge::{Judge, Value};
use crate::chance::Stream;
use crate::engine::{Game, Move, Position, Unobserved};

impl Judge {
    /// The turn is ended if the move ends it, so that a win or a loss as the sticks change hands is seen.
    #[inline(always)]
    pub fn value_after(&self, game: &Game, position: &Position, candidate: Move) -> Value {
        let mut after = *position;
        game.play(&mut after, candidate, &mut Unobserved);
        if after.unspent == 0 {
            game.end_turn(&mut after, &mut Unobserved);
        }
        self.value(game, &after, position.mover)
    }

    #[inline]
    pub fn best_move(&self, game: &Game, position: &Position, moves: &[Move], stream: &mut Stream) -> usize {
        if moves.len() == 1 { 0 } else { best_of_several(self, game, position, moves, stream) }
    }
}

/// Each move that ties with the best so far spends a word, and takes its place with an even share of the chance.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn best_of_several(judge: &Judge, game: &Game, position: &Position, moves: &[Move], stream: &mut Stream) -> usize {
    let (mut best, mut best_value, mut ties) = (0, Value::MIN, 1);
    for (index, &candidate) in moves.iter().enumerate() {
        let value = judge.value_after(game, position, candidate);
        if value == best_value {
            ties += 1;
            best = if stream.below(ties) == 0 { index } else { best };
        } else if value > best_value {
            (best, best_value, ties) = (index, value, 1);
        }
    }
    best
}
