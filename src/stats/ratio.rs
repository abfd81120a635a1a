//! Intervals for a ratio of two sums over games. A plain mean is one.

use super::interval::{Estimate, t_critical};
use super::unvaried::{allowing_for_unseen, effective_games};
use crate::sim::Moments;

/// `None` if there is nothing below the line.
pub fn value_of(sums: &Moments) -> Option<f64> {
    (sums.y > 0).then(|| sums.x as f64 / sums.y as f64)
}

/// The sum over games of `(x - ratio · y)²`.
pub fn squared_residuals(sums: &Moments, ratio: f64) -> f64 {
    (sums.xx as f64 - 2.0 * ratio * sums.xy as f64 + ratio * ratio * sums.yy as f64).max(0.0)
}

/// The most that rounding can make of `squared_residuals` when they are truly 0.
pub fn rounding_error(sums: &Moments, ratio: f64) -> f64 {
    // Each of the three terms is rounded at most eight times.
    let size = sums.xx as f64 + 2.0 * ratio * sums.xy as f64 + ratio * ratio * sums.yy as f64;
    8.0 * f64::EPSILON * size
}

fn varies(sums: &Moments, ratio: f64) -> bool {
    squared_residuals(sums, ratio) > rounding_error(sums, ratio)
}

/// For a plain mean this is Student's interval. It has no width if the games are all alike.
pub fn delta_method(sums: &Moments, games: u64) -> Option<Estimate> {
    let value = value_of(sums)?;
    let n = games as f64;
    let error = || (squared_residuals(sums, value) * n / (n - 1.0)).sqrt() / sums.y as f64;
    Some(Estimate::around(value, t_critical(games.saturating_sub(1)).map(|t| t * error())).within(0.0, f64::INFINITY))
}

/// For a figure with no upper bound. If the games are all alike, an unseen one could move it by any amount.
pub fn ratio(sums: &Moments, games: u64) -> Option<Estimate> {
    let estimate = delta_method(sums, games)?;
    Some(if varies(sums, estimate.value) { estimate } else { Estimate::around(estimate.value, None) })
}

/// For a share of turns, moves or points.
pub fn share_within_games(sums: &Moments, games: u64) -> Option<Estimate> {
    let estimate = delta_method(sums, games)?;
    if games > 1 && !varies(sums, estimate.value) {
        return Some(allowing_for_unseen(estimate.value, 0.0, effective_games(sums)));
    }
    Some(estimate.within(0.0, 1.0))
}
