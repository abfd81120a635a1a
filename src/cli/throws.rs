//! `throws`.

use super::options::Subject;
use super::status::Status;
use super::{console, explain};
use crate::error::Error;
use crate::report::terminal;
use crate::variant::diagnostic::Faults;
use crate::variant::observed::Observed;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of a built-in variant, or the path of a .toml file
    variant: String,
    /// A table of real throws, with a row for each throw or a column `count`
    #[arg(long, value_name = "FILE")]
    observed: Option<String>,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let variant = explain::load(&arguments.variant, &arguments.subject)?;
    let Some(path) = &arguments.observed else { return console::print(&terminal::throws(&variant)) };
    let faults = Faults::default();
    let Some(observed) = Observed::read(path, &variant.throw, &faults) else { return Err(faults.into()) };
    console::remarks(&faults.sorted());
    console::print(&terminal::observed(&variant, &observed))
}
