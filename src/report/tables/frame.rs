//! The columns that every table begins and ends with.

use super::cell::{Cell, Row};
use super::columns::LEADING;
use crate::study::Study;
use crate::variant::name::fold;

pub(super) fn header(own: impl Iterator<Item = String>, varied: &[String]) -> Vec<String> {
    let mut names: Vec<String> = LEADING.iter().map(|column| column.name.to_string()).chain(own).collect();
    for key in varied {
        names.push(if names.contains(key) { format!("{key} (varied)") } else { key.clone() });
    }
    names
}

/// The cells that begin and end every row of a case.
pub(super) fn frame(study: &Study, index: usize) -> (Row, Row) {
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

/// One whole row of a case.
pub fn framed(study: &Study, index: usize, own: &[Cell]) -> Row {
    let (leading, trailing) = frame(study, index);
    [&leading, own, &trailing].concat()
}
