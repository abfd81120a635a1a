//! Whether `1,200` is 1.2 or 1200, judged by the table's other numbers.

use super::grid::{Cell, Form};
use super::number::{Mark, Numeral, whole};
use super::rows::Rows;
use super::subject::Quantity;
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Node, Value};

/// How one table writes its numbers.
pub struct Notation {
    /// The marks that some cell surely uses for decimals.
    decimal_marks: Vec<char>,
    /// Spreadsheets save with semicolons where the comma is the decimal mark.
    has_semicolons: bool,
    has_positions_in_hundreds: bool,
    has_unmarked_scores: bool,
}

enum Reading {
    Decimal,
    Thousands,
    GuessedDecimal,
    GuessedThousands,
    Unknown,
}

impl Notation {
    pub fn of(table: &Rows) -> Self {
        let cells = table.rows.iter().flat_map(|row| &row.values).filter(|(_, cell)| cell.form != Form::Number);
        let numerals: Vec<(Quantity, Numeral)> =
            cells.filter_map(|(column, cell)| Some((Quantity::of(column)?, cell.numeral()?))).collect();
        let is_used = |mark: &char| numerals.iter().any(|(_, numeral)| numeral.mark == Mark::Decimal(*mark));
        let of = |wanted| numerals.iter().filter(move |(quantity, _)| *quantity == wanted).map(|(_, numeral)| numeral);
        Self {
            decimal_marks: ['.', ','].into_iter().filter(is_used).collect(),
            has_semicolons: table.separator == Some(';'),
            has_positions_in_hundreds: of(Quantity::Position)
                .any(|numeral| !matches!(numeral.mark, Mark::Doubtful(_)) && numeral.value.abs() >= 100.0),
            has_unmarked_scores: of(Quantity::Small).any(|numeral| numeral.mark == Mark::None),
        }
    }

    /// A cell as a number. One that is no number stays text, and is refused later if it must be one.
    pub fn node(&self, cell: &Cell, quantity: Quantity, faults: &Faults) -> Node {
        // The variant can hold a plain fraction as it is, which keeps it exact.
        let is_plain = cell.text.chars().all(|sign| sign.is_ascii_digit() || "/.- ".contains(sign));
        let stays_text = |numeral: &Numeral| numeral.is_fraction() && (is_plain || quantity == Quantity::Small);
        let numeral = cell.numeral().filter(|numeral| !stays_text(numeral));
        let value = match numeral.map(|numeral| self.value(cell, numeral, quantity, faults)) {
            Some(number) => whole(number).map_or(Value::Decimal(number), Value::Whole),
            None => Value::Text(cell.text.clone()),
        };
        Node::new(value, &cell.span)
    }

    fn value(&self, cell: &Cell, numeral: Numeral, quantity: Quantity, faults: &Faults) -> f64 {
        const MEND: &str = "write numbers with no separator for thousands, and decimals as 1.2 or 1.2000";
        let (text, decimal, thousands) = (&cell.text, numeral.value, numeral.in_thousands());
        let guess = |number: f64| {
            faults.note(&cell.span, format!("`{text}` is read as `{number}`"), format!("if that is wrong, {MEND}"));
            number
        };
        let Mark::Doubtful(mark) = numeral.mark else { return decimal };
        match self.reading(mark, cell, quantity) {
            Reading::Decimal => decimal,
            Reading::Thousands => thousands,
            Reading::GuessedDecimal => guess(decimal),
            Reading::GuessedThousands => guess(thousands),
            Reading::Unknown => {
                let problem =
                    format!("`{text}` may be `{thousands}` with a thousands separator, or the decimal `{decimal}`");
                faults.fault(&cell.span, problem, MEND);
                decimal
            }
        }
    }

    fn reading(&self, mark: char, cell: &Cell, quantity: Quantity) -> Reading {
        if cell.form == Form::Number || self.decimal_marks.contains(&mark) {
            return Reading::Decimal;
        }
        let has_other_decimal_mark = !self.decimal_marks.is_empty();
        let is_usual_decimal_mark = mark == if self.has_semicolons { ',' } else { '.' };
        // A spreadsheet that writes 1.5 would not write 1,200 for 1.2.
        let is_padded = cell.text.ends_with('0');
        let suggests_thousands = self.has_positions_in_hundreds || (has_other_decimal_mark && is_padded);
        match quantity {
            Quantity::Chance => Reading::Decimal,
            Quantity::Count if is_usual_decimal_mark => Reading::GuessedThousands,
            Quantity::Count => Reading::Thousands,
            Quantity::Small if mark == ',' && self.has_unmarked_scores && !self.has_semicolons => Reading::Unknown,
            Quantity::Small => Reading::Decimal,
            Quantity::Position => match (has_other_decimal_mark, suggests_thousands) {
                (true, true) => Reading::GuessedThousands,
                (false, false) if mark == '.' => Reading::Decimal,
                (false, false) if is_usual_decimal_mark => Reading::GuessedDecimal,
                (false, true) if is_usual_decimal_mark && (mark == '.' || !is_padded) => Reading::GuessedDecimal,
                (true, false) if mark == '.' => Reading::GuessedDecimal,
                _ => Reading::Unknown,
            },
        }
    }
}
