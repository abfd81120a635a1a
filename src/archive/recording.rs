//! A run on its way to a folder: the games so far, and the checkpoint that lets it go on after a kill.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::contents::{self, PAGE, WORKBOOK};
use super::destination::{CHECKPOINT, Destination, staged_for, staging_folders, write_whole};
use super::games_log::{self, GamesLog};
use super::manifest::Manifest;
use super::stored::Stored;
use crate::error::{At, Error};
use crate::report::tables::Table;
use crate::report::tables::games::{self, GameRows};
use crate::sim::{Series, Tally};
use crate::study::{Results, Study};

/// Checkpoints may take one part in this many of the time. Only a huge study ever skips one.
const CHECKPOINT_SHARE: u32 = 50;

/// Is told how many games of each case are done.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    plan: Manifest,
    tallies: Vec<Tally>,
    /// The length of the last file of games.
    games_bytes: u64,
}

/// What `--resume` found.
pub enum Start {
    Afresh,
    After(u64),
    AlreadyComplete,
}

/// A run that is in its folder.
pub struct Published {
    pub results: Results,
    pub manifest: Manifest,
    pub folder: PathBuf,
    /// The folder that was asked for, if the run went elsewhere to spare an earlier one there.
    pub spared: Option<PathBuf>,
}

pub struct Recording {
    study: Study,
    plan: Manifest,
    series: Series,
    // Before the destination, so that its file is closed when the staging folder is deleted.
    log: Option<GamesLog>,
    destination: Destination,
}

fn read_checkpoint(staging: &Path) -> Result<Option<Checkpoint>, Error> {
    let path = staging.join(CHECKPOINT);
    let damaged =
        |_| Error::new(format!("`{}` is damaged", path.display()), "start again with --force in place of --resume");
    path.is_file().then(|| serde_json::from_slice(&std::fs::read(&path).reading(&path)?).map_err(damaged)).transpose()
}

/// The earlier run that `--resume` would go on with, and its seed. With no path, it is looked for under `runs`.
pub(super) fn find_unfinished(path: Option<&Path>, plan: &Manifest, seed_is_given: bool) -> Option<(PathBuf, u64)> {
    let earlier_plan = |path: &Path| {
        let checkpoint = staging_folders(path).iter().find_map(|staging| read_checkpoint(staging).ok()?);
        checkpoint.map(|checkpoint| checkpoint.plan).or_else(|| Manifest::read(path).ok())
    };
    if let Some(path) = path {
        return Some((path.into(), earlier_plan(path)?.seed));
    }
    let mut folders: Vec<_> = std::fs::read_dir("runs").ok()?.flatten().collect();
    folders.sort_by_cached_key(|entry| std::cmp::Reverse(entry.metadata().and_then(|file| file.modified()).ok()));
    folders.iter().map(|entry| staged_for(&entry.path())).find_map(|path| {
        let earlier =
            earlier_plan(&path).filter(|earlier| earlier.games < earlier.games_due() && earlier.shard == plan.shard)?;
        let seed = if seed_is_given { plan.seed } else { earlier.seed };
        earlier.mismatch(&Manifest { seed, ..plan.clone() }).is_none().then_some((path, seed))
    })
}

impl Recording {
    pub(super) fn new(study: Study, plan: Manifest, destination: Destination) -> Result<Self, Error> {
        let mut tables: Vec<String> = Table::of(study.kind).into_iter().map(Table::file_name).collect();
        tables.extend(games_log::file_names(plan.options.per_game.into()));
        destination
            .check_names(tables.iter().chain(plan.variants.keys()).map(String::as_str).chain([PAGE, WORKBOOK]))?;
        let log =
            plan.options.per_game.then(|| GamesLog::new(&destination.staging, plan.options.csv, games::header(&study)));
        let series = Series::new(&study.cases, plan.schedule().seeding, plan.schedule().range());
        Ok(Self { series, study, plan, log, destination })
    }

    pub fn games_done(&self) -> u64 {
        self.series.games_done()
    }

    pub fn games_due(&self) -> u64 {
        self.plan.games_due()
    }

    pub fn folder(&self) -> &Path {
        &self.destination.path
    }

