//! A figure, or a change in one, as part of a sentence.

use super::lists::listed;
use super::numbers::{decimal, interval, percent};
use crate::players::Pairing;
use crate::sim::Measure;
use crate::stats::{Estimate, Metric};
use crate::study::CaseResult;

/// With player A by name, if the cases have the same one.
pub fn title(metric: &Metric, cases: &[CaseResult<'_>]) -> String {
    let is_one_pair = cases.iter().all(|case| case.pairing == cases[0].pairing);
    let name = if is_one_pair { cases[0].pairing.a.to_string() } else { "the first named".into() };
    if matches!(metric, Metric::Of(_)) { metric.title().replace("player A", &name) } else { metric.title() }
}

fn level(metric: &Metric, value: f64, pairing: &Pairing) -> String {
    let share = percent(value);
    match metric {
        Metric::Of(Measure::PlayerAWins | Measure::FinishedPlayerAWins) => {
            format!("{} wins {share} against {}", pairing.a, pairing.b)
        }
        Metric::Of(Measure::FirstMoverWins | Measure::FinishedFirstMoverWins) => {
            format!("the first mover wins {share}")
        }
        Metric::Of(Measure::Unfinished) => format!("{share} of games are unfinished"),
        Metric::Win(name) => format!("{share} of games end by {name}"),
        Metric::Of(_) => format!("a game lasts {} turns on average", decimal(value)),
    }
}

/// As in `a game lasts 38.5 turns on average and the first mover wins 49.3%`.
pub fn levels(metrics: &[Metric], of: impl Fn(&Metric) -> Option<Estimate>, pairing: &Pairing) -> String {
    let is_finished = metrics.iter().any(|metric| !metric.is_share() && of(metric).is_some());
    let told: Vec<String> =
        metrics.iter().filter_map(|metric| Some(level(metric, of(metric)?.value, pairing))).collect();
    if is_finished { listed(&told, "and") } else { "no game is finished".into() }
}

/// As in `games are 5.20 turns shorter (4.90 to 5.50)`.
pub fn change(metric: &Metric, change: Estimate, pairing: &Pairing) -> String {
    let (is_up, factor) = (change.value > 0.0, if metric.is_share() { 100.0 } else { 1.0 });
    let upward = Estimate { value: -change.value, interval: change.interval.map(|(low, high)| (-high, -low)) };
    let (size, show) = (if is_up { change } else { upward }, |value: f64| decimal(value * factor));
    let (by, ends) = (show(size.value), interval(size, show));
    let whose = match metric {
        Metric::Of(Measure::PlayerAWins | Measure::FinishedPlayerAWins) => format!("{}'s share of wins", pairing.a),
        Metric::Of(Measure::FirstMoverWins | Measure::FinishedFirstMoverWins) => {
            "the first mover's share of wins".into()
        }
        Metric::Of(Measure::Unfinished) => "the share of unfinished games".into(),
        Metric::Win(name) => format!("the share of games that end by {name}"),
        Metric::Of(_) => return format!("games are {by} turns {}{ends}", if is_up { "longer" } else { "shorter" }),
    };
    // Plain "points" would be taken for points of the board.
    format!("{whose} {} by {by} percentage points{ends}", if is_up { "rises" } else { "falls" })
}
