//! A position's outline, packed into a few bytes.

use super::compile::Rulebook;
use super::outline::{Mark, Next};
use super::position::Position;
use crate::variant::limits::{SCORE, SCORES_IN_A_TURN};
use crate::variant::model::Side;

/// Two positions of one variant play alike if their keys are equal.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(Box<[u8]>);

/// The fewest that can tell so many values apart.
pub(super) fn bits_for(values: usize) -> u32 {
    values.next_power_of_two().ilog2()
}

#[derive(Default)]
struct Packer {
    bytes: Vec<u8>,
    /// The bits that do not yet fill a byte.
    waiting: u64,
    bits_waiting: u32,
}

impl Packer {
    /// In as few bits as any of `count` values needs.
    fn push(&mut self, value: usize, count: usize) {
        debug_assert!(value < count);
        self.waiting |= (value as u64) << self.bits_waiting;
        self.bits_waiting += bits_for(count);
        while self.bits_waiting >= u8::BITS {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= u8::BITS;
            self.bits_waiting -= u8::BITS;
        }
    }

    fn into_key(mut self) -> Key {
        if self.bits_waiting > 0 {
            self.bytes.push(self.waiting as u8);
        }
        Key(self.bytes.into())
    }

    fn push_side(&mut self, side: Side) {
        self.push(side as usize, Side::BOTH.len());
    }

    fn push_scores(&mut self, scores: &[i16]) {
        self.push(scores.len(), SCORES_IN_A_TURN + 1);
        scores.iter().for_each(|score| self.push((score + i16::from(SCORE)) as usize, 2 * SCORE as usize + 1));
    }
}

impl Rulebook {
    /// For a position that a `Game` shows.
    pub fn key(&self, position: &Position) -> Key {
        const STAGES: usize = 5;
        let (variant, outline, mut key) = (&self.variant, self.outline(position), Packer::default());
        for side in Side::BOTH {
            let slots = self.slots.of_side(side);
            outline.pieces[side].iter().for_each(|(slot, _)| key.push(slot.index() - slots.start, slots.len()));
        }
        for ((_, counter), &value) in variant.each_stock().zip(&outline.counters) {
            key.push(value as usize, variant.counters[counter.index()].most as usize + 1);
        }
        match outline.next {
            Next::Throw(mover) => {
                key.push(0, STAGES);
                key.push_side(mover);
            }
            Next::Move { mover, pattern, scores, may_be_spent_whole, has_earned_extra_turn } => {
                key.push(1, STAGES);
                key.push_side(mover);
                key.push(pattern.index(), variant.throw.pattern_count());
                key.push_scores(&scores);
                key.push(may_be_spent_whole.into(), 2);
                key.push(has_earned_extra_turn.into(), 2);
                for (_, mark) in &outline.pieces[mover] {
                    let number = match mark {
                        Mark::AtRest => 0,
                        Mark::Moved => 1,
                        Mark::MovedFrom(point) => 2 + point.index(),
                    };
                    key.push(number, 2 + variant.board.points.len());
                }
            }
            Next::Finished(finish) => {
                key.push(2, STAGES);
                key.push(finish.winner.map_or(2, |side| side as usize), 3);
                key.push(finish.win.index(), variant.wins.len());
            }
            Next::Endless => key.push(3, STAGES),
            Next::ThrowAgain { mover, scores, has_earned_extra_turn } => {
                key.push(4, STAGES);
                key.push_side(mover);
                key.push_scores(&scores);
                key.push(has_earned_extra_turn.into(), 2);
            }
        }
        key.into_key()
    }
}
