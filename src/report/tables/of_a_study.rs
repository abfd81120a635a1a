//! The rows of the tables that compare cases.

use super::cell::{Cell, Rounding, Row};
use crate::study::{CaseResult, Results};

pub(super) fn differences(case: CaseResult<'_>) -> Vec<Row> {
    let baseline = case.baseline().map_or(Cell::Empty, |baseline| Cell::count(baseline.number() as u64));
    let rows = case.comparisons().iter().map(|comparison| {
        let [difference, low, high] =
            Cell::estimate(Some(comparison.difference.estimate), Rounding::of(&comparison.metric));
        let [p, adjusted] = [comparison.difference.p, comparison.p_adjusted].map(|p| Cell::figure(p, Rounding::Share));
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
