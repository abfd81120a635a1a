//! CSV tables, as spreadsheets save them, to the values that the same table has in TOML.

use std::sync::Arc;

use super::node::{Entry, Node, Table, Value};
use super::parse::insert_once;
use crate::variant::diagnostic::{Faults, quoted_list};
use crate::variant::name::fold;
use crate::variant::source::{Source, Span};

/// Columns for the user's own remarks, which any table may have.
const REMARKS: [&str; 5] = ["note", "notes", "source", "evidence", "comment"];
const SCORES: [&str; 13] = [
    "score", "score_1", "score_2", "score_3", "score_4", "score_5", "score_6", "score_7", "score_8", "score_9",
    "score_10", "score_11", "score_12",
];

#[derive(Clone, Copy)]
pub enum Subject {
    Points,
    Faces,
    Scores,
}

impl Subject {
    /// The table needs one of these columns, which names each row.
    fn key_columns(self) -> &'static [&'static str] {
        match self {
            Self::Points => &["point"],
            Self::Faces => &["face"],
            Self::Scores => &["flat", "pattern", "total", "face"],
        }
    }

    fn columns(self) -> Vec<&'static str> {
        let others: &[&str] = match self {
            Self::Points => &["x", "y", "mark", "links"],
            Self::Faces => &["chance", "score"],
            Self::Scores => &[&["name"], &SCORES[..]].concat(),
        };
        [self.key_columns(), others, &REMARKS].concat()
    }
}

/// The filled cells of one row, by column.
type Row = Table;

/// The keys that the table stands for: `points` and `links`; `faces`, `chances` and `scores`; or `scores`.
pub fn read(source: &Arc<Source>, subject: Subject, faults: &Faults) -> Option<Vec<Entry>> {
    let (header, key, rows) = rows(source, subject, faults)?;
    let keyed = |value_of: &dyn Fn(&Row) -> Option<Node>| {
        let mut table = Table::default();
        for row in &rows {
            if let (Some(name), Some(value)) = (row.get(key), value_of(row)) {
                insert_once(&mut table, Entry::new(name.as_text().unwrap_or_default(), &name.span, value), faults);
            }
        }
        table.is_whole = true;
        table
    };
    let column = |name: &str| -> Vec<Node> { rows.iter().filter_map(|row| row.get(name).cloned()).collect() };
    let made = |name: &str, value: Value| Entry::made(name, value, &header);
    let mut entries = Vec::new();
    match subject {
        Subject::Scores => entries.push(made("scores", Value::Table(keyed(&|row| score_row(row, key))))),
        Subject::Faces => {
            entries.push(made("faces", Value::List(column("face").iter().map(number).collect())));
            let chances: Vec<Node> = column("chance").iter().map(number).collect();
            entries.extend((!chances.is_empty()).then(|| made("chances", Value::List(chances))));
            let scores = face_scores(&rows, faults);
            entries.extend((!scores.entries().is_empty()).then(|| made("scores", Value::Table(scores))));
        }
        Subject::Points => {
            entries.push(made("points", Value::Table(keyed(&|row| point_row(row, key)))));
            let links = keyed(&|row| links_row(row, key));
            entries.extend((!links.entries().is_empty()).then(|| made("links", Value::Table(links))));
        }
    }
    Some(entries)
}

fn score_row(row: &Row, key: &str) -> Option<Node> {
    let span = &row.get(key)?.span;
    let scores = SCORES.iter().filter_map(|column| row.get(column)).map(number).collect();
    let mut table = Table::default();
    table.insert(Entry::made("scores", Value::List(scores), span));
    row.entry("name").into_iter().for_each(|name| table.insert(name.clone()));
    Some(Node::new(Value::Table(table), span))
}

/// A die may bear one face twice, so its score may be given twice.
fn face_scores(rows: &[Row], faults: &Faults) -> Table {
    let mut scores = Table::default();
    for (face, score) in rows.iter().filter_map(|row| Some((row.get("face")?, row.get("score")?))) {
        let entry = Entry::new(face.as_text().unwrap_or_default(), &face.span, number(score));
        if scores.get(&entry.key).is_none_or(|earlier| earlier.span.text() != score.span.text()) {
            insert_once(&mut scores, entry, faults);
        }
    }
    scores
}

fn point_row(row: &Row, key: &str) -> Option<Node> {
    let mut table = Table::default();
    for axis in ["x", "y"].iter().filter_map(|axis| row.entry(axis)) {
        table.insert(Entry::new(&axis.key, &axis.key_span, number(&axis.node)));
    }
    row.entry("mark").into_iter().for_each(|mark| table.insert(mark.clone()));
    Some(Node::new(Value::Table(table), &row.get(key)?.span))
}

/// A chain of two for each neighbour that the row lists.
fn links_row(row: &Row, key: &str) -> Option<Node> {
    let (point, links) = (row.get(key)?, row.get("links")?);
    let neighbours = links.as_text()?.split([',', ';', '，', '、']).filter(|name| !name.trim().is_empty());
    let chain = |name: &str| {
        Node::new(Value::List(vec![point.clone(), Node::new(Value::Text(name.into()), &links.span)]), &links.span)
    };
    Some(Node::new(Value::List(neighbours.map(chain).collect()), &links.span))
}

