//! `run.toml`: everything that is needed to play a run again, and to tell whether its files have changed.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::corrections;
use super::hash::sha256;
use super::report_hashes::{self, Hashes};
use super::seal::Seal;
use super::weights;
use crate::error::{At, Error};
use crate::players::Player;
use crate::report::csv::Style;
use crate::report::figures;
use crate::sim::{Seeding, Tally};
use crate::solve::Bytes;
use crate::study::{Kind, Schedule, Shard, Study};

pub const FILE: &str = "run.toml";
pub const CLAIMS: &str = "claims.toml";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    /// Of the release that played the games.
    pub program_version: String,
    /// The named corrections that release had. 0.1.0 had none.
    #[serde(default)]
    pub corrections: Vec<String>,
    /// The release that joined the shards, if it was a later one.
    pub merged_by: Option<String>,
    pub command: Kind,
    /// The variants, readings and changes, as they were typed. Only the command in a report is made from them.
    pub arguments: Vec<String>,
    pub seed: u64,
    /// In each case, in this folder.
    pub games: u64,
    /// Over all shards. More than `games` in a shard, or after an interrupt.
    pub games_asked: u64,
    /// For a reader. The program works it out from the shard.
    pub first_game: u64,
    pub digest: String,
    pub varied: Vec<String>,
    /// The page, the workbook, the figures, and the file of their hashes.
    pub other_files: Vec<String>,
    pub shard: Option<Shard>,
    pub options: Options,
    pub cases: Vec<CaseEntry>,
    /// Each file with its SHA-256, as are the next two. Any claims are among the variants.
    pub variants: BTreeMap<String, String>,
    pub tables: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub weights: BTreeMap<String, String>,
    /// These have a file of their own, and `reproduce` ignores them.
    #[serde(skip)]
    pub reports: Hashes,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub max_turns: u32,
    pub per_game: bool,
    pub csv: Style,
    pub png: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pdf: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub traffic: bool,
    /// For solving, if it was given. It changes no result.
    pub memory: Option<Bytes>,
    pub seconds_a_turn: Option<f64>,
    #[serde(default, skip_serializing_if = "figures::Style::is_usual")]
    pub figures: figures::Style,
}

