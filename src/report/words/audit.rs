//! What an audit shows.

use super::lists::listed;
use super::numbers::{of_metric, percent, with_interval};
use crate::players::{Family, Stance};
use crate::sim::Measure;
use crate::stats::Metric;
use crate::study::audit::{
    self, Duel, Settling, Spread, StandOff, TOLERANCE_OF_A_MEAN, TOLERANCE_OF_A_SHARE, Verdict, Yardsticks,
};
use crate::study::{CaseResult, Results};

const MOST_WINNERS_TOLD: usize = 4;

/// `group` is one audit's cases.
pub fn sentences(results: &Results, group: &[CaseResult<'_>]) -> Vec<String> {
    let (audited, duels) = (group[0], audit::duels(group));
    let yardsticks = Yardsticks::of(group);
    let figures: Vec<Settling> = yardsticks
        .iter()
        .flat_map(|it| told_metrics(results, audited).filter_map(|metric| it.settling(&metric)))
        .collect();
    let mut sentences = vec![conclusion(audited, &duels, &figures)];
    sentences.extend(who_wins(audited, &duels));
    sentences.extend(duels.iter().filter(|duel| duel.beats).filter_map(|duel| misjudged_rule(*duel)));
    sentences.extend(audit::stand_off(group).map(|cause| stand_off(audited, cause)));
    sentences.extend(yardsticks.iter().flat_map(|yardsticks| settling(yardsticks, &figures)));
    sentences
}

fn told_metrics(results: &Results, audited: CaseResult<'_>) -> impl Iterator<Item = Metric> {
    let is_any_unfinished = results.cases().any(|case| !case.pairing.differ() && case.unfinished() > 0);
    let measures = match is_any_unfinished {
        true => vec![Measure::FinishedTurns, Measure::FinishedFirstMoverWins, Measure::Unfinished],
        false => vec![Measure::Turns, Measure::FirstMoverWins],
    };
    let wins = if audited.variant.wins.len() > 1 { results.wins() } else { Vec::new() };
    measures.into_iter().map(Metric::Of).chain(wins)
}

fn score(duel: Duel<'_>) -> String {
    let wins = duel.case.measure(Measure::PlayerAWins).map(|wins| with_interval(wins, percent)).unwrap_or_default();
    format!("wins {wins} of the games, and loses {}", percent(duel.losses as f64 / duel.case.tally.games as f64))
}

fn who_wins(audited: CaseResult<'_>, duels: &[Duel<'_>]) -> Vec<String> {
    let player = &audited.pairing.a;
    let winners: Vec<Duel<'_>> = duels.iter().copied().filter(|duel| duel.beats).collect();
    let (told, others) = winners.split_at(winners.len().min(MOST_WINNERS_TOLD));
    let beats = |duel: &Duel<'_>| {
        let how = if duel.beats_clearly() { "" } else { " narrowly" };
        format!("{}{how} beats {player}: it {}.", duel.case.pairing.a, score(*duel))
    };
    let others: Vec<String> = others.iter().map(|duel| duel.case.pairing.a.to_string()).collect();
    let more = (!others.is_empty()).then(|| format!("It is also beaten by {}.", listed(&others, "and")));
    let nobody = duels.first().filter(|_| winners.is_empty()).map(|best| {
        format!("Nobody here beats {player} by more than chance. The best, {}, {}.", best.case.pairing.a, score(*best))
    });
    told.iter().map(beats).chain(more).chain(nobody).collect()
}

/// For a challenger that wins by one new habit.
fn misjudged_rule(duel: Duel<'_>) -> Option<String> {
    let (challenger, audited) = (&duel.case.pairing.a, &duel.case.pairing.b);
    let habit = challenger.habits.leanings.iter().find(|habit| !audited.habits.leanings.contains(habit))?;
    let rule = habit.rule.spelling();
    Some(match habit.stance {
        Stance::Never => format!("The rule {rule} is a trap for {audited}, which does better never to take it."),
        Stance::Always => {
            format!("The rule {rule} is worth more than {audited} thinks: it does better always to take it.")
        }
    })
}