/// A cell as a number, however the spreadsheet wrote it. Any other cell stays text.
fn number(cell: &Node) -> Node {
    let text = fold(cell.as_text().unwrap_or_default()).replace(' ', "");
    let (digits, scale) = text.strip_suffix('%').map_or((text.as_str(), 1.0), |digits| (digits, 100.0));
    let original = cell.as_text().unwrap_or_default();
    // Folding drops an inner hyphen or space, which must not turn 4-4 into 44.
    let is_one_number = !original
        .trim_end_matches(['%', ' ', '\u{a0}'])
        .chars()
        .skip(1)
        .any(|letter| letter.is_whitespace() || matches!(letter, '-' | '–' | '_'));
    let parsed = if is_one_number {
        digits.replace(',', ".").parse::<f64>().ok()
    } else {
        original.replace(',', ".").parse().ok()
    };
    let value = match parsed.map(|number| number / scale).filter(|number| number.is_finite()) {
        Some(number) if number.fract() == 0.0 && number.abs() < 1e15 => Value::Whole(number as i64),
        Some(number) => Value::Decimal(number),
        None => cell.value.clone(),
    };
    Node::new(value, &cell.span)
}

/// Finds the header, under any title and with any separator, and returns the rows below it.
fn rows(source: &Arc<Source>, subject: Subject, faults: &Faults) -> Option<(Span, &'static str, Vec<Row>)> {
    let key_of =
        |cells: &[Node]| subject.key_columns().iter().copied().find(|key| cells.iter().any(|cell| is_named(cell, key)));
    let known = subject.columns();
    let candidates = b",;\t|".iter().filter_map(|&separator| {
        let lines = split(source, separator);
        // A title may itself be the name of a column, so the header is whichever of the first two names more.
        let named = |cells: &[Node]| known.iter().filter(|name| cells.iter().any(|cell| is_named(cell, name))).count();
        let possible = (0..lines.len()).filter(|&line| key_of(&lines[line]).is_some()).take(2);
        let header = possible.min_by_key(|&line| std::cmp::Reverse(named(&lines[line])))?;
        let width = lines[header].iter().filter(|cell| !is_empty(cell)).count();
        Some((width, lines, header))
    });
    let Some((_, lines, header)) = candidates.rev().max_by_key(|(width, ..)| *width) else {
        let first_line = Span::new(source, 0..source.text.find('\n').unwrap_or(source.text.len()));
        let mend = format!(
            "begin the table with a row of column names, one of them {}",
            quoted_list(subject.key_columns()).replace(", ", " or ")
        );
        return faults.fail(&first_line, "this table has no header row", mend);
    };
    let (names, key, before) = (&lines[header], key_of(&lines[header])?, faults.count());
    let mut columns: Vec<Option<&str>> = Vec::new();
    for cell in names {
        let (name, column) =
            (cell.as_text().unwrap_or_default(), known.iter().copied().find(|column| is_named(cell, column)));
        if column.is_none() && !name.is_empty() {
            faults.fault(
                &cell.span,
                format!("this table cannot have a column `{name}`"),
                faults.suggest(name, known.iter().copied()),
            );
        } else if column.is_some() && columns.contains(&column) {
            faults.fault(&cell.span, format!("the column `{name}` is given twice"), "keep one of the two");
        }
        columns.push(column);
    }
    if faults.count() > before {
        return None;
    }
    let rows = lines[header + 1..].iter().filter_map(|cells| row(cells, &columns, key, faults)).collect();
    (faults.count() == before).then(|| (names[0].span.clone(), key, rows))
}

fn row(cells: &[Node], columns: &[Option<&str>], key: &str, faults: &Faults) -> Option<Row> {
    let mut row = Row::default();
    for (place, cell) in cells.iter().enumerate().filter(|(_, cell)| !is_empty(cell)) {
        let Some(column) = columns.get(place).copied().flatten() else {
            let mend = "give its column a name; if the cell is half of a number such as 0,5, write 0.5";
            return faults.fail(&cell.span, "this cell is under no column name", mend);
        };
        row.insert(Entry::new(column, &cell.span, cell.clone()));
    }
    let first = row.entries().first()?;
    if row.get(key).is_none() {
        return faults.fail(
            &first.node.span,
            format!("this row has no `{key}`"),
            "fill in that cell, or delete the row",
        );
    }
    Some(row)
}

fn is_named(cell: &Node, column: &str) -> bool {
    cell.as_text().is_some_and(|text| text.len() < 100 && fold(text).replace(' ', "") == column.replace('_', ""))
}

fn is_empty(cell: &Node) -> bool {
    cell.as_text().is_none_or(str::is_empty)
}

fn split(source: &Arc<Source>, separator: u8) -> Vec<Vec<Node>> {
    let text = &source.text;
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .comment(Some(b'#'))
        .from_reader(text.as_bytes());
    let (mut lines, mut record, mut at) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let cells = record.iter().map(|cell| {
            // Spreadsheets mark text with a leading apostrophe.
            let cell = cell.trim().trim_matches('"');
            let cell = cell.strip_prefix('\'').unwrap_or(cell);
            let start = text.get(at..end).and_then(|rest| rest.find(cell)).map_or(at, |offset| at + offset);
            at = (start + cell.len()).min(end);
            Node::new(Value::Text(cell.into()), &Span::new(source, start..at))
        });
        lines.push(cells.collect());
        at = end;
    }
    lines
}
