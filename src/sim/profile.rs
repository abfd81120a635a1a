//! What a profile keeps of one game, and of many. Chances are whole numbers, so that their sums are exact.

use serde::{Deserialize, Serialize};

use super::sums::{Moments, Sum, sums};
use crate::variant::model::Variant;

/// A chance of 1.
pub const CERTAIN: u64 = 1 << 20;
const BINS: usize = 10;

const AHEAD: f64 = 0.55;
const ALL_BUT_LOST: f64 = 0.25;
const ALL_BUT_WON: f64 = 0.9;

pub fn in_units(chance: f64) -> u64 {
    (chance * CERTAIN as f64).round() as u64
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Profile {
    pub lead_changes: u32,
    /// These two are for a game that somebody won.
    pub is_a_comeback: bool,
    pub turns_after_the_decision: u32,
    pub throw_swing: u64,
    pub move_swing: u64,
    /// Of the two games with these throws between the judge and its careless twin.
    pub duels_won: u8,
    pub duels_decided: u8,
}

/// `chances` are one player's, at the start of each turn.
pub fn lead_changes(chances: &[f64]) -> u32 {
    let is_clear = |chance: &&f64| **chance > AHEAD || **chance < 1.0 - AHEAD;
    let leaders: Vec<bool> = chances.iter().filter(is_clear).map(|chance| *chance > AHEAD).collect();
    leaders.windows(2).filter(|pair| pair[0] != pair[1]).count() as u32
}

/// `chances` are the winner's, as in the next.
pub fn is_a_comeback(chances: &[f64]) -> bool {
    chances.iter().any(|chance| *chance < ALL_BUT_LOST)
}

pub fn turns_after_the_decision(chances: &[f64]) -> u32 {
    chances.iter().rev().take_while(|chance| **chance > ALL_BUT_WON).count() as u32
}

sums! {
    /// The turns of finished games that began with the mover's chance in one range, with those chances and the results.
    CalibrationBin { turns: u64, chances: u128, results: u128, }
}

sums! {
    /// Over the choices at which an option could be either taken or declined. Each gain has `CERTAIN` added.
    OptionWorth { gain: Moments, declining_best: Moments, taking_best: Moments, }
}

sums! {
    ProfileTally { calibration: Vec<CalibrationBin>, options: Vec<OptionWorth>, }
}

impl ProfileTally {
    pub fn new(variant: &Variant) -> Self {
        let options = vec![OptionWorth::default(); variant.options().count()];
        Self { calibration: vec![CalibrationBin::default(); BINS], options }
    }

    pub(super) fn calibrate(&mut self, chance: f64, result: f64) {
        let bin = &mut self.calibration[((chance * BINS as f64) as usize).min(BINS - 1)];
        bin.absorb(&CalibrationBin { turns: 1, chances: in_units(chance).into(), results: in_units(result).into() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_of_a_game_follow_from_its_chances() {
        let winners = [0.5, 0.56, 0.46, 0.56, 0.5, 0.44, 0.25, 0.91, 0.9, 0.92, 0.95];
        assert_eq!(
            (lead_changes(&winners), is_a_comeback(&winners), turns_after_the_decision(&winners)),
            (2, false, 2)
        );
        assert!(is_a_comeback(&[0.5, 0.249]));
    }
}
