//! Which of a table's columns are read, which are ignored, and which are misspelt.

use std::collections::BTreeMap;

use super::grid::{Cell, Form, Line};
use super::header::column_named;
use super::subject::{Quantity, REMARKS, Subject};
use crate::variant::diagnostic::Faults;
use crate::variant::limits;
use crate::variant::name::fold;
use crate::variant::suggestion::{nearest, quoted_list};

/// Other words for a column. To ignore such a column would quietly change the game.
const OTHER_WORDS: [(&str, &[&str]); 4] = [
    ("chance", &["p", "prob", "probability", "percent", "%", "概率", "機率", "几率", "確率"]),
    ("count", &["freq", "frequency", "次数", "次數", "频数", "頻數", "回数"]),
    ("score", &["steps", "分数", "分數", "得分", "步数", "步數"]),
    ("links", &["neighbours", "neighbors"]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Read(&'static str),
    Ignored,
}

pub struct Columns {
    /// A place that is not here has no column name.
    by_place: BTreeMap<usize, Column>,
    pub key: &'static str,
    pub key_place: usize,
    /// The header's, counting its empty cells.
    pub width: usize,
}

impl Columns {
    pub fn read(header: &Line, key: &'static str, below: &[Line], subject: Subject, faults: &Faults) -> Option<Self> {
        let rows = below.iter().filter(|line| !line.has_hash);
        if let Some(extra) = rows.clone().chain([header]).find_map(|line| line.cells.get(limits::TABLE_COLUMNS)) {
            let problem = format!("this table has more columns than the limit of {}", limits::TABLE_COLUMNS);
            return faults.fail(&extra.span, problem, "delete those that the game does not need");
        }
        let named = header.cells.iter().filter_map(|cell| column_named(cell, &subject.columns())).collect();
        let reader = HeaderReader { header, below, subject, key, named, faults };
        let shift = usize::from(reader.lacks_a_cell_for_row_names());
        let columns: Vec<Option<(usize, Column)>> =
            header.cells.iter().map(|cell| Some((cell.place + shift, reader.column(cell)?))).collect();
        let mut by_place: BTreeMap<usize, Column> = columns.into_iter().collect::<Option<_>>()?;

        for cell in rows.flat_map(|line| &line.cells).filter(|cell| cell.place < header.first().place + shift) {
            if by_place.insert(cell.place, Column::Ignored).is_none() {
                let guess = "this column has no name, so it is taken as row numbers and ignored";
                faults.note(&cell.span, guess, "if it is part of the table, give it a name");
            }
        }
        let (&key_place, _) = by_place.iter().find(|(_, column)| **column == Column::Read(key))?;
        Some(Self { by_place, key, key_place, width: header.width + shift })
    }

    pub fn at(&self, place: usize) -> Option<Column> {
        self.by_place.get(&place).copied()
    }

    pub fn reads(&self, name: &str) -> bool {
        self.by_place.values().any(|column| matches!(column, Column::Read(read) if *read == name))
    }

    /// The name of the column at this place, if it is read.
    pub fn read_at(&self, place: usize) -> Option<&'static str> {
        match self.at(place)? {
            Column::Read(name) => Some(name),
            Column::Ignored => None,
        }
    }
}

struct HeaderReader<'a> {
    header: &'a Line,
    below: &'a [Line],
    subject: Subject,
    key: &'static str,
    /// The known columns that the header names.
    named: Vec<&'static str>,
    faults: &'a Faults,
}

