//! Tables, as spreadsheets save them, to the values that the same table has in TOML. See `docs/tables.md`.

mod chances;
mod columns;
mod comments;
mod delimited;
mod entries;
mod file;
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
pub use file::{TableFile, TablePath};
pub use mentions::Mentions;
pub use subject::{FLATS, SCORES, STICKS, Subject};

use super::node::Entry;
use crate::variant::diagnostic::Faults;
use crate::variant::source::{self, Layout};
use grid::Grid;

/// The keys that the table stands for: `points` and `links`; `faces`, `chances` and `scores`; or `scores`. For real
/// throws, an entry for each row.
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