fn stand_off(audited: CaseResult<'_>, cause: StandOff<'_>) -> String {
    let unfinished = |case: CaseResult<'_>| {
        let share = percent(case.unfinished() as f64 / case.tally.games as f64);
        format!("{} players leave {share} of their games unfinished", case.pairing.a)
    };
    match cause {
        StandOff::InTheRules => format!(
            "{}, and no challenger gains much by playing otherwise. This is a stand-off in the rules, and not \
            weakness: good players refuse to engage.",
            unfinished(audited)
        ),
        StandOff::Weakness(duel) => {
            format!("{}. That may be weakness, since {} finds a way to win.", unfinished(audited), duel.case.pairing.a)
        }
        StandOff::NotShared(other) => {
            format!("{}, but {}. So the rules do not force a stand-off.", unfinished(audited), unfinished(other))
        }
        StandOff::Likely(learned) => format!(
            "{}. That looks like a stand-off in the rules, and not weakness. To test it, audit {}.",
            unfinished(learned),
            learned.pairing.a
        ),
    }
}

fn settling(yardsticks: &Yardsticks<'_>, figures: &[Settling]) -> Vec<String> {
    let name = |case: Option<CaseResult<'_>>| case.map(|case| case.pairing.a.to_string()).unwrap_or_default();
    let of_figure = |figure: &Settling| {
        let show = of_metric(&figure.metric);
        let verdict = match figure.verdict {
            Verdict::Settled => "Settled",
            Verdict::Undecided => "Undecided",
            Verdict::Unsettled => "Not settled",
        };
        let trainings = yardsticks.retrained.len() + 1;
        let over_trainings = |spread: Spread| match [spread.lowest, spread.highest].map(show) {
            [lowest, highest] if lowest == highest => format!("{lowest} in all {trainings} trainings"),
            [lowest, highest] => format!("{lowest} to {highest} over {trainings} trainings"),
        };
        let elsewhere = [
            figure.spread.map(over_trainings),
            figure
                .weaker
                .filter(|_| figure.weaker_differs)
                .map(|it| format!("{} with {}", show(it), name(yardsticks.weaker))),
            figure.stronger.map(|it| format!("{} with {}", show(it), name(yardsticks.stronger))),
        ];
        let elsewhere: Vec<String> = elsewhere.into_iter().flatten().collect();
        let elsewhere =
            if elsewhere.is_empty() { String::new() } else { format!(": it is {}", listed(&elsewhere, "and")) };
        format!("{}: {}. {verdict}{elsewhere}.", figure.metric.title(), with_interval(figure.own, show))
    };
    let meaning = format!(
        "A figure has settled if those other players move it by less than {:.0}% for a mean, or {:.0} percentage points for a share.",
        100.0 * TOLERANCE_OF_A_MEAN,
        100.0 * TOLERANCE_OF_A_SHARE
    );
    let quarter = yardsticks.weaker.filter(|_| figures.iter().all(|figure| !figure.weaker_differs));
    let quarter = quarter.map(|_| "A quarter of the effort clearly moves none of these figures.".to_string());
    let spread = "The intervals in brackets are over games. They do not include the spread between trainings, so quote that too.";
    let spread = yardsticks.is_of_learned().then(|| spread.to_string());
    figures.iter().map(of_figure).chain([meaning]).chain(quarter).chain(spread).collect()
}

fn conclusion(audited: CaseResult<'_>, duels: &[Duel<'_>], figures: &[Settling]) -> String {
    let player = &audited.pairing.a;
    let is_beaten = duels.iter().any(|duel| duel.beats_clearly());
    let remedy = match player.player.family {
        Family::Learned => "Give it more effort, and audit that.",
        Family::Perfect => "Take its habits away.",
        Family::Random | Family::Greedy | Family::Search | Family::Challenger => "Use learned, and audit that.",
    };
    match figures.iter().map(|figure| figure.verdict).max().unwrap_or(Verdict::Settled) {
        _ if is_beaten => format!("In short, {player} can be beaten, so its figures are about the player. {remedy}"),
        Verdict::Unsettled => format!(
            "In short, nobody here beats {player} clearly, but some of its figures turn on the player. {remedy}"
        ),
        Verdict::Undecided => format!(
            "In short, nobody here beats {player} clearly, but it takes more --games to tell if all its figures have settled."
        ),
        Verdict::Settled => {
            format!("In short, nobody here beats {player} clearly, and its figures can be taken for the game's.")
        }
    }
}
