//! Rows that add the others up.

use super::Footer;
use crate::variant::document::sheet::grid::{Cell, Line};
use crate::variant::document::sheet::subject::Subject;
use crate::variant::name::fold;

const TOTAL_WORDS: &str = "total,totals,grand total,subtotal,sub total,sum,sums,all,overall,average,mean,σ,∑,\
    summe,gesamt,insgesamt,somme,totaux,totale,totaal,suma,итого,всего,합계,\
    合计,合計,总计,總計,総計,小计,小計,共计,共計,总和,總和,総和,总数,總數,总共,總共,总分,總分,汇总,求和,计,計,共,平均";

/// Each is checked against every row, so this bounds the work.
const MOST_TOTALS: usize = 50;

impl Footer<'_> {
    pub(super) fn take_out_totals(&self, lines: &mut Vec<Line>) {
        let labels: Vec<Option<&Cell>> = lines.iter().map(|line| self.total_label(line)).collect();
        let plain_rows = || lines.iter().zip(&labels).filter(|(_, label)| label.is_none()).map(|(line, _)| line);
        let all_rows: Vec<&Line> = plain_rows().collect();
        let last_row = labels.iter().rposition(Option::is_none).unwrap_or(0);
        let (mut run, mut totals, mut labels_met) = (Vec::new(), Vec::new(), 0);
        for (at, line) in lines.iter().enumerate() {
            let Some(label) = labels[at] else {
                run.push(line);
                continue;
            };
            let is_bare = self.numbers(line).next().is_none() && at > last_row;
            let sums_up = |rows: &[&Line]| self.numbers(line).any(|cell| summarises(cell, rows, at > last_row));
            let is_total = || (is_bare || sums_up(&all_rows) || sums_up(&run)) && !self.is_real(label, line, lines);
            labels_met += 1;
            if labels_met <= MOST_TOTALS && is_total() {
                totals.push(at);
                self.leave_out(line, label, "a total");
            } else if line.cell(self.columns.key_place).is_some() {
                let problem = format!("this row is read as a {}, though it may be a total", self.subject.row_name());
                self.faults.warn(&line.span(), problem, "if it is a total, delete it");
            }
            run.clear();
        }
        totals.into_iter().rev().for_each(|at| _ = lines.remove(at));
    }

    /// A point that has a mark or links, or anything that the variant speaks of.
    fn is_real(&self, label: &Cell, line: &Line, lines: &[Line]) -> bool {
        let is_key = label.place == self.columns.key_place;
        is_key && self.subject != Subject::Scores && (self.has_text_values(line) || self.is_spoken_of(label, lines))
    }

    /// The key, or a cell that stands before it or in place of it, if that says "total".
    pub(super) fn total_label<'l>(&self, line: &'l Line) -> Option<&'l Cell> {
        let has_key = line.cell(self.columns.key_place).is_some();
        let mut labels = line.cells.iter().filter(|cell| !has_key || cell.place <= self.columns.key_place);
        let is_a_value =
            |cell: &Cell| has_key && self.columns.read_at(cell.place).is_some_and(|it| it != self.columns.key);
        labels.find(|cell| !is_a_value(cell) && is_total_word(&cell.text))
    }

    fn numbers<'l>(&self, line: &'l Line) -> impl Iterator<Item = &'l Cell> {
        line.cells.iter().filter(|cell| self.columns.read_at(cell.place).is_some() && cell.numeral().is_some())
    }

    /// A total under a name that is not known here still has the sums. In a shorter table they may be chance.
    pub(super) fn doubt_last_sums(&self, lines: &[Line]) {
        let Some((last, above)) = lines.split_last().filter(|(_, above)| above.len() >= 4) else { return };
        let above: Vec<&Line> = above.iter().collect();
        let is_sum = |cell: &Cell| sum_above(cell, &above).is_some_and(|(sum, _)| sum != 0.0 && is_near(cell, sum));
        let all_are_sums = self.numbers(last).next().is_some() && self.numbers(last).all(is_sum);
        if all_are_sums && self.total_label(last).is_none() {
            let row = self.subject.row_name();
            let guess = format!("this row is read as a {row}, though it has the sums of the rows above");
            self.faults.note(&last.span(), guess, "if it is a total, delete it");
        }
    }
}

/// The sum of the numbers in a cell's column, and how many they are.
fn sum_above(cell: &Cell, rows: &[&Line]) -> Option<(f64, usize)> {
    let numerals = rows.iter().filter_map(|line| line.cell(cell.place)?.numeral());
    let values: Vec<f64> = numerals.map(|numeral| numeral.likeliest()).collect();
    (values.len() >= 2).then(|| (values.iter().sum(), values.len()))
}

/// Whether the cell is the sum of its column. At the foot, the mean or the number of rows will do too.
fn summarises(cell: &Cell, rows: &[&Line], is_at_foot: bool) -> bool {
    let is_row_count = is_at_foot && is_near(cell, rows.len() as f64);
    is_row_count
        || sum_above(cell, rows)
            .is_some_and(|(sum, count)| is_near(cell, sum) || (is_at_foot && is_near(cell, sum / count as f64)))
}

/// A spreadsheet adds numbers up before it rounds them.
fn is_near(cell: &Cell, value: f64) -> bool {
    cell.numeral().is_some_and(|numeral| (numeral.likeliest() - value).abs() <= 0.02 * value.abs() + 1e-9)
}

/// Such as `Total`, `合计：` or `Total (n = 300)`.
fn is_total_word(text: &str) -> bool {
    let label = fold(text.split(['(', '（', ':', '：']).next().unwrap_or_default());
    let label = label.trim_matches([' ', '*', '.', '=']).replace(' ', "");
    let is_total_of_something = fold(text).starts_with("total ");
    is_total_of_something || TOTAL_WORDS.split(',').any(|word| word.replace(' ', "") == label)
}
