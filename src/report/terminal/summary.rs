//! The summary of a run or a study.

use super::text::{BOLD, WARNING, aligned, bullet, indented, paragraph, printable, styled, wrapped};
use crate::report::figures::Histogram;
use crate::report::words::numbers::{decimal, interval, percent, signed, with_interval};
use crate::report::words::{exact, findings, fit, profile, study_findings};
use crate::sim::Measure;
use crate::stats::{Metric, UNFINISHED, wilson};
use crate::study::audit::{Duel, duels};
use crate::study::fit::{Standing, Survey, Verdict};
use crate::study::{CaseResult, Kind, Results};

/// A longer table of cases is left to the files.
const MOST_ROWS: usize = 20;
/// For a study. A run shows all of its flags.
const MOST_FLAGS: usize = 2;

/// `with_learned` is the same command for `learned` players.
pub fn summary(results: &Results, with_learned: &str) -> String {
    let cases: Vec<CaseResult<'_>> = results.cases().collect();
    let mut lines = vec![
        styled(BOLD, &paragraph(&findings::headline(results, &cases))),
        paragraph(&findings::grounds(&cases).join(" ")),
    ];
    lines.retain(|line| !line.is_empty());
    let groups = results.groups();
    for group in &groups {
        lines.push(String::new());
        if groups.len() > 1 {
            lines.push(styled(BOLD, &format!("With {}", findings::players(group[0].pairing))));
        }
        lines.extend(match results.study.kind {
            Kind::Audit => challengers(group),
            Kind::Fit => verdicts(group),
            kind if kind.compares() => several_cases(results, group),
            _ => one_case(results, group[0]),
        });
        let mut flags = findings::flags(results, group);
        if group.len() > 1 && flags.len() > MOST_FLAGS + 1 {
            let more = flags.split_off(MOST_FLAGS).len();
            flags.push(format!("The report has {more} more flags."));
        }
        lines.extend(flags.iter().map(|flag| styled(WARNING, &wrapped(flag, "! ", "  "))));
        if results.study.kind.compares() {
            lines.extend(study_findings(results, group).iter().map(|sentence| bullet(sentence)));
        }
    }
    // Unwrapped, so that the command can be copied.
    lines.extend(findings::weak_player(results, with_learned).map(|line| format!("\n{}", printable(&line))));
    lines.join("\n")
}

fn one_case(results: &Results, case: CaseResult<'_>) -> Vec<String> {
    let paragraphs = [exact::sentences(case), findings::length(results, case)].map(|it| paragraph(&it.join(" ")));
    let mut lines: Vec<String> = paragraphs.into_iter().filter(|it| !it.is_empty()).collect();
    lines.extend(histogram(results, case));
    lines.extend([
        paragraph(&[findings::balance(case), findings::stakes(case)].concat().join(" ")),
        "How the games end:".into(),
    ]);
    let names = case
        .variant
        .wins
        .iter()
        .map(|win| win.label.name.as_str())
        .chain((case.unfinished() > 0).then_some(UNFINISHED));
    let rows = names.zip(&case.tally.endings).filter_map(|(name, ending)| {
        Some(vec![name.into(), with_interval(wilson(ending.games, case.tally.games)?, percent)])
    });
    lines.extend(indented(&rows.collect::<Vec<_>>()));
    let of_profile =
        [profile::sentences(case), profile::options(case), profile::beside_known_games(case).into_iter().collect()];
    lines.extend(of_profile.iter().filter(|sentences| !sentences.is_empty()).map(|it| paragraph(&it.join(" "))));
    lines
}

