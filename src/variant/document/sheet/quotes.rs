//! Stray quotes, which would make one cell of several rows.

use super::columns::Columns;
use super::grid::{Cell, Form, Grid};
use super::number::Numeral;
use crate::variant::diagnostic::Faults;
use crate::variant::source::Span;

const MEND: &str = "take the quote out, or put another at the end of the cell";

/// A quote with no partner is harmless only at the very end of a file.
pub fn refuse_unclosed(grid: &Grid, faults: &Faults) -> Option<()> {
    let Some(separator) = grid.separator else { return Some(()) };
    let takes_in_more = |cell: &&Cell| {
        let rest = cell.span.text().trim_end_matches([separator, '\n']);
        cell.form == Form::Unclosed && rest.contains([separator, '\n'])
    };
    match grid.lines.iter().filter(|line| !line.has_hash).flat_map(|line| &line.cells).find(takes_in_more) {
        Some(cell) => faults.fail(&opening_quote(cell), "this quote is never closed", MEND),
        None => Some(()),
    }
}

/// Two stray quotes pair up, and then pass for a cell with line breaks.
pub fn check_line_breaks(cell: &Cell, separator: char, columns: &Columns, faults: &Faults) {
    let raw = cell.span.text();
    if !raw.contains('\n') {
        return;
    }
    let is_like_a_row = |line: &str| {
        let cells: Vec<&str> = line.trim_end_matches('"').split(separator).collect();
        let has_numbered_key = cells.get(columns.key_place).is_some_and(|key| Numeral::read(key).is_some());
        has_numbered_key || cells.len() >= columns.width
    };
    let takes_in_rows = raw.lines().skip(1).any(is_like_a_row);
    let is_closed_badly = cell.form == Form::QuotedInPart;
    if !takes_in_rows && !is_closed_badly {
        return;
    }
    let are_ditto_marks =
        raw.trim_end_matches('"').ends_with([separator, '\n']) && raw[1..].starts_with([separator, '\n']);
    let problem = "this quote is not closed on its line, so all that lies before the next quote is one cell";
    if takes_in_rows && (is_closed_badly || are_ditto_marks) {
        faults.fault(&opening_quote(cell), problem, MEND);
    } else {
        faults.warn(&opening_quote(cell), problem, format!("if those lines are rows of the table, {MEND}"));
    }
}

fn opening_quote(cell: &Cell) -> Span {
    Span::new(&cell.span.source, cell.span.range.start..cell.span.range.start + 1)
}
