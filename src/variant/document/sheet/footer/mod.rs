//! Lines among a table's rows that are not rows: totals, and the credits underneath.

mod credits;
mod totals;

use super::columns::Columns;
use super::grid::{Cell, Line};
use super::mentions::Mentions;
use super::subject::Subject;
use crate::variant::diagnostic::Faults;
use crate::variant::name::fold;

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
        self.doubt_last_sums(lines);
        self.doubt_last_word(lines);
    }

    fn leave_out(&self, line: &Line, label: &Cell, taken_as: &str) {
        let row = self.subject.row_name();
        self.faults.note(
            &line.span(),
            format!("`{}` is taken as {taken_as}, and this row is left out", label.text),
            format!("if it is a {row}, give it another name"),
        );
    }

    /// Whether it has a mark, links or a name, as a point called `source` might.
    fn has_text_values(&self, line: &Line) -> bool {
        let is_text_value = |cell: &Cell| matches!(self.columns.read_at(cell.place), Some("mark" | "links" | "name"));
        !line.first().text.contains([':', '：']) && line.cells.iter().any(is_text_value)
    }

    fn is_spoken_of(&self, label: &Cell, rows: &[Line]) -> bool {
        let name = fold(&label.text);
        let cells = rows.iter().flat_map(|line| &line.cells);
        let mut links = cells.filter(|cell| self.columns.read_at(cell.place) == Some("links"));
        self.mentions.has(&label.text) || links.any(|links| links.listed().any(|linked| fold(linked) == name))
    }
}
