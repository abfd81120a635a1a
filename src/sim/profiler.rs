//! Follows the chance of winning through a game.

use super::profile::{self, CERTAIN, Profile, ProfileTally, in_units};
use crate::engine::{Move, Position, Rulebook, Stage};
use crate::players::Assessor;
use crate::variant::model::{RuleId, Side};

/// Moves whose chances are closer than this are equally good.
const EQUAL: f64 = 1e-6;

/// For one option, in one game.
#[derive(Clone, Copy, Default)]
struct Weighings {
    count: u64,
    gain: u64,
    declining_best: u64,
    taking_best: u64,
}

pub struct Profiler<'a> {
    rules: &'a Rulebook,
    assessor: Assessor<'a>,
    options: Vec<(RuleId, Weighings)>,
    /// Each turn's mover, with White's chance as it began.
    turns: Vec<(Side, f64)>,
    /// White's, once a turn has ended.
    next_chance: Option<f64>,
    /// Whether the worth of this turn's throw has yet to be seen.
    is_throw_unweighed: bool,
    throw_swing: f64,
    move_swing: f64,
    pub tally: ProfileTally,
}

/// Turns White's chance into a side's, or that into White's.
pub fn for_side(side: Side, chance: f64) -> f64 {
    if side == Side::White { chance } else { 1.0 - chance }
}

impl<'a> Profiler<'a> {
    pub fn new(rules: &'a Rulebook, assessor: Assessor<'a>) -> Self {
        Self {
            rules,
            assessor,
            options: rules.variant.options().map(|(id, _)| (id, Weighings::default())).collect(),
            turns: Vec::new(),
            next_chance: None,
            is_throw_unweighed: false,
            throw_swing: 0.0,
            move_swing: 0.0,
            tally: ProfileTally::new(&rules.variant),
        }
    }

    pub fn begin_turn(&mut self, mover: Side) {
        let chance =
            self.next_chance.take().unwrap_or_else(|| self.assessor.chance(Side::White, &self.rules.start(mover)));
        self.turns.push((mover, chance));
        self.is_throw_unweighed = true;
    }

    pub fn note_choice(&mut self, position: &Position, moves: &[Move]) {
        if moves.len() == 1 && !self.is_throw_unweighed {
            return;
        }
        let chances: Vec<f64> = moves.iter().map(|&legal| self.assessor.chance_after(position, legal)).collect();
        let best = chances.iter().copied().fold(0.0, f64::max);
        self.weigh_throw(for_side(position.mover, best));
        self.move_swing += chances.iter().map(|chance| best - chance).sum::<f64>() / moves.len() as f64;
        for (option, seen) in &mut self.options {
            let best_that = |takes: bool| {
                let such = moves
                    .iter()
                    .zip(&chances)
                    .filter(|(it, _)| it.options_taken(self.rules).contains(*option) == takes);
                such.map(|(_, chance)| *chance).reduce(f64::max)
            };
            let Some((taking, declining)) = best_that(true).zip(best_that(false)) else { continue };
            seen.count += 1;
            seen.gain += in_units(1.0 + taking - declining);
            seen.declining_best += u64::from(declining > taking + EQUAL);
            seen.taking_best += u64::from(taking > declining + EQUAL);
        }
    }

    pub fn note_position(&mut self, position: &Position) {
        if matches!(position.stage, Stage::Throwing | Stage::Finished(_)) {
            let chance = self.assessor.chance(Side::White, position);
            self.weigh_throw(chance);
            self.next_chance = Some(chance);
        }
    }

    /// `after` is White's chance if the throw is played at its best.
    fn weigh_throw(&mut self, after: f64) {
        if let Some((_, before)) = self.turns.last().filter(|_| self.is_throw_unweighed) {
            self.throw_swing += (after - before).abs();
        }
        self.is_throw_unweighed = false;
    }

    /// At the start of each turn so far.
    pub fn chances_of(&self, side: Side) -> Vec<f64> {
        self.turns.iter().map(|&(_, chance)| for_side(side, chance)).collect()
    }

    pub fn end_game(&mut self, end: &Position) -> Profile {
        let winner = end.finish().and_then(|finish| finish.winner);
        let winners_chances = winner.map(|side| self.chances_of(side)).unwrap_or_default();
        let profile = Profile {
            lead_changes: profile::lead_changes(&self.chances_of(Side::White)),
            is_a_comeback: profile::is_a_comeback(&winners_chances),
            turns_after_the_decision: profile::turns_after_the_decision(&winners_chances),
            throw_swing: in_units(std::mem::take(&mut self.throw_swing)),
            move_swing: in_units(std::mem::take(&mut self.move_swing)),
            ..Profile::default()
        };
        for (mover, chance) in self.turns.drain(..).filter(|_| end.finish().is_some()) {
            self.tally.calibrate(for_side(mover, chance), winner.map_or(0.5, |side| f64::from(side == mover)));
        }
        for ((_, seen), worth) in self.options.iter_mut().zip(&mut self.tally.options) {
            let Weighings { count, gain, declining_best, taking_best } = std::mem::take(seen);
            worth.gain.add_game(gain, count * CERTAIN);
            worth.declining_best.add_game(declining_best, count);
            worth.taking_best.add_game(taking_best, count);
        }
        self.next_chance = None;
        profile
    }
}
