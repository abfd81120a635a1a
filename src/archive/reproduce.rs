//! Plays a stored run again, and says whether it agrees.

use super::compare::{Comparison, ListedGames, compare_table};
use super::corrections::{self, Correction};
use super::manifest;
use super::recording::Progress;
use super::stored::Stored;
use crate::error::Error;
use crate::report::tables::Table;
use crate::report::tables::games::{self, GameRows};
use crate::sim::Series;
use crate::study::{Results, Study, prepare};
use crate::watch::Watch;

#[derive(Default)]
pub struct Verdict {
    /// A sentence for each. With none, the run reproduces.
    pub differences: Vec<String>,
    /// The corrections that explain why some cells differ, or that can explain why the games do.
    pub corrections: Vec<&'static Correction>,
}

/// `None` if it was stopped before there was a verdict.
pub fn reproduce(stored: &Stored, watch: Watch<'_>, progress: Progress<'_>) -> Result<Option<Verdict>, Error> {
    let manifest = &stored.manifest;
    let changed = |name: &String| Some(format!("{name} {}.", stored.change_in(name)?));
    let mut differences: Vec<String> =
        manifest.variants.keys().chain(manifest.weights.keys()).filter_map(changed).collect();
    if !differences.is_empty() {
        return Ok(Some(Verdict { differences, ..Verdict::default() }));
    }
    differences.extend(manifest.tables.keys().filter_map(changed));
    let (study, schedule) = (stored.study()?, manifest.schedule());
    let Some(()) = prepare(&study.cases, study.kind, manifest.options.memory, watch)? else { return Ok(None) };
    let first = schedule.range().start;
    let mut series = Series::new(&study.cases, schedule.seeding, first..first + manifest.games);
    let rows = GameRows::new(&study, manifest.options.csv);
    let mut listed = manifest.options.per_game.then(|| ListedGames::new(stored, games::header(&study)));
    let made_since = corrections::other_than(&manifest.corrections);
    let other_games = |how: String, differences: Vec<String>| {
        Ok(Some(Verdict {
            differences: [vec![how], differences].concat(),
            corrections: changing_games(&made_since, &study),
        }))
    };
    while let Some(block) = series.next_block(watch.stop).transpose() {
        let block = match block {
            Ok(block) => block,
            Err(chain) => {
                return other_games(format!("The games cannot be played, since {}.", chain.problem()), differences);
            }
        };
        if let Some(Err(difference)) = listed.as_mut().map(|listed| rows.each(&block, |row| listed.compare(row))) {
            differences.push(difference);
            listed = None;
        }
        progress(series.games_done());
    }
    if series.games_done() < manifest.games {
        return Ok(None);
    }
    differences.extend(listed.and_then(ListedGames::surplus));
    if manifest::digest(series.tallies()) != manifest.digest {
        return other_games("The games are not the ones that run.toml records.".into(), differences);
    }
    let results = Results::new(study, schedule, series.into_tallies());
    let mut seen = Vec::new();
    for table in Table::of(results.study.kind, results.study.counts_traffic()) {
        if stored.folder.join(table.file_name()).is_file() {
            match compare_table(stored, &results, table, &made_since)? {
                Comparison::Agrees(corrections) => seen.extend(corrections.iter().map(|correction| correction.name)),
                Comparison::Differs(difference) => differences.push(difference),
            }
        }
    }
    let corrections = made_since.into_iter().filter(|correction| seen.contains(&correction.name)).collect();
    Ok(Some(Verdict { differences, corrections }))
}

fn changing_games(corrections: &[&'static Correction], study: &Study) -> Vec<&'static Correction> {
    let touches_a_case =
        |correction: &&Correction| study.cases.iter().any(|case| correction.can_change_games_of(&case.setup));
    corrections.iter().copied().filter(touches_a_case).collect()
}
