//! The table that a study prints.

use super::text::{aligned, wrapped};
use crate::report::overview::{highlights, how_a_row_is_made, is_told_by_answers};
use crate::report::words::fit;
use crate::report::words::lists::sampled;
use crate::report::words::numbers::{interval, of_metric, percent, signed, with_interval};
use crate::sim::Measure;
use crate::stats::{Estimate, Metric};
use crate::study::audit::{Duel, duels};
use crate::study::fit::{Standing, Survey, Verdict};
use crate::study::{CaseResult, Kind, Results};

/// A longer table is left to the files.
const MOST_ROWS: usize = 16;
const MOST_ANSWERS: usize = 12;

type Heading = [String; 2];

pub fn table(results: &Results, group: &[CaseResult<'_>]) -> Vec<String> {
    match results.study.kind {
        Kind::Audit => challengers(group),
        Kind::Fit => verdicts(group),
        _ if is_told_by_answers(group) => answers(results, group),
        _ => cases(results, group),
    }
}

fn heading(lines: [&str; 2]) -> Heading {
    lines.map(String::from)
}

/// The leading figures, and the share of unfinished games if there are any.
fn figures(results: &Results, group: &[CaseResult<'_>]) -> Vec<(Metric, Heading)> {
    let player = if results.study.kind == Kind::Skill { "first named".into() } else { group[0].pairing.a.to_string() };
    let headed = |metric: Metric| {
        let lines = match metric {
            Metric::Of(Measure::PlayerAWins | Measure::FinishedPlayerAWins) => [player.as_str(), "wins"],
            Metric::Of(Measure::FirstMoverWins | Measure::FinishedFirstMoverWins) => ["first mover", "wins"],
            Metric::Of(Measure::Unfinished) => ["", "unfinished"],
            _ => ["mean", "turns"],
        };
        (metric, heading(lines))
    };
    let unfinished = group.iter().any(|case| case.unfinished() > 0).then_some(Metric::Of(Measure::Unfinished));
    results.leading(group).into_iter().chain(unfinished).map(headed).collect()
}

fn shown(metric: &Metric, estimate: Option<Estimate>) -> String {
    estimate.map(|it| of_metric(metric)(it.value)).unwrap_or_default()
}

/// Each heading has two lines, to keep the table narrow.
fn laid_out(headings: &[Heading], rows: Vec<Vec<String>>) -> Vec<String> {
    let top = (0..2).map(|line| headings.iter().map(|heading| heading[line].clone()).collect());
    aligned(&top.chain(rows).collect::<Vec<_>>())
}

fn answers(results: &Results, group: &[CaseResult<'_>]) -> Vec<String> {
    let (figures, questions, mut rows) = (figures(results, group), results.ranked_questions(group), Vec::new());
    let told = &questions[..questions.len().min(MOST_ANSWERS / 2)];
    for question in told {
        for (nth, answer) in sampled(&question.answers, MOST_ANSWERS / told.len()).into_iter().enumerate() {
            let names = [if nth == 0 { question.key } else { "" }, answer.value].map(String::from);
            rows.push(names.into_iter().chain(figures.iter().map(|(it, _)| shown(it, answer.typical(it)))).collect());
        }
    }
    let headings =
        [["", "question"], ["", "answer"]].map(heading).into_iter().chain(figures.into_iter().map(|it| it.1));
    let note = wrapped(&format!("{} cases.csv has all {}.", how_a_row_is_made(group), group.len()), "", "");
    laid_out(&headings.collect::<Vec<_>>(), rows).into_iter().chain([note]).collect()
}

fn cases(results: &Results, group: &[CaseResult<'_>]) -> Vec<String> {
    let (study, figures, cases) = (&results.study, figures(results, group), highlights(group));
    let (first, is_a_ladder) = (&figures[0].0, study.kind == Kind::Skill);
    let key = |key: &String| heading(key.split_at(key.rfind('.').map_or(0, |dot| dot + 1)).into());
    let mut headings = vec![heading(["", "case"])];
    headings.extend(study.varied.iter().map(key));
    headings.extend(study.varied.is_empty().then(|| heading(["", if is_a_ladder { "players" } else { "variant" }])));
    let after_the_first = headings.len() + 1;
    headings.extend(figures.iter().map(|(_, heading)| heading.clone()));
    headings.insert(after_the_first, heading([if is_a_ladder { "" } else { "difference" }, "(95% interval)"]));
    let row = |case: &CaseResult<'_>| {
        let mut row = vec![case.number().to_string()];
        row.extend(case.values().iter().map(|value| if value.is_empty() { "(nothing)".into() } else { value.clone() }));
        row.extend(
            case.values().is_empty().then(|| if is_a_ladder { case.label() } else { case.variant.label.name.clone() }),
        );
        row.extend(figures.iter().map(|(metric, _)| shown(metric, case.estimate(metric))));
        let spread = match is_a_ladder {
            true => case.estimate(first).map(|it| interval(it, percent).trim().into()),
            false => case.comparison(first).map(|it| with_interval(it.difference.estimate, signed(first))),
        };
        row.insert(after_the_first, spread.unwrap_or_default());
        row
    };
    let note = (cases.len() < group.len())
        .then(|| format!("These are {} cases. cases.csv has all {}.", cases.len(), group.len()));
    laid_out(&headings, cases.iter().map(row).collect()).into_iter().chain(note).collect()
}

fn challengers(group: &[CaseResult<'_>]) -> Vec<String> {
    let mut rows = vec![["challenger", "wins (95% interval)", "loses", "unfinished"].map(String::from).to_vec()];
    for Duel { case, losses, .. } in duels(group).into_iter().take(MOST_ROWS) {
        let share = |games: u64| percent(games as f64 / case.tally.games as f64);
        let wins = case.measure(Measure::PlayerAWins).map(|wins| with_interval(wins, percent));
        rows.push(vec![case.pairing.a.to_string(), wins.unwrap_or_default(), share(losses), share(case.unfinished())]);
    }
    aligned(&rows)
}

/// The cases that fit best, in their own order.
fn verdicts(group: &[CaseResult<'_>]) -> Vec<String> {
    let Survey { mut standings } = Survey::of(group);
    standings.sort_by_key(Standing::misfit);
    let left_out = standings.drain(standings.len().min(MOST_ROWS)..).len();
    standings.sort_by_key(|standing| standing.case.index);
    let tests = || standings[0].findings.iter().map(|finding| finding.test).zip(1..);
    let mut rows =
        vec![["case", ""].map(String::from).into_iter().chain(tests().map(|(_, nth)| format!("{nth}"))).collect()];
    for Standing { case, findings } in &standings {
        let marks = findings.iter().map(|finding| match finding.verdict {
            Verdict::Holds => "yes",
            Verdict::Fails => "NO",
            Verdict::Undecided => "?",
            Verdict::NotApplicable => "-",
        });
        rows.push([case.number().to_string(), case.label()].into_iter().chain(marks.map(String::from)).collect());
    }
    let key = tests()
        .map(|(test, nth)| wrapped(&format!("{nth}. {}: {}", test.claim.label.name, fit::test(test)), "", "   "));
    let more = (left_out > 0).then(|| format!("The report has {left_out} more cases, which fit no better."));
    let marks = "yes holds, NO fails, ? is undecided, and - does not apply.".into();
    aligned(&rows).into_iter().chain(more).chain([marks]).chain(key).collect()
}
