//! What one case shows, and what every report must say about where its figures come from.

use std::collections::BTreeMap;

use super::listed_briefly;
use super::numbers::{counted, decimal, interval, percent, whole, with_interval};
use crate::players::{Family, Leaning, Pairing, Player};
use crate::sim::{Measure, OptionTally};
use crate::stats::{Metric, quantile};
use crate::study::{CaseResult, FlagKind, Kind, Results};
use crate::variant::model::{Rule, Writes};

pub fn players(pairing: &Pairing) -> String {
    if pairing.differ() { format!("{pairing} (seats alternating)") } else { format!("{pairing} players") }
}

pub fn distinct(items: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    items.filter(|item| seen.insert(item.clone())).collect()
}

pub fn title(results: &Results) -> String {
    let name = &results.case(0).variant.label.name;
    match results.study.kind {
        Kind::Run => format!("Simulated games of {name}"),
        Kind::Compare => format!("Variants compared with {name}"),
        Kind::Sweep => format!("A sweep of {name}"),
        Kind::Readings => format!("Every reading of {name}"),
        Kind::Ablate => format!("Each rule of {name} taken out"),
        Kind::Skill => format!("Skill in {name}"),
        Kind::Solve => format!("Exact figures for {name}"),
        Kind::Audit => format!("An audit of the players of {name}"),
        Kind::Fit => "Which rules fit the claims".into(),
    }
}

