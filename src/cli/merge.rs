//! `merge`.

use std::path::PathBuf;

use super::simulate;
use super::status::Status;
use crate::archive::{Replace, merge};
use crate::error::Error;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folders of all the shards, in any order
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace what liubo wrote in that folder before
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let replace = if arguments.force { Replace::ByForce } else { Replace::Nothing };
    simulate::conclude(merge(&arguments.shards, &arguments.out, replace)?)
}
