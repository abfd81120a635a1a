//! `run`, and the studies, which differ from it only in their cases.

use std::path::Path;

use super::Status;
use super::console::{self, Meter};
use super::options::{Play, Subject};
use crate::error::Error;
use crate::report::folder::{Destination, Manifest, Options, Recording, Replace, Start, find_unfinished, fresh_path};
use crate::report::terminal;
use crate::report::words::numbers::whole;
use crate::sim::Seeding;
use crate::study::{Kind, Request, Results, Schedule, Study, USUAL_MAX_TURNS, Variation, trial};
use crate::variant::diagnostic::Faults;

/// Spreadsheets round numbers past 15 digits, so a drawn seed has 12 at most.
const SEEDS: u64 = 1_000_000_000_000;

pub fn run(
    kind: Kind,
    variants: Vec<String>,
    variations: Vec<Variation>,
    subject: &Subject,
    play: &Play,
) -> Result<Status, Error> {
    let request = Request { kind, variants, choices: subject.choices()?, variations, pairings: play.players.clone() };
    check_shard(play)?;
    play.threads.start()?;
    let warnings = Faults::default();
    let study = request.build(&warnings)?;
    let options = Options { max_turns: play.max_turns as u32, per_game: play.per_game, csv: play.csv, png: play.png };
    let seeding = Seeding { seed: play.seed.map_or_else(draw_seed, Ok)?, max_turns: options.max_turns };
    let mut plan = Manifest::plan(
        &study,
        Schedule { seeding, games: play.games, shard: play.shard },
        options,
        arguments(&request, play),
    );
    let earlier = play.resume.then(|| find_unfinished(play.out.as_deref(), &plan, play.seed.is_some())).flatten();
    plan.seed = play.seed.or(earlier.as_ref().map(|(_, seed)| *seed)).unwrap_or(plan.seed);
    let path =
        play.out.clone().or(earlier.map(|(path, _)| path)).unwrap_or_else(|| fresh_path(&folder_name(&study, &plan)));
    let replace = if play.force {
        Replace::ByForce
    } else if play.resume {
        Replace::ByResuming
    } else {
        Replace::Nothing
    };

    let stop = console::catch_interrupts();
    let destination = Destination::prepare(&path, replace)?;
    if kind == Kind::Run {
        trial(&study.cases[0].setup).into_iter().for_each(|warning| warnings.push(warning));
    }
    let (due, mut recording) = (plan.games_due(), Recording::new(study, plan, destination)?);
    console::remarks(&warnings.sorted());
    match play.resume.then(|| recording.resume()).transpose()? {
        Some(Start::AlreadyComplete) => {
            return console::print(&format!("The run in {} is already complete.", path.display()));
        }
        Some(Start::After(games)) => {
            console::remark(&format_args!("Going on after game {} of {}.", whole(games), whole(due)))
        }
        Some(Start::Afresh) => console::remark(&"There is nothing to resume, so the run starts from its first game."),
        None => {}
    }
    let meter = Meter::new(recording.games_done(), due);
    recording.play(stop, &|done| meter.show(done))?;
    drop(meter);
    let elsewhere = recording.spare_earlier_run();
    if let Some(elsewhere) = &elsewhere {
        console::remark(&format_args!(
            "The earlier run in {} is kept. This one goes to {}.",
            path.display(),
            elsewhere.display()
        ));
    }
    conclude(recording.finish()?, &elsewhere.unwrap_or(path))
}

/// Prints the summary, and says where the files are.
pub fn conclude(finished: Option<(Results, Manifest)>, path: &Path) -> Result<Status, Error> {
    let Some((results, manifest)) = finished else {
        console::remark(&"Interrupted before any game was finished. Nothing was written.");
        return Ok(Status::Interrupted);
    };
    let is_cut_short = manifest.games < manifest.games_due();
    if is_cut_short {
        let (done, due) = (whole(manifest.games), whole(manifest.games_due()));
        console::remark(&format_args!(
            "Interrupted after {done} of {due} games, which are saved as a shorter run. To go on, repeat the command with --resume and this folder as --out."
        ));
    }
    console::print(&format!(
        "{}\n\nOpen report.html, or the tables, in {}",
        terminal::summary(&results),
        path.display()
    ))
    .inspect_err(|_| console::remark(&format_args!("The results are saved in {}.", path.display())))?;
    Ok(if is_cut_short { Status::Interrupted } else { Status::Done })
}

fn check_shard(play: &Play) -> Result<(), Error> {
    match play.shard {
        Some(_) if play.seed.is_none() => Err(Error::new(
            "--shard needs --seed, or each shard would draw its own",
            "give every shard the same --seed",
        )),
        Some(shard) if shard.count > play.games => Err(Error::new(
            format!("{} games cannot be split into {} shards", play.games, shard.count),
            "use fewer shards, or more --games",
        )),
        _ => Ok(()),
    }
}

fn draw_seed() -> Result<u64, Error> {
    getrandom::u64()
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

/// Whatever decides the tables, but for the games, the seed and the shard.
fn arguments(request: &Request, play: &Play) -> Vec<String> {
    let mut words = request.variants.clone();
    let mut add = |option: &str, value: String| words.extend([option.to_string(), value]);
    request.choices.readings.iter().for_each(|(name, option)| add("--reading", format!("{name}={option}")));
    request.choices.sets.iter().for_each(|(key, value)| add("--set", format!("{key}={value}")));
    request
        .variations
        .iter()
        .for_each(|variation| add("--vary", format!("{}={}", variation.key, variation.values.join(","))));
    request.pairings.iter().for_each(|pairing| add("--players", pairing.as_option()));
    if play.max_turns != u64::from(USUAL_MAX_TURNS) {
        add("--max-turns", play.max_turns.to_string());
    }
    if let Some(style) = clap::ValueEnum::to_possible_value(&play.csv).filter(|_| play.csv != Default::default()) {
        add("--csv", style.get_name().into());
    }
    words.extend(play.per_game.then(|| "--per-game".into()));
    words
}
