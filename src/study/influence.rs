//! Which of a grid's questions matter: how far each moves the length, the balance and the mix of wins.

use std::collections::BTreeMap;

use super::cases::Kind;
use super::results::{CaseResult, Results};
use crate::sim::Measure;
use crate::stats::Metric;

/// Each shift is the largest gap between two answers to the question, averaged over all answers to the others.
#[derive(Debug, Clone)]
pub struct Influence<'a> {
    pub question: &'a str,
    /// In turns.
    pub length: Option<f64>,
    /// In the first mover's share of wins.
    pub balance: Option<f64>,
    /// The share of games that would have to end another way.
    pub mix: Option<f64>,
    /// The largest of the three, with length as a share of the average length.
    pub overall: f64,
}

impl Results {
    /// For one group of cases, the most influential first. Empty unless the study is a grid.
    pub fn influences<'a>(&'a self, group: &[CaseResult<'a>]) -> Vec<Influence<'a>> {
        if !matches!(self.study.kind, Kind::Readings | Kind::Sweep) {
            return Vec::new();
        }
        let [length, balance] = self.headline();
        let endings: Vec<Metric> = self.wins().into_iter().chain([Metric::Of(Measure::Unfinished)]).collect();
        let one = |measure| -> Vec<Option<Vec<f64>>> {
            group.iter().map(|case| Some(vec![case.measure(measure)?.value])).collect()
        };
        // Halved, since a game that leaves one ending joins another.
        let shares = |case: &CaseResult<'_>| {
            Some(endings.iter().map(|ending| case.estimate(ending).map_or(0.0, |share| share.value / 2.0)).collect())
        };
        let (lengths, balances, mixes) = (one(length), one(balance), group.iter().map(shares).collect::<Vec<_>>());
        let usual_length = average(lengths.iter().flatten().map(|length| length[0]));
        let influence = |(column, question): (usize, &'a String)| {
            let mut alike: BTreeMap<Vec<&String>, Vec<usize>> = BTreeMap::new();
            for (place, case) in group.iter().enumerate() {
                let others =
                    case.values().iter().enumerate().filter(|(other, _)| *other != column).map(|(_, value)| value);
                alike.entry(others.collect()).or_default().push(place);
            }
            let shift = |figures: &[Option<Vec<f64>>]| {
                average(alike.values().filter_map(|places| {
                    widest_gap(&places.iter().filter_map(|&place| figures[place].as_deref()).collect::<Vec<_>>())
                }))
            };
            let (length, balance, mix) = (shift(&lengths), shift(&balances), shift(&mixes));
            let relative_length = length.zip(usual_length).map(|(shift, usual)| shift / usual);
            Influence {
                question,
                length,
                balance,
                mix,
                overall: [relative_length, balance, mix].into_iter().flatten().fold(0.0, f64::max),
            }
        };
        let mut influences: Vec<Influence<'a>> = self.study.varied.iter().enumerate().map(influence).collect();
        influences.sort_by(|a, b| b.overall.total_cmp(&a.overall));
        influences
    }
}

fn average(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn widest_gap(figures: &[&[f64]]) -> Option<f64> {
    let gap = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f64>();
    figures.iter().enumerate().flat_map(|(place, a)| figures[..place].iter().map(move |b| gap(a, b))).reduce(f64::max)
}