    /// Takes up a checkpoint, or else the shorter run that an interrupt left.
    pub(super) fn resume(&mut self) -> Result<Start, Error> {
        if let Some(checkpoint) = read_checkpoint(&self.destination.staging)? {
            self.require_same_run(&checkpoint.plan)?;
            self.series.add_played(&checkpoint.tallies);
            let rows = self.games_done() * self.study.cases.len() as u64;
            self.log.as_mut().map_or(Ok(()), |log| log.rewind(rows, checkpoint.games_bytes))?;
        } else if self.destination.path.join(super::manifest::FILE).is_file() {
            let earlier = Stored::open(&self.destination.path)?;
            self.require_same_run(&earlier.manifest)?;
            if earlier.manifest.games == earlier.manifest.games_due() {
                return Ok(Start::AlreadyComplete);
            }
            self.add_stored(&earlier)?;
        }
        Ok(if self.games_done() == 0 { Start::Afresh } else { Start::After(self.games_done()) })
    }

    fn require_same_run(&self, earlier: &Manifest) -> Result<(), Error> {
        let mismatch = earlier
            .mismatch(&self.plan)
            .or_else(|| (earlier.shard != self.plan.shard).then(|| "--shard differs".into()));
        mismatch.map_or(Ok(()), |how| {
            let problem = format!("the run in `{}` is not this one: {how}", self.destination.path.display());
            Err(Error::new(
                problem,
                "repeat the command that began it, with --resume added; or choose another folder with --out",
            ))
        })
    }

    /// Adds the games of a folder, which must be the next ones.
    pub(super) fn add_stored(&mut self, stored: &Stored) -> Result<(), Error> {
        self.series.add_played(&stored.tallies()?);
        let Some(log) = &mut self.log else { return Ok(()) };
        let rows = stored.manifest.games * self.study.cases.len() as u64;
        games_log::file_names(rows).try_for_each(|name| stored.require_unchanged(&name).map(drop))?;
        log.add_from(&stored.folder, rows)
    }

    /// Plays the games that are left, or as many as come before `stop` is set.
    pub fn play(&mut self, stop: &AtomicBool, progress: Progress<'_>) -> Result<(), Error> {
        let rows = GameRows::new(&self.study, self.plan.options.csv);
        let mut next_checkpoint = Instant::now() + Duration::from_millis(100);
        while let Some(block) = self.series.next_block(stop)? {
            if let Some(log) = &mut self.log {
                rows.each(&block, |row| log.add(row))?;
            }
            let now = Instant::now();
            if now >= next_checkpoint {
                self.save_checkpoint()?;
                next_checkpoint = now + now.elapsed() * CHECKPOINT_SHARE;
            }
            progress(self.games_done());
        }
        Ok(())
    }

    fn save_checkpoint(&mut self) -> Result<(), Error> {
        let games_bytes = self.log.as_mut().map_or(Ok(0), GamesLog::flush)?;
        let checkpoint = Checkpoint { plan: self.plan.clone(), tallies: self.series.tallies().to_vec(), games_bytes };
        let path = self.destination.staging.join(CHECKPOINT);
        write_whole(&path, &serde_json::to_vec(&checkpoint).writing(&path)?)
    }

    /// A run that was cut short must not replace an earlier one. Returns that one's folder, if it is spared.
    fn spare_earlier_run(&mut self) -> Option<PathBuf> {
        let asked = self.destination.path.clone();
        let is_cut_short = self.games_done() < self.games_due();
        let is_own_start =
            |earlier: Manifest| earlier.games < earlier.games_due() && earlier.mismatch(&self.plan).is_none();
        if !is_cut_short || Manifest::read(&asked).is_ok_and(is_own_start) {
            return None;
        }
        self.destination.spare_earlier_run().map(|_| asked)
    }

    /// Writes the folder. `None`, with nothing written, if no game was finished.
    pub fn finish(mut self) -> Result<Option<Published>, Error> {
        if self.games_done() == 0 {
            return Ok(None);
        }
        let spared = self.spare_earlier_run();
        self.log.take().map_or(Ok(0), |mut log| log.flush())?;
        let results = Results::new(self.study, self.plan.schedule(), self.series.into_tallies());
        let folder = self.destination.path.clone();
        let manifest = contents::publish(&results, self.plan, self.destination)?;
        Ok(Some(Published { results, manifest, folder, spared }))
    }
}
