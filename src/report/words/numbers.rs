//! Numbers as a sentence gives them.

use crate::stats::{Estimate, Metric};
pub use crate::variant::numeral::whole;

/// `1 game`, `2,000 games`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", whole(number), if number == 1 { "" } else { "s" })
}

/// With one decimal, or with enough not to round to nothing or to everything.
pub fn percent(share: f64) -> String {
    let from_an_end = (share * 100.0).abs().min((100.0 - share * 100.0).abs());
    let places = if from_an_end == 0.0 {
        0
    } else {
        (1..4).find(|&places| from_an_end >= 0.95 / f64::from(10_i32.pow(places - 1))).unwrap_or(4)
    };
    format!("{:.*}%", places as usize, share * 100.0)
}

pub fn decimal(value: f64) -> String {
    format!("{value:.*}", if value.abs() < 10.0 { 2 } else { 1 })
}

pub fn of_metric(metric: &Metric) -> fn(f64) -> String {
    if metric.is_share() { percent } else { decimal }
}

/// ` (1.0 to 2.0)`, or nothing if there is no interval. Ends that would read as one number are rounded outwards.
pub fn interval(estimate: Estimate, show: impl Fn(f64) -> String) -> String {
    let ends = |estimate: Estimate| estimate.interval.map(|(low, high)| [show(low), show(high)]);
    let ever_coarser = (0..=6).rev().map(|places| estimate.rounded_outwards(f64::from(10_u32.pow(places))));
    let mut choices = std::iter::once(estimate).chain(ever_coarser).filter_map(ends);
    let shown = choices.find(|[low, high]| as_read(low) != as_read(high)).or_else(|| ends(estimate));
    shown.map(|[low, high]| format!(" ({low} to {high})")).unwrap_or_default()
}

/// `-0.00` and `+0.00` are one number to a reader, as are `0%` and `0.0000%`.
fn as_read(shown: &str) -> Option<f64> {
    shown.trim_end_matches('%').parse().ok()
}

pub fn with_interval(estimate: Estimate, show: impl Fn(f64) -> String) -> String {
    show(estimate.value) + &interval(estimate, show)
}

/// `1.0 to 2.0`, or one number if the ends read alike.
pub fn span(ends: [f64; 2], show: impl Fn(f64) -> String) -> String {
    let [low, high] = ends.map(show);
    if low == high { low } else { format!("{low} to {high}") }
}

/// A difference with its sign: in turns, or for a share in percentage points.
pub fn signed(metric: &Metric) -> fn(f64) -> String {
    fn show(value: f64) -> String {
        format!("{}{}", if value > 0.0 { "+" } else { "" }, decimal(value))
    }
    if metric.is_share() { |share| show(share * 100.0) } else { show }
}

/// The largest round N for which `share` is below 1 in N.
pub fn fewer_than_one_in(share: f64) -> Option<u64> {
    let round = (1..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    round.take_while(|&number| share * (number as f64) < 1.0).last()
}
