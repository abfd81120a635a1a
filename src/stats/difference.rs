//! Differences between two cases that played the same throws.

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::interval::{Estimate, MANY, Z, squared_residuals, t_critical};
use crate::sim::{Cross, Moments};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Difference {
    pub estimate: Estimate,
    /// Two-sided.
    pub p: Option<f64>,
}

fn normal_p(z: f64) -> f64 {
    libm::erfc(z.abs() / std::f64::consts::SQRT_2)
}

/// The chance of at most `heads` in `tosses`. Such chances often fall on a tie in rounding, so this uses only
/// arithmetic that is the same on every platform.
fn fair_tail(tosses: u64, heads: u64) -> f64 {
    let mut term = (0..tosses).fold(1.0, |chance, _| chance / 2.0);
    (0..heads).fold(term, |sum, nth| {
        term = term * (tosses - nth) as f64 / (nth + 1) as f64;
        sum + term
    })
}

impl Difference {
    /// For shares of games: the Bonett–Price interval and McNemar's test. Both hold up when the share is tiny.
    pub fn of_shares(own: u64, baseline: u64, both: u64, games: u64) -> Option<Self> {
        let (gained, lost, n) =
            (own.checked_sub(both)?, baseline.checked_sub(both)?, Some(games as f64).filter(|n| *n > 0.0)?);
        let (up, down) = ((gained as f64 + 1.0) / (n + 2.0), (lost as f64 + 1.0) / (n + 2.0));
        let margin = Z * ((up + down - (up - down) * (up - down)) / (n + 2.0)).sqrt();
        let estimate = Estimate {
            value: (gained as f64 - lost as f64) / n,
            ..Estimate::around(up - down, Some(margin)).within(-1.0, 1.0)
        };
        let changed = gained + lost;
        let p = match changed {
            0 => 1.0,
            1..=MANY => (2.0 * fair_tail(changed, gained.min(lost))).min(1.0),
            _ => normal_p(gained.abs_diff(lost).saturating_sub(1) as f64 / (changed as f64).sqrt()),
        };
        Some(Self { estimate, p: Some(p) })
    }

    /// For means and other ratios, by the delta method. For plain means it is the paired t test.
    /// `games` is how many games count towards the figure, in whichever case has fewer.
    pub fn of_ratios(own: &Moments, baseline: &Moments, cross: &Cross, games: u64) -> Option<Self> {
        let ratio = |sums: &Moments| (sums.y > 0).then(|| sums.x as f64 / sums.y as f64);
        let (a, b, n) = (ratio(own)?, ratio(baseline)?, games as f64);
        let (own_total, base_total) = (own.y as f64, baseline.y as f64);
        let apart = squared_residuals(own, a) / (own_total * own_total)
            + squared_residuals(baseline, b) / (base_total * base_total);
        let together = (cross.xx as f64 - b * cross.xy as f64 - a * cross.yx as f64 + a * b * cross.yy as f64)
            / (own_total * base_total);
        let is_identical = own == baseline && cross.xx == own.xx && cross.yy == own.yy;
        let error = if is_identical { 0.0 } else { ((apart - 2.0 * together).max(0.0) * n / (n - 1.0)).sqrt() };
        let (value, freedom) = (a - b, games.saturating_sub(1));
        let p = match freedom {
            0 => None,
            _ if error == 0.0 => Some(f64::from(u8::from(value == 0.0))),
            1..=MANY => Some(2.0 * StudentsT::new(0.0, 1.0, freedom as f64).ok()?.sf((value / error).abs())),
            _ => Some(normal_p(value / error)),
        };
        Some(Self { estimate: Estimate::around(value, t_critical(freedom).map(|t| t * error)), p })
    }
}

/// Holm's adjustment of one family of p-values, in the order given.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..p_values.len()).collect();
    order.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let (mut adjusted, mut highest) = (vec![0.0; p_values.len()], 0.0_f64);
    for (rank, index) in order.into_iter().enumerate() {
        highest = highest.max(p_values[index] * (p_values.len() - rank) as f64).min(1.0);
        adjusted[index] = highest;
    }
    adjusted
}
