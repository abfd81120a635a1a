//! `reproduce`.

use std::path::PathBuf;

use super::Status;
use super::console::{self, Meter};
use super::options::Threads;
use crate::error::Error;
use crate::report::folder::{Stored, VERSION, reproduce};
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
    let stored = Stored::open(&arguments.folder)?;
    let (manifest, meter) = (&stored.manifest, Meter::new(0, stored.manifest.games));
    let differences = reproduce(&stored, console::catch_interrupts(), &|done| meter.show(done))?;
    drop(meter);
    match differences.as_deref() {
        None => {
            console::remark(&"Interrupted, with no verdict.");
            Ok(Status::Interrupted)
        }
        Some([]) => {
            let games = counted(manifest.games * manifest.cases.len() as u64, "game");
            console::print(&format!(
                "Reproduced: {games} played again from seed {}. The games and the stored tables agree.",
                manifest.seed
            ))
        }
        Some(differences) => {
            let versions =
                format!("It was written by liubo {}, and this is liubo {VERSION}.", manifest.program_version);
            console::print(&format!(
                "{} does not reproduce.\n  {}\n{versions}",
                arguments.folder.display(),
                differences.join("\n  ")
            ))?;
            Ok(Status::Different)
        }
    }
}
