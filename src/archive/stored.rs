//! A run folder, read back.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::contents::TALLIES;
use super::corrections;
use super::edits::Condition;
use super::manifest::{self, CaseEntry, Manifest};
use super::publishing::{recover, staged_for, staging_folders};
use crate::error::{At, Error, is_held_open};
use crate::players::Pairing;
use crate::sim::{Case, Setup, Tally};
use crate::study::Study;
use crate::variant::diagnostic::Faults;
use crate::variant::model::Variant;
use crate::variant::{Choices, Draft};

pub struct Stored {
    pub folder: PathBuf,
    pub manifest: Manifest,
}

impl Stored {
    /// If a kill left the run's files on their way into the folder, they are first brought in.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let has_run = || folder.join(manifest::FILE).is_file();
        if !has_run() {
            recover(folder, &Faults::default())?;
        }
        let meant = staged_for(folder);
        if !has_run() && staging_folders(&meant).iter().any(|staging| staging.is_dir()) {
            return Err(Error::new(
                format!("the run into `{}` is under way, or was cut short", meant.display()),
                "wait for it, or finish it by repeating its command with --resume",
            ));
        }
        Ok(Self { folder: folder.into(), manifest: Manifest::read(folder)? })
    }

    /// How a file differs from what was written, if it does.
    pub fn change_in(&self, name: &str) -> Option<&'static str> {
        let path = self.folder.join(name);
        if !path.is_file() {
            return Some("is missing");
        }
        let first_byte = std::fs::File::open(&path).and_then(|mut file| file.read(&mut [0]));
        if first_byte.is_err_and(|error| is_held_open(&error)) {
            return Some("cannot be read until you close the program that has it open");
        }
        let condition = Condition::by_hash(&path, self.manifest.hash_of(name));
        (condition != Condition::AsWritten).then_some("has been changed since it was written")
    }

    pub fn is_intact(&self) -> bool {
        let mut hashed = self.manifest.files().filter(|name| self.manifest.hash_of(name).is_some());
        hashed.all(|name| self.change_in(name).is_none())
    }

    pub fn require_unchanged(&self, name: &str) -> Result<PathBuf, Error> {
        let path = self.folder.join(name);
        self.change_in(name).map_or(Ok(path.clone()), |change| {
            Err(Error::new(
                format!("`{}` {change}", path.display()),
                "put back the file as liubo wrote it, or run the games again",
            ))
        })
    }

    pub fn case(&self, entry: &CaseEntry) -> Result<Case, Error> {
        let path = self.require_unchanged(&entry.file)?;
        let variant = Draft::from_text(&path.display().to_string(), &std::fs::read_to_string(&path).reading(&path)?)?
            .resolve(&Choices::default())?;
        self.seat(entry, Arc::new(Setup::as_stored(Variant { changes: entry.changes.clone(), ..variant })?))
    }

    fn seat(&self, entry: &CaseEntry, setup: Arc<Setup>) -> Result<Case, Error> {
        let player = |name: &String| {
            name.parse().map_err(|why| {
                Error::new(
                    format!("`{}` cannot be played: {why}", self.folder.display()),
                    "install the release that its run.toml names, or a later one",
                )
            })
        };
        Ok(Case {
            setup,
            pairing: Pairing { a: player(&entry.players[0])?, b: player(&entry.players[1])? },
            baseline: entry.baseline.map(|number| number - 1),
        })
    }

    pub fn study(&self) -> Result<Study, Error> {
        let mut setups: HashMap<&str, Arc<Setup>> = HashMap::new();
        let mut cases = Vec::new();
        for entry in &self.manifest.cases {
            let case = setups
                .get(entry.file.as_str())
                .map_or_else(|| self.case(entry), |setup| self.seat(entry, Arc::clone(setup)))?;
            setups.insert(&entry.file, Arc::clone(&case.setup));
            cases.push(case);
        }
        let values = self.manifest.cases.iter().map(|entry| entry.values.clone()).collect();
        Ok(Study { kind: self.manifest.command, cases, varied: self.manifest.varied.clone(), values })
    }

    /// The corrections that were made after this run, and that can change a case's games.
    pub fn corrections_of_play(&self, case: &Case) -> Vec<&'static str> {
        let made_since = corrections::other_than(&self.manifest.corrections).into_iter();
        made_since.filter(|it| it.can_change_games_of(&case.setup)).map(|it| it.name).collect()
    }

    /// Only a shard or an interrupted run has them.
    pub fn tallies(&self) -> Result<Vec<Tally>, Error> {
        let path = self.require_unchanged(TALLIES)?;
        serde_json::from_slice(&std::fs::read(&path).reading(&path)?).reading(&path)
    }
}
