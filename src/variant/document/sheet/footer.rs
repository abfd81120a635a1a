//! Lines among a table's rows that are not rows: totals, and the credits underneath.

use super::columns::Columns;
use super::grid::{Cell, Line};
use super::mentions::Mentions;
use super::subject::{Quantity, Subject};
use crate::variant::diagnostic::Faults;
use crate::variant::name::fold;

const TOTAL_WORDS: &str = "total,totals,grand total,subtotal,sub total,sum,sums,all,overall,average,mean,σ,∑,\
    summe,gesamt,insgesamt,somme,totaux,totale,totaal,suma,итого,всего,합계,\
    合计,合計,总计,總計,総計,小计,小計,共计,共計,总和,總和,総和,总数,總數,总共,總共,总分,總分,汇总,求和,计,計,共,平均";

/// Words and signs with which a line of credits begins.
const CREDIT_WORDS: &str = "source,sources,note,notes,credit,credits,data,from,after,see,based on,copyright,©,*,†,\
    quelle,来源,來源,资料,資料,数据,數據,出处,出處,出典,注,註,备注,備註,说明,說明,据,據,根据,根據,引自,制表,製表";

/// So many lines under a table can be credits.
const MOST_CREDITS: usize = 50;
/// Each is checked against every row, so this bounds the work.
const MOST_TOTALS: usize = 50;

pub struct Footer<'a> {
    pub columns: &'a Columns,
    pub subject: Subject,
    pub mentions: &'a Mentions<'a>,
    pub faults: &'a Faults,
}

