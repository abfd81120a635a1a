//! The one model of a table that every format is written from.

mod columns;
pub mod games;
mod of_a_case;
mod of_a_study;
pub mod throws;

pub use columns::{LEADING, METRICS};
pub use of_a_case::summary_figures;

use crate::stats::Estimate;
use crate::study::{CaseResult, Kind, Results, Study};
use crate::variant::name::fold;

#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    /// A figure that does not exist.
    Empty,
    Text(String),
    /// Its digits, already rounded, with a decimal point.
    Number(String),
}

/// Decimal places. They are fixed, and well above the digits in which platforms differ.
#[derive(Debug, Clone, Copy)]
pub enum Rounding {
    Mean = 4,
    Share = 6,
    Exact = 9,
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Some(text.into()).filter(|text| !text.is_empty()).map_or(Self::Empty, Self::Text)
    }

    pub fn count(count: impl Into<u128>) -> Self {
        Self::Number(count.into().to_string())
    }

    /// Trailing zeros are left off, as a spreadsheet would leave them off.
    pub fn figure(value: impl Into<Option<f64>>, rounding: Rounding) -> Self {
        let Some(value) = value.into().filter(|value| value.is_finite()) else { return Self::Empty };
        let digits = format!("{value:.*}", rounding as usize);
        let digits = digits.trim_end_matches('0').trim_end_matches('.');
        Self::Number(if digits == "-0" { "0" } else { digits }.into())
    }

    pub fn share(part: u64, whole: u64) -> Self {
        Self::figure(part as f64 / whole as f64, Rounding::Share)
    }

    /// The value and the two ends of its interval.
    pub fn estimate(estimate: Option<Estimate>, rounding: Rounding) -> [Self; 3] {
        [estimate.map(|estimate| estimate.value), estimate.and_then(Estimate::low), estimate.and_then(Estimate::high)]
            .map(|value| Self::figure(value, rounding))
    }

    /// A value that a study varies: a number if it was typed as one.
    fn typed(text: &str) -> Self {
        let is_plain = |number: &f64| {
            number.is_finite() && text.len() <= 15 && !text.contains(['e', 'E', '+']) && !text.starts_with("00")
        };
        text.parse()
            .ok()
            .filter(is_plain)
            .map_or_else(|| Self::text(text), |number: f64| Self::Number(number.to_string()))
    }
}

pub type Row = Vec<Cell>;

pub struct Column {
    pub name: &'static str,
    pub meaning: &'static str,
}

/// The tables that are made from tallies. `games.csv` is written while the games are played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Summary,
    Wins,
    Lengths,
    Throws,
    Patterns,
    Rules,
    Points,
    Flags,
    Differences,
    Ranges,
    Influence,
}

impl Table {
    pub fn of(kind: Kind) -> Vec<Self> {
        let mut tables = vec![
            Self::Summary,
            Self::Wins,
            Self::Lengths,
            Self::Throws,
            Self::Patterns,
            Self::Rules,
            Self::Points,
            Self::Flags,
        ];
        tables.extend([Self::Differences, Self::Ranges].into_iter().filter(|_| kind != Kind::Run));
        tables.extend(matches!(kind, Kind::Readings | Kind::Sweep).then_some(Self::Influence));
        tables
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn file_name(self) -> String {
        format!("{}.csv", self.name())
    }

    /// A table about a whole group of cases has no value for what varies within the group.
    fn has_varied_columns(self) -> bool {
        !matches!(self, Self::Ranges | Self::Influence)
    }

    pub fn header(self, study: &Study) -> Vec<String> {
        let scores = (1..=most_scores(study)).map(|nth| format!("score_{nth}")).filter(|_| self == Self::Throws);
        let own =
            self.columns().iter().map(|column| column.name.to_string()).filter(|name| !name.starts_with("score_"));
        header(scores.chain(own), if self.has_varied_columns() { &study.varied } else { &[] })
    }

    /// Made one case at a time, so that a large study need not be held whole.
    pub fn rows(self, results: &Results) -> impl Iterator<Item = Row> {
        let (scores, groups) = (most_scores(&results.study), results.groups());
        results.cases().flat_map(move |case| {
            let group = groups.iter().find(|group| group[0].index == case.index);
            let rows = self.own_cells(results, case, group.map_or(&[], Vec::as_slice), scores);
            let (leading, trailing) = frame(&results.study, case.index);
            let trailing = if self.has_varied_columns() { trailing } else { Vec::new() };
            rows.into_iter().map(move |own| [leading.as_slice(), &own, &trailing].concat())
        })
    }

    /// `group` is empty unless the case is a baseline.
    fn own_cells(self, results: &Results, case: CaseResult<'_>, group: &[CaseResult<'_>], scores: usize) -> Vec<Row> {
        match self {
            Self::Summary => of_a_case::summary(case),
            Self::Wins => of_a_case::wins(case),
            Self::Lengths => of_a_case::lengths(case),
            Self::Throws => of_a_case::throws(case, scores),
            Self::Patterns => of_a_case::patterns(case),
            Self::Rules => of_a_case::rules(case),
            Self::Points => of_a_case::points(case),
            Self::Flags => of_a_case::flags(case),
            Self::Differences => of_a_study::differences(case),
            Self::Ranges | Self::Influence if group.is_empty() => Vec::new(),
            Self::Ranges => of_a_study::ranges(results, group),
            Self::Influence => of_a_study::influence(results, group),
        }
    }
}

fn most_scores(study: &Study) -> usize {
    study.cases.iter().map(|case| case.setup.variant().throw.scores_in_all()).max().unwrap_or(1)
}

fn header(own: impl Iterator<Item = String>, varied: &[String]) -> Vec<String> {
    let mut names: Vec<String> = LEADING.iter().map(|column| column.name.to_string()).chain(own).collect();
    for key in varied {
        names.push(if names.contains(key) { format!("{key} (varied)") } else { key.clone() });
    }
    names
}

/// The cells that begin and end every row of a case.
fn frame(study: &Study, index: usize) -> (Row, Row) {
    let case = &study.cases[index];
    let leading = vec![
        Cell::count(index as u64 + 1),
        Cell::text(&case.setup.variant().label.name),
        Cell::text(case.pairing.to_string()),
    ];
    let is_reading = |key: &str| case.setup.variant().readings.iter().any(|reading| fold(&reading.name) == fold(key));
    let values = study.varied.iter().zip(&study.values[index]);
    (leading, values.map(|(key, value)| if is_reading(key) { Cell::text(value) } else { Cell::typed(value) }).collect())
}
