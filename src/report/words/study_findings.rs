//! What a group of cases shows. The size of a difference leads, since with enough games every one is significant.

use super::numbers::{counted, decimal, fewer_than_one_in, interval, percent, signed, whole, with_interval};
use super::{audit, findings, fit, listed, profile};
use crate::sim::Measure;
use crate::stats::Metric;
use crate::study::{CaseResult, Kind, Results};

/// A change below this, as a share of the length or of the games, is called small.
const SMALL: f64 = 0.02;
const MOST_TOLD: usize = 6;

pub fn of_group(results: &Results, group: &[CaseResult<'_>]) -> Vec<String> {
    let unfinished = group.iter().any(|case| case.unfinished() > 0).then(|| {
        let may_stall = group.iter().any(CaseResult::may_stall);
        let cause = if may_stall { " The players may be stalling in the others." } else { "" };
        format!("Some games reached the turn limit, so length and balance are those of the finished games.{cause}")
    });
    let sentences = match results.study.kind {
        Kind::Audit => return audit::sentences(results, group),
        Kind::Fit => return fit::sentences(group),
        Kind::Skill => group.iter().filter_map(|case| ladder_rung(*case)).collect(),
        Kind::Readings => [ranking(results, group), ranges(results, group, "Under", "readings")].concat(),
        Kind::Sweep => [ranking(results, group), ranges(results, group, "In", "cases")].concat(),
        Kind::Ablate => ablation(results, group),
        Kind::Run | Kind::Solve | Kind::Compare => group
            .iter()
            .skip(1)
            .take(MOST_TOLD)
            .map(|case| format!("{} compared with {}: {}.", case.label(), group[0].label(), changes(results, *case)))
            .collect(),
    };
    unfinished.into_iter().chain(sentences).chain(minutes(results, group)).chain(profile::of_group(group)).collect()
}

fn minutes(results: &Results, group: &[CaseResult<'_>]) -> Option<String> {
    let [shortest, longest] = CaseResult::extremes(group, &Metric::Of(results.headline()[0]))?;
    let [low, high] = [shortest, longest].map(|(case, turns)| findings::in_minutes(case, turns.value));
    Some(format!(
        "At {} seconds a turn, an average game takes {} to {} minutes.",
        results.study.seconds_a_turn?, low?, high?
    ))
}

fn ladder_rung(case: CaseResult<'_>) -> Option<String> {
    if case.unfinished() == case.tally.games {
        return Some(format!("Between {} and {}, no game is finished.", case.pairing.a, case.pairing.b));
    }
    let sentence = findings::balance(case).into_iter().next();
    let share = case
        .measure(Measure::FinishedPlayerAWins)
        .filter(|share| share.low() <= Some(0.5) && share.high() >= Some(0.5));
    sentence.map(
        |sentence| if share.is_some() { format!("{sentence} These games cannot tell them apart.") } else { sentence },
    )
}

/// The win whose share moves most, with how far it moves.
fn most_moved_win<'a>(case: CaseResult<'a>) -> Option<&'a crate::study::Comparison> {
    let endings = case
        .comparisons()
        .iter()
        .filter(|comparison| matches!(comparison.metric, Metric::Win(_) | Metric::Of(Measure::Unfinished)));
    endings.max_by(|a, b| a.difference.estimate.value.abs().total_cmp(&b.difference.estimate.value.abs()))
}

fn changes(results: &Results, case: CaseResult<'_>) -> String {
    let [length, balance] = results.headline().map(|measure| case.comparison(&Metric::Of(measure)));
    let told = |comparison: &crate::study::Comparison, what: &str, unit: &str| {
        let (estimate, show) = (comparison.difference.estimate, signed(&comparison.metric));
        format!("{what} {} {unit}{}", show(estimate.value), interval(estimate, show))
    };
    let ending = most_moved_win(case).filter(|ending| ending.difference.estimate.value.abs() >= SMALL);
    let parts = [
        length.map(|length| told(length, "length", "turns")),
        balance.map(|balance| told(balance, "first mover's wins", "percentage points")),
        ending.map(|ending| {
            told(
                ending,
                &if let Metric::Win(name) = &ending.metric {
                    format!("wins by {name}")
                } else {
                    "unfinished games".into()
                },
                "percentage points",
            )
        }),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "too few games are finished to tell".into() } else { parts.join(", ") }
}

