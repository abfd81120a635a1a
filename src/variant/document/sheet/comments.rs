//! Lines that begin with `#`: comments, or rows whose first cell happens to begin so.

use std::collections::HashSet;

use super::columns::Columns;
use super::grid::Line;
use super::number::Numeral;
use super::subject::{Quantity, Subject};
use crate::variant::diagnostic::Faults;
use crate::variant::limits;

/// Takes the comments out. Whichever way a line that could be a row is taken, a note says so.
pub fn take_out(lines: &mut Vec<Line>, columns: &Columns, subject: Subject, faults: &Faults) {
    let texts_at = |place: usize| -> HashSet<String> {
        let rows = lines.iter().filter(|line| !line.has_hash);
        rows.filter_map(|line| line.cell(place)).map(|cell| cell.text.clone()).collect()
    };
    let (keys, first_cells) = (texts_at(columns.key_place), texts_at(0));
    let first_column = columns.read_at(0);
    let begins_with_words = first_column.is_none_or(|column| column != columns.key && Quantity::of(column).is_none());
    let is_row = |line: &Line| {
        let after_hash = line.first().text.trim_start_matches('#');
        let is_like_a_comment = after_hash.starts_with(' ') && !after_hash.trim().starts_with(char::is_numeric);
        // A row that has been put out of use has its like among the others.
        let repeats_a_key = line.cell(columns.key_place).is_some_and(|key| keys.contains(&key.text));
        let is_disused = first_cells.contains(after_hash.trim())
            || (repeats_a_key && ![Subject::Faces, Subject::Throws].contains(&subject));
        let has_no_other_rows = keys.is_empty() && subject != Subject::Scores;
        !is_like_a_comment && (has_no_other_rows || (begins_with_words && !is_disused && !is_a_sentence(line, columns)))
    };
    lines.retain(|line| {
        if !line.has_hash || line.first().is_spreadsheet_error() {
            return true;
        }
        if !could_be_a_row(line, columns) {
            return false;
        }
        let is_row = is_row(line);
        let (guess, mend) = if is_row {
            ("this line begins with #, but is read as a row", "if it is a comment, delete it")
        } else {
            ("this line is left out as a comment", "if it is a row, take out the #, or put its first cell in quotes")
        };
        faults.note(&line.span(), guess, mend);
        is_row
    });
}

fn could_be_a_row(line: &Line, columns: &Columns) -> bool {
    let after_hash = line.first().text.trim_start_matches('#');
    let is_plain_comment =
        after_hash.is_empty() || (after_hash.starts_with(' ') && Numeral::read(after_hash).is_none());
    let is_too_wide = line.cells.len() > limits::TABLE_COLUMNS;
    line.cell(columns.key_place).is_some() && !is_too_wide && !(line.cells.len() == 1 && is_plain_comment)
}

/// The commas of a sentence have spaces after them, and need not match the columns.
fn is_a_sentence(line: &Line, columns: &Columns) -> bool {
    let spills = line.cells.iter().any(|cell| columns.at(cell.place).is_none());
    let Some(key) = line.cell(columns.key_place) else { return true };
    let follows_a_space = key.span.source.text[..key.span.range.start].ends_with(' ');
    let is_small_number = key.text.parse::<u8>().is_ok();
    spills || (follows_a_space && !is_small_number)
}
