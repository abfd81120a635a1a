//! One cell of a table, and how its figure is rounded.

use crate::stats::{Estimate, Metric};
use crate::study::SummaryMetric;

#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    /// A figure that does not exist.
    Empty,
    Text(String),
    /// Its digits, already rounded, with a decimal point.
    Number(String),
    /// The same, for a number that a workbook shows as a percentage.
    Share(String),
}

/// Decimal places. They are fixed, and well above the digits in which platforms differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    Mean,
    Share,
    /// As fine as a share, for what is not one.
    Fine,
    Exact,
    Solved,
}

impl Rounding {
    pub fn of(metric: &Metric) -> Self {
        if metric.is_share() { Self::Share } else { Self::Mean }
    }

    pub fn of_summary(metric: SummaryMetric) -> Self {
        if let SummaryMetric::Of(measure) = metric { Self::of(&Metric::Of(measure)) } else { Self::Mean }
    }

    fn places(self) -> usize {
        match self {
            Self::Mean => 4,
            Self::Share | Self::Fine => 6,
            Self::Exact => 9,
            Self::Solved => 10,
        }
    }

    /// How many of the last decimal place make 1.
    fn steps(self) -> f64 {
        10_u64.pow(self.places() as u32) as f64
    }
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Some(text.into()).filter(|text| !text.is_empty()).map_or(Self::Empty, Self::Text)
    }

    pub fn count(count: impl Into<u128>) -> Self {
        Self::Number(count.into().to_string())
    }

    /// Trailing zeros are left off, as a spreadsheet would leave them off.
    pub fn figure(value: impl Into<Option<f64>>, rounding: Rounding) -> Self {
        let Some(value) = value.into().filter(|value| value.is_finite()) else { return Self::Empty };
        let digits = format!("{value:.*}", rounding.places());
        let digits = digits.trim_end_matches('0').trim_end_matches('.');
        Self::Number(if digits == "-0" { "0" } else { digits }.into()).shown_as_share_if(rounding == Rounding::Share)
    }

    pub fn shown_as_share_if(self, is_share: bool) -> Self {
        match self {
            Self::Number(digits) if is_share => Self::Share(digits),
            other => other,
        }
    }

    pub fn share(part: u64, whole: u64) -> Self {
        Self::figure(part as f64 / whole as f64, Rounding::Share)
    }

    /// The value and the two ends of its interval. Ends that would round to one number are rounded outwards.
    pub fn estimate(estimate: Option<Estimate>, rounding: Rounding) -> [Self; 3] {
        let [value, low, high] = Self::nearest(estimate, rounding);
        if low != high {
            return [value, low, high];
        }
        Self::nearest(estimate.map(|estimate| estimate.rounded_outwards(rounding.steps())), rounding)
    }

    /// The value and the two ends of its interval, each rounded to the nearest.
    pub fn nearest(estimate: Option<Estimate>, rounding: Rounding) -> [Self; 3] {
        [estimate.map(|estimate| estimate.value), estimate.and_then(Estimate::low), estimate.and_then(Estimate::high)]
            .map(|value| Self::figure(value, rounding))
    }

    /// A value that a study varies: a number if it was typed as one.
    pub(super) fn typed(text: &str) -> Self {
        let is_plain = |number: &f64| {
            number.is_finite() && text.len() <= 15 && !text.contains(['e', 'E', '+']) && !text.starts_with("00")
        };
        text.parse()
            .ok()
            .filter(is_plain)
            .map_or_else(|| Self::text(text), |number: f64| Self::Number(number.to_string()))
    }
}

pub type Row = Vec<Cell>;
