//! A table's rows to the keys that a variant would give in TOML.

use std::collections::HashSet;

use super::chances;
use super::grid::Cell;
use super::mentions::Mentions;
use super::number::Numeral;
use super::rows::{Row, Rows};
use super::subject::{Quantity, SCORES, Subject};
use super::thousands::Notation;
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Entry, Node, Table, Value};
use crate::variant::document::parse::insert_once;
use crate::variant::limits;
use crate::variant::name::fold;

/// Fewer repeated rows than this are slips. More show that the table is of another sort.
const REPEATS_IN_A_LOG: usize = 4;

pub fn read(table: &Rows, subject: Subject, mentions: &Mentions<'_>, faults: &Faults) -> Option<Vec<Entry>> {
    refuse_log(table, subject, faults)?;
    let reader = Reader { table, notation: Notation::of(table), faults };
    match subject {
        Subject::Points => Some(reader.points(mentions)),
        Subject::Faces => reader.faces(),
        Subject::Scores => Some(vec![reader.scores()]),
        Subject::Throws => Some(table.rows.iter().map(|row| reader.throw(row)).collect()),
    }
}

/// A log has a row for each throw that was made, so it names the same few over and over.
fn refuse_log(table: &Rows, subject: Subject, faults: &Faults) -> Option<()> {
    let rows = table.rows.len();
    let different = table.rows.iter().map(|row| fold(&row.key.text)).collect::<HashSet<_>>().len();
    let is_log = rows - different >= REPEATS_IN_A_LOG && rows >= 2 * different;
    let mend = match subject {
        // A die may well bear each face several times.
        Subject::Faces if rows <= limits::FACES => return Some(()),
        Subject::Throws => return Some(()),
        Subject::Faces => "give one row for each face, with a column `count` for how often it showed",
        Subject::Points => "give one row for each point",
        Subject::Scores => "give one row for each way that the sticks or dice can fall, with what it scores",
    };
    let (key, wanted) = (table.key, subject.key());
    let problem = format!(
        "this looks like a log, not a table of {wanted}: its {rows} rows have only {different} different values of `{key}`"
    );
    if is_log { faults.fail(&table.header, problem, mend) } else { Some(()) }
}

struct Reader<'a> {
    table: &'a Rows,
    notation: Notation,
    faults: &'a Faults,
}

