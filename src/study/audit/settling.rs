//! Whether a figure would stay as it is, were the players trained again or made stronger.

use crate::players::Family;
use crate::stats::{Estimate, Metric};
use crate::study::results::CaseResult;

/// As a share of the mean itself.
pub const TOLERANCE_OF_A_MEAN: f64 = 0.05;
pub const TOLERANCE_OF_A_SHARE: f64 = 0.03;

/// From the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The whole interval of each difference is within the tolerance.
    Settled,
    Undecided,
    /// The whole interval of some difference is beyond it.
    Unsettled,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Settled => "settled",
            Self::Undecided => "undecided",
            Self::Unsettled => "unsettled",
        }
    }
}

/// The cases of one audit in which a player meets itself.
pub struct Yardsticks<'a> {
    pub audited: CaseResult<'a>,
    /// The same player, trained afresh.
    pub retrained: Vec<CaseResult<'a>>,
    pub weaker: Option<CaseResult<'a>>,
    pub stronger: Option<CaseResult<'a>>,
}

/// One figure, over those cases.
pub struct Settling {
    pub metric: Metric,
    pub own: Estimate,
    pub spread: Option<Spread>,
    pub weaker: Option<f64>,
    pub stronger: Option<f64>,
    /// The weaker player has no say in it.
    pub verdict: Verdict,
    pub weaker_differs: bool,
}

/// Over the trainings, the audited one among them.
#[derive(Clone, Copy)]
pub struct Spread {
    pub lowest: f64,
    pub highest: f64,
    pub standard_deviation: f64,
}

impl<'a> Yardsticks<'a> {
    /// `None` if there is nothing to compare the audited player with.
    pub fn of(group: &[CaseResult<'a>]) -> Option<Self> {
        let (&audited, others) = group.split_first()?;
        let strength = |case: &CaseResult<'_>| (case.pairing.a.player.family, case.pairing.a.player.effort);
        let alone = || others.iter().copied().filter(|case| !case.pairing.differ());
        alone().next()?;
        Some(Self {
            audited,
            retrained: alone().filter(|case| strength(case) == strength(&audited)).collect(),
            weaker: alone().find(|case| strength(case) < strength(&audited)),
            stronger: alone().find(|case| strength(case) > strength(&audited)),
        })
    }

    pub fn is_of_learned(&self) -> bool {
        self.audited.pairing.a.player.family == Family::Learned
    }

    /// `None` if the audited player has no such figure.
    pub fn settling(&self, metric: &Metric) -> Option<Settling> {
        let own = self.audited.estimate(metric)?;
        let tolerance = if metric.is_share() { TOLERANCE_OF_A_SHARE } else { TOLERANCE_OF_A_MEAN * own.value };
        let verdict = |case: &CaseResult<'_>| {
            let Some(difference) = case.comparison(metric).map(|it| it.difference.estimate) else {
                return Verdict::Undecided;
            };
            match difference.interval {
                Some((low, high)) if low > tolerance || high < -tolerance => Verdict::Unsettled,
                Some((low, high)) if low >= -tolerance && high <= tolerance => Verdict::Settled,
                // Every game was the same in both.
                None if difference.value == 0.0 && case.tally.games > 1 => Verdict::Settled,
                _ => Verdict::Undecided,
            }
        };
        let value = |case: &CaseResult<'_>| Some(case.estimate(metric)?.value);
        let of_trainings: Vec<f64> = self.retrained.iter().filter_map(value).chain([own.value]).collect();
        Some(Settling {
            metric: metric.clone(),
            own,
            spread: Spread::of(&of_trainings),
            weaker: self.weaker.as_ref().and_then(value),
            stronger: self.stronger.as_ref().and_then(value),
            verdict: self.retrained.iter().chain(&self.stronger).map(verdict).max()?,
            weaker_differs: self.weaker.as_ref().map(verdict) == Some(Verdict::Unsettled),
        })
    }
}

impl Spread {
    fn of(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        (values.len() > 1).then(|| Self {
            lowest: values.iter().copied().fold(f64::MAX, f64::min),
            highest: values.iter().copied().fold(f64::MIN, f64::max),
            standard_deviation: (squares / (count - 1.0)).sqrt(),
        })
    }
}
