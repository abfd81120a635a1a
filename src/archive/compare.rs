//! Stored tables against those that the games give today.
//!
//! Stored cells are compared by column name, and only stored rows are looked for, so a later release may add both.

use std::collections::{HashMap, HashSet};
use std::fs::File;

use csv::StringRecord;
use sha2::{Digest, Sha256};

use super::corrections::{Columns, Correction, StoredRow};
use super::games_log;
use super::stored::Stored;
use crate::error::{At, Error};
use crate::report::csv::Style;
use crate::report::tables::Table;
use crate::study::Results;

pub enum Comparison {
    /// But for cells that these corrections cover, if there are any.
    Agrees(Vec<&'static Correction>),
    Differs(String),
}

/// Stands for some cells, so that a large table need not be held.
type Fingerprint = [u8; 32];

/// A stored row that today's table does not have, and that may be there with corrected cells.
struct Doubtful {
    line: usize,
    cells: StringRecord,
    /// Each correction that covers the row, with the places of the columns that it covers.
    covers: Vec<(&'static Correction, Vec<usize>)>,
}

impl Doubtful {
    /// A correction of figures knows just which cells it changed. One of play only may have, so it is named for the rest.
    fn corrected_by(&self, today: &StringRecord) -> impl Iterator<Item = &'static Correction> {
        let of_figures = self.covers.iter().filter(|(correction, _)| !correction.is_of_play());
        let explained: Vec<usize> = of_figures.flat_map(|(_, places)| places).copied().collect();
        let is_credited = move |(correction, places): &&(&Correction, Vec<usize>)| {
            let mut changed = places.iter().filter(|&&place| self.cells[place] != today[place]);
            changed.any(|place| !correction.is_of_play() || !explained.contains(place))
        };
        self.covers.iter().filter(is_credited).map(|(correction, _)| *correction)
    }
}

/// For each stored column, its place among today's.
fn places(stored: &StringRecord, header: &[String], style: Style) -> Option<Vec<usize>> {
    stored.iter().map(|name| header.iter().position(|today| style.text(today) == name)).collect()
}

fn fingerprint(row: &StringRecord, left_out: &[usize]) -> Fingerprint {
    let kept = row.iter().enumerate().filter(|(place, _)| !left_out.contains(place));
    kept.fold(Sha256::new(), |hasher, (_, cell)| hasher.chain_update(cell).chain_update("\0")).finalize().into()
}

/// `corrections` are those that were made after the run was stored.
pub fn compare_table(
    stored: &Stored,
    results: &Results,
    table: Table,
    corrections: &[&'static Correction],
) -> Result<Comparison, Error> {
    let (name, style) = (table.file_name(), stored.manifest.options.csv);
    let differs = |line: usize| Comparison::Differs(format!("Row {line} of {name} is not what the games give."));
    let path = stored.folder.join(&name);
    let mut reader = style.reader(File::open(&path).reading(&path)?);
    let header = reader.headers().ok().cloned();
    let known = header.and_then(|header| Some((places(&header, &table.header(&results.study), style)?, header)));
    let Some((places, header)) = known else {
        return Ok(Comparison::Differs(format!("{name} has a column that liubo does not write.")));
    };
    let rows_today = || {
        let fields = table.rows(results).map(|row| style.fields(&row));
        fields.map(|fields| places.iter().map(|&place| &fields[place]).collect::<StringRecord>())
    };
    let today: HashSet<Fingerprint> = rows_today().map(|row| fingerprint(&row, &[])).collect();
    let (mut doubtful, mut seen) = (Vec::new(), Vec::new());
    for (cells, line) in reader.records().zip(2..) {
        let Some(cells) = cells.ok().filter(|cells| cells.len() == header.len()) else { return Ok(differs(line)) };
        if today.contains(&fingerprint(&cells, &[])) || was_never_counted(table, &header, &cells) {
            continue;
        }
        let row = StoredRow { table, header: &header, cells: &cells, results };
        let (mut covers, mut may_be_gone) = (Vec::new(), false);
        for &correction in corrections {
            match correction.covers(&row) {
                Some(Columns::Only(names)) => covers.push((correction, places_of(names, &header))),
                Some(Columns::WholeRow) => {
                    seen.push(correction);
                    may_be_gone = true;
                }
                None => {}
            }
        }
        if may_be_gone {
            continue;
        }
        if covers.is_empty() {
            return Ok(differs(line));
        }
        doubtful.push(Doubtful { line, cells, covers });
    }
    Ok(match explain(&doubtful, rows_today()) {
        Ok(corrections) => Comparison::Agrees([seen, corrections].concat()),
        Err(line) => differs(line),
    })
}

/// A run that was merged from 0.1.0's shards has rows for its optional rules, but no figures to check.
fn was_never_counted(table: Table, header: &StringRecord, cells: &StringRecord) -> bool {
    let figures = || places_of(&["offered", "taken", "share"], header);
    table == Table::Options && figures().into_iter().all(|place| cells[place].is_empty())
}

fn places_of(names: &[&str], header: &StringRecord) -> Vec<usize> {
    (0..header.len()).filter(|&place| names.contains(&&header[place])).collect()
}

/// The corrections whose cells differ, or else the line of the first row that differs in some other cell.
fn explain(
    doubtful: &[Doubtful],
    rows_today: impl Iterator<Item = StringRecord>,
) -> Result<Vec<&'static Correction>, usize> {
    if doubtful.is_empty() {
        return Ok(Vec::new());
    }
    // By the columns that are left out, and then by what the others hold.
    let mut sought: HashMap<Vec<usize>, HashMap<Fingerprint, Vec<&Doubtful>>> = HashMap::new();
    for row in doubtful {
        let left_out: Vec<usize> = row.covers.iter().flat_map(|(_, places)| places).copied().collect();
        let rest = fingerprint(&row.cells, &left_out);
        sought.entry(left_out).or_default().entry(rest).or_default().push(row);
    }
    let mut corrections = Vec::new();
    for today in rows_today {
        let found = sought.iter_mut().filter_map(|(left_out, rows)| rows.remove(&fingerprint(&today, left_out)));
        for row in found.flatten() {
            corrections.extend(row.corrected_by(&today));
        }
    }
    let unexplained = sought.values().flat_map(HashMap::values).flatten().map(|row| row.line);
    unexplained.min().map_or(Ok(corrections), Err)
}

/// The stored rows of `games.csv`, read in step with the games.
pub struct ListedGames<'a> {
    stored: &'a Stored,
    header: Vec<String>,
    names: std::vec::IntoIter<String>,
    open: Option<(String, csv::Reader<File>, Vec<usize>)>,
    row: StringRecord,
}

