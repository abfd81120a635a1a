//! A table of real throws. `docs/claims.md` has its columns.

use std::collections::BTreeMap;
use std::path::Path;

use super::diagnostic::Faults;
use super::document::node::{Entry, Node, Table};
use super::document::sheet::{self, FLATS, Mentions, SCORES, STICKS, Subject, TableFile, TablePath};
use super::limits;
use super::model::{FLAT, Lots, ROUND, Throw};
use super::name::fold;
use super::source::{self, Span};

const MOST_IN_A_ROW: i64 = 1_000_000_000;

/// How often each thing was seen.
pub enum Observed {
    /// By the face of each of so many sticks.
    Sticks(BTreeMap<Vec<usize>, u64>),
    /// By the number of flat faces among so many sticks.
    Flats { sticks: usize, counts: BTreeMap<usize, u64> },
    /// By the face of one die.
    Faces(BTreeMap<usize, u64>),
    /// By what a group shows in all.
    Totals(BTreeMap<i64, u64>),
    /// By a group's score.
    Scores(BTreeMap<i64, u64>),
}

struct Row<'a> {
    cells: &'a Table,
    span: &'a Span,
    count: u64,
}

struct Reader<'a> {
    rows: Vec<Row<'a>>,
    throw: &'a Throw,
    faults: &'a Faults,
}

impl Observed {
    pub fn read(path: &str, throw: &Throw, faults: &Faults) -> Option<Self> {
        let asked_at = Span::of_text("--observed", path);
        let Some(path) = TablePath::new(path) else {
            return faults.fail(
                &asked_at,
                "this is not the path of a table",
                "save the throws as a .csv or .xlsx file",
            );
        };
        let bytes = source::read_file(Path::new(&path.file), limits::WORKBOOK_BYTES);
        let bytes = bytes.map_err(|why| why.report(&path.file, Some(&asked_at), faults)).ok()?;
        let file = TableFile { name: path.file.clone(), bytes, path, asked_at };
        let entries = sheet::read(&file, Subject::Throws, &Mentions::in_text(""), faults)?;
        let is_counted = entries.iter().any(|entry| entry.node.as_table().is_some_and(|it| it.get("count").is_some()));
        let rows: Vec<Option<Row<'_>>> = entries.iter().map(|entry| Row::new(entry, is_counted, faults)).collect();
        let reader = Reader { rows: rows.into_iter().collect::<Option<_>>()?, throw, faults };
        if reader.rows.iter().all(|row| row.count == 0) {
            return faults.fail(&file.asked_at, "this table counts no throws", "fill in its column `count`");
        }
        reader.read(entries.first()?).filter(|_| !faults.any())
    }
}

impl<'a> Row<'a> {
    fn new(entry: &'a Entry, is_counted: bool, faults: &Faults) -> Option<Self> {
        let (cells, span) = (entry.node.as_table()?, &entry.key_span);
        let count = match cells.get("count") {
            Some(count) => count.whole("a count", 0..=MOST_IN_A_ROW, faults)? as u64,
            None if is_counted => return faults.fail(span, "this row has no `count`", "fill it in; write 0 for never"),
            None => 1,
        };
        Some(Self { cells, span, count })
    }

    fn cells_of(&self, columns: &[&str]) -> Vec<&'a Node> {
        columns.iter().filter_map(|column| self.cells.get(column)).collect()
    }
}

