//! `merge`.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use super::options::Overwrite;
use super::preparing::watched;
use super::status::Status;
use super::{console, simulate, wildcards};
use crate::archive::{Merged, is_litter, merge};
use crate::error::Error;
use crate::variant::diagnostic::Faults;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folders of all the shards, in any order, or a pattern such as parts/*
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let mut shards = wildcards::paths(&arguments.shards)?;
    // A shell's `parts/*` takes in `Thumbs.db`.
    shards.retain(|path| !path.file_name().is_some_and(is_litter));
    let warnings = Faults::default();
    let replace = arguments.overwrite.replace();
    let merged = watched(&AtomicBool::new(false), |watch| merge(&shards, &arguments.out, replace, watch, &warnings));
    console::remarks(&warnings.sorted());
    match merged? {
        Merged::Now(published) => simulate::conclude(*published),
        Merged::Stopped => simulate::say_preparing_stopped(),
        Merged::Already => simulate::say_already_complete(&arguments.out),
    }
}
