//! What a group of cases shows. The size of a difference leads, since with enough games every one is significant.

use super::metrics::{change, levels};
use super::numbers::{counted, decimal, fewer_than_one_in, percent, whole, with_interval};
use super::questions::Ranking;
use super::{audit, findings, fit, listed, listed_briefly, profile};
use crate::sim::Measure;
use crate::stats::{Metric, wilson};
use crate::study::{CaseResult, Comparison, Kind, Results};

/// A change below this, as a share of the length or of the games, is called small.
const SMALL: f64 = 0.02;
const MOST_TOLD: usize = 6;
const MOST_PARTS_LISTED: usize = 20;
const MOST_IN_THE_LEAD: usize = 3;

#[derive(Default)]
pub struct Story {
    /// What was asked, and the answer. It needs no knowledge of liubo.
    pub lead: Vec<String>,
    /// What matters less. It is for a page, which has the room.
    pub details: Vec<String>,
    /// It follows the table.
    pub rest: Vec<String>,
}

impl Story {
    pub fn of(results: &Results, group: &[CaseResult<'_>]) -> Self {
        let mut story = match results.study.kind {
            Kind::Audit => return Self::led_by(1, audit::sentences(results, group)),
            Kind::Fit => {
                let [lead, rest] = fit::sentences(group);
                return Self { lead, rest, details: Vec::new() };
            }
            Kind::Skill => Self::led_by(MOST_TOLD, group.iter().filter_map(|case| ladder_rung(*case)).collect()),
            Kind::Readings => Self::of_grid(results, group, "Under", "readings"),
            Kind::Sweep => Self::of_grid(results, group, "In", "cases"),
            Kind::Ablate => Self { rest: ablation(group), ..Self::of_changes(results, group, 1) },
            Kind::Run | Kind::Solve | Kind::Compare => Self::of_changes(results, group, MOST_IN_THE_LEAD),
        };
        story.rest.extend([unfinished(group), minutes(results, group), profile::of_group(group)].into_iter().flatten());
        story
    }

    fn led_by(count: usize, mut lead: Vec<String>) -> Self {
        Self { rest: lead.split_off(count.min(lead.len())), lead, details: Vec::new() }
    }

    fn of_grid(results: &Results, group: &[CaseResult<'_>], word: &str, noun: &str) -> Self {
        let ranking = Ranking::new(results, group);
        let (mut lead, mut rest) = (Vec::from_iter(ranking.weightiest()), ranges(results, group, word, noun));
        let place = if lead.is_empty() { &mut lead } else { &mut rest };
        place.splice(..0, ranking.within_chance());
        Self { lead, details: ranking.lesser(), rest }
    }

    /// The baseline, and then the cases that differ most from it.
    fn of_changes(results: &Results, group: &[CaseResult<'_>], in_the_lead: usize) -> Self {
        let usual = levels(&results.leading(group), |metric| group[0].estimate(metric), group[0].pairing);
        let word = if results.study.kind == Kind::Ablate { "With" } else { "In" };
        let told = |case: CaseResult<'_>| match results.study.kind {
            Kind::Ablate => format!("Without {}, {}.", case.values().concat(), changes(results, case)),
            _ => format!("In {}, compared with {}, {}.", case.label(), group[0].label(), changes(results, case)),
        };
        let others = most_changed(group).into_iter().take(MOST_TOLD).map(told);
        let Self { lead, rest, .. } = Self::led_by(
            1 + in_the_lead,
            [format!("{word} {}, {usual}.", group[0].label())].into_iter().chain(others).collect(),
        );
        Self { lead, details: rest, rest: Vec::new() }
    }
}

/// What was done, for a reader who does not know the command.
pub fn design(results: &Results, group: &[CaseResult<'_>]) -> String {
    let (name, keys) = (&group[0].variant.label.name, &results.study.varied);
    let (times, cases) = (counted(results.tallies[0].games, "time"), whole(group.len() as u64));
    match results.study.kind {
        Kind::Run => format!("The game {name} was played {times}."),
        Kind::Solve => {
            format!("Every position of {name} was worked out exactly, and the game was also played {times}.")
        }
        Kind::Compare => format!("Each of {cases} sets of rules was played {times}, with the same throws."),
        Kind::Readings => format!(
            "As they are written here, the rules of {name} leave {} open. There are {cases} ways to answer, called cases, and each was played {times}.",
            counted(keys.len() as u64, "question")
        ),
        Kind::Sweep => {
            format!("The game {name} was played {times} with each of {cases} settings of {}.", listed_briefly(keys))
        }
        Kind::Ablate => {
            format!("The game {name} was played {times} with all its rules, and as often without each one.")
        }
        Kind::Skill => format!(
            "Programs of different skill played {name}, {times} for each pair. If skill did not pay, the two would win equally often."
        ),
        Kind::Audit => format!(
            "To see if the figures of the program {} are facts about {name}, other programs played it {times} each.",
            group[0].pairing.a
        ),
        Kind::Fit => format!(
            "Each set of rules was played {times}, and tested against {} about how the game played.",
            counted(group[0].findings().len() as u64, "claim")
        ),
    }
}

/// All but the baseline, the furthest from it first.
pub fn most_changed<'a>(group: &[CaseResult<'a>]) -> Vec<CaseResult<'a>> {
    let mut sized: Vec<(f64, CaseResult<'a>)> = group[1..].iter().map(|case| (case.size_of_change(), *case)).collect();
    sized.sort_by(|a, b| b.0.total_cmp(&a.0));
    sized.into_iter().map(|(_, case)| case).collect()
}

fn unfinished(group: &[CaseResult<'_>]) -> Option<String> {
    let is_in_part =
        group.iter().any(|it| it.unfinished() > 0) && group.iter().any(|it| it.unfinished() < it.tally.games);
    let cause =
        if group.iter().any(CaseResult::may_stall) { " The players may be stalling in the others." } else { "" };
    is_in_part.then(|| {
        format!("Some games reached the turn limit, so length and balance are those of the finished games.{cause}")
    })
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
    let sentence = findings::duel(case);
    let share = wilson(case.tally.moments(Measure::PlayerAWins).x as u64, case.decided())
        .filter(|share| share.low() <= Some(0.5) && share.high() >= Some(0.5));
    sentence.map(
        |sentence| if share.is_some() { format!("{sentence} These games cannot tell them apart.") } else { sentence },
    )
}

fn changes(results: &Results, case: CaseResult<'_>) -> String {
    let size = |it: &&Comparison| it.difference.estimate.value.abs();
    let endings =
        case.comparisons().iter().filter(|it| matches!(it.metric, Metric::Win(_) | Metric::Of(Measure::Unfinished)));
    let ending = endings.max_by(|a, b| size(a).total_cmp(&size(b))).filter(|it| size(it) >= SMALL);
    let leading: Vec<&Comparison> = results.leading(&[case]).iter().filter_map(|it| case.comparison(it)).collect();
    let clear = leading.iter().copied().chain(ending).filter(|it| it.p_adjusted.is_some_and(|p| p < 0.05));
    let told: Vec<String> = clear.map(|it| change(&it.metric, it.difference.estimate, case.pairing)).collect();
    match told[..] {
        _ if case.unfinished() == case.tally.games => "no game is finished".into(),
        [] if leading.is_empty() || leading.iter().any(|it| it.p_adjusted.is_none()) => {
            "too few games are finished to tell".into()
        }
        [] => "any change in length or balance is within chance".into(),
        _ => listed(&told, "and"),
    }
}

fn ablation(group: &[CaseResult<'_>]) -> Vec<String> {
    let sized: Vec<(f64, CaseResult<'_>)> =
        most_changed(group).into_iter().map(|it| (it.size_of_change(), it)).collect();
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
        let told = if parts.len() > MOST_PARTS_LISTED { listed_briefly(&parts) } else { listed(&parts, "and") };
        (!parts.is_empty()).then(|| format!("{heading}: {told}."))
    });
    lists.collect()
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
