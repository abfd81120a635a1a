//! `explain`.

use std::path::PathBuf;

use super::console;
use super::options::Subject;
use super::status::Status;
use crate::archive::save_page;
use crate::error::Error;
use crate::report::{pages, terminal};
use crate::sim::Setup;
use crate::variant::Draft;
use crate::variant::model::Variant;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of a built-in variant, or the path of a .toml file
    variant: String,
    /// Write a leaflet with the numbered board, its routes and shortcuts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also print the file's own notes
    #[arg(long)]
    notes: bool,
    #[command(flatten)]
    subject: Subject,
}

/// It is compiled too, so that nothing is explained that could not be played.
pub fn load(name: &str, subject: &Subject) -> Result<Variant, Error> {
    Ok(set_up(name, subject)?.rules.variant)
}

pub fn set_up(name: &str, subject: &Subject) -> Result<Setup, Error> {
    let setup = Setup::new(Draft::open(name)?.resolve(&subject.choices()?)?)?;
    console::remarks(&setup.variant().warnings);
    Ok(setup)
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let variant = load(&arguments.variant, &arguments.subject)?;
    let Some(path) = &arguments.html else { return console::print(&terminal::explain(&variant, arguments.notes)) };
    save_page(path, &pages::leaflet(&variant))?;
    console::print(&format!("Open {} to read the leaflet.", path.display()))
}
