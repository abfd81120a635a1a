//! The metrics of `summary.csv`: every measure, and the figures that are not a ratio of two sums.

use super::results::CaseResult;
use crate::sim::Measure;
use crate::stats::{Estimate, Fit, Metric, classes, goodness_of_fit, quantile, spread};

/// One row of the summary.
#[derive(Debug, Clone, Copy)]
pub enum SummaryMetric {
    Of(Measure),
    Other(&'static OtherMetric),
}

#[derive(Debug)]
pub struct OtherMetric {
    name: &'static str,
    meaning: &'static str,
    estimate: fn(CaseResult<'_>) -> Option<Estimate>,
}

const GAMES: OtherMetric = OtherMetric {
    name: "games",
    meaning: "The games that were played.",
    estimate: |case| Some(Estimate::around(case.tally.games as f64, None)),
};

const OF_LENGTHS: [OtherMetric; 4] = [
    OtherMetric {
        name: "turns_sd",
        meaning: "The standard deviation of the turns.",
        estimate: |case| spread(&case.tally.lengths),
    },
    OtherMetric {
        name: "turns_median",
        meaning: "Half the games end within this many turns.",
        estimate: |case| quantile(&case.tally.lengths, 50),
    },
    OtherMetric {
        name: "turns_p05",
        meaning: "5% of the games end within this many turns.",
        estimate: |case| quantile(&case.tally.lengths, 5),
    },
    OtherMetric {
        name: "turns_p95",
        meaning: "95% of the games end within this many turns.",
        estimate: |case| quantile(&case.tally.lengths, 95),
    },
];

const OF_THROWS: [OtherMetric; 3] = [
    OtherMetric {
        name: "throws_chi_square",
        meaning: "Pearson's statistic for the counts in throws.csv against their exact chances.",
        estimate: |case| of_fit(case, |fit| fit.chi_square),
    },
    OtherMetric {
        name: "throws_degrees_of_freedom",
        meaning: "Its degrees of freedom, after the rarest throws are pooled.",
        estimate: |case| of_fit(case, |fit| fit.freedom as f64),
    },
    OtherMetric {
        name: "throws_fit_p",
        meaning: "Its p-value. One run in twenty falls below 0.05 by chance.",
        estimate: |case| of_fit(case, |fit| fit.p),
    },
];

fn of_fit(case: CaseResult<'_>, figure: fn(Fit) -> f64) -> Option<Estimate> {
    let classes = classes(&case.variant.throw, &case.tally.patterns);
    let fit = goodness_of_fit(classes.iter().map(|class| (class.count, class.chance)))?;
    Some(Estimate::around(figure(fit), None))
}

impl SummaryMetric {
    /// In the order of the table.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Other(&GAMES)];
        for &measure in Measure::ALL {
            all.push(Self::Of(measure));
            if measure == Measure::Turns {
                all.extend(OF_LENGTHS.iter().map(Self::Other));
            }
        }
        all.extend(OF_THROWS.iter().map(Self::Other));
        all
    }

    /// Those that have a row in this case.
    pub fn of_case(case: CaseResult<'_>) -> impl Iterator<Item = Self> {
        Self::all().into_iter().filter(move |metric| match metric {
            Self::Of(measure) => case.has(&Metric::Of(*measure)),
            Self::Other(_) => true,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Of(measure) => measure.definition().name,
            Self::Other(other) => other.name,
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Of(measure) => measure.definition().meaning,
            Self::Other(other) => other.meaning,
        }
    }

    /// Unrounded.
    pub fn estimate(self, case: CaseResult<'_>) -> Option<Estimate> {
        match self {
            Self::Of(measure) => case.measure(measure),
            Self::Other(other) => (other.estimate)(case),
        }
    }
}
