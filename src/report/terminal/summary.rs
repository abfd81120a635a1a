//! The summary of a run or a study.

use super::cases;
use super::text::{BOLD, WARNING, bullet, indented, paragraph, printable, styled, wrapped};
use crate::report::figures::Histogram;
use crate::report::words::numbers::{percent, with_interval};
use crate::report::words::questions::Voice;
use crate::report::words::story::{Story, design};
use crate::report::words::{exact, findings, flags, profile};
use crate::stats::{UNFINISHED, wilson};
use crate::study::{CaseResult, Results};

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
        let story = results.study.kind.compares().then(|| Story::of(results, group));
        match &story {
            Some(story) => {
                lines.extend([
                    paragraph(&format!("{} {}", design(results, group), story.lead.join(" "))),
                    String::new(),
                ]);
                lines.extend(cases::table(results, group).into_iter().chain([String::new()]));
            }
            None => lines.extend(one_case(results, group[0])),
        }
        let mut flags = flags::sentences(group, Voice::Brief);
        if group.len() > 1 && flags.len() > MOST_FLAGS + 1 {
            let more = flags.split_off(MOST_FLAGS).len();
            flags.push(format!("The report has {more} more flags."));
        }
        lines.extend(flags.iter().map(|flag| styled(WARNING, &wrapped(flag, "! ", "  "))));
        lines.extend(story.iter().flat_map(|story| &story.rest).map(|sentence| bullet(sentence)));
    }
    // Unwrapped, so that the command can be copied.
    lines.extend(findings::weak_player(results, with_learned).map(|line| format!("\n{}", printable(&line))));
    lines.join("\n")
}

fn one_case(results: &Results, case: CaseResult<'_>) -> Vec<String> {
    let paragraphs =
        [exact::sentences(case), findings::duel(case).into_iter().collect(), findings::length(results, case)]
            .map(|it| paragraph(&it.join(" ")));
    let mut lines: Vec<String> = paragraphs.into_iter().filter(|it| !it.is_empty()).collect();
    lines.extend(histogram(case));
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

fn histogram(case: CaseResult<'_>) -> Vec<String> {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const ROWS: usize = 3;
    const COLUMNS: usize = 60;
    let histogram = Histogram::new(case, COLUMNS as u32);
    let shares = &histogram.shares;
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
