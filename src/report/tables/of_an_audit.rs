//! The rows of an audit's own tables.

use super::cell::{Cell, Rounding, Row};
use crate::sim::Measure;
use crate::study::audit::{Settling, Yardsticks};
use crate::study::{CaseResult, Results};

pub(super) fn duel(case: CaseResult<'_>) -> Vec<Row> {
    let Some(wins) = case.measure(Measure::PlayerAWins) else { return Vec::new() };
    let [share, low, high] = Cell::estimate(Some(wins), Rounding::Share);
    let unfinished = Cell::share(case.unfinished(), case.tally.games);
    vec![vec![Cell::text(case.pairing.a.to_string()), share, low, high, unfinished]]
}

pub(super) fn settling(results: &Results, group: &[CaseResult<'_>]) -> Vec<Row> {
    let Some(yardsticks) = Yardsticks::of(group) else { return Vec::new() };
    let row = |Settling { metric, own, spread, weaker, stronger, verdict, .. }: Settling| {
        let (lowest, highest) = spread.map(|spread| (spread.lowest, spread.highest)).unzip();
        let figures = [Some(own.value), lowest, highest, spread.map(|it| it.standard_deviation), weaker, stronger];
        let figures = figures.map(|figure| Cell::figure(figure, Rounding::of(&metric)));
        [&[Cell::text(metric.name())], &figures[..], &[Cell::text(verdict.name())]].concat()
    };
    results.metrics().iter().filter_map(|metric| yardsticks.settling(metric)).map(row).collect()
}
