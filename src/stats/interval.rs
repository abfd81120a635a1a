//! Estimates with their intervals.

use std::collections::BTreeMap;

use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::sim::Moments;

pub const Z: f64 = 1.959_963_984_540_054;
/// Past this many degrees of freedom, a series for Student's t is more exact than the general routine.
pub const MANY: u64 = 1000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// `None` if there are too few games to give one.
    pub interval: Option<(f64, f64)>,
}

impl Estimate {
    pub fn around(value: f64, margin: Option<f64>) -> Self {
        Self { value, interval: margin.map(|margin| (value - margin, value + margin)) }
    }

    pub fn within(self, least: f64, most: f64) -> Self {
        Self { interval: self.interval.map(|(low, high)| (low.max(least), high.min(most))), ..self }
    }

    pub fn low(self) -> Option<f64> {
        self.interval.map(|(low, _)| low)
    }

    pub fn high(self) -> Option<f64> {
        self.interval.map(|(_, high)| high)
    }
}

/// The 97.5th percentile of Student's t.
pub fn t_critical(freedom: u64) -> Option<f64> {
    let n = freedom as f64;
    if freedom > MANY {
        return Some(
            Z + (Z * Z * Z + Z) / (4.0 * n) + (5.0 * Z * Z * Z * Z * Z + 16.0 * Z * Z * Z + 3.0 * Z) / (96.0 * n * n),
        );
    }
    Some(StudentsT::new(0.0, 1.0, n).ok()?.inverse_cdf(0.975))
}

/// For a share of games.
pub fn wilson(count: u64, games: u64) -> Option<Estimate> {
    let (share, n) = ((games > 0).then(|| count as f64 / games as f64)?, games as f64);
    let centre = (share + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
    let margin = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
    Some(Estimate { value: share, ..Estimate::around(centre, Some(margin)).within(0.0, 1.0) })
}

/// The sum over games of `(x - ratio · y)²`.
pub fn squared_residuals(sums: &Moments, ratio: f64) -> f64 {
    (sums.xx as f64 - 2.0 * ratio * sums.xy as f64 + ratio * ratio * sums.yy as f64).max(0.0)
}

/// For a ratio of two sums over `games` games, by the delta method. For a plain mean it is Student's interval.
pub fn ratio(sums: &Moments, games: u64) -> Option<Estimate> {
    let value = (sums.y > 0).then(|| sums.x as f64 / sums.y as f64)?;
    let n = games as f64;
    let error = || (squared_residuals(sums, value) * n / (n - 1.0)).sqrt() / sums.y as f64;
    Some(Estimate::around(value, t_critical(games.saturating_sub(1)).map(|t| t * error())).within(0.0, f64::INFINITY))
}

/// The standard deviation. Its interval uses the fourth moment, since lengths are far from normal.
pub fn spread(counts: &BTreeMap<u32, u64>) -> Option<Estimate> {
    let n = Some(counts.values().sum::<u64>() as f64).filter(|n| *n > 1.0)?;
    let average = |of: &dyn Fn(f64) -> f64| {
        counts.iter().map(|(&value, &count)| of(value.into()) * count as f64).sum::<f64>() / n
    };
    let mean = average(&|value| value);
    let square = |value: f64| (value - mean) * (value - mean);
    let (second, fourth) = (average(&square), average(&|value| square(value) * square(value)));
    let variance = second * n / (n - 1.0);
    let margin = Z * ((fourth - second * second * (n - 3.0) / (n - 1.0)).max(0.0) / n).sqrt();
    Some(Estimate {
        value: variance.sqrt(),
        interval: Some(((variance - margin).max(0.0).sqrt(), (variance + margin).sqrt())),
    })
}

/// The least value that at least `percent` of the games do not exceed. The interval is between two order statistics.
pub fn quantile(counts: &BTreeMap<u32, u64>, percent: u64) -> Option<Estimate> {
    let games: u64 = counts.values().sum();
    let at_rank = |rank: u64| {
        let mut running = counts.iter().scan(0, |below, (&value, &count)| {
            *below += count;
            Some((value, *below))
        });
        running.find(|&(_, below)| rank > 0 && below >= rank).map(|(value, _)| f64::from(value))
    };
    let (n, share) = (games as f64, percent as f64 / 100.0);
    let margin = Z * (n * share * (1.0 - share)).sqrt();
    let interval = at_rank((n * share - margin).floor() as u64).zip(at_rank((n * share + margin).ceil() as u64 + 1));
    Some(Estimate { value: at_rank((games * percent).div_ceil(100))?, interval })
}
