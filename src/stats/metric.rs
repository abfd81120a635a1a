//! The means and shares that are reported, and which method each takes.

use super::difference::Difference;
use super::interval::{Estimate, wilson};
use super::paired_ratios::PairedRatios;
use super::ratio::{ratio, share_within_games};
use crate::sim::{Measure, Method, Tally};
use crate::variant::model::Variant;
use crate::variant::name::fold;

pub const UNFINISHED: &str = "unfinished";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Metric {
    Of(Measure),
    /// The share of games that end by the win of this name.
    Win(String),
}

impl Metric {
    /// As the tables spell it.
    pub fn name(&self) -> String {
        match self {
            Self::Of(measure) => measure.definition().name.into(),
            Self::Win(name) => format!("win:{name}"),
        }
    }

    /// As a sentence or an axis spells it.
    pub fn title(&self) -> String {
        match self {
            Self::Of(measure) => measure.definition().title.into(),
            Self::Win(name) => format!("Games won by {name}"),
        }
    }

    pub fn is_share(&self) -> bool {
        match self {
            Self::Of(measure) => !matches!(measure.definition().method, Method::Mean | Method::MeanOfFinished),
            Self::Win(_) => true,
        }
    }

    /// A win that the variant lacks has no ending.
    pub(super) fn ending(name: &str, variant: &Variant) -> Option<usize> {
        variant.wins.iter().position(|win| fold(&win.label.name) == fold(name))
    }

    pub fn estimate(&self, variant: &Variant, tally: &Tally) -> Option<Estimate> {
        let measure = match self {
            Self::Win(name) => return wilson(tally.endings[Self::ending(name, variant)?].games, tally.games),
            Self::Of(measure) => *measure,
        };
        let sums = tally.moments(measure);
        match measure.definition().method {
            Method::ShareOfGames | Method::ShareOfFinished => wilson(sums.x as u64, sums.y as u64),
            Method::Mean => ratio(sums, tally.games),
            Method::MeanOfFinished => ratio(sums, sums.y as u64),
            Method::ShareWithinGames => share_within_games(sums, tally.games),
        }
    }

    /// A win that only one of the two has counts as never happening in the other.
    pub fn difference(
        &self,
        (variant, tally): (&Variant, &Tally),
        (base_variant, baseline): (&Variant, &Tally),
    ) -> Option<Difference> {
        match self {
            Self::Win(name) => {
                let (own, base) = (Self::ending(name, variant), Self::ending(name, base_variant));
                own.or(base)?;
                let games =
                    |ending: Option<usize>, tally: &Tally| ending.map_or(0, |ending| tally.endings[ending].games);
                let both = own.zip(base).map_or(0, |(own, base)| tally.joint_endings[own][base]);
                Difference::of_shares(games(own, tally), games(base, baseline), both, tally.games)
            }
            Self::Of(measure) => {
                let (own, base, cross) = (tally.moments(*measure), baseline.moments(*measure), &tally.cross[*measure]);
                let pairs = || PairedRatios::of_measure(*measure, tally, baseline);
                match measure.definition().method {
                    Method::ShareOfGames => {
                        Difference::of_shares(own.x as u64, base.x as u64, cross.xx as u64, own.y as u64)
                    }
                    Method::ShareOfFinished => Difference::of_finished_shares(own, base, cross),
                    Method::Mean | Method::MeanOfFinished => Some(pairs()?.of_means()),
                    Method::ShareWithinGames => Some(pairs()?.of_shares()),
                }
            }
        }
    }
}
