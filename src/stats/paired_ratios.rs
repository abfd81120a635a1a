//! Differences in a mean or another ratio, between two cases that played the same throws.

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::difference::{Difference, normal_p};
use super::interval::{Estimate, MANY, t_critical};
use super::ratio::{rounding_error, squared_residuals, value_of};
use super::unvaried::{LEAST_P, allowing_for_unseen, effective_games, sign_test};
use crate::sim::{Cross, Measure, Method, Moments, Tally};

pub struct PairedRatios {
    /// The case's ratio less the baseline's.
    value: f64,
    /// Of `value`, by the delta method, with no allowance for a small sample.
    variance: f64,
    /// The most that rounding can make of a variance of 0.
    rounding_error: f64,
    games: u64,
    effective_games: f64,
}

impl PairedRatios {
    pub fn of_measure(measure: Measure, tally: &Tally, baseline: &Tally) -> Option<Self> {
        let (own, base) = (tally.moments(measure), baseline.moments(measure));
        let is_of_finished = matches!(measure.definition().method, Method::MeanOfFinished | Method::ShareOfFinished);
        let games = if is_of_finished { own.y.min(base.y) as u64 } else { tally.games };
        Self::new(own, base, &tally.cross[measure], games)
    }

    /// `games` is how many games count towards the figure, in whichever case has fewer.
    pub fn new(own: &Moments, baseline: &Moments, cross: &Cross, games: u64) -> Option<Self> {
        let (a, b) = (value_of(own)?, value_of(baseline)?);
        let (own_total, base_total) = (own.y as f64, baseline.y as f64);
        let of_both = |squares: fn(&Moments, f64) -> f64| {
            squares(own, a) / (own_total * own_total) + squares(baseline, b) / (base_total * base_total)
        };
        let together = cross_residuals(cross, a, b) / (own_total * base_total);
        let is_identical = own == baseline && cross.xx == own.xx && cross.yy == own.yy;
        Some(Self {
            value: a - b,
            variance: if is_identical { 0.0 } else { (of_both(squared_residuals) - 2.0 * together).max(0.0) },
            // The terms of the covariance are no larger than those of the two variances.
            rounding_error: 2.0 * of_both(rounding_error),
            games,
            effective_games: effective_games(own).min(effective_games(baseline)),
        })
    }

    /// For a figure with no upper bound, which has no interval if the difference is the same in every game.
    pub fn of_means(&self) -> Difference {
        if self.is_unvaried() {
            return Difference { estimate: Estimate::around(self.value, None), p: Some(self.unvaried_p()) };
        }
        Difference { estimate: self.t_interval(), p: self.t_test() }
    }

    /// For a share of turns, moves or points.
    pub fn of_shares(&self) -> Difference {
        if self.is_unvaried() {
            let estimate = allowing_for_unseen(self.value, -1.0, self.effective_games);
            return Difference { estimate, p: Some(self.unvaried_p()) };
        }
        Difference { estimate: self.t_interval().within(-1.0, 1.0), p: self.t_test() }
    }

    /// Whether there are two games or more, and the difference is the same in all of them.
    pub fn is_unvaried(&self) -> bool {
        self.games > 1 && self.variance <= self.rounding_error
    }

    /// It has no width if the difference does not vary.
    pub fn t_interval(&self) -> Estimate {
        Estimate::around(self.value, t_critical(self.freedom()).map(|t| t * self.standard_error()))
    }

    /// It gives 0 or 1 if the difference does not vary.
    pub fn t_test(&self) -> Option<f64> {
        let error = self.standard_error();
        match self.freedom() {
            0 => None,
            _ if error == 0.0 => Some(f64::from(u8::from(self.value == 0.0))),
            freedom @ 1..=MANY => {
                Some(2.0 * StudentsT::new(0.0, 1.0, freedom as f64).ok()?.sf((self.value / error).abs()))
            }
            _ => Some(normal_p(self.value / error)),
        }
    }

    fn freedom(&self) -> u64 {
        self.games.saturating_sub(1)
    }

    fn standard_error(&self) -> f64 {
        let n = self.games as f64;
        (self.variance * n / (n - 1.0)).sqrt()
    }

    fn unvaried_p(&self) -> f64 {
        if self.value == 0.0 {
            return 1.0;
        }
        // In vast sums, rounding can hide that only a few games differ. The difference is then as small as the error.
        let if_hidden = normal_p(self.value / self.rounding_error.sqrt());
        sign_test(self.effective_games).max(if_hidden).max(LEAST_P)
    }
}

/// The sum over games of the case's `x - own · y` times the baseline's `x - baseline · y`.
pub fn cross_residuals(cross: &Cross, own: f64, baseline: f64) -> f64 {
    cross.xx as f64 - baseline * cross.xy as f64 - own * cross.yx as f64 + own * baseline * cross.yy as f64
}