impl Reader<'_> {
    fn entry(&self, key: &str, value: Value) -> Entry {
        Entry::made(key, value, &self.table.header)
    }

    fn number(&self, row: &Row, column: &str) -> Option<Node> {
        Some(self.notation.node(row.get(column)?, Quantity::of(column)?, self.faults))
    }

    /// A table with an entry for each row that has a value. It replaces any inherited one.
    fn by_row(&self, name_of: impl Fn(&Row) -> String, value_of: impl Fn(&Row) -> Option<Value>) -> Table {
        let mut table = Table::default();
        table.is_whole = true;
        for row in &self.table.rows {
            if let Some(value) = value_of(row) {
                insert_once(&mut table, Entry::made(&name_of(row), value, &row.key.span), self.faults);
            }
        }
        table
    }

    /// It is named by the table's key column, and holds each of the row's cells under its column.
    fn throw(&self, row: &Row) -> Entry {
        let mut cells = Table::default();
        for (column, cell) in
            row.values.iter().map(|(column, cell)| (*column, cell)).chain([(self.table.key, &row.key)])
        {
            // The digits of a pattern are faces, and not one number.
            let text = if column == "pattern" { cell.text.clone() } else { face_name(cell) };
            let count = self.number(row, column).filter(|_| column == "count");
            cells.insert(Entry::new(
                column,
                &cell.span,
                count.unwrap_or_else(|| Node::new(Value::Text(text), &cell.span)),
            ));
        }
        Entry::made(self.table.key, Value::Table(cells), &row.key.span)
    }

    fn scores(&self) -> Entry {
        let fall = |row: &Row| {
            let scores = SCORES.iter().filter_map(|column| self.number(row, column)).collect();
            let mut fall = Table::default();
            fall.insert(Entry::made("scores", Value::List(scores), &row.key.span));
            row.get("name").into_iter().for_each(|name| fall.insert(text_entry("name", name)));
            Some(Value::Table(fall))
        };
        let name = |row: &Row| if self.table.key == "pattern" { row.key.text.clone() } else { face_name(&row.key) };
        self.entry("scores", Value::Table(self.by_row(name, fall)))
    }

    fn faces(&self) -> Option<Vec<Entry>> {
        let face = |row: &Row| self.notation.node(&row.key, Quantity::Small, self.faults);
        let mut entries = vec![self.entry("faces", Value::List(self.table.rows.iter().map(face).collect()))];
        let chances = chances::read(self.table, &self.notation, self.faults)?;
        if !chances.is_empty() {
            entries.push(self.entry("chances", Value::List(chances)));
        }
        let scores = self.face_scores();
        if !scores.entries().is_empty() {
            entries.push(self.entry("scores", Value::Table(scores)));
        }
        Some(entries)
    }

    /// A die may bear one face twice, so its score may be given twice.
    fn face_scores(&self) -> Table {
        let mut scores = Table::default();
        for row in &self.table.rows {
            let Some(score) = self.number(row, "score") else { continue };
            let entry = Entry::new(&face_name(&row.key), &row.key.span, score);
            if scores.get(&entry.key).is_none_or(|earlier| earlier.as_whole() != entry.node.as_whole()) {
                insert_once(&mut scores, entry, self.faults);
            }
        }
        scores
    }

    fn points(&self, mentions: &Mentions<'_>) -> Vec<Entry> {
        let names = PointNames::of(self.table, mentions);
        let name = |row: &Row| names.name(&row.key.text);
        let point = |row: &Row| {
            let mut point = Table::default();
            for axis in ["x", "y"] {
                if let Some(position) = self.number(row, axis) {
                    point.insert(Entry::made(axis, position.value, &position.span));
                }
            }
            row.get("mark").into_iter().for_each(|mark| point.insert(text_entry("mark", mark)));
            Some(Value::Table(point))
        };
        // A chain of two for each neighbour that the row lists.
        let chains = |row: &Row| {
            let links = row.get("links")?;
            let end = |text: &str, cell: &Cell| Node::new(Value::Text(names.name(text)), &cell.span);
            let chain = |other| Value::List(vec![end(&row.key.text, &row.key), end(other, links)]);
            Some(Value::List(links.listed().map(|other| Node::new(chain(other), &links.span)).collect()))
        };
        let mut entries = vec![self.entry("points", Value::Table(self.by_row(name, point)))];
        let links = self.by_row(name, chains);
        if !links.entries().is_empty() {
            entries.push(self.entry("links", Value::Table(links)));
        }
        entries
    }
}

fn text_entry(key: &str, cell: &Cell) -> Entry {
    Entry::made(key, Value::Text(cell.text.clone()), &cell.span)
}

/// `2` for `2.0` or `2E+00`. A word stays as it is.
fn face_name(cell: &Cell) -> String {
    let whole = cell.numeral().and_then(Numeral::as_whole);
    whole.map_or_else(|| cell.text.clone(), |number| number.to_string())
}

/// Tells the point `2`, written `2.0`, from a point that is really called `2.0` or `2e1`.
struct PointNames {
    /// Those to be left as they are written.
    literal: HashSet<String>,
}

impl PointNames {
    fn of(table: &Rows, mentions: &Mentions<'_>) -> Self {
        let keys = || table.rows.iter().map(|row| &row.key.text);
        let has_fractions = keys().filter_map(|key| Numeral::read(key)).any(|numeral| numeral.as_whole().is_none());
        // The last is the least likely to stand in the variant as a mere number.
        let last_padded = keys().rfind(|key| padded_whole(key).is_some());
        let are_literal = has_fractions || last_padded.is_some_and(|key| mentions.has(key));
        Self { literal: keys().filter(|_| are_literal).cloned().collect() }
    }

    fn name(&self, text: &str) -> String {
        padded_whole(text).filter(|_| !self.literal.contains(text)).map_or_else(|| text.into(), |it| it.to_string())
    }
}

/// A whole number that is written with decimals or with a signed exponent.
fn padded_whole(text: &str) -> Option<i64> {
    let is_padded = text.contains(['.', ',']) || text.to_lowercase().contains("e+");
    Numeral::read(text).filter(|_| is_padded)?.as_whole()
}
