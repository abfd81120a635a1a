//! The lines under a table that say where it comes from.

use super::Footer;
use crate::variant::document::sheet::grid::{Cell, Line};
use crate::variant::document::sheet::subject::Quantity;
use crate::variant::name::fold;

/// Words and signs with which a line of credits begins.
const CREDIT_WORDS: &str = "source,sources,note,notes,credit,credits,data,from,after,see,based on,copyright,©,*,†,\
    quelle,来源,來源,资料,資料,数据,數據,出处,出處,出典,注,註,备注,備註,说明,說明,据,據,根据,根據,引自,制表,製表";

/// So many lines under a table can be credits.
const MOST_CREDITS: usize = 50;

impl Footer<'_> {
    pub(super) fn take_out_credits(&self, lines: &mut Vec<Line>) {
        let is_spoken_of = |line: &Line| self.is_spoken_of(self.label(line), lines) && self.total_label(line).is_none();
        let foot = lines
            .iter()
            .rev()
            .take(MOST_CREDITS)
            .take_while(|line| !self.has_values(line) && !is_spoken_of(line))
            .count();
        let Some(start) = (lines.len() - foot..lines.len()).find(|&at| self.is_credit(&lines[at], &lines[..at])) else {
            return;
        };
        for line in lines.split_off(start) {
            if self.is_credit(&line, &lines[..start]) {
                self.leave_out(&line, line.first(), "a remark under the table");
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

    /// The key, if there is one. A sentence beside a plain key is only a remark on that row.
    fn label<'l>(&self, line: &'l Line) -> &'l Cell {
        line.cell(self.columns.key_place).unwrap_or(line.first())
    }

    fn is_credit(&self, line: &Line, above: &[Line]) -> bool {
        let label = self.label(line);
        let is_set_apart_phrase = line.is_set_apart && line.cells.len() == 1 && word_count(&label.text) > 1;
        let has_credit_label =
            label.place == line.first().place && begins_as_credit(line.span().text()) && !self.has_text_values(line);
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

    /// A year where a score or a chance should be, as the comma of `Li, 2019` leaves it.
    fn is_misplaced_year(&self, cell: &Cell) -> bool {
        let follows_a_space = cell.span.source.text[..cell.span.range.start].ends_with(", ");
        let quantity = self.columns.read_at(cell.place).and_then(Quantity::of);
        is_year(&cell.text) && follows_a_space && (quantity.is_some() || self.columns.at(cell.place).is_none())
    }

    /// A credit in words that are not known here still differs from the rows above it.
    pub(super) fn doubt_last_word(&self, lines: &[Line]) {
        let Some((last, above)) = lines.split_last().filter(|(_, above)| above.len() >= 2) else { return };
        let is_lone_word = last.cells.len() == 1 && last.first().numeral().is_none();
        let stands_out = last.is_set_apart || above.iter().all(|line| line.cells.len() > 1);
        if is_lone_word && stands_out && !self.is_spoken_of(last.first(), lines) {
            let row = self.subject.row_name();
            let guess = format!("this last line is read as a {row}, though it is unlike the rows above");
            self.faults.note(&last.span(), guess, "if it is a remark, begin it with #");
        }
    }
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