impl Options {
    /// Of those that only change how the results are shown.
    pub fn looks_that_differ(self, other: Self) -> Vec<&'static str> {
        let differences = [
            (self.png != other.png, "--png"),
            (self.pdf != other.pdf, "--pdf"),
            (self.seconds_a_turn != other.seconds_a_turn, "--seconds-a-turn"),
            (self.figures != other.figures, "the style of their figures"),
        ];
        differences.into_iter().filter(|(differs, _)| *differs).map(|(_, what)| what).collect()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CaseEntry {
    pub case: usize,
    pub variant: String,
    pub file: String,
    /// A and B, with their versions.
    pub players: [String; 2],
    /// The files of those that have learned.
    pub weights_of_a: Option<String>,
    pub weights_of_b: Option<String>,
    /// Who judges the chances, if the games are profiled.
    pub judge: Option<String>,
    pub weights_of_judge: Option<String>,
    pub baseline: Option<usize>,
    /// For each of `Manifest::varied`.
    pub values: Vec<String>,
    pub changes: Vec<String>,
    pub readings: BTreeMap<String, String>,
}

impl CaseEntry {
    pub fn weights(&self) -> [Option<&str>; 3] {
        [&self.weights_of_a, &self.weights_of_b, &self.weights_of_judge].map(Option::as_deref)
    }
}

/// One digest for the games of all cases.
pub fn digest(tallies: &[Tally]) -> String {
    sha256(&tallies.iter().flat_map(|tally| tally.digest.to_le_bytes()).collect::<Vec<u8>>())
}

impl Manifest {
    /// For a run that has yet to be played.
    pub fn plan(study: &Study, schedule: Schedule, options: Options, arguments: Vec<String>) -> Self {
        let (mut files, mut variants) = (BTreeMap::new(), BTreeMap::new());
        let mut weights = weights::file_names(&study.cases).into_iter();
        let cases = study.cases.iter().zip(&study.values).zip(1..).map(|((case, values), number)| {
            let [weights_of_a, weights_of_b, weights_of_judge] = weights.next().unwrap_or_default();
            let variant = case.setup.variant();
            let file = files.entry(Arc::as_ptr(&case.setup)).or_insert_with(|| {
                if number == 1 { "variant.toml".into() } else { format!("variants/case-{number}.toml") }
            });
            variants.entry(file.clone()).or_insert_with(|| sha256(variant.resolved.as_bytes()));
            CaseEntry {
                case: number,
                variant: variant.label.name.clone(),
                file: file.clone(),
                players: [case.pairing.a.versioned(), case.pairing.b.versioned()],
                weights_of_a,
                weights_of_b,
                judge: case.probes.judge.map(Player::versioned),
                weights_of_judge,
                baseline: case.baseline.map(|index| index + 1),
                values: values.clone(),
                changes: variant.changes.clone(),
                readings: variant
                    .readings
                    .iter()
                    .map(|reading| (reading.name.clone(), reading.chosen().label.name.clone()))
                    .collect(),
            }
        });
        let cases = cases.collect();
        variants.extend(study.tests.as_ref().map(|tests| (CLAIMS.into(), sha256(tests.claims.text.as_bytes()))));
        Self {
            cases,
            variants,
            format: FORMAT,
            program_version: VERSION.into(),
            corrections: corrections::all().map(|correction| correction.name.into()).collect(),
            merged_by: None,
            command: study.kind,
            arguments,
            seed: schedule.seeding.seed,
            games: 0,
            games_asked: schedule.games,
            first_game: schedule.range().start,
            digest: String::new(),
            varied: study.varied.clone(),
            other_files: Vec::new(),
            shard: schedule.shard,
            options,
            tables: BTreeMap::new(),
            weights: BTreeMap::new(),
            reports: BTreeMap::new(),
        }
    }

    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(FILE);
        if !path.is_file() {
            return Err(Error::new(
                format!("`{}` is not a run folder: it has no {FILE}", folder.display()),
                "give the folder that a run or a study wrote, such as one under `runs`",
            ));
        }
        let text = String::from_utf8_lossy(&std::fs::read(&path).reading(&path)?).into_owned();
        let damaged = |why: &str| {
            Error::new(format!("`{}` is damaged: {why}", path.display()), "put back the file as liubo wrote it")
        };
        let table: toml::Table = toml::from_str(&text).map_err(|error| damaged(error.message()))?;
        if table.get("format").and_then(toml::Value::as_integer).is_some_and(|format| format > FORMAT.into()) {
            return Err(Error::new(
                format!("`{}` was written by a newer release of liubo", path.display()),
                "install the release that its `program_version` names, or a later one",
            ));
        }
        let manifest: Self = table.try_into().map_err(|error: toml::de::Error| damaged(error.message()))?;
        let manifest = Self { reports: report_hashes::read(folder), ..manifest };
        manifest.flaw().map_or(Ok(manifest), |flaw| Err(damaged(flaw)))
    }

