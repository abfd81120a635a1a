//! Intervals for any sum or difference of the cases' figures, from the spread over batches of the same games.

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::interval::{Estimate, t_critical};
use super::metric::Metric;
use crate::sim::{BATCHES, Batch, Measure, Tally};
use crate::variant::model::Variant;

const FREEDOM: u64 = BATCHES as u64 - 1;
/// Less than this is only rounding.
const NOTHING: f64 = 1e-12;

#[derive(Debug, Clone, Copy)]
pub struct Batched {
    value: f64,
    /// How far each batch pulls the figure, by the delta method. `None` if the games were not dealt into them all.
    pulls: Option<[f64; BATCHES]>,
}

impl Batched {
    /// For the length, the two balances and the endings. A win that the variant lacks never happens.
    pub fn new(metric: &Metric, variant: &Variant, tally: &Tally) -> Option<Self> {
        let ending =
            if let Metric::Win(name) = metric { Metric::ending(name, variant) } else { Some(variant.wins.len()) };
        let Some(ending) = ending else { return Some(Self { value: 0.0, pulls: Some([0.0; BATCHES]) }) };
        let value = metric.estimate(variant, tally)?.value;
        let games = |batch: &Batch| batch.endings.iter().sum::<u64>();
        let parts = |batch: &Batch| {
            let finished = games(batch) - batch.endings[variant.wins.len()];
            match metric {
                Metric::Of(Measure::Turns | Measure::FinishedTurns) => (batch.turns, finished),
                Metric::Of(Measure::FirstMoverWins | Measure::FinishedFirstMoverWins) => {
                    (batch.first_mover_wins, finished)
                }
                Metric::Of(Measure::PlayerAWins | Measure::FinishedPlayerAWins) => (batch.player_a_wins, finished),
                _ => (batch.endings[ending], games(batch)),
            }
        };
        let below: u64 = tally.batches.iter().map(|batch| parts(batch).1).sum();
        let pull = |(above, own_below): (u64, u64)| (above as f64 - value * own_below as f64) / below as f64;
        let is_dealt = tally.games >= 2 * BATCHES as u64 && tally.batches.iter().map(games).sum::<u64>() == tally.games;
        Some(Self { value, pulls: is_dealt.then(|| std::array::from_fn(|nth| pull(parts(&tally.batches[nth])))) })
    }

    fn plus(self, other: Self, times: f64) -> Self {
        let pulls =
            self.pulls.zip(other.pulls).map(|(own, more)| std::array::from_fn(|nth| own[nth] + times * more[nth]));
        Self { value: self.value + times * other.value, pulls }
    }

    pub fn minus(self, other: Self) -> Self {
        self.plus(other, -1.0)
    }

    pub fn mean(all: &[Self]) -> Option<Self> {
        let nothing = Self { value: 0.0, pulls: Some([0.0; BATCHES]) };
        (!all.is_empty()).then(|| all.iter().fold(nothing, |sum, &next| sum.plus(next, 1.0 / all.len() as f64)))
    }

    fn standard_error(self) -> Option<f64> {
        let squares: f64 = self.pulls?.iter().map(|pull| pull * pull).sum();
        Some((squares * BATCHES as f64 / FREEDOM as f64).sqrt())
    }

    /// If every batch is alike, there is no interval.
    pub fn estimate(self) -> Estimate {
        let error = self.standard_error().filter(|error| *error > NOTHING);
        Estimate::around(self.value, error.zip(t_critical(FREEDOM)).map(|(error, t)| error * t))
    }

    /// Two-sided, against a true value of 0.
    pub fn p(self) -> Option<f64> {
        let t = if self.value.abs() < NOTHING { 0.0 } else { self.value.abs() } / self.standard_error()?.max(NOTHING);
        Some(2.0 * StudentsT::new(0.0, 1.0, FREEDOM as f64).ok()?.sf(t))
    }
}