/// The largest change in length (as a share of the baseline's), balance or any ending.
fn size_of_change(results: &Results, case: CaseResult<'_>) -> f64 {
    let [length, balance] = results.headline();
    let change =
        |measure| case.comparison(&Metric::Of(measure)).map(|comparison| comparison.difference.estimate.value.abs());
    let usual = case.baseline().and_then(|baseline| baseline.measure(length));
    let ending = most_moved_win(case).map(|ending| ending.difference.estimate.value.abs());
    [change(length).zip(usual).map(|(change, usual)| change / usual.value), change(balance), ending]
        .into_iter()
        .flatten()
        .fold(0.0, f64::max)
}

fn ablation(results: &Results, group: &[CaseResult<'_>]) -> Vec<String> {
    let mut sized: Vec<(f64, CaseResult<'_>)> =
        group.iter().skip(1).map(|case| (size_of_change(results, *case), *case)).collect();
    sized.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_unchanged =
        |case: &CaseResult<'_>| case.comparisons().iter().all(|comparison| comparison.difference.estimate.value == 0.0);
    let is_clear = |case: &CaseResult<'_>| {
        case.comparisons().iter().any(|comparison| comparison.p_adjusted.is_some_and(|p| p < 0.01))
    };
    let sort = |(size, case): &(f64, CaseResult<'_>)| match () {
        () if is_unchanged(case) => 3,
        () if *size < SMALL => 2,
        () => usize::from(!is_clear(case)),
    };
    let headings = [
        "These carry the game, the weightiest first",
        "These may matter, but more games are needed to tell",
        "These move length, balance and the mix of wins by under 2%",
        "These change no figure at all",
    ];
    let lists = headings.into_iter().enumerate().filter_map(|(class, heading)| {
        let parts: Vec<String> =
            sized.iter().filter(|sized| sort(sized) == class).map(|(_, case)| case.values().concat()).collect();
        (!parts.is_empty()).then(|| format!("{heading}: {}.", listed(&parts, "and")))
    });
    lists.collect()
}

fn ranking(results: &Results, group: &[CaseResult<'_>]) -> Vec<String> {
    let influences = results.influences(group);
    // Plain "points" would be taken for points of the board.
    let in_points = |shift: f64| format!("{} percentage points", decimal(shift * 100.0));
    let told = influences.iter().take(MOST_TOLD).zip(1..).map(|(influence, rank)| {
        let shifts = [
            influence.length.map(|shift| format!("the length by {} turns", decimal(shift))),
            influence.balance.map(|shift| format!("the first mover's wins by {}", in_points(shift))),
            influence.mix.map(|shift| format!("the mix of wins by {}", in_points(shift))),
        ];
        let rank = if influences.len() > 1 { format!("Rank {rank}: ") } else { String::new() };
        Some(shifts.into_iter().flatten().collect::<Vec<_>>())
            .filter(|shifts| !shifts.is_empty())
            .map(|shifts| format!("{rank}{} moves {}.", influence.question, listed(&shifts, "and")))
    });
    told.flatten().collect()
}

/// What holds in every case.
fn ranges(results: &Results, group: &[CaseResult<'_>], lead: &str, noun: &str) -> Vec<String> {
    let lead = match group.len() {
        1 => "In this one case".into(),
        2 => format!("{lead} both {noun}"),
        all => format!("{lead} all {} {noun}", whole(all as u64)),
    };
    let span = |metric: &Metric, show: fn(f64) -> String| {
        let [low, high] = CaseResult::extremes(group, metric)?.map(|(_, estimate)| estimate);
        Some(if show(low.value) == show(high.value) {
            with_interval(low, show)
        } else {
            format!("from {} to {}", show(low.value), show(high.value))
        })
    };
    let [length, balance] = results.headline().map(Metric::Of);
    let both = span(&length, decimal).zip(span(&balance, percent));
    // A case in which no game ends has no length, so nothing can be said to hold in all of them.
    let endless = group.iter().filter(|case| case.estimate(&length).is_none()).count();
    let where_finished = match endless {
        0 => lead.clone(),
        _ => format!("Leaving out {} in which no game is finished", counted(endless as u64, "case")),
    };
    let mut sentences = vec![both.map_or_else(
        || format!("{lead}, no game is finished."),
        |(length, balance)| {
            format!("{where_finished}, a game lasts {length} turns on average, and the first mover wins {balance}.")
        },
    )];
    for win in results.wins() {
        let Metric::Win(name) = &win else { continue };
        // The claim rests on the highest end of any case's interval, not on the highest figure.
        let highest = group.iter().filter_map(|case| case.estimate(&win)?.high()).fold(0.0, f64::max);
        sentences.extend(match fewer_than_one_in(highest).filter(|games| *games >= 20) {
            Some(games) => Some(format!("{lead}, fewer than 1 game in {} ends by {name}.", whole(games))),
            None => span(&win, percent).map(|span| format!("{lead}, {span} of games end by {name}.")),
        });
    }
    sentences
}
