//! From what a user asks for to a run that is ready to play: its seed, its folder, and what it goes on from.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use rand::TryRng;
use rand::rngs::SysRng;

use super::command::as_word;
use super::earlier::{Earlier, seed_in, unfinished_under_runs};
use super::manifest::{Manifest, Options};
use super::publishing::{Destination, Replace, fresh_path};
use super::recording::{Recording, Start};
use crate::error::Error;
use crate::report::csv::Style;
use crate::sim::Seeding;
use crate::study::{Kind, Request, Schedule, Shard, Study, USUAL_MAX_TURNS, trial};
use crate::variant::diagnostic::{Diagnostic, Faults};

/// Spreadsheets round numbers past 15 digits, so a drawn seed has 12 at most.
const SEEDS: u64 = 1_000_000_000_000;

pub struct Order {
    pub request: Request,
    pub games: u64,
    /// With none, it is the seed of the run that is resumed, or else it is drawn.
    pub seed: Option<u64>,
    pub shard: Option<Shard>,
    pub options: Options,
    /// With none, it is the folder of the run that is resumed, or else a new one.
    pub out: Option<PathBuf>,
    pub replace: Replace,
}

pub struct Begun {
    pub recording: Recording,
    pub warnings: Vec<Diagnostic>,
    /// What was found, if the order was to resume.
    pub resumed: Option<Start>,
}

impl Order {
    /// Everything that can be refused is refused here, before any time is spent on the games.
    pub fn begin(&self, stop: &AtomicBool) -> Result<Begun, Error> {
        self.check_shard()?;
        let warnings = Faults::default();
        let study = self.request.build(&warnings)?;
        let (plan, folder) = self.plan(&study)?;
        let destination = Destination::prepare(&folder, self.replace, &warnings)?;
        let earlier = Earlier::survey(&plan, &destination)?;
        if !study.kind.compares() {
            trial(&study.cases[0].setup, stop)?.into_iter().for_each(|warning| warnings.push(warning));
        }
        let mut recording = Recording::new(study, plan, destination);
        let start = recording.go_on_from(earlier)?;
        let resumed = self.replace.resumes().then_some(start);
        Ok(Begun { recording, warnings: warnings.sorted(), resumed })
    }

    fn check_shard(&self) -> Result<(), Error> {
        match self.shard {
            Some(_) if self.seed.is_none() => Err(Error::new(
                "--shard needs --seed, or each shard would draw its own",
                "give every shard the same --seed",
            )),
            Some(shard) if shard.count > self.games => Err(Error::new(
                format!("{} games cannot be split into {} shards", self.games, shard.count),
                "use fewer shards, or more --games",
            )),
            _ => Ok(()),
        }
    }

    /// The run's manifest before any game is played, and its folder.
    fn plan(&self, study: &Study) -> Result<(Manifest, PathBuf), Error> {
        let seeding = Seeding { seed: self.seed.map_or_else(draw_seed, Ok)?, max_turns: self.options.max_turns };
        let schedule = Schedule { seeding, games: self.games, shard: self.shard };
        let mut plan = Manifest::plan(study, schedule, self.options, self.arguments());
        if let Some((folder, seed)) = self.run_to_resume(&plan) {
            plan.seed = self.seed.unwrap_or(seed);
            return Ok((plan, folder));
        }
        let folder = self.out.clone().unwrap_or_else(|| fresh_path(&folder_name(study, &plan)));
        Ok((plan, folder))
    }

    /// Its folder and its seed.
    fn run_to_resume(&self, plan: &Manifest) -> Option<(PathBuf, u64)> {
        match &self.out {
            _ if !self.replace.resumes() => None,
            Some(folder) => Some((folder.clone(), seed_in(folder, plan, self.replace)?)),
            None => unfinished_under_runs(plan, self.seed.is_some()),
        }
    }

    /// Whatever decides the tables, but for the games, the seed and the shard.
    fn arguments(&self) -> Vec<String> {
        let Self { request, options, .. } = self;
        let mut words: Vec<String> = request.variants.iter().map(|name| as_word(name)).collect();
        let mut add = |option: &str, value: String| words.extend([option.to_string(), value]);
        for (name, option) in &request.choices.readings {
            add("--reading", format!("{name}={option}"));
        }
        for (key, value) in &request.choices.sets {
            add("--set", format!("{key}={value}"));
        }
        for variation in &request.variations {
            add("--vary", format!("{}={}", variation.key, variation.values.join(",")));
        }
        for pairing in &request.pairings {
            add("--players", pairing.as_option());
        }
        if let Some(claims) = &request.claims {
            add("--claims", as_word(claims));
        }
        if let Some(seconds) = request.seconds_a_turn {
            add("--seconds-a-turn", seconds.to_string());
        }
        if let Some(effort) = request.effort {
            add("--effort", effort.0.to_string());
        }
        if options.max_turns != USUAL_MAX_TURNS {
            add("--max-turns", options.max_turns.to_string());
        }
        if let Some(style) =
            clap::ValueEnum::to_possible_value(&options.csv).filter(|_| options.csv != Style::default())
        {
            add("--csv", style.get_name().into());
        }
        if let Some(memory) = options.memory {
            add("--memory", memory.to_string());
        }
        words.extend(request.is_profiled.then(|| "--profile".into()));
        words.extend(options.traffic.then(|| "--traffic".into()));
        words.extend(options.per_game.then(|| "--per-game".into()));
        words
    }
}

pub fn draw_seed() -> Result<u64, Error> {
    SysRng
        .try_next_u64()
        .map(|word| word % SEEDS)
        .map_err(|error| Error::new(format!("cannot draw a seed: {error}"), "give one with --seed"))
}

fn folder_name(study: &Study, plan: &Manifest) -> String {
    let kind = if study.kind == Kind::Run { "" } else { study.kind.name() };
    let name: String = study.cases[0].setup.variant().label.name.chars().take(24).collect();
    format!(
        "{kind} {name} {} {}",
        plan.seed,
        plan.shard.map(|shard| format!("shard {}", shard.index)).unwrap_or_default()
    )
}