impl<'a> ListedGames<'a> {
    pub fn new(stored: &'a Stored, header: Vec<String>) -> Self {
        let names: Vec<String> =
            games_log::file_names(stored.manifest.games * stored.manifest.cases.len() as u64).collect();
        Self { stored, header, names: names.into_iter(), open: None, row: StringRecord::new() }
    }

    /// Once every game has been compared, there should be no row left.
    pub fn surplus(self) -> Option<String> {
        let (name, mut reader, _) = self.open?;
        reader.records().next().map(|_| format!("{name} has more rows than there are games."))
    }

    pub fn compare(&mut self, today: &StringRecord) -> Result<(), String> {
        loop {
            if let Some((name, reader, places)) = &mut self.open
                && reader.read_record(&mut self.row).map_err(|_| format!("{name} cannot be read."))?
            {
                let agrees = self.row.iter().eq(places.iter().map(|&place| &today[place]));
                return if agrees {
                    Ok(())
                } else {
                    Err(format!("Row {} of {name} is not what the games give.", reader.position().record()))
                };
            }
            let name = self.names.next().ok_or("games.csv has lost some rows.")?;
            let file = File::open(self.stored.folder.join(&name)).map_err(|_| format!("{name} cannot be read."))?;
            let style = self.stored.manifest.options.csv;
            let mut reader = style.reader(file);
            let places = reader
                .headers()
                .ok()
                .and_then(|stored| places(stored, &self.header, style))
                .ok_or_else(|| format!("{name} has a column that liubo does not write."))?;
            self.open = Some((name, reader, places));
        }
    }
}