impl Footer<'_> {
    pub fn take_out(&self, lines: &mut Vec<Line>) {
        self.take_out_credits(lines);
        self.take_out_totals(lines);
        self.doubt_last_row(lines);
    }

    fn leave_out(&self, line: &Line, taken_as: &str) {
        let row = self.subject.row_name();
        self.faults.note(
            &line.span(),
            format!("`{}` is taken as {taken_as}, and this row is left out", line.first().text),
            format!("if it is a {row}, give it another name"),
        );
    }

    fn take_out_credits(&self, lines: &mut Vec<Line>) {
        let foot = lines.iter().rev().take(MOST_CREDITS).take_while(|line| !self.has_values(line)).count();
        let Some(start) = (lines.len() - foot..lines.len()).find(|&at| self.is_credit(&lines[at], &lines[..at])) else {
            return;
        };
        for line in lines.split_off(start) {
            if self.is_credit(&line, &lines[..start]) {
                self.leave_out(&line, "a remark under the table");
            } else {
                lines.push(line);
            }
        }
    }

    /// Whether it has what a row would have: a number for its key, or a value that suits its column.
    fn has_values(&self, line: &Line) -> bool {
        let is_value = |cell: &Cell| match self.columns.read_at(cell.place) {
            Some(column) if column == self.columns.key || Quantity::of(column).is_some() => {
                cell.numeral().is_some() && !is_year(&cell.text)
            }
            _ => false,
        };
        let is_labelled_credit = begins_as_credit(&line.first().text) && line.first().text.contains([':', '：']);
        let is_row_with_a_source = line.first().place != self.columns.key_place;
        line.cells.iter().any(is_value) && (is_row_with_a_source || !is_labelled_credit)
    }

    fn is_credit(&self, line: &Line, above: &[Line]) -> bool {
        // Where the key is a plain name, the sentence is a remark on that row.
        let label = line.cell(self.columns.key_place).unwrap_or(line.first());
        let whole = line.span();
        let is_set_apart_phrase = line.is_set_apart && line.cells.len() == 1 && word_count(&label.text) > 1;
        let has_credit_label = begins_as_credit(whole.text()) && !self.has_text_values(line);
        let ends_in_a_year = line.cells.iter().skip(1).any(|cell| self.is_misplaced_year(cell));
        let is_sentence = is_reference(&label.text) || (is_prose(&label.text) && !self.has_text_values(line));
        let is_like_credit = is_sentence || has_credit_label || ends_in_a_year || is_set_apart_phrase;
        let is_like_the_others = || {
            let keys = above.iter().filter_map(|line| line.cell(self.columns.key_place));
            let alike = keys.filter(|key| is_prose(&key.text) || (is_set_apart_phrase && word_count(&key.text) > 1));
            2 * alike.count() >= above.len()
        };
        is_like_credit && !is_like_the_others() && !self.is_spoken_of(label, above)
    }

    /// Whether it has a mark, links or a name after a one-word key, as a point called `source` might.
    fn has_text_values(&self, line: &Line) -> bool {
        let is_text_value = |cell: &Cell| matches!(self.columns.read_at(cell.place), Some("mark" | "links" | "name"));
        !line.first().text.contains([':', '：']) && line.cells.iter().any(is_text_value)
    }

    /// A year where a score or a chance should be, as the comma of `Li, 2019` leaves it.
    fn is_misplaced_year(&self, cell: &Cell) -> bool {
        let follows_a_space = cell.span.source.text[..cell.span.range.start].ends_with(", ");
        let quantity = self.columns.read_at(cell.place).and_then(Quantity::of);
        is_year(&cell.text) && follows_a_space && (quantity.is_some() || self.columns.at(cell.place).is_none())
    }

    fn is_spoken_of(&self, label: &Cell, rows: &[Line]) -> bool {
        let name = fold(&label.text);
        let cells = rows.iter().flat_map(|line| &line.cells);
        let mut links = cells.filter(|cell| self.columns.read_at(cell.place) == Some("links"));
        self.mentions.has(&label.text) || links.any(|links| links.listed().any(|linked| fold(linked) == name))
    }

    fn take_out_totals(&self, lines: &mut Vec<Line>) {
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
                self.leave_out(line, "a total");
            } else if line.cell(self.columns.key_place).is_some() {
                self.doubt_total(
                    line,
                    &format!("this row is read as a {}, though it may be a total", self.subject.row_name()),
                );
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
    fn total_label<'l>(&self, line: &'l Line) -> Option<&'l Cell> {
        let has_key = line.cell(self.columns.key_place).is_some();
        let mut labels = line.cells.iter().filter(|cell| !has_key || cell.place <= self.columns.key_place);
        let is_a_value =
            |cell: &Cell| has_key && self.columns.read_at(cell.place).is_some_and(|it| it != self.columns.key);
        labels.find(|cell| !is_a_value(cell) && is_total_word(&cell.text))
    }

    fn numbers<'l>(&self, line: &'l Line) -> impl Iterator<Item = &'l Cell> {
        line.cells.iter().filter(|cell| self.columns.read_at(cell.place).is_some() && cell.numeral().is_some())
    }

    fn doubt_total(&self, line: &Line, problem: &str) {
        self.faults.warn(&line.span(), problem, "if it is a total, delete it");
    }

    /// A total or a credit in words that are not known here still differs from the rows above it.
    fn doubt_last_row(&self, lines: &[Line]) {
        let Some((last, above)) = lines.split_last().filter(|(_, above)| above.len() >= 2) else { return };
        let (above, row): (Vec<&Line>, _) = (above.iter().collect(), self.subject.row_name());
        let is_sum = |cell: &Cell| sum_above(cell, &above).is_some_and(|(sum, _)| sum != 0.0 && is_near(cell, sum));
        let all_are_sums = self.numbers(last).next().is_some() && self.numbers(last).all(is_sum);
        let is_lone_word = last.cells.len() == 1 && last.first().numeral().is_none();
        let stands_out = last.is_set_apart || above.iter().all(|line| line.cells.len() > 1);
        if all_are_sums && above.len() >= 4 && self.total_label(last).is_none() {
            let guess = format!("this row is read as a {row}, though it has the sums of the rows above");
            self.faults.note(&last.span(), guess, "if it is a total, delete it");
        } else if is_lone_word && stands_out && !self.is_spoken_of(last.first(), lines) {
            let guess = format!("this last line is read as a {row}, though it is unlike the rows above");
            self.faults.note(&last.span(), guess, "if it is a remark, begin it with #");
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

fn begins_as_credit(text: &str) -> bool {
    let words = fold(text);
    CREDIT_WORDS.split(',').any(|word| words.starts_with(&format!("{} ", fold(word))))
}

/// Whether it reads as a sentence or a reference, and not as a name.
fn is_prose(text: &str) -> bool {
    word_count(text) >= 4 || is_reference(text)
}

fn is_reference(text: &str) -> bool {
    let words = fold(text);
    let has_sign = text.contains([':', '：', '©', '。', '《']) || (text.ends_with('.') && word_count(text) > 1);
    let has_year_or_author = words.split(' ').any(|word| word == "by" || is_year(word));
    words.contains(' ') && (has_sign || has_year_or_author)
}

/// Two Chinese characters count as one word.
fn word_count(text: &str) -> usize {
    let words = fold(text);
    let halves = words.split(' ').filter(|word| word.starts_with(char::is_alphanumeric));
    halves.map(|word| if word.starts_with(|letter| letter >= '\u{2E80}') { 1 } else { 2 }).sum::<usize>() / 2
}

fn is_year(text: &str) -> bool {
    text.trim_end_matches(['.', ')']).parse().is_ok_and(|year: u32| (1800..2100).contains(&year))
}
