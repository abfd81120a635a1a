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
    pub reach: Reach,
}

#[derive(Clone, Copy)]
pub enum Reach {
    /// Whether it can change the games of a variant.
    Play(fn(&Setup) -> bool),
    /// The cells of a stored row that it changes.
    Figures(fn(&StoredRow<'_>) -> Option<Columns>),
}

impl Correction {
    pub fn is_of_play(&self) -> bool {
        matches!(self.reach, Reach::Play(_))
    }

    pub fn can_change_games_of(&self, setup: &Setup) -> bool {
        matches!(self.reach, Reach::Play(applies) if applies(setup))
    }

    /// The cells of a stored row that it can change while the games stay the same.
    pub fn covers(&self, row: &StoredRow<'_>) -> Option<Columns> {
        match self.reach {
            Reach::Play(applies) => counts(row, applies),
            Reach::Figures(covers) => covers(row),
        }
    }
}

/// Rules can fire otherwise, and pieces land otherwise, in games whose throws, choices and ends are the same.
fn counts(row: &StoredRow<'_>, applies: fn(&Setup) -> bool) -> Option<Columns> {
    let is_a_count = ["captures_mean", "board_coverage"].contains(&row.cell("metric"));
    let columns: &[&str] = match row.table {
        Table::Rules => &["times", "games", "share"],
        Table::Points => &["landings", "landings_per_game", "ci_low", "ci_high", "captures"],
        Table::Summary if is_a_count => &["value", "ci_low", "ci_high"],
        Table::Differences if is_a_count => &["difference", "ci_low", "ci_high", "p", "p_adjusted"],
        Table::Ranges if is_a_count => &["lowest", "highest", "lowest_case", "highest_case"],
        _ => return None,
    };
    row.cases().iter().any(|case| applies(case.setup)).then_some(Columns::Only(columns))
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