impl HeaderReader<'_> {
    fn column(&self, cell: &Cell) -> Option<Column> {
        let ignore = |guess: String, mend: &str| {
            self.faults.note(&cell.span, guess, mend);
            Some(Column::Ignored)
        };
        let name = &cell.text;
        let Some(column) = column_named(cell, &self.subject.columns()) else {
            if let Some(meant) = self.meant_by(cell) {
                let problem = format!("this table cannot have a column `{name}`");
                return self.faults.fail(&cell.span, problem, format!("did you mean `{meant}`?"));
            }
            let read = quoted_list(&[&[self.key], &self.subject.value_columns()[..]].concat());
            return ignore(format!("the column `{name}` is ignored"), &format!("the columns that are read are {read}"));
        };
        let has_twin = self.named.iter().filter(|named| **named == column).count() > 1;
        // R calls its row numbers `X` once it has read them back.
        let is_row_numbers = |cell: &Cell| has_twin && cell.text == "X" && self.counts_rows(cell.place);
        let is_earlier_twin = |other: &&Cell| other.heading() == cell.heading() && !is_row_numbers(other);
        let mut earlier = self.header.cells.iter().take_while(|other| other.place < cell.place);
        let rival = match column {
            _ if REMARKS.contains(&column) => return Some(Column::Ignored),
            _ if is_row_numbers(cell) => return ignore("the column `X` is taken as row numbers".into(), "delete it"),
            _ if earlier.any(|other| is_earlier_twin(&other)) => {
                let problem = format!("the column `{name}` is given twice");
                return self.faults.fail(&cell.span, problem, "keep one of the two");
            }
            "count" if self.named.contains(&"chance") => "chance",
            _ if column != self.key && self.subject.key_columns().contains(&column) => self.key,
            _ => return Some(Column::Read(column)),
        };
        ignore(format!("the column `{name}` is ignored, since there is a column `{rival}`"), "keep one of the two")
    }

    /// The missing column that an unknown name is likely to stand for.
    fn meant_by(&self, cell: &Cell) -> Option<&'static str> {
        let (heading, words) = (cell.heading(), fold(&cell.text));
        if REMARKS.iter().chain(&["remark"]).any(|remark| heading.starts_with(remark)) {
            return None;
        }
        if heading.strip_prefix("score").is_some_and(|number| number.parse::<u32>().is_ok()) {
            return self.subject.value_columns().into_iter().find(|column| *column == "score");
        }
        let has_chances = self.named.contains(&"chance") || self.named.contains(&"count");
        let is_missing = |column: &&str| !self.named.contains(column);
        let could_hold = |column: &&str| Quantity::of(column).is_none() || !self.holds_only_words(cell.place);
        let columns = [&self.subject.value_columns()[..], &REMARKS].concat();
        let possible: Vec<&str> = columns.into_iter().filter(is_missing).filter(could_hold).collect();
        // Such as `x (cm)`.
        let with_a_unit = possible.iter().copied().find(|column| words.split(' ').next() == Some(column));
        let in_other_words = OTHER_WORDS
            .iter()
            .find(|(column, others)| others.contains(&heading.as_str()) && possible.contains(column))
            .map(|(column, _)| *column)
            .filter(|column| !(has_chances && ["chance", "count"].contains(column)));
        // Every short name is one slip away from `x`.
        let may_be_misspelt = |column: &&str| column.len() > 1 || heading.contains(column);
        with_a_unit.or(in_other_words).or_else(|| nearest(&cell.text, possible.iter().copied().filter(may_be_misspelt)))
    }

    fn rows(&self) -> impl Iterator<Item = &Line> {
        self.below.iter().filter(|line| !line.has_hash)
    }

    fn holds_only_words(&self, place: usize) -> bool {
        let mut cells = self.rows().filter_map(|line| line.cell(place)).peekable();
        cells.peek().is_some() && cells.all(|cell| !cell.text.starts_with(char::is_numeric) && cell.numeral().is_none())
    }

    fn counts_rows(&self, place: usize) -> bool {
        let number = |line: &Line| line.cell(place)?.text.parse::<u32>().ok();
        let numbers: Option<Vec<u32>> = self.rows().map(number).collect();
        numbers.is_some_and(|numbers| numbers.is_sorted_by(|a, b| a < b))
    }

    /// R's `write.table` puts a row's number before it, in quotes, and nothing above that in the header.
    fn lacks_a_cell_for_row_names(&self) -> bool {
        let is_shifted = |line: &Line| line.width == self.header.width + 1 && line.first().form == Form::Quoted;
        let ends_filled = |line: &Line| line.cell(self.header.width).is_some();
        self.rows().all(is_shifted) && self.rows().any(ends_filled) && self.counts_rows(0)
    }
}
