//! A run on its way to a folder.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::checkpoint::Checkpoint;
use super::earlier::Earlier;
use super::games_log::{self, GamesLog};
use super::manifest::Manifest;
use super::publishing::Destination;
use super::stored::Stored;
use super::{contents, fail_point};
use crate::error::Error;
use crate::report::tables::games::{self, GameRows};
use crate::sim::Series;
use crate::study::{Results, Study, prepare};
use crate::variant::diagnostic::{Diagnostic, Faults};
use crate::watch::Watch;

/// Checkpoints may take one part in this many of the time. Only a huge study ever skips one.
const CHECKPOINT_SHARE: u32 = 50;

/// Is told how many games of each case are done.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// What `--resume` found.
pub enum Start {
    Afresh,
    After(u64),
    /// The games so far are from this other folder, where an interrupt put them to spare an earlier run.
    AfterSpared(u64, PathBuf),
    AlreadyComplete,
}

/// A run that is in its folder.
pub struct Published {
    pub results: Results,
    pub manifest: Manifest,
    pub folder: PathBuf,
    /// The folder that was asked for, if the run went elsewhere to spare an earlier one there.
    pub spared: Option<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

pub struct Recording {
    study: Study,
    plan: Manifest,
    series: Series,
    // Before the destination, so that its file is closed when the staging folder is deleted.
    log: Option<GamesLog>,
    destination: Destination,
}

impl Recording {
    pub(super) fn new(study: Study, plan: Manifest, destination: Destination) -> Self {
        let new_log = || GamesLog::new(&destination.staging.new_run(), plan.options.csv, games::header(&study));
        let log = plan.options.per_game.then(new_log);
        let series = Series::new(&study.cases, plan.schedule().seeding, plan.schedule().range());
        Self { series, study, plan, log, destination }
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

    /// Counts the earlier games as played. Whatever else was staged is thrown away.
    pub(super) fn go_on_from(&mut self, earlier: Earlier) -> Result<Start, Error> {
        match earlier {
            Earlier::Complete => Ok(Start::AlreadyComplete),
            Earlier::Nothing => self.destination.staging.start_afresh().map(|()| Start::Afresh),
            Earlier::Checkpoint(checkpoint) => {
                self.destination.staging.keep_only(games_log::is_games_file)?;
                self.series.add_played(&checkpoint.tallies);
                let rows = self.games_done() * self.study.cases.len() as u64;
                self.log.as_mut().map_or(Ok(()), |log| log.rewind(rows, checkpoint.games_bytes))?;
                Ok(Start::After(self.games_done()))
            }
            Earlier::Interrupted(stored) => {
                self.destination.staging.start_afresh()?;
                self.add_stored(&stored)?;
                let games = self.games_done();
                let is_here = stored.folder == self.destination.path;
                Ok(if is_here { Start::After(games) } else { Start::AfterSpared(games, stored.folder) })
            }
        }
    }

    /// Adds the games of a folder, which must be the next ones.
    pub(super) fn add_stored(&mut self, stored: &Stored) -> Result<(), Error> {
        self.series.add_played(&stored.tallies()?);
        let mut cases = stored.manifest.cases.iter().zip(&self.study.cases);
        cases.try_for_each(|(entry, case)| stored.lend_weights(entry, case))?;
        let Some(log) = &mut self.log else { return Ok(()) };
        let rows = stored.manifest.games * self.study.cases.len() as u64;
        games_log::file_names(rows).try_for_each(|name| stored.require_unchanged(&name).map(drop))?;
        log.add_from(&stored.folder, rows)
    }

    /// It must come before `play` and `finish`. `None` if it was stopped.
    pub fn prepare(&self, watch: Watch<'_>) -> Result<Option<()>, Error> {
        prepare(&self.study.cases, self.study.kind, self.plan.options.memory, watch)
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
            if fail_point::is_set("interrupt") {
                break;
            }
        }
        // So that nothing that goes wrong in writing the folder can cost a game.
        if self.games_done() > 0 { self.save_checkpoint() } else { Ok(()) }
    }

    fn save_checkpoint(&mut self) -> Result<(), Error> {
        let games_bytes = self.log.as_mut().map_or(Ok(0), GamesLog::flush)?;
        let checkpoint = Checkpoint { plan: self.plan.clone(), tallies: self.series.tallies().to_vec(), games_bytes };
        checkpoint.save(&self.destination.staging.path)
    }

    /// Writes the folder. `None`, with nothing written, if no game was finished.
    pub fn finish(self) -> Result<Option<Published>, Error> {
        if self.games_done() == 0 {
            return Ok(None);
        }
        let mend = if self.destination.staging.has_checkpoint() {
            "The games are kept: then repeat the command with --resume"
        } else {
            "Then repeat the command"
        };
        self.publish().map(Some).map_err(|error| error.followed_by(mend))
    }

    fn publish(mut self) -> Result<Published, Error> {
        self.log.take().map_or(Ok(0), |mut log| log.flush())?;
        let results = Results::new(self.study, self.plan.schedule(), self.series.into_tallies());
        let warnings = Faults::default();
        let manifest = contents::write_all(&results, self.plan, &self.destination.staging.new_run(), &warnings)?;
        let asked = self.destination.path.clone();
        let folder = self.destination.publish(&manifest, &warnings)?;
        let spared = (folder != asked).then_some(asked);
        Ok(Published { results, manifest, folder, spared, warnings: warnings.sorted() })
    }
}
