//! The `greedy` player: it makes the move that leaves the best position.

use std::hint::select_unpredictable;

use super::judge::Judge;
use super::standpoint::{FEW, MANY, Standpoint};
use super::value::Value;
use crate::chance::Stream;
use crate::engine::{Move, Position, View};

impl Judge {
    #[inline]
    pub fn best_move(&self, rules: View<'_>, position: &Position, moves: &[Move], stream: &mut Stream) -> usize {
        match moves.len() {
            1 => 0,
            _ if self.has_few_pieces() => best_of_several::<FEW>(self, rules, position, moves, stream),
            _ => best_of_several::<MANY>(self, rules, position, moves, stream),
        }
    }
}

/// Each move that ties with the best so far spends a word, and takes its place with an even share of the chance.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn best_of_several<const LANES: usize>(
    judge: &Judge,
    rules: View<'_>,
    position: &Position,
    moves: &[Move],
    stream: &mut Stream,
) -> usize {
    let standpoint = Standpoint::<LANES>::new(judge, rules, position, position.mover);
    let (mut best, mut best_value, mut ties) = (0, Value::MIN, 1);
    for (index, &candidate) in moves.iter().enumerate() {
        let value = standpoint.value_after(candidate);
        if value == best_value {
            ties += 1;
            best = if stream.below(ties) == 0 { index } else { best };
        }
        (best, best_value, ties) =
            select_unpredictable(value > best_value, (index, value, 1), (best, best_value, ties));
    }
    best
}