fn histogram(results: &Results, case: CaseResult<'_>) -> Vec<String> {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const ROWS: usize = 3;
    const COLUMNS: usize = 60;
    let histogram = Histogram::new(results, &[case], COLUMNS as u32);
    let shares = &histogram.shares[0];
    let Some(tallest) = shares.iter().copied().reduce(f64::max).filter(|tallest| *tallest > 0.0) else {
        return Vec::new();
    };
    let (repeat, eighths) =
        ((COLUMNS / shares.len()).max(1), |share: f64| (share / tallest * (8 * ROWS) as f64).ceil() as usize);
    let row = |row: usize| {
        shares
            .iter()
            .flat_map(|&share| std::iter::repeat_n(BLOCKS[eighths(share).saturating_sub(8 * row).min(8)], repeat))
            .collect::<String>()
    };
    let mut lines: Vec<String> = (0..ROWS).rev().map(|level| format!("  {}", row(level).trim_end())).collect();
    lines.push(format!("  1{:>width$} turns", histogram.last_turn(), width = repeat * shares.len() - 1));
    lines
}

fn several_cases(results: &Results, group: &[CaseResult<'_>]) -> Vec<String> {
    if group.len() > MOST_ROWS || results.study.kind == Kind::Skill {
        return Vec::new();
    }
    let [length, balance] = results.headline().map(Metric::Of);
    // Each varied key has a column, and each heading two lines, to keep the table narrow.
    let key = |key: &String| {
        let (start, end) = key.split_at(key.rfind('.').map_or(0, |dot| dot + 1));
        [start, end].map(String::from)
    };
    let mut headings = vec![["", "case"].map(String::from)];
    headings.extend(results.study.varied.iter().map(key));
    headings.extend(results.study.varied.is_empty().then(|| ["", "variant"].map(String::from)));
    let figures = [["mean", "turns"], ["difference", "(95% interval)"], ["first mover", "wins"]];
    headings.extend(figures.map(|lines| lines.map(String::from)));
    let any_unfinished = group.iter().any(|case| case.unfinished() > 0);
    headings.extend(any_unfinished.then(|| ["", "unfinished"].map(String::from)));
    let mut rows: Vec<Vec<String>> =
        (0..2).map(|line| headings.iter().map(|heading| heading[line].clone()).collect()).collect();
    for case in group {
        let value = |metric: &Metric, show: fn(f64) -> String| {
            case.estimate(metric).map(|estimate| show(estimate.value)).unwrap_or_default()
        };
        let change = case.comparison(&length).map(|change| {
            signed(&length)(change.difference.estimate.value) + &interval(change.difference.estimate, signed(&length))
        });
        let mut row = vec![case.number().to_string()];
        row.extend(case.values().iter().map(|value| if value.is_empty() { "(nothing)".into() } else { value.clone() }));
        row.extend(case.values().is_empty().then(|| case.variant.label.name.clone()));
        row.extend([value(&length, decimal), change.unwrap_or_default(), value(&balance, percent)]);
        row.extend(any_unfinished.then(|| value(&Metric::Of(Measure::Unfinished), percent)));
        rows.push(row);
    }
    aligned(&rows).into_iter().chain([String::new()]).collect()
}

fn challengers(group: &[CaseResult<'_>]) -> Vec<String> {
    let mut rows = vec![["challenger", "wins (95% interval)", "loses", "unfinished"].map(String::from).to_vec()];
    for Duel { case, losses, .. } in duels(group).into_iter().take(MOST_ROWS) {
        let share = |games: u64| percent(games as f64 / case.tally.games as f64);
        let wins = case.measure(Measure::PlayerAWins).map(|wins| with_interval(wins, percent));
        rows.push(vec![case.pairing.a.to_string(), wins.unwrap_or_default(), share(losses), share(case.unfinished())]);
    }
    aligned(&rows).into_iter().chain([String::new()]).collect()
}

/// The cases that fail fewest claims, in their own order.
fn verdicts(group: &[CaseResult<'_>]) -> Vec<String> {
    let Survey { mut standings } = Survey::of(group);
    standings.sort_by_key(|standing| standing.count(Verdict::Fails));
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
    aligned(&rows).into_iter().chain(more).chain([marks]).chain(key).chain([String::new()]).collect()
}
