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
use crate::error::{At, Error};
use crate::players::{Network, Pairing};
use crate::sim::{Case, Setup, Tally};
use crate::study::{Study, Tests, tests};
use crate::variant::claims::Claims;
use crate::variant::diagnostic::Faults;
use crate::variant::model::Variant;
use crate::variant::source::is_held_open;
use crate::variant::{Choices, Draft};

pub struct Stored {
    pub folder: PathBuf,
    pub manifest: Manifest,
}

impl Stored {
    /// If a kill left the run's files on their way into the folder, they are first brought in.
    pub fn open(folder: &Path, warnings: &Faults) -> Result<Self, Error> {
        let has_run = || folder.join(manifest::FILE).is_file();
        if !has_run() {
            recover(folder, warnings)?;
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
        let refusal = |why: String| {
            Error::new(
                format!("`{}` cannot be played: {why}", self.folder.display()),
                "install the release that its run.toml names, or a later one",
            )
        };
        let player = |name: &String| name.parse().map_err(refusal);
        let pairing =
            Pairing { a: player(&entry.players[0])?, b: player(&entry.players[1])? }.checked().map_err(refusal)?;
        let mut case = Case::new(setup, pairing, entry.baseline.map(|number| number - 1));
        case.probes.counts_traffic = self.manifest.options.traffic;
        case.probes.judge = entry.judge.as_ref().map(|name| name.parse().map_err(refusal)).transpose()?;
        self.lend_weights(entry, &case)?;
        Ok(case)
    }

    /// `case` is the entry's, or one with the same rules and players.
    pub(super) fn lend_weights(&self, entry: &CaseEntry, case: &Case) -> Result<(), Error> {
        let (rules, knowledge) = (case.setup.rules.view(), &case.setup.knowledge);
        let seats = entry.weights().into_iter().zip(case.learners());
        for (name, learner) in seats.filter_map(|(name, learner)| name.zip(learner)) {
            if knowledge.network(&learner).is_some() {
                continue;
            }
            let path = self.require_unchanged(name)?;
            let network = Network::from_bytes(rules, learner.rival.is_some(), &std::fs::read(&path).reading(&path)?);
            let misfit = || {
                let problem = format!("`{}` does not hold weights for these rules and this player", path.display());
                Error::new(problem, "put back the folder as liubo wrote it, or run the games again")
            };
            knowledge.add_network(learner, network.ok_or_else(misfit)?);
        }
        Ok(())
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
        let tests = self.manifest.variants.contains_key(manifest::CLAIMS).then(|| self.tests()).transpose()?;
        for (case, tests) in cases.iter_mut().zip(tests.iter().cycle()) {
            case.probes.sights = tests.sights_in(case.setup.variant());
        }
        let Manifest { command, varied, options, .. } = &self.manifest;
        Ok(Study {
            kind: *command,
            cases,
            varied: varied.clone(),
            values,
            tests,
            seconds_a_turn: options.seconds_a_turn,
        })
    }

    fn tests(&self) -> Result<Tests, Error> {
        let path = self.require_unchanged(manifest::CLAIMS)?;
        let text = std::fs::read_to_string(&path).reading(&path)?;
        Ok(tests(&Faults::default(), |faults| Claims::from_text(&path.display().to_string(), &text, faults))?)
    }

    /// The corrections that were made after this run, and that can change a case's games.
    pub fn corrections_of_play(&self, case: &Case) -> Vec<&'static str> {
        let made_since = corrections::other_than(&self.manifest.corrections).into_iter();
        made_since.filter(|it| it.can_change_games_of(&case.setup)).map(|it| it.name).collect()
    }

    /// Only a shard or an interrupted run has them.
    pub fn tallies(&self) -> Result<Vec<Tally>, Error> {
        let path = self.require_unchanged(TALLIES)?;
        let mut tallies: Vec<Tally> = serde_json::from_slice(&std::fs::read(&path).reading(&path)?).reading(&path)?;
        tallies.iter_mut().for_each(Tally::fill_in_draws);
        Ok(tallies)
    }
}
