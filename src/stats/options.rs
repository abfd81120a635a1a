//! The figures of an option: how often it is taken, and what it is worth.

use super::interval::Estimate;
use super::ratio::{ratio, share_within_games};
use crate::sim::{Moments, Tally};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OptionFigure {
    Offered,
    Taken,
    Share,
    Gain,
    DecliningBest,
    TakingBest,
}

impl OptionFigure {
    pub const ALL: [Self; 6] =
        [Self::Offered, Self::Taken, Self::Share, Self::Gain, Self::DecliningBest, Self::TakingBest];
    pub const OF_A_PROFILE: [Self; 3] = [Self::Gain, Self::DecliningBest, Self::TakingBest];

    /// Its column of `options.csv`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Offered => "offered",
            Self::Taken => "taken",
            Self::Share => "share",
            Self::Gain => "gain_mean",
            Self::DecliningBest => "declining_best_share",
            Self::TakingBest => "taking_best_share",
        }
    }

    pub fn is_share(self) -> bool {
        matches!(self, Self::Share | Self::DecliningBest | Self::TakingBest)
    }

    /// For the variant's `nth` option. The two counts are given for an average game.
    pub fn estimate(self, tally: &Tally, nth: usize) -> Option<Estimate> {
        let uptake = || Some(&tally.options.as_ref()?.get(nth)?.by_game);
        let worth = || tally.profile.as_ref()?.options.get(nth);
        let mean = |sum: u128, squares: u128| {
            ratio(&Moments { xx: squares, ..Moments::of_share(sum as u64, tally.games) }, tally.games)
        };
        match self {
            Self::Offered => mean(uptake()?.y, uptake()?.yy),
            Self::Taken => mean(uptake()?.x, uptake()?.xx),
            Self::Share => share_within_games(uptake()?, tally.games),
            Self::DecliningBest => share_within_games(&worth()?.declining_best, tally.games),
            Self::TakingBest => share_within_games(&worth()?.taking_best, tally.games),
            Self::Gain => {
                let Estimate { value, interval } = ratio(&worth()?.gain, tally.games)?;
                Some(Estimate { value: value - 1.0, interval: interval.map(|(low, high)| (low - 1.0, high - 1.0)) })
            }
        }
    }
}
