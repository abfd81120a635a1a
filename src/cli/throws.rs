//! `throws`.

use super::options::Subject;
use super::status::Status;
use super::{console, explain};
use crate::error::Error;
use crate::report::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of a built-in variant, or the path of a .toml file
    variant: String,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    console::print(&terminal::throws(&explain::load(&arguments.variant, &arguments.subject)?))
}
