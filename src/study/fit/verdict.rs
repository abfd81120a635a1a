//! One case against one claim.

use crate::sim::Method;
use crate::stats::{Estimate, Metric, OptionFigure, wilson};
use crate::study::claims::{Figure, Test};
use crate::study::results::CaseResult;
use crate::study::summary::SummaryMetric;

/// A mean that is the same in so many games is taken to be exact, though it has no interval.
const GAMES_ALL_ALIKE: u64 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Holds,
    Fails,
    Undecided,
    NotApplicable,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Holds => "holds",
            Self::Fails => "fails",
            Self::Undecided => "undecided",
            Self::NotApplicable => "not-applicable",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Finding<'a> {
    pub test: &'a Test,
    pub estimate: Option<Estimate>,
    pub verdict: Verdict,
}

impl Finding<'_> {
    /// How far the figure is inside its nearer bound. Outside, it is below 0.
    pub fn margin(self) -> Option<f64> {
        let (claim, value) = (&self.test.claim, self.estimate?.value);
        claim
            .at_least
            .map(|least| value - least)
            .into_iter()
            .chain(claim.at_most.map(|most| most - value))
            .reduce(f64::min)
    }
}

impl<'a> CaseResult<'a> {
    /// One for each claim. Empty outside a `fit`.
    pub fn findings(self) -> Vec<Finding<'a>> {
        let tests = self.study().tests.iter().flat_map(|tests| &tests.all);
        tests.enumerate().map(|(nth, test)| self.finding(nth, test)).collect()
    }

    fn finding(self, nth: usize, test: &'a Test) -> Finding<'a> {
        let Some(estimate) = self.figure(nth, &test.figure).filter(|_| test.is_about(self.variant)) else {
            return Finding { test, estimate: None, verdict: Verdict::NotApplicable };
        };
        let as_exact = |it: Estimate| {
            (self.tally.games >= GAMES_ALL_ALIKE && self.is_unvaried(&test.figure)).then_some((it.value, it.value))
        };
        let (least, most) = (test.claim.at_least.unwrap_or(f64::MIN), test.claim.at_most.unwrap_or(f64::MAX));
        let verdict = match estimate.and_then(|estimate| estimate.interval.or_else(|| as_exact(estimate))) {
            Some((low, high)) if low >= least && high <= most => Verdict::Holds,
            Some((low, high)) if high < least || low > most => Verdict::Fails,
            _ => Verdict::Undecided,
        };
        Finding { test, estimate, verdict }
    }

    /// For a figure with no interval: whether that is because its games are alike, and not because they are few.
    fn is_unvaried(self, figure: &Figure) -> bool {
        match (figure, figure.measure().map(|measure| measure.definition().method)) {
            (_, Some(Method::MeanOfFinished)) => self.tally.games - self.unfinished() >= GAMES_ALL_ALIKE,
            (_, Some(method)) => method == Method::Mean,
            (Figure::Metric(name), None) => !name.starts_with("turns_") || self.tally.lengths.len() == 1,
            (Figure::Option(_, column), None) => matches!(column, OptionFigure::Offered | OptionFigure::Taken),
            (Figure::Win(_) | Figure::Rule(_) | Figure::Ever(_), None) => false,
        }
    }

    /// `None` if the case has no such figure, and `Some(None)` if its games give it no value.
    fn figure(self, nth: usize, figure: &Figure) -> Option<Option<Estimate>> {
        let tally = self.tally;
        Some(match figure {
            Figure::Metric(name) => SummaryMetric::of_case(self).find(|metric| metric.name() == *name)?.estimate(self),
            Figure::Win(name) => figure.place_in(self.variant).map(|_| self.estimate(&Metric::Win(name.clone())))?,
            Figure::Option(_, column) => column.estimate(tally, figure.place_in(self.variant)?),
            Figure::Rule(_) => {
                let seen = tally.rules.iter().chain(&tally.branches).nth(figure.place_in(self.variant)?)?;
                wilson(seen.games, tally.games)
            }
            Figure::Ever(_) => {
                self.case().probes.sights.get(nth)?.as_ref().map(|_| wilson(tally.sights[nth], tally.games))?
            }
        })
    }
}