/// The variants, players, games and seed behind some cases.
pub fn headline(results: &Results, cases: &[CaseResult<'_>]) -> String {
    let names = listed_briefly(&distinct(cases.iter().map(|case| case.variant.label.name.clone())));
    let played = results.played();
    let games = match results.schedule.shard {
        Some(shard) => format!(
            "games {} to {} (shard {} of {})",
            whole(played.start),
            whole(played.end - 1),
            shard.index,
            shard.count
        ),
        None => counted(played.end - played.start, "game"),
    };
    let games = if cases.len() > 1 { format!("{} cases of {games}", whole(cases.len() as u64)) } else { games };
    let pairings = match results.study.kind {
        Kind::Skill => distinct(cases.iter().map(|case| case.pairing.to_string())),
        Kind::Audit if cases.iter().any(|case| case.baseline().is_none()) => {
            let audited = cases.iter().filter(|case| case.baseline().is_none());
            distinct(audited.map(|case| {
                if cases.len() > 1 { format!("an audit of {}", case.pairing) } else { players(case.pairing) }
            }))
        }
        _ => distinct(cases.iter().map(|case| players(case.pairing))),
    };
    let pairings = listed_briefly(&pairings);
    format!("{names}: {games}, {pairings}, seed {}", results.schedule.seeding.seed)
}

/// `None` unless `greedy` played. `remedy` is a command or an option that brings in `learned`.
pub fn weak_player(results: &Results, remedy: &str) -> Option<String> {
    let has_greedy = results.cases().any(|case| case.pairing.has(Player::GREEDY));
    has_greedy.then(|| format!("greedy is a quick, weak player. For good play: {remedy}"))
}

/// The readings and changes in force, and any reservations.
pub fn grounds(cases: &[CaseResult<'_>]) -> Vec<String> {
    let settings = |of_case: &dyn Fn(&CaseResult<'_>) -> Vec<String>| {
        let all = distinct(cases.iter().flat_map(of_case));
        let key = |setting: &String| setting.split('=').next().unwrap_or_default().to_string();
        let joined = distinct(all.iter().map(key)).into_iter().map(|name| {
            let values: Vec<&str> = all
                .iter()
                .filter(|setting| key(setting) == name)
                .filter_map(|setting| setting.get(name.len() + 1..))
                .collect();
            if values.len() > 4 { format!("{name} (varied)") } else { format!("{name}={}", values.join(" or ")) }
        });
        joined.collect::<Vec<_>>().join(", ")
    };
    let (readings, changes) =
        (settings(&|case| case.variant.readings_in_force()), settings(&|case| case.variant.changes.clone()));
    let lines = [("Readings", readings), ("Changed", changes)].into_iter().filter(|(_, list)| !list.is_empty());
    lines
        .map(|(what, list)| format!("{what}: {list}."))
        .chain(judges(cases))
        .chain(idle_habits(cases))
        .chain(distinct(cases.iter().filter_map(|case| case.variant.caveat.clone())).into_iter().take(6))
        .collect()
}

fn judges(cases: &[CaseResult<'_>]) -> Option<String> {
    let judges = distinct(cases.iter().filter_map(|case| Some(case.case().probes.judge?.to_string())));
    (!judges.is_empty()).then(|| format!("Chances are judged by {}.", listed_briefly(&judges)))
}

/// The habits that are in a player's name, but have no rule to act on.
fn idle_habits(cases: &[CaseResult<'_>]) -> Vec<String> {
    let mut idle: BTreeMap<&Leaning, Vec<usize>> = BTreeMap::new();
    for case in cases {
        case.pairing.idle_leanings(case.variant).for_each(|habit| idle.entry(habit).or_default().push(case.number()));
    }
    let told = |(habit, mut numbers): (&Leaning, Vec<usize>)| {
        numbers.dedup();
        let noun = if numbers.len() == 1 { "case" } else { "cases" };
        let numbers = listed_briefly(&runs(&numbers));
        format!("The habit {habit} does nothing in {noun} {numbers}, where that is not an optional rule.")
    };
    idle.into_iter().map(told).collect()
}

/// The length, led by the finished games if any game is unfinished.
pub fn length(results: &Results, case: CaseResult<'_>) -> Vec<String> {
    let (limit, mut sentences) = (whole(results.schedule.seeding.max_turns.into()), Vec::new());
    let turns = |measure| {
        case.measure(measure).map(|turns| {
            format!(
                "{} turns on average{}",
                decimal(turns.value),
                interval(turns, decimal).replacen('(', "(95% interval ", 1)
            )
        })
    };
    if let Some(unfinished) = case.measure(Measure::Unfinished).filter(|_| case.unfinished() > 0) {
        sentences.push(format!(
            "{} of the games ({}) reached the limit of {limit} turns unfinished.",
            whole(case.unfinished()),
            percent(unfinished.value)
        ));
        sentences.extend(deadlocks(case));
        if !case.flags().iter().any(|flag| flag.kind == FlagKind::OftenUnfinished) {
            sentences.extend(stall(case));
        }
        sentences.extend(turns(Measure::FinishedTurns).map(|turns| format!("A finished game lasts {turns}.")));
        sentences.extend(minutes(case, Measure::FinishedTurns));
        return sentences;
    }
    sentences.extend(turns(Measure::Turns).map(|turns| format!("A game lasts {turns}.")));
    if let [Some(low), Some(median), Some(high)] = [5, 50, 95].map(|percent| quantile(&case.tally.lengths, percent)) {
        sentences.push(format!(
            "Half the games end within {}, and nine in ten take {} to {}.",
            counted(median.value as u64, "turn"),
            low.value,
            high.value
        ));
    }
    sentences.extend(minutes(case, Measure::Turns));
    sentences
}

/// `None` without `--seconds-a-turn`.
pub fn in_minutes(case: CaseResult<'_>, turns: f64) -> Option<String> {
    case.study().seconds_a_turn.map(|seconds| decimal(turns * seconds / 60.0))
}

fn minutes(case: CaseResult<'_>, length: Measure) -> Option<String> {
    let (seconds, mean) = (case.study().seconds_a_turn?, in_minutes(case, case.measure(length)?.value)?);
    let ends = [5, 95].map(|percent| in_minutes(case, quantile(&case.tally.lengths, percent)?.value));
    let range = match ends {
        [Some(low), Some(high)] if case.unfinished() == 0 => format!(", and nine in ten take {low} to {high}"),
        _ => String::new(),
    };
    Some(format!("At {seconds} seconds a turn, a game takes {mean} minutes on average{range}."))
}

/// A share of the games, or of the finished games if any is not.
fn wins(case: CaseResult<'_>, who: &str, [of_all, of_finished]: [Measure; 2]) -> Option<String> {
    let (measure, games) = if case.unfinished() == 0 { (of_all, "games") } else { (of_finished, "finished games") };
    Some(format!("{who} wins {} of the {games}.", with_interval(case.measure(measure)?, percent)))
}

/// `None` unless the players differ.
pub fn duel(case: CaseResult<'_>) -> Option<String> {
    let who = format!("Against {}, {}", case.pairing.b, case.pairing.a);
    wins(case, &who, [Measure::PlayerAWins, Measure::FinishedPlayerAWins])
}

pub fn balance(case: CaseResult<'_>) -> Vec<String> {
    let draws = case.measure(Measure::Draws).filter(|_| !case.variant.draws().is_empty());
    wins(case, "The first mover", [Measure::FirstMoverWins, Measure::FinishedFirstMoverWins])
        .into_iter()
        .chain(draws.map(|share| format!("{} of all games are drawn.", with_interval(share, percent))))
        .collect()
}

/// The rounds of a match, and what changes hands in it.
pub fn stakes(case: CaseResult<'_>) -> Vec<String> {
    let rounds = case.measure(Measure::Rounds);
    let rounds = rounds.map(|rounds| format!("A game has {} rounds on average.", with_interval(rounds, decimal)));
    let mean = |values: &BTreeMap<u32, u64>| {
        let games: u64 = values.values().sum();
        let total: f64 = values.iter().map(|(&value, &games)| f64::from(value) * games as f64).sum();
        (games > 0).then(|| decimal(total / games as f64))
    };
    let is_paid = |name: &str| {
        let writes = case.variant.rules.iter().flat_map(Rule::writes);
        let mut paid = writes.filter_map(|it| if let Writes::Payment(payment) = it { Some(payment) } else { None });
        paid.any(|it| [it.from, it.to].iter().any(|stock| case.variant.counter(stock.counter).label.name == name))
    };
    let held = case.counters().filter(|(counter, _)| is_paid(&counter.label.name)).filter_map(|(counter, seen)| {
        let (name, winner, loser) = (&counter.label.name, mean(&seen.winner)?, mean(&seen.loser)?);
        Some(format!("Of {name}, the winner ends with {winner} on average, and the loser with {loser}."))
    });
    rounds.into_iter().chain(held).collect()
}

pub fn mix(case: CaseResult<'_>) -> Option<String> {
    let share = |win: &crate::variant::model::Win| {
        Some(format!("{} in {}", win.label.name, percent(case.estimate(&Metric::Win(win.label.name.clone()))?.value)))
    };
    let shares: Vec<String> = case.variant.wins.iter().filter_map(share).collect();
    (shares.len() > 1).then(|| format!("Games end by {}.", super::listed(&shares, "and")))
}

/// The unfinished games that no number of turns could have finished.
fn deadlocks(case: CaseResult<'_>) -> Vec<String> {
    let kinds = [
        (case.tally.frozen_games, "no throw can move any piece again"),
        (case.tally.hopeless_games, "no win can come any more"),
    ];
    let told = |(games, how): (u64, &str)| {
        let games =
            if games == case.unfinished() { "each of them".into() } else { format!("{} of them", whole(games)) };
        format!("In {games} {how}, so more turns would not help.")
    };
    kinds.into_iter().filter(|(games, _)| *games > 0).map(told).collect()
}

/// Players who think may hold back from what would end the game.
pub(super) fn stall(case: CaseResult<'_>) -> Option<String> {
    if !case.may_stall() {
        return None;
    }
    let known = case.options().filter_map(|(rule, seen)| Some((rule, seen?)));
    let mut offered: Vec<(&str, &OptionTally)> = known.filter(|(_, seen)| seen.offered > 0).collect();
    // The most shunned are the likeliest cause.
    let share = |seen: &OptionTally| seen.taken as f64 / seen.offered as f64;
    offered.sort_by(|(_, one), (_, other)| share(one).total_cmp(&share(other)));
    let uptakes: String = offered.into_iter().take(3).map(|(rule, seen)| uptake(rule, seen)).collect();
    if [&case.pairing.a, &case.pairing.b].iter().all(|seat| seat.player.family >= Family::Learned) {
        let advice = " An audit tells a stand-off in the rules from weakness.";
        return Some(format!(
            "Neither player will engage.{uptakes}{}",
            if case.is_in_an_audit() { "" } else { advice }
        ));
    }
    Some(format!("These players may be stalling.{uptakes} If random players finish it, the cause is their caution."))
}

fn uptake(rule: &str, seen: &OptionTally) -> String {
    let chances = counted(seen.offered, "chance");
    match seen.taken {
        0 => format!(" They never choose {rule}, in {chances}."),
        taken => format!(" They choose {rule} at {} of their {chances}.", whole(taken)),
    }
}

/// With each run of four or more shortened, as in `29 to 36`.
fn runs(numbers: &[usize]) -> Vec<String> {
    let words = |run: &[usize]| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).flat_map(words).collect()
}
