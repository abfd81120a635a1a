//! `reproduce`.

use std::path::PathBuf;

use super::console::{self, Meter};
use super::opening::open_run;
use super::options::Threads;
use super::preparing::watched;
use super::signals;
use super::status::Status;
use crate::archive::{VERSION, Verdict, reproduce};
use crate::error::Error;
use crate::report::terminal::bullet;
use crate::report::words::numbers::counted;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of a run or study
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    arguments.threads.start()?;
    let stored = open_run(&arguments.folder)?;
    let (manifest, meter) = (&stored.manifest, Meter::new(0, stored.manifest.games));
    let verdict = watched(signals::catch_interrupts(), |watch| reproduce(&stored, watch, &|done| meter.show(done)))?;
    drop(meter);
    let Some(Verdict { differences, corrections }) = verdict else {
        console::remark(&"Interrupted, with no verdict.");
        return Ok(Status::Interrupted);
    };
    let versions = format!("It was written by liubo {}, and this is liubo {VERSION}.", manifest.program_version);
    let named = corrections.iter().map(|correction| bullet(&format!("{}: {}", correction.name, correction.says)));
    let named = named.collect::<Vec<_>>().join("\n");
    if differences.is_empty() {
        let games = counted(manifest.games * manifest.cases.len() as u64, "game");
        let played = format!("Reproduced: {games} played again from seed {}.", manifest.seed);
        return console::print(&if corrections.is_empty() {
            format!("{played} The games and the stored tables agree.")
        } else {
            format!(
                "{played} The games agree, and so do the stored tables but for corrected cells.\n{versions} These corrections have been made since:\n{named}"
            )
        });
    }
    let folder = arguments.folder.display();
    console::print(&format!("{folder} does not reproduce.\n  {}\n{versions}", differences.join("\n  ")))?;
    if !corrections.is_empty() {
        console::print(&format!("These corrections have been made since, and apply to it:\n{named}"))?;
    }
    Ok(Status::Different)
}
