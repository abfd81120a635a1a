//! What a correction is, and what it can be asked.

use csv::StringRecord;

use crate::report::tables::Table;
use crate::sim::Setup;
use crate::study::{CaseResult, Results};

/// A result that an earlier release got wrong.
pub struct Correction {
    /// `run.toml` records it, so it never changes.
    pub name: &'static str,
    /// What holds now, for a user.
    pub says: &'static str,
    /// Whether it can change the games of a variant.
    pub changes_games: fn(&Setup) -> bool,
    /// The cells of a stored row that it can change while the games stay the same.
    pub covers: fn(&StoredRow<'_>) -> Option<Columns>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Columns {
    Only(&'static [&'static str]),
    /// The row may be gone.
    WholeRow,
}

/// A row of a stored table, with today's results for the same games.
pub struct StoredRow<'a> {
    pub table: Table,
    pub header: &'a StringRecord,
    pub cells: &'a StringRecord,
    pub results: &'a Results,
}

impl StoredRow<'_> {
    /// Empty if the table has no such column.
    pub fn cell(&self, column: &str) -> &str {
        self.header.iter().position(|name| name == column).map_or("", |place| &self.cells[place])
    }

    /// The cases whose games the row rests on.
    pub fn cases(&self) -> Vec<CaseResult<'_>> {
        let is_named = |case: &CaseResult<'_>| {
            ["case", "baseline"].iter().any(|column| self.cell(column).parse() == Ok(case.number()))
        };
        self.results.cases().filter(|case| self.table == Table::Ranges || is_named(case)).collect()
    }
}
