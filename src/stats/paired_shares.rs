//! Differences in a share of games, between two cases that played the same throws.

use super::difference::{Difference, normal_p};
use super::interval::{Estimate, MANY, Z};
use super::paired_ratios::cross_residuals;
use super::ratio::value_of;
use super::unvaried::LEAST_P;
use crate::sim::{Cross, Moments};

impl Difference {
    /// For shares of the same games: the Bonett–Price interval and McNemar's test. Both hold up when the share is tiny.
    pub fn of_shares(own: u64, baseline: u64, both: u64, games: u64) -> Option<Self> {
        let (gained, lost, n) =
            (own.checked_sub(both)?, baseline.checked_sub(both)?, Some(games as f64).filter(|n| *n > 0.0)?);
        let (up, down) = ((gained as f64 + 1.0) / (n + 2.0), (lost as f64 + 1.0) / (n + 2.0));
        let variance = (up + down - (up - down) * (up - down)) / (n + 2.0);
        let value = (gained as f64 - lost as f64) / n;
        Some(of_counts(value, Estimate::around(up - down, Some(Z * variance.sqrt())), mcnemar(gained, lost)))
    }

    /// For shares of the finished games, which need not be the same games in both cases.
    pub fn of_finished_shares(own: &Moments, baseline: &Moments, cross: &Cross) -> Option<Self> {
        let are_the_same_games = cross.yy == own.y && cross.yy == baseline.y;
        if are_the_same_games {
            return Self::of_shares(own.x as u64, baseline.x as u64, cross.xx as u64, own.y as u64);
        }
        let value = value_of(own)? - value_of(baseline)?;
        Some(of_counts(value, adjusted_wald(own, baseline, cross), score_test(value, own, baseline, cross)))
    }
}

/// `adjusted` is centred a little nearer to 0 than `value` is.
fn of_counts(value: f64, adjusted: Estimate, p: f64) -> Difference {
    let is_unvaried = value.abs() == 1.0;
    Difference {
        estimate: Estimate { value, ..adjusted.within(-1.0, 1.0) },
        p: Some(if is_unvaried { p.max(LEAST_P) } else { p }),
    }
}

fn mcnemar(gained: u64, lost: u64) -> f64 {
    match gained + lost {
        0 => 1.0,
        changed @ 1..=MANY => (2.0 * fair_tail(changed, gained.min(lost))).min(1.0),
        changed => normal_p(gained.abs_diff(lost).saturating_sub(1) as f64 / (changed as f64).sqrt()),
    }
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

/// Adds two games that finish in both cases, one gained and one lost, as Bonett and Price do.
fn adjusted_wald(own: &Moments, baseline: &Moments, cross: &Cross) -> Estimate {
    let (own_games, base_games) = (own.y as f64 + 2.0, baseline.y as f64 + 2.0);
    let (a, b) = ((own.x as f64 + 1.0) / own_games, (baseline.x as f64 + 1.0) / base_games);
    let cross = Cross { xx: cross.xx, xy: cross.xy + 1, yx: cross.yx + 1, yy: cross.yy + 2 };
    let apart = a * (1.0 - a) / own_games + b * (1.0 - b) / base_games;
    let together = cross_residuals(&cross, a, b) / (own_games * base_games);
    Estimate::around(a - b, Some(Z * (apart - 2.0 * together).max(0.0).sqrt()))
}

/// With the pooled share and a continuity correction. That is McNemar's test if every game finishes in both cases,
/// and Yates's if none does.
fn score_test(difference: f64, own: &Moments, baseline: &Moments, cross: &Cross) -> f64 {
    let (own_games, base_games) = (own.y as f64, baseline.y as f64);
    let reciprocals = 1.0 / own_games + 1.0 / base_games;
    let corrected = difference.abs() - reciprocals / 2.0;
    if corrected <= 0.0 {
        return 1.0;
    }
    let pooled = (own.x + baseline.x) as f64 / (own_games + base_games);
    let apart = pooled * (1.0 - pooled) * reciprocals;
    let together = cross_residuals(cross, pooled, pooled) / (own_games * base_games);
    normal_p(corrected / (apart - 2.0 * together).max(0.0).sqrt())
}
