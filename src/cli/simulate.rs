//! `run`, and the studies, which differ from it only in their cases.

use super::console::{self, Meter};
use super::options::{Play, Subject};
use super::status::Status;
use crate::archive::{Begun, Options, Order, Published, Replace, Start};
use crate::error::Error;
use crate::report::terminal;
use crate::report::words::numbers::whole;
use crate::study::{Kind, Request, Variation};

pub fn run(
    kind: Kind,
    variants: Vec<String>,
    variations: Vec<Variation>,
    subject: &Subject,
    play: &Play,
) -> Result<Status, Error> {
    let order = Order {
        request: Request { kind, variants, choices: subject.choices()?, variations, pairings: play.players.clone() },
        games: play.games,
        seed: play.seed,
        shard: play.shard,
        options: Options { max_turns: play.max_turns as u32, per_game: play.per_game, csv: play.csv, png: play.png },
        out: play.out.clone(),
        replace: match (play.force, play.resume) {
            (true, _) => Replace::ByForce,
            (_, true) => Replace::ByResuming,
            _ => Replace::Nothing,
        },
    };
    play.threads.start()?;
    let stop = console::catch_interrupts();
    let Begun { mut recording, warnings, resumed } = order.begin(stop)?;
    console::remarks(&warnings);
    match resumed {
        Some(Start::AlreadyComplete) => {
            return console::print(&format!("The run in {} is already complete.", recording.folder().display()));
        }
        Some(Start::After(games)) => {
            console::remark(&format_args!("Going on after game {} of {}.", whole(games), whole(recording.games_due())))
        }
        Some(Start::Afresh) => console::remark(&"There is nothing to resume, so the run starts from its first game."),
        None => {}
    }
    let meter = Meter::new(recording.games_done(), recording.games_due());
    recording.play(stop, &|done| meter.show(done))?;
    drop(meter);
    conclude(recording.finish()?)
}

/// Prints the summary, and says where the files are.
pub fn conclude(published: Option<Published>) -> Result<Status, Error> {
    let Some(Published { results, manifest, folder, spared }) = published else {
        console::remark(&"Interrupted before any game was finished. Nothing was written.");
        return Ok(Status::Interrupted);
    };
    let folder = folder.display();
    if let Some(spared) = spared {
        console::remark(&format_args!("The earlier run in {} is kept. This one goes to {folder}.", spared.display()));
    }
    let is_cut_short = manifest.games < manifest.games_due();
    if is_cut_short {
        let (done, due) = (whole(manifest.games), whole(manifest.games_due()));
        console::remark(&format_args!(
            "Interrupted after {done} of {due} games, which are saved as a shorter run. To go on, repeat the command with --resume and this folder as --out."
        ));
    }
    console::print(&format!("{}\n\nOpen report.html, or the tables, in {folder}", terminal::summary(&results)))
        .inspect_err(|_| console::remark(&format_args!("The results are saved in {folder}.")))?;
    Ok(if is_cut_short { Status::Interrupted } else { Status::Done })
}
