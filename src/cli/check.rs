//! `check`.

use super::console;
use super::options::Subject;
use super::status::Status;
use super::wildcards;
use crate::error::Error;
use crate::report::terminal::printable;
use crate::report::words::numbers::counted;
use crate::study::examine;
use crate::variant::Draft;

#[derive(clap::Args)]
pub struct Arguments {
    /// Names of built-in variants, or paths of .toml files
    #[arg(value_name = "VARIANT", required = true)]
    variants: Vec<String>,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let (choices, mut status) = (arguments.subject.choices()?, Status::Done);
    for name in &wildcards::variants(&arguments.variants)? {
        let found = Draft::open(name).map_or_else(|faults| faults, |draft| examine(&draft, &choices));
        let warnings = found.warnings();
        if found.any() || warnings > 0 || found.notes() > 0 {
            console::remarks(&[&found]);
        }
        let faults = if found.any() { counted(found.count() as u64, "fault") } else { "no faults".into() };
        let warnings = if warnings == 0 { String::new() } else { format!(", {}", counted(warnings as u64, "warning")) };
        console::print(&printable(&format!("{name}: {faults}{warnings}.")))?;
        status = if found.any() { Status::BadInput } else { status };
    }
    Ok(status)
}
