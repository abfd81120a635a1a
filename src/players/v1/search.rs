//! The `search` player: it tries each move against many imagined runs of throws.
//!
//! In a playout both sides make the best-looking move for a few turns, and then the position is judged. Every move
//! meets the same imagined throws, and the worse half of the moves is dropped after each round. At equal cost this was
//! as strong as expectimax in a game of one score a throw, and stronger in games of two.

use std::sync::atomic::{AtomicBool, Ordering};

use super::judge::Judge;
use super::standpoint::{MANY, Standpoint, WON};
use super::value::{Value, WIN};
use crate::chance::{Dice, Stream};
use crate::engine::{Game, Move, Participants, Position, Unobserved, View};
use crate::variant::model::Pattern;

const POSITIONS_PER_EFFORT: u64 = 100;
/// The fractional parts of the square roots of the first primes. Adding one of them to a word again and again
/// spreads the imagined throws of a turn more evenly than drawing them would.
const STRIDES: [u32; 8] =
    [0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a, 0x510e_527f, 0x9b05_688c, 0x1f83_d9ab, 0x5be0_cd19];

pub struct Searcher<'a> {
    rules: View<'a>,
    judge: &'a Judge,
    dice: &'a Dice,
    stop: &'a AtomicBool,
    imagined: Game<'a>,
}

/// Two players that look no further than their move, with throws that were fixed beforehand.
struct Playout<'a> {
    rules: View<'a>,
    judge: &'a Judge,
    dice: &'a Dice,
    throws: std::slice::Iter<'a, Pattern>,
    stream: &'a mut Stream,
    /// In turns and in moves looked at.
    work: u64,
}

impl Participants for Playout<'_> {
    fn throw(&mut self) -> Pattern {
        self.work += 1;
        self.throws.next().copied().unwrap_or_default()
    }

    fn throw_again(&mut self) -> Pattern {
        self.work += 1;
        self.dice.throw(self.stream.word())
    }

    fn choose(&mut self, position: &Position, moves: &[Move]) -> usize {
        self.work += moves.len() as u64;
        self.judge.best_move(self.rules, position, moves, self.stream)
    }
}

/// The turns in a playout: two at first, and one more score each time that the effort doubles from 5. Longer
/// playouts need more of them to see through the luck.
fn horizon(effort: u32, scores_in_a_throw: usize) -> usize {
    (2 + (effort / 5).max(1).ilog2() as usize / scores_in_a_throw).min(STRIDES.len())
}

/// From `-WIN` to `WIN`, which only a finished game reaches. A value is squeezed rather than cut off, so that better is
/// still better far from an even game.
#[inline]
fn squeezed(value: Value) -> Value {
    if value.abs() == WON { value.signum() * WIN } else { value * (WIN - 1) / (value.abs() + WIN / 2) }
}

impl<'a> Searcher<'a> {
    pub fn new(rules: View<'a>, judge: &'a Judge, dice: &'a Dice, stop: &'a AtomicBool) -> Self {
        Self { rules, judge, dice, stop, imagined: rules.game() }
    }

    pub fn best_move(&mut self, position: &Position, moves: &[Move], effort: u32, stream: &mut Stream) -> usize {
        if moves.len() == 1 {
            return 0;
        }
        let standpoint = Standpoint::<MANY>::new(self.judge, self.rules, position, position.mover);
        let first_look = moves.iter().map(|&candidate| squeezed(standpoint.value_after(candidate)));
        // Each move's total of judgements, and its index.
        let mut standings: Vec<(Value, usize)> = first_look.zip(0..).collect();
        if let Some(&(_, winning)) = standings.iter().find(|(value, _)| *value == WIN) {
            return winning;
        }
        let (rounds, horizon) =
            (moves.len().next_power_of_two().ilog2(), horizon(effort, self.rules.variant().throw.scores_in_all()));
        let mut words = STRIDES.map(|_| stream.word());
        for _ in 0..rounds {
            let mut work = 0;
            while work * u64::from(rounds) < u64::from(effort) * POSITIONS_PER_EFFORT
                && !self.stop.load(Ordering::Relaxed)
            {
                words = std::array::from_fn(|turn| words[turn].wrapping_add(STRIDES[turn]));
                let throws = words.map(|word| self.dice.throw(word));
                for (total, index) in &mut standings {
                    let mut playout = Playout {
                        rules: self.rules,
                        judge: self.judge,
                        dice: self.dice,
                        throws: throws[..horizon].iter(),
                        stream,
                        work: 1,
                    };
                    *total += play_out(position, moves[*index], &mut self.imagined, &mut playout);
                    work += playout.work;
                }
            }
            standings.sort_by_key(|&(total, _)| std::cmp::Reverse(total));
            standings.truncate(standings.len().div_ceil(2));
        }
        standings[0].1
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play_out(position: &Position, first: Move, imagined: &mut Game<'_>, playout: &mut Playout<'_>) -> Value {
    imagined.go_on_after(position, first);
    imagined.play_turns(playout.throws.len() as u32, playout, &mut Unobserved);
    squeezed(playout.judge.value(playout.rules, imagined.position(), position.mover))
}
