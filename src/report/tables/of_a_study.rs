//! The rows of the tables that compare cases.

use super::cell::{Cell, Rounding, Row};
use crate::stats::Metric;
use crate::study::{CaseResult, Results, Study, SummaryMetric};

/// The columns of `cases.csv`.
pub(super) struct CaseColumns {
    metrics: Vec<SummaryMetric>,
    wins: Vec<Metric>,
}

impl CaseColumns {
    pub fn of(study: &Study) -> Self {
        let exists = |metric: &SummaryMetric| match metric {
            SummaryMetric::Of(measure) => study.cases.iter().any(|case| case.has(*measure)),
            SummaryMetric::Other(_) => true,
        };
        Self { metrics: SummaryMetric::all().into_iter().filter(exists).collect(), wins: study.wins() }
    }

    pub fn names(&self) -> Vec<String> {
        self.metrics.iter().map(|metric| metric.name().into()).chain(self.wins.iter().map(Metric::name)).collect()
    }

    pub fn row(&self, case: CaseResult<'_>) -> Row {
        let metrics = self.metrics.iter().map(|&metric| (metric.estimate(case), Rounding::of_summary(metric)));
        let wins = self.wins.iter().map(|win| (case.estimate(win), Rounding::Share));
        metrics.chain(wins).map(|(figure, rounding)| Cell::figure(figure.map(|it| it.value), rounding)).collect()
    }
}

pub(super) fn differences(case: CaseResult<'_>) -> Vec<Row> {
    let baseline = case.baseline().map_or(Cell::Empty, |baseline| Cell::count(baseline.number() as u64));
    let rows = case.comparisons().iter().map(|comparison| {
        let [difference, low, high] =
            Cell::estimate(Some(comparison.difference.estimate), Rounding::of(&comparison.metric));
        let [p, adjusted] = [comparison.difference.p, comparison.p_adjusted].map(|p| Cell::figure(p, Rounding::Fine));
        vec![baseline.clone(), Cell::text(comparison.metric.name()), difference, low, high, p, adjusted]
    });
    rows.collect()
}

pub(super) fn ranges(results: &Results, group: &[CaseResult<'_>]) -> Vec<Row> {
    let rows = results.metrics().into_iter().filter_map(|metric| {
        let ends = CaseResult::extremes(group, &metric)?;
        let values = ends.map(|(_, estimate)| Cell::figure(estimate.value, Rounding::of(&metric)));
        Some(
            [&[Cell::text(metric.name())], &values[..], &ends.map(|(case, _)| Cell::count(case.number() as u64))]
                .concat(),
        )
    });
    rows.collect()
}

pub(super) fn influence(results: &Results, group: &[CaseResult<'_>]) -> Vec<Row> {
    let rows = results.influences(group).into_iter().zip(1u64..).map(|(influence, rank)| {
        let [balance, mix] = [influence.balance, influence.mix].map(|shift| Cell::figure(shift, Rounding::Share));
        vec![
            Cell::text(influence.question),
            Cell::count(rank),
            Cell::figure(influence.length, Rounding::Mean),
            balance,
            mix,
        ]
    });
    rows.collect()
}
