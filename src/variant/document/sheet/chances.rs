//! A die's chances, from a column of chances or of counts.

use super::grid::Cell;
use super::rows::{Row, Rows};
use super::subject::Quantity;
use super::thousands::Notation;
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Node, Value};

/// Chances that add up to within this of 1 are taken as they are.
pub const CHANCE_TOLERANCE: f64 = 1e-6;

/// `0.5` is more often exact than rounded, so no chance is taken to be rougher than a whole percentage.
const ROUGHEST_DIGIT: f64 = 0.01;

/// One for each row. Empty if the table gives none.
pub fn read(table: &Rows, notation: &Notation, faults: &Faults) -> Option<Vec<Node>> {
    let is_filled = |column: &&str| table.rows.iter().any(|row| row.get(column).is_some());
    let Some(column) = ["chance", "count"].into_iter().find(is_filled) else { return Some(Vec::new()) };
    let cell = |row: &Row| {
        let mend = "fill it in for every face, with 0 for one that never shows";
        row.get(column).cloned().or_else(|| faults.fail(&row.key.span, format!("this face has no `{column}`"), mend))
    };
    let cells: Vec<Option<Cell>> = table.rows.iter().map(cell).collect();
    let cells: Vec<Cell> = cells.into_iter().collect::<Option<_>>()?;
    if column == "count" {
        return from_counts(&cells, notation, faults);
    }
    let as_written = || cells.iter().map(|cell| notation.node(cell, Quantity::Chance, faults)).collect();
    Some(from_rounded(&cells, faults).unwrap_or_else(as_written))
}

fn from_counts(cells: &[Cell], notation: &Notation, faults: &Faults) -> Option<Vec<Node>> {
    let count = |cell: &Cell| match notation.node(cell, Quantity::Count, faults).value {
        Value::Whole(count) if count >= 0 => Some(count as f64),
        _ => faults.fail(&cell.span, "a count should be a whole number", "write how often the face showed, from 0 up"),
    };
    let counts: Vec<Option<f64>> = cells.iter().map(count).collect();
    let counts: Vec<f64> = counts.into_iter().collect::<Option<_>>()?;
    if counts.iter().all(|count| *count == 0.0) {
        return faults.fail(&cells[0].span, "every count is 0", "write how often each face showed");
    }
    Some(shares(cells, &counts))
}

/// `None` unless the chances miss 1, and by no more than their rounding can explain.
fn from_rounded(cells: &[Cell], faults: &Faults) -> Option<Vec<Node>> {
    let numerals: Vec<_> = cells.iter().map(Cell::numeral).collect::<Option<_>>()?;
    let chances: Vec<f64> = numerals.iter().map(|numeral| numeral.value).collect();
    let total: f64 = chances.iter().sum();
    let roughest = if are_equal(&chances) { 10.0 * ROUGHEST_DIGIT } else { ROUGHEST_DIGIT };
    let rounding: f64 = numerals.iter().map(|numeral| numeral.last_digit.min(roughest) / 2.0).sum();
    let miss = (total - 1.0).abs();
    // A miss of the whole rounding needs every chance to lie on a half, as 0.125 does. `0.2` four times is a lost row.
    let slack = if numerals[0].last_digit > 2.0 * ROUGHEST_DIGIT { -CHANCE_TOLERANCE } else { CHANCE_TOLERANCE };
    let are_chances = total > 0.0 && chances.iter().all(|chance| (0.0..=1.0).contains(chance));
    (are_chances && miss > CHANCE_TOLERANCE && miss < rounding + slack).then(|| {
        faults.note(
            &cells[0].span,
            format!(
                "the chances add up to {}, so they are taken as rounded and scaled to 1",
                (total * 1e6).round() / 1e6
            ),
            "for exact chances, write fractions such as 1/6, or give a column `count`",
        );
        shares(cells, &chances)
    })
}

fn shares(cells: &[Cell], weights: &[f64]) -> Vec<Node> {
    let total: f64 = weights.iter().sum();
    // To the last bit, so that such a die plays the same games as a fair one.
    let fair = are_equal(weights).then(|| 1.0 / weights.len() as f64);
    let share = |(cell, weight): (&Cell, &f64)| Node::new(Value::Decimal(fair.unwrap_or(weight / total)), &cell.span);
    cells.iter().zip(weights).map(share).collect()
}

fn are_equal(weights: &[f64]) -> bool {
    weights.windows(2).all(|pair| pair[0] == pair[1])
}
