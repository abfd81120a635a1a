//! Results and rules as text for a terminal. The caller strips the styles where they are not wanted.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::figures::Histogram;
use super::tables::throws::classes;
use super::words::numbers::{decimal, interval, percent, signed, with_interval};
use super::words::{exact, findings, leaflet, study_findings};
use crate::sim::Measure;
use crate::stats::{Metric, UNFINISHED, wilson};
use crate::study::audit::{Duel, duels};
use crate::study::{CaseResult, Kind, Results};
use crate::variant::model::Variant;

const WIDTH: usize = 80;
const BOLD: Style = Style::new().bold();
const WARNING: Style = AnsiColor::Yellow.on_default();
/// A longer table of cases is left to the files.
const MOST_ROWS: usize = 20;

/// For a study. A run shows all of its flags.
const MOST_FLAGS: usize = 2;

/// Control characters in a user's text must not drive the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() && letter != '\n' { ' ' } else { letter }).collect()
}

fn wrapped(text: &str, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest).break_words(false);
    textwrap::fill(
        &printable(text),
        options
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .word_separator(textwrap::WordSeparator::AsciiSpace),
    )
}

fn paragraph(text: &str) -> String {
    wrapped(text, "", "")
}

/// An item of a list.
pub fn bullet(text: &str) -> String {
    wrapped(text, "- ", "  ")
}

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// Left-aligned columns.
pub fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| printable(cell).replace('\n', " ")).collect()).collect();
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell}{}  ", " ".repeat(width - cell.width())))
            .collect::<String>()
    };
    rows.iter().map(|row| line(row).trim_end().into()).collect()
}

fn indented(rows: &[Vec<String>]) -> impl Iterator<Item = String> {
    aligned(rows).into_iter().map(|line| format!("  {line}"))
}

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

pub fn explain(variant: &Variant, with_notes: bool) -> String {
    let mut lines = vec![styled(BOLD, &paragraph(&variant.label.name))];
    let changes = (!variant.changes.is_empty()).then(|| format!("Changed: {}.", variant.changes.join(", ")));
    let note = variant.label.note.clone().filter(|_| with_notes);
    lines.extend(
        [Some(variant.description.clone()), variant.caveat.clone(), changes, note]
            .into_iter()
            .flatten()
            .filter(|line| !line.is_empty())
            .map(|line| paragraph(&line)),
    );
    for section in leaflet::sections(variant) {
        lines.extend([String::new(), styled(BOLD, section.heading)]);
        for item in &section.items {
            let source = item
                .label
                .and_then(|label| label.source.as_ref())
                .map(|source| format!(": {source}"))
                .unwrap_or_default();
            let evidence = item.evidence().map(|evidence| format!(" [{evidence}{source}]")).unwrap_or_default();
            lines.push(wrapped(
                &format!("{}{}{evidence}", item.name.map(|name| format!("{name}: ")).unwrap_or_default(), item.text),
                "- ",
                "  ",
            ));
            lines.extend(item.notes.iter().filter(|_| with_notes).map(|note| wrapped(note, "  Note: ", "  ")));
        }
    }
    lines.join("\n")
}

pub fn throws(variant: &Variant) -> String {
    let mut rows = vec![["scores", "chance", "about"].map(String::from).to_vec()];
    for class in classes(&variant.throw, &Default::default()) {
        let odds = if class.chance > 0.0 {
            format!("1 in {}", decimal(1.0 / class.chance).trim_end_matches('0').trim_end_matches('.'))
        } else {
            "never".into()
        };
        rows.push(vec![
            class.label(),
            format!("{:.9}", class.chance).trim_end_matches('0').trim_end_matches('.').into(),
            odds,
        ]);
    }
    let title = styled(BOLD, &paragraph(&format!("{}: the exact chance of each throw", variant.label.name)));
    [title].into_iter().chain(indented(&rows)).collect::<Vec<_>>().join("\n")
}
