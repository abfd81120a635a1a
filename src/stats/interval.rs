//! Estimates with their intervals.

use std::collections::BTreeMap;

use statrs::distribution::{ContinuousCDF, StudentsT};

pub const Z: f64 = 1.959_963_984_540_054;
/// Past this many degrees of freedom, a series for Student's t is more exact than the general routine.
pub const MANY: u64 = 1000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// `None` if the games are too few, or too alike, to give one.
    pub interval: Option<(f64, f64)>,
}

impl Estimate {
    pub fn around(value: f64, margin: Option<f64>) -> Self {
        Self { value, interval: margin.map(|margin| (value - margin, value + margin)) }
    }

    pub fn within(self, least: f64, most: f64) -> Self {
        Self { interval: self.interval.map(|(low, high)| (low.max(least), high.min(most))), ..self }
    }

    /// Widens the interval to whole steps, of which `steps` make 1.
    pub fn rounded_outwards(self, steps: f64) -> Self {
        let outwards = |(low, high): (f64, f64)| ((low * steps).floor() / steps, (high * steps).ceil() / steps);
        Self { interval: self.interval.map(outwards), ..self }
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
    // Rounding error must not keep an end from being exactly 0 or 1.
    let low = if count == 0 { 0.0 } else { centre - margin };
    let high = if count == games { 1.0 } else { centre + margin };
    Some(Estimate { value: share, interval: Some((low, high)) }.within(0.0, 1.0))
}

/// The standard deviation, with Bonett's interval. That allows for a long tail, since lengths are far from normal.
pub fn spread(counts: &BTreeMap<u32, u64>) -> Option<Estimate> {
    let games = Some(counts.values().sum::<u64>()).filter(|games| *games > 1)?;
    let n = games as f64;
    let sum =
        |of: &dyn Fn(f64) -> f64| counts.iter().map(|(&value, &count)| of(value.into()) * count as f64).sum::<f64>();
    let mean = sum(&|value| value) / n;
    let squares = sum(&|value| square(value - mean));
    let value = (squares / (n - 1.0)).sqrt();
    let interval = (games > 4 && counts.len() > 1).then(|| {
        let centre = trimmed_mean(counts, games, (n / (2.0 * (n - 4.0).sqrt())) as u64);
        let kurtosis = n * sum(&|value| square(square(value - centre))) / square(squares);
        let widening = n / (n - Z);
        let factor = libm::exp(Z * widening * ((kurtosis - (n - 3.0) / n) / (n - 1.0)).sqrt() / 2.0);
        (value * widening.sqrt() / factor, value * widening.sqrt() * factor)
    });
    Some(Estimate { value, interval })
}

fn square(value: f64) -> f64 {
    value * value
}

/// Leaves out `trim` games at each end.
fn trimmed_mean(counts: &BTreeMap<u32, u64>, games: u64, trim: u64) -> f64 {
    let (mut below, mut total) = (0, 0.0);
    for (&value, &count) in counts {
        let kept = (below + count).min(games - trim).saturating_sub(below.max(trim));
        (below, total) = (below + count, total + f64::from(value) * kept as f64);
    }
    total / (games - 2 * trim) as f64
}

/// The least value that at least `percent` of the games do not exceed. The interval is between two order statistics.
/// It rests on no variance, so it holds even when ties leave it no width.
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
