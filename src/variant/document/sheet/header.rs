//! Finding the row of column names, under any title.

use super::grid::{Cell, Grid, Line};
use super::subject::{SCORES, Subject};
use crate::variant::diagnostic::Faults;
use crate::variant::source::Span;
use crate::variant::suggestion::{nearest, quoted_list};

pub struct Header {
    /// Its place among the grid's lines.
    pub line: usize,
    pub key: &'static str,
    pub fit: Fit,
}

/// How well a line serves as the header. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    is_no_comment: bool,
    /// A table of scores needs a column of them.
    pub is_complete: bool,
    known_columns: usize,
}

/// The column, of those given, that a cell names.
pub fn column_named(cell: &Cell, columns: &[&'static str]) -> Option<&'static str> {
    let heading = cell.heading();
    let is_named = |column: &&str| column.chars().filter(|&letter| letter != '_').eq(heading.chars());
    columns.iter().copied().find(is_named)
}

pub fn find(grid: &Grid, subject: Subject) -> Option<Header> {
    let known = subject.columns();
    let as_header = |(place, line): (usize, &Line)| {
        let named: Vec<&str> = line.cells.iter().filter_map(|cell| column_named(cell, &known)).collect();
        let key = subject.key_columns().iter().copied().find(|key| named.contains(key))?;
        let fit = Fit {
            is_no_comment: !line.has_hash,
            is_complete: subject != Subject::Scores || named.iter().any(|column| SCORES.contains(column)),
            known_columns: known.iter().filter(|column| named.contains(column)).count(),
        };
        Some(Header { line: place, key, fit })
    };
    // A title may itself be the name of a column, so the header is the better of the first two that could be.
    let best = |has_hash: bool| {
        let lines = grid.lines.iter().enumerate().filter(|(_, line)| line.has_hash == has_hash);
        lines.filter_map(as_header).take(2).min_by_key(|header| std::cmp::Reverse(header.fit))
    };
    // A column of row numbers may be called `#`.
    best(false).or_else(|| best(true))
}

/// Says why there is no header: the table is empty, of another sort, or has a misspelt column.
pub fn report_missing(grid: &Grid, subject: Subject, faults: &Faults) {
    let keys = quoted_list(subject.key_columns()).replace(", ", " or ");
    let mend = format!("begin the table with a row of column names, one of them {keys}");
    let Some(first) = grid.lines.first() else {
        return faults.fault(&Span::new(&grid.source, 0..0), "this table is empty", mend);
    };
    let of_another_sort = |other| Some((other, find(grid, other).filter(|header| header.fit.is_complete)?));
    let mut top_cells = grid.lines.iter().take(5).flat_map(|line| line.cells.iter().take(50));
    let misspelt = |cell: &Cell| Some((cell.clone(), nearest(&cell.text, subject.key_columns().iter().copied())?));
    if let Some((other, header)) =
        Subject::ALL.into_iter().filter(|_| subject != Subject::Throws).find_map(of_another_sort)
    {
        faults.fault(
            &grid.lines[header.line].span(),
            format!("this looks like a table of {}, and it is given as `{}`", other.key(), subject.key()),
            format!("give it as `{}`; a table of {} needs a column {keys}", other.key(), subject.key()),
        );
    } else if let Some((cell, key)) = top_cells.find_map(misspelt) {
        let problem = format!("this table has a column `{}`, and none called `{key}`", cell.text);
        faults.fault(&cell.span, problem, format!("did you mean `{key}`?"));
    } else if first.cells.iter().any(|cell| cell.numeral().is_some()) {
        faults.fault(&first.span(), "this table has no header row", mend);
    } else {
        faults.fault(&first.span(), format!("this table has no column {keys}"), mend);
    }
}

/// Says that the lines above the header are left out.
pub fn note_title(above: &[Line], key_place: usize, faults: &Faults) {
    let is_markup = |line: &Line| line.has_hash || line.is_ruling() || line.first().text.starts_with("sep=");
    for line in above.iter().filter(|line| !is_markup(line)) {
        if line.cell(key_place).is_some_and(|key| key.numeral().is_some()) {
            let problem = "this looks like a row, but it is above the column names and so is left out";
            faults.warn(&line.span(), problem, "move the column names to the top of the table");
        } else {
            let guess = "this line is above the column names, and is taken as a title";
            faults.note(&line.span(), guess, "if it is a row of the table, move it below them");
        }
    }
}
