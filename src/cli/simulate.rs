//! `run`, and the studies, which differ from it only in their cases.

use std::path::Path;

use super::console::{self, Meter};
use super::options::Play;
use super::preparing::watched;
use super::signals;
use super::status::Status;
use crate::archive::{Begun, Options, Order, Published, Start};
use crate::error::Error;
use crate::report::terminal;
use crate::report::words::numbers::whole;
use crate::study::Request;

pub fn run(request: Request, play: &Play) -> Result<Status, Error> {
    let order = Order {
        request,
        games: play.games,
        seed: play.seed,
        shard: play.shard,
        options: Options {
            max_turns: play.max_turns as u32,
            per_game: play.per_game,
            csv: play.csv,
            png: play.png,
            pdf: play.pdf,
            figures: play.figures,
            traffic: play.traffic,
            memory: play.memory,
            seconds_a_turn: play.seconds_a_turn,
        },
        out: play.out.clone(),
        replace: play.overwrite.replace(),
    };
    play.threads.start()?;
    let stop = signals::catch_interrupts();
    let Begun { mut recording, warnings, resumed } = order.begin(stop)?;
    console::remarks(&warnings);
    let going_on = |games| format!("Going on after game {} of {}", whole(games), whole(recording.games_due()));
    match resumed {
        Some(Start::AlreadyComplete) => return say_already_complete(recording.folder()),
        Some(Start::After(games)) => console::remark(&format_args!("{}.", going_on(games))),
        Some(Start::AfterSpared(games, folder)) => console::remark(&format_args!(
            "{}, from {}. You may delete that folder when this run is complete.",
            going_on(games),
            folder.display()
        )),
        Some(Start::Afresh) => console::remark(&"There is nothing to resume, so the run starts from its first game."),
        None => {}
    }
    let Some(()) = watched(stop, |watch| recording.prepare(watch))? else { return say_preparing_stopped() };
    let meter = Meter::new(recording.games_done(), recording.games_due());
    recording.play(stop, &|done| meter.show(done))?;
    drop(meter);
    let Some(published) = recording.finish()? else {
        console::remark(&"Interrupted before any game was finished. Nothing was written.");
        return Ok(Status::Interrupted);
    };
    conclude(published)
}

pub fn say_preparing_stopped() -> Result<Status, Error> {
    console::remark(
        &"Interrupted before the first game, so no folder was written. To go on, repeat the command: the cache keeps \
        the training so far, and the positions that are solved.",
    );
    Ok(Status::Interrupted)
}

pub fn say_already_complete(folder: &Path) -> Result<Status, Error> {
    console::print(&format!("The run in {} is already complete.", folder.display()))
}

/// Prints the summary, and says where the files are.
pub fn conclude(published: Published) -> Result<Status, Error> {
    let Published { results, manifest, folder, spared, warnings } = published;
    console::remarks(&warnings);
    let folder = folder.display();
    if let Some(spared) = spared {
        console::remark(&format_args!("The earlier run in {} is kept. This one goes to {folder}.", spared.display()));
    }
    let is_cut_short = !manifest.is_complete();
    if is_cut_short {
        let (done, due) = (whole(manifest.games), whole(manifest.games_due()));
        console::remark(&format_args!(
            "Interrupted after {done} of {due} games, which are saved as a shorter run. To go on, repeat the command with --resume."
        ));
    }
    let summary = terminal::summary(&results, &manifest.command_with_learned());
    let summary = format!("{summary}\n\nOpen report.html, or the tables, in {folder}");
    let printed =
        console::print(&summary).inspect_err(|_| console::remark(&format_args!("The results are saved in {folder}.")));
    // What stopped the run may be that its terminal has gone.
    if is_cut_short { Ok(Status::Interrupted) } else { printed }
}
