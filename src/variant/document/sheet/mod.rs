//! Tables, as spreadsheets save them, to the values that the same table has in TOML. See `docs/tables.md`.

mod chances;
mod columns;
mod comments;
mod delimited;
mod entries;
mod footer;
mod grid;
mod header;
mod mentions;
mod number;
mod quotes;
mod rows;
mod subject;
mod thousands;
mod workbook;

pub use chances::CHANCE_TOLERANCE;
pub use mentions::Mentions;
pub use subject::Subject;

use super::node::Entry;
use crate::variant::diagnostic::Faults;
use crate::variant::source::{self, Layout, Span};
use grid::Grid;

const TEXT_ENDINGS: [&str; 3] = [".csv", ".tsv", ".txt"];
/// Those that cannot be read are here too, so that the user is told how to save them.
const WORKBOOK_ENDINGS: [&str; 7] = [".xlsx", ".xlsm", ".ods", ".xls", ".xlsb", ".et", ".numbers"];

/// The path of a table, as a variant gives it: `dice.csv`, `dice.xlsx` or `dice.xlsx#Sheet2`.
pub struct TablePath {
    pub file: String,
    sheet: Option<String>,
}

impl TablePath {
    /// `None` if the text is not the path of a table.
    pub fn new(text: &str) -> Option<Self> {
        let ends_in = |file: &str, endings: &[&str]| {
            let file = file.trim().to_lowercase();
            endings.iter().any(|ending| file.ends_with(ending))
        };
        if ends_in(text, &TEXT_ENDINGS) || ends_in(text, &WORKBOOK_ENDINGS) {
            return Some(Self { file: text.into(), sheet: None });
        }
        let (file, sheet) = text.split_once('#').filter(|(file, _)| ends_in(file, &WORKBOOK_ENDINGS))?;
        Some(Self { file: file.into(), sheet: Some(sheet.trim().into()) })
    }
}

pub struct TableFile {
    /// As messages call it.
    pub name: String,
    pub bytes: Vec<u8>,
    pub path: TablePath,
    /// Where the variant gives the path.
    pub asked_at: Span,
}

/// The keys that the table stands for: `points` and `links`; `faces`, `chances` and `scores`; or `scores`.
pub fn read(file: &TableFile, subject: Subject, mentions: &Mentions<'_>, faults: &Faults) -> Option<Vec<Entry>> {
    let grid = if workbook::is_workbook(&file.bytes) {
        workbook::read(file, subject, faults)?
    } else {
        read_text(file, subject, faults)?
    };
    let table = rows::read(grid, subject, mentions, faults)?;
    entries::read(&table, subject, mentions, faults)
}

/// Splits the text at whichever separator gives the best header.
fn read_text(file: &TableFile, subject: Subject, faults: &Faults) -> Option<Grid> {
    let decoded = source::decode_or_guess(&file.bytes, &file.asked_at.source.text);
    let decoded = decoded.map_err(|why| why.report(&file.name, Some(&file.asked_at), faults)).ok()?;
    let source = decoded.into_source(&file.name, Layout::Delimited, faults);
    let grids = delimited::SEPARATORS.into_iter().rev().map(|separator| delimited::split(&source, separator));
    grids.max_by_key(|grid| (header::find(grid, subject).map(|found| found.fit), grid.first_width()))
}