impl Reader<'_> {
    fn read(&self, first: &Entry) -> Option<Observed> {
        let Throw { lots, per_group, .. } = *self.throw;
        let score_columns = || self.counted(&SCORES, |cell| self.score(cell)).map(Observed::Scores);
        match (first.key.as_str(), lots) {
            ("pattern" | "stick_1", Lots::Sticks) => self.sticks(),
            ("flat", Lots::Sticks) => self.flats(&["flat"], self.throw.lots_in_all()),
            ("flat_1", Lots::Sticks) => self.flats(&FLATS, per_group),
            ("face", Lots::Dice) => self.counted(&["face"], |cell| self.face(cell)).map(Observed::Faces),
            ("total", Lots::Dice) => self.counted(&["total"], |cell| self.total(cell)).map(Observed::Totals),
            ("score" | "score_1", _) if self.throw.falls[0].scores.len() == 1 => score_columns(),
            (key, lots) => {
                let mend = match lots {
                    Lots::Sticks => {
                        "give a column `flat` with the number of flat faces, or `pattern` with F or R for each stick"
                    }
                    Lots::Dice => "give a column `face` for one die at a time, or `total` for a group",
                };
                self.faults.fail(
                    &first.key_span,
                    format!("a column `{key}` cannot describe this variant's throw"),
                    mend,
                )
            }
        }
    }

    /// Each cell of these columns is one sight of something.
    fn counted<T: Ord>(&self, columns: &[&str], read: impl Fn(&Node) -> Option<T>) -> Option<BTreeMap<T, u64>> {
        let mut counts = BTreeMap::new();
        for row in &self.rows {
            for seen in row.cells_of(columns).into_iter().filter_map(&read) {
                *counts.entry(seen).or_default() += row.count;
            }
        }
        (!self.faults.any()).then_some(counts)
    }

    /// They are of one group, unless some number is too high for that.
    fn flats(&self, columns: &[&str], most: usize) -> Option<Observed> {
        let number = |cell: &Node| cell.whole("the number of flat faces", 0..=most as i64, self.faults);
        let counts = self.counted(columns, |cell| number(cell).map(|flat| flat as usize))?;
        let is_of_a_group = counts.keys().all(|flat| *flat <= self.throw.per_group);
        Some(Observed::Flats { sticks: if is_of_a_group { self.throw.per_group } else { most }, counts })
    }

    fn sticks(&self) -> Option<Observed> {
        let (mut counts, mut width) = (BTreeMap::new(), None);
        for row in &self.rows {
            let Some(faces) = self.faces_of(row) else { continue };
            let wanted = width.or([self.throw.per_group].into_iter().find(|sticks| *sticks == faces.len()));
            let wanted = *width.insert(wanted.unwrap_or(self.throw.lots_in_all()));
            if faces.len() != wanted {
                let problem = format!("this throw has {} sticks, and should have {wanted}", faces.len());
                self.faults.fault(row.span, problem, "give a face for each stick, in the same order in every row");
            }
            *counts.entry(faces).or_default() += row.count;
        }
        Some(Observed::Sticks(counts))
    }

    fn faces_of(&self, row: &Row<'_>) -> Option<Vec<usize>> {
        let face = |word: &str, cell: &Node| match word {
            "f" | "flat" | "1" | "true" => Some(FLAT),
            "r" | "round" | "0" | "false" => Some(ROUND),
            _ => self.faults.fail(
                &cell.span,
                "this is not how a stick falls",
                "write F or 1 for flat, and R or 0 for round",
            ),
        };
        let text = |cell: &Node| fold(cell.as_text().unwrap_or_default());
        match row.cells.get("pattern") {
            Some(cell) => text(cell).chars().filter(|it| *it != ' ').map(|it| face(&it.to_string(), cell)).collect(),
            None => row.cells_of(&STICKS).into_iter().map(|cell| face(&text(cell), cell)).collect(),
        }
    }

    fn face(&self, cell: &Node) -> Option<usize> {
        let (name, names) = (cell.as_text()?, || self.throw.faces.iter().map(|face| face.name.as_str()));
        let unknown = || {
            self.faults.fail(&cell.span, format!("the die has no face `{name}`"), self.faults.suggest(name, names()))
        };
        names().position(|known| fold(known) == fold(name)).or_else(unknown)
    }

    fn total(&self, cell: &Node) -> Option<i64> {
        self.possible(cell, "total", |fall| self.throw.total_of(fall))
    }

    fn score(&self, cell: &Node) -> Option<i64> {
        self.possible(cell, "score", |fall| Some(self.throw.falls[fall].scores[0].into()))
    }

    fn possible(&self, cell: &Node, what: &str, of_fall: impl Fn(usize) -> Option<i64>) -> Option<i64> {
        let number =
            cell.as_whole().filter(|&seen| (0..self.throw.falls.len()).any(|fall| of_fall(fall) == Some(seen)));
        number.or_else(|| {
            let problem = format!("one group of this variant's throw never has this {what}");
            self.faults.fail(&cell.span, problem, "give each group a row of its own; `liubo throws` lists the scores")
        })
    }
}
