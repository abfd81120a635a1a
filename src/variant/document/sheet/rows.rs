//! A grid to its rows, with each cell under its column.

use super::columns::{Column, Columns};
use super::footer::Footer;
use super::grid::{Cell, Form, Grid, Line};
use super::mentions::Mentions;
use super::subject::{Quantity, Subject};
use super::{comments, header, quotes};
use crate::variant::diagnostic::Faults;
use crate::variant::limits;
use crate::variant::source::Span;

/// What R writes in an empty cell.
const NOT_AVAILABLE: &str = "NA";

pub struct Rows {
    pub header: Span,
    /// The column that names each row.
    pub key: &'static str,
    pub rows: Vec<Row>,
    pub separator: Option<char>,
}

pub struct Row {
    pub key: Cell,
    /// The other filled cells that are read, each with its column.
    pub values: Vec<(&'static str, Cell)>,
}

impl Row {
    pub fn get(&self, column: &str) -> Option<&Cell> {
        self.values.iter().find(|(name, _)| *name == column).map(|(_, cell)| cell)
    }
}

pub fn read(mut grid: Grid, subject: Subject, mentions: &Mentions<'_>, faults: &Faults) -> Option<Rows> {
    let before = faults.count();
    quotes::refuse_unclosed(&grid, faults)?;
    if let Some(extra) = grid.lines.get(limits::TABLE_ROWS) {
        let problem = format!("this table has more rows than the limit of {}", limits::TABLE_ROWS);
        return faults.fail(&extra.span(), problem, format!("give one row for each {}", subject.row_name()));
    }
    let Some(found) = header::find(&grid, subject) else {
        header::report_missing(&grid, subject, faults);
        return None;
    };
    let mut lines = grid.lines.split_off(found.line + 1);
    let (names, title) = grid.lines.split_last()?;
    let columns = Columns::read(names, found.key, &lines, subject, faults)?;
    if !found.fit.is_complete && !lines.is_empty() {
        return faults.fail(
            &names.span(),
            "this table has no column `score`, so it is not a table of scores",
            "give one row for each way that the sticks or dice can fall, with what it scores; a log of throws is not that",
        );
    }
    header::note_title(title, columns.key_place, faults);
    comments::take_out(&mut lines, &columns, subject, faults);
    if let Some(separator) = grid.separator {
        let cells = names.cells.iter().chain(lines.iter().flat_map(|line| &line.cells));
        cells.for_each(|cell| quotes::check_line_breaks(cell, separator, &columns, faults));
    }
    take_out_fillers(&mut lines, names, mentions, faults);
    take_out_missing_values(&mut lines, &columns, mentions, faults);
    Footer { columns: &columns, subject, mentions, faults }.take_out(&mut lines);
    if lines.is_empty() && subject != Subject::Scores {
        let mend = format!("add a row for each {}", subject.row_name());
        return faults.fail(&names.span(), "this table has no rows under its column names", mend);
    }
    let is_workbook = grid.separator.is_none();
    let rows: Vec<Option<Row>> = lines.into_iter().map(|line| row(line, &columns, is_workbook, faults)).collect();
    let rows: Vec<Row> = rows.into_iter().collect::<Option<_>>().filter(|_| faults.count() == before)?;
    check_weights_are_given(&rows, names, &columns, subject, faults)?;
    Some(Rows { header: names.first().span.clone(), key: found.key, rows, separator: grid.separator })
}

/// A column of chances or counts with nothing in it is more often forgotten than meant.
fn check_weights_are_given(
    rows: &[Row],
    names: &Line,
    columns: &Columns,
    subject: Subject,
    faults: &Faults,
) -> Option<()> {
    let is_empty = |column: &&str| columns.reads(column) && rows.iter().all(|row| row.get(column).is_none());
    for name in &names.cells {
        let Some(column) = header::column_named(name, &["chance", "count"]).filter(is_empty) else { continue };
        let problem = format!("the column `{column}` is empty");
        if subject == Subject::Throws {
            return faults.fail(&name.span, problem, "fill it in, or delete it if each row is one throw");
        }
        faults.note(
            &name.span,
            format!("{problem}, and is ignored"),
            "fill it in, unless the faces are equally likely",
        );
    }
    Some(())
}

/// Ruled lines, and the column names again, as at the top of each printed page.
fn take_out_fillers(lines: &mut Vec<Line>, names: &Line, mentions: &Mentions<'_>, faults: &Faults) {
    let is_same = |(cell, name): (&Cell, &Cell)| cell.place == name.place && cell.heading() == name.heading();
    lines.retain(|line| {
        let repeats_names = line.cells.len() == names.cells.len() && line.cells.iter().zip(&names.cells).all(is_same);
        let is_filler =
            (line.is_ruling() || repeats_names) && (line.cells.len() > 1 || !mentions.has(&line.first().text));
        if is_filler {
            let what = if repeats_names { "repeats the column names" } else { "is taken as a ruled line" };
            faults.note(&line.span(), format!("this row {what}, and is left out"), "delete it");
        }
        !is_filler
    });
}

/// Empties the cells that say `NA`, unless that is a name in this game.
fn take_out_missing_values(lines: &mut Vec<Line>, columns: &Columns, mentions: &Mentions<'_>, faults: &Faults) {
    let says_na = |cell: &Cell| cell.text == NOT_AVAILABLE;
    if !lines.iter().flat_map(|line| &line.cells).any(says_na) {
        return;
    }
    let is_mentioned = mentions.has(NOT_AVAILABLE);
    let is_all_na = |line: &Line| line.cells.iter().all(|cell| says_na(cell) || columns.read_at(cell.place).is_none());
    let has_na_key = |line: &Line| line.cell(columns.key_place).is_some_and(says_na);
    lines.retain(|line| {
        let is_empty = has_na_key(line) && is_all_na(line) && !is_mentioned;
        if is_empty {
            faults.note(&line.span(), "this row has only `NA`, and is left out", "delete it, or fill it in");
        } else if has_na_key(line) && !is_mentioned {
            faults.warn(&line.span(), "`NA` is read as the name of this row", "if the name is missing, fill it in");
        }
        !is_empty
    });
    let is_a_name = is_mentioned || lines.iter().any(has_na_key);
    let is_missing = |cell: &Cell| match columns.read_at(cell.place) {
        Some(column) if says_na(cell) && column != columns.key => {
            // R puts quotes round text that really is "NA".
            Quantity::of(column).is_some() || !(is_a_name || cell.form == Form::Quoted)
        }
        _ => false,
    };
    if let Some(first) = lines.iter().flat_map(|line| &line.cells).find(|cell| is_missing(cell)) {
        faults.note(&first.span, "`NA` is read as an empty cell, here and below", "if it is a name, choose another");
    }
    lines.iter_mut().for_each(|line| line.cells.retain(|cell| !is_missing(cell)));
    lines.retain(|line| !line.cells.is_empty());
}

fn row(line: Line, columns: &Columns, is_workbook: bool, faults: &Faults) -> Option<Row> {
    let (whole, mut key, mut values) = (line.span(), None, Vec::new());
    for cell in line.cells {
        match columns.at(cell.place) {
            Some(Column::Read(column)) if column == columns.key => key = Some(sound(cell, faults)?),
            Some(Column::Read(column)) => values.push((column, sound(cell, faults)?)),
            Some(Column::Ignored) => {}
            // Only in text can a cell have been cut in two by a separator.
            None if is_workbook || (cell.place < columns.width && cell.numeral().is_none()) => {
                faults.note(&cell.span, "this cell is under no column name, and is ignored", "give its column a name");
            }
            None => {
                let mend = "give its column a name; if the cell is half of a number such as 0,5, write 0.5";
                return faults.fail(&cell.span, "this cell is under no column name", mend);
            }
        }
    }
    let Some(key) = key else {
        return faults.fail(
            &whole,
            format!("this row has no `{}`", columns.key),
            "fill in that cell, or delete the row",
        );
    };
    Some(Row { key, values })
}

/// Refuses what a spreadsheet has put in place of a value.
fn sound(cell: Cell, faults: &Faults) -> Option<Cell> {
    let (problem, mend) = match cell.form {
        Form::Date => (
            "the spreadsheet holds this cell as a date or a time",
            "format the cell as text and type it again: a spreadsheet turns 1/6 or 1-2 into a date",
        ),
        Form::Uncalculated => ("this formula was saved without its result", "open the workbook and save it again"),
        _ if cell.is_spreadsheet_error() => {
            ("this cell holds a spreadsheet's error", "mend its formula, or type the value")
        }
        _ => return Some(cell),
    };
    faults.fail(&cell.span, problem, mend)
}
