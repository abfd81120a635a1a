//! Plays a stored run again, and compares.
//!
//! Stored cells are compared by column name, and only stored rows are looked for, so a later release may add both.

use std::collections::HashSet;
use std::fs::File;
use std::sync::atomic::AtomicBool;

use csv::StringRecord;

use super::games_log;
use super::manifest;
use super::recording::Progress;
use super::stored::Stored;
use crate::error::{At, Error};
use crate::report::csv::as_text;
use crate::report::tables::Table;
use crate::report::tables::games::{self, GameRows};
use crate::sim::Blocks;
use crate::study::Results;

/// Returns a sentence for each difference. `None` if `stop` was set first.
pub fn reproduce(stored: &Stored, stop: &AtomicBool, progress: Progress<'_>) -> Result<Option<Vec<String>>, Error> {
    let manifest = &stored.manifest;
    let changed = |name: &String| Some(format!("{name} {}.", stored.change_in(name)?));
    let mut differences: Vec<String> = manifest.variants.keys().filter_map(changed).collect();
    if !differences.is_empty() {
        return Ok(Some(differences));
    }
    differences.extend(manifest.tables.keys().filter_map(changed));
    let (study, schedule) = (stored.study()?, manifest.schedule());
    let first = schedule.range().start;
    let mut tallies = study.empty_tallies();
    let rows = GameRows::new(&study, manifest.options.csv);
    let mut listed = manifest.options.per_game.then(|| ListedGames::new(stored, games::header(&study)));
    for block in Blocks::new(&study.cases, schedule.seeding, first..first + manifest.games, stop) {
        tallies.iter_mut().zip(&block.tallies).for_each(|(total, more)| total.add(more));
        if let Some(Err(difference)) = listed.as_mut().map(|listed| rows.each(&block, |row| listed.compare(row))) {
            differences.push(difference);
            listed = None;
        }
        progress(tallies[0].games);
    }
    if tallies[0].games < manifest.games {
        return Ok(None);
    }
    differences.extend(listed.and_then(ListedGames::surplus));
    if manifest::digest(&tallies) != manifest.digest {
        differences.insert(0, "The games are not the ones that run.toml records.".into());
    }
    let results = Results::new(study, schedule, tallies);
    for table in Table::of(manifest.command).into_iter().filter(|table| stored.folder.join(table.file_name()).is_file())
    {
        differences.extend(compare_table(stored, &results, table)?);
    }
    Ok(Some(differences))
}

/// For each stored column, its place among today's.
fn places(stored: &StringRecord, header: &[String]) -> Option<Vec<usize>> {
    stored.iter().map(|name| header.iter().position(|today| as_text(today) == name)).collect()
}

fn compare_table(stored: &Stored, results: &Results, table: Table) -> Result<Option<String>, Error> {
    let (name, style) = (table.file_name(), stored.manifest.options.csv);
    let path = stored.folder.join(&name);
    let mut reader = style.reader(File::open(&path).reading(&path)?);
    let Some(places) = reader.headers().ok().and_then(|stored| places(stored, &table.header(&results.study))) else {
        return Ok(Some(format!("{name} has a column that liubo does not write.")));
    };
    let fingerprint = |fields: &mut dyn Iterator<Item = &str>| {
        <sha2::Sha256 as sha2::Digest>::digest(fields.collect::<Vec<_>>().join("\0"))
    };
    let today: HashSet<_> = table
        .rows(results)
        .map(|row| style.fields(&row))
        .map(|fields| fingerprint(&mut places.iter().map(|&place| fields[place].as_str())))
        .collect();
    let wrong = reader.records().position(|row| !row.is_ok_and(|row| today.contains(&fingerprint(&mut row.iter()))));
    Ok(wrong.map(|row| format!("Row {} of {name} is not what the games give.", row + 2)))
}

/// The stored rows of `games.csv`, read in step with the games.
struct ListedGames<'a> {
    stored: &'a Stored,
    header: Vec<String>,
    names: std::vec::IntoIter<String>,
    open: Option<(String, csv::Reader<File>, Vec<usize>)>,
    row: StringRecord,
}

impl<'a> ListedGames<'a> {
    fn new(stored: &'a Stored, header: Vec<String>) -> Self {
        let names: Vec<String> =
            games_log::file_names(stored.manifest.games * stored.manifest.cases.len() as u64).collect();
        Self { stored, header, names: names.into_iter(), open: None, row: StringRecord::new() }
    }

    /// Once every game has been compared, there should be no row left.
    fn surplus(self) -> Option<String> {
        let (name, mut reader, _) = self.open?;
        reader.records().next().map(|_| format!("{name} has more rows than there are games."))
    }

    fn compare(&mut self, today: &StringRecord) -> Result<(), String> {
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
            let mut reader = self.stored.manifest.options.csv.reader(file);
            let places = reader
                .headers()
                .ok()
                .and_then(|stored| places(stored, &self.header))
                .ok_or_else(|| format!("{name} has a column that liubo does not write."))?;
            self.open = Some((name, reader, places));
        }
    }
}
