//! The options that several commands share.

use std::path::PathBuf;

use super::console;
use crate::archive::Replace;
use crate::error::Error;
use crate::players::Pairing;
use crate::report::csv::Style;
use crate::report::figures;
use crate::solve::Bytes;
use crate::study::{HIGHEST_SEED, MOST_GAMES, MOST_TURNS, Shard, USUAL_GAMES, USUAL_MAX_TURNS};
use crate::variant::Choices;
use crate::variant::name::fold;
use crate::variant::numeral::count;

const MOST_THREADS: u64 = 1024;
/// Idle threads look for work at every other thread, so far more threads than cores can take all the time there is.
const MOST_THREADS_FOR_A_CORE: usize = 4;

/// What changes the rules.
#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct Subject {
    /// Choose an option for one of the variant's readings. Repeats
    #[arg(long, value_name = "NAME=OPTION", value_parser = pair)]
    reading: Vec<(String, String)>,
    /// Change any key of the file, such as throw.flat_chance=0.6. Repeats
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
}

impl Subject {
    pub fn choices(&self) -> Result<Choices, Error> {
        for (option, pairs) in [("--reading", &self.reading), ("--set", &self.set)] {
            let mut seen = std::collections::HashSet::new();
            if let Some((key, _)) = pairs.iter().find(|(key, _)| !seen.insert(fold(key))) {
                return Err(Error::new(
                    format!("{option} {key} is given twice"),
                    "give it once; `liubo sweep --vary` tries several values",
                ));
            }
        }
        Ok(Choices { readings: self.reading.clone(), sets: self.set.clone(), removals: Vec::new() })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Games")]
pub struct Play {
    /// How many games, in each case. 1000000, 1_000_000, "1,000,000" and 1e6 are the same
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES, value_parser = count::<1, MOST_GAMES>, allow_negative_numbers = true)]
    pub games: u64,
    /// The seed that fixes every game [default: drawn, printed and recorded]
    #[arg(long, value_name = "N", value_parser = count::<0, HIGHEST_SEED>, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// random, greedy, search, learned, challenger or perfect, as in learned:EFFORT or learned#2, with any habits: +never=RULE, +always=RULE, +careless=N. Two different players, as in "greedy,random", swap seats each game. Repeats [default: greedy]
    #[arg(long, value_name = "A[,B]")]
    pub players: Vec<Pairing>,
    /// A game that lasts this many turns is counted as unfinished
    #[arg(long, value_name = "N", default_value_t = USUAL_MAX_TURNS.into(), value_parser = count::<1, { MOST_TURNS as u64 }>, allow_negative_numbers = true)]
    pub max_turns: u64,
    #[command(flatten)]
    pub threads: Threads,
    /// The most memory for solving, as `solve` and the `perfect` player do [default: 4G]
    #[arg(long, value_name = "AMOUNT")]
    pub memory: Option<Bytes>,
    /// Play only part I of N, for a job runner. `liubo merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<Shard>,
    /// The folder to write [default: a new one under runs/]
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub out: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Output")]
    pub overwrite: Overwrite,
    /// Measure how the game plays: changes of lead, comebacks, luck against skill, and what each option is worth. It changes no game, and trains `learned` to judge the chances
    #[arg(long, help_heading = "Output")]
    pub profile: bool,
    /// Also tell lengths in minutes, if a turn takes this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help_heading = "Output")]
    pub seconds_a_turn: Option<f64>,
    /// Count how often pieces go along each path of the board, for links.csv and a figure
    #[arg(long, help_heading = "Output")]
    pub traffic: bool,
    /// Add games.csv, with a row for each game
    #[arg(long, help_heading = "Output")]
    pub per_game: bool,
    /// How to write the tables
    #[arg(long, value_name = "STYLE", value_enum, default_value_t, ignore_case = true, help_heading = "Output")]
    pub csv: Style,
    /// Also write each figure as a PNG, at 300 dpi
    #[arg(long, help_heading = "Figures")]
    pub png: bool,
    /// Also write each figure as a PDF
    #[arg(long, help_heading = "Figures")]
    pub pdf: bool,
    #[command(flatten)]
    pub figures: figures::Style,
}

/// What to do about an earlier run in the same folder.
#[derive(clap::Args)]
pub struct Overwrite {
    /// Replace what liubo wrote in that folder before. Files that you have edited are kept
    #[arg(long)]
    force: bool,
    /// Go on after an interrupt or a kill: add this to the same command
    #[arg(long)]
    resume: bool,
}

impl Overwrite {
    pub fn replace(&self) -> Replace {
        match (self.resume, self.force) {
            (false, false) => Replace::Nothing,
            (true, false) => Replace::ByResuming,
            (false, true) => Replace::ByForce,
            (true, true) => Replace::ByResumingOrForce,
        }
    }
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use, up to four for each core. It never changes a result [default: all cores]
    #[arg(long, value_name = "N", value_parser = count::<1, MOST_THREADS>)]
    threads: Option<u64>,
}

impl Threads {
    pub fn start(&self) -> Result<(), Error> {
        let asked = self.threads.unwrap_or(0) as usize;
        let most = std::thread::available_parallelism().map_or(1, usize::from) * MOST_THREADS_FOR_A_CORE;
        if asked > most {
            console::remark(&format_args!("Using {most} threads, as more would only be slower on this computer."));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(asked.min(most));
        pool.build_global()
            .map_err(|error| Error::new(format!("cannot start the threads: {error}"), "ask for fewer with --threads"))
    }
}

fn seconds(text: &str) -> Result<f64, String> {
    const AN_HOUR: f64 = 3600.0;
    let seconds = text.trim().parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= AN_HOUR);
    seconds.ok_or_else(|| "write a number of seconds above 0 and up to 3600, such as 20 or 7.5".into())
}

fn pair(text: &str) -> Result<(String, String), String> {
    let (key, value) = text
        .split_once('=')
        .ok_or("write it with an equals sign, as in five-stones=literal or throw.flat_chance=0.6")?;
    Ok((key.trim().into(), value.trim().into()))
}

fn shard(text: &str) -> Result<Shard, String> {
    let numbers =
        text.split_once('/').and_then(|(index, count)| index.trim().parse().ok().zip(count.trim().parse().ok()));
    let shard =
        numbers.map(|(index, count)| Shard { index, count }).filter(|shard| (1..=shard.count).contains(&shard.index));
    shard.ok_or_else(|| "write I/N with I from 1 to N, as in 3/8".into())
}