    /// What would send the program outside the folder, or outside its lists.
    fn flaw(&self) -> Option<&'static str> {
        let is_inside = |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let is_sound = |(index, case): (usize, &CaseEntry)| {
            case.baseline.is_none_or(|baseline| (1..=index).contains(&baseline))
                && case.values.len() == self.varied.len()
                && self.variants.contains_key(&case.file)
                && case.weights().iter().flatten().all(|name| self.weights.contains_key(*name))
        };
        let has_sound_shard = self.shard.is_none_or(|shard| (1..=shard.count).contains(&shard.index));
        if !self.files().all(is_inside) {
            Some("it names a file outside its folder")
        } else if self.cases.is_empty() || !self.cases.iter().enumerate().all(is_sound) {
            Some("its cases do not fit together")
        } else if !has_sound_shard
            || self.games_asked > crate::study::MOST_GAMES
            || self.games == 0
            || self.games > self.games_due()
        {
            Some("its numbers of games do not fit together")
        } else {
            (!(1..=crate::study::MOST_TURNS).contains(&self.options.max_turns))
                .then_some("its turn limit is out of range")
        }
    }

    pub fn to_toml(&self) -> Result<String, Error> {
        let text = toml::to_string(self)
            .map_err(|error| Error::new(format!("cannot write {FILE}: {error}"), "please report this"))?;
        let heading = "# Written by liubo. `liubo reproduce FOLDER` plays these games again and checks the tables.";
        Ok(Seal::Plain.put_on(&format!("{heading}\n{text}")))
    }

    pub fn schedule(&self) -> Schedule {
        Schedule {
            seeding: Seeding { seed: self.seed, max_turns: self.options.max_turns },
            games: self.games_asked,
            shard: self.shard,
        }
    }

    /// How many games the folder holds once it is complete.
    pub fn games_due(&self) -> u64 {
        let range = self.schedule().range();
        range.end - range.start
    }

    pub fn is_complete(&self) -> bool {
        self.games == self.games_due()
    }

    pub fn hash_of(&self, name: &str) -> Option<&str> {
        let all = [&self.tables, &self.variants, &self.weights, &self.reports];
        all.iter().find_map(|hashes| hashes.get(name)).map(String::as_str)
    }

    /// Every file of the folder but this one.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let hashed = [&self.variants, &self.tables, &self.weights].into_iter().flat_map(BTreeMap::keys);
        hashed.chain(&self.other_files).map(String::as_str)
    }

    /// The first way in which two plans are not for the very same games.
    pub fn difference_from(&self, other: &Self) -> Option<String> {
        self.mismatch(other).or_else(|| (self.shard != other.shard).then(|| "--shard differs".into()))
    }

    /// The first way in which two plans are not parts of one run.
    pub fn mismatch(&self, other: &Self) -> Option<String> {
        let players = |manifest: &Self| manifest.cases.iter().map(|case| case.players.clone()).collect::<Vec<_>>();
        let differences = [
            (
                self.program_version != other.program_version || self.corrections != other.corrections,
                format!(
                    "they were played by different releases of liubo ({} and {})",
                    self.program_version, other.program_version
                ),
            ),
            (
                self.command != other.command,
                format!("the commands differ ({} and {})", self.command.name(), other.command.name()),
            ),
            (self.seed != other.seed, format!("the seeds differ ({} and {})", self.seed, other.seed)),
            (
                self.games_asked != other.games_asked,
                format!("--games differs ({} and {})", self.games_asked, other.games_asked),
            ),
            (self.options.max_turns != other.options.max_turns, "--max-turns differs".into()),
            (self.options.per_game != other.options.per_game, "--per-game differs".into()),
            (self.options.csv != other.options.csv, "--csv differs".into()),
            (self.variants.get(CLAIMS) != other.variants.get(CLAIMS), "the claims differ".into()),
            (
                self.cases.iter().zip(&other.cases).any(|(a, b)| a.judge.is_some() != b.judge.is_some()),
                "--profile differs".into(),
            ),
            (self.options.traffic != other.options.traffic, "--traffic differs".into()),
            (self.variants != other.variants, "the rules differ".into()),
            (players(self) != players(other), "the players differ".into()),
            (
                // A plan has none yet.
                self.weights != other.weights && !self.weights.is_empty() && !other.weights.is_empty(),
                "the players' weights differ".into(),
            ),
            (self.cases != other.cases || self.varied != other.varied, "the cases differ".into()),
        ];
        differences.into_iter().find(|(differs, _)| *differs).map(|(_, how)| how)
    }
}
