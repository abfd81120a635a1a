//! `list`.

use super::console;
use super::status::Status;
use crate::error::Error;
use crate::report::terminal::aligned;
use crate::variant::{Choices, Draft, shipped};

pub fn run() -> Result<Status, Error> {
    let row = |name: &str| Ok(vec![name.to_string(), Draft::open(name)?.resolve(&Choices::default())?.description]);
    let rows: Vec<Vec<String>> = shipped::names().into_iter().map(row).collect::<Result<_, Error>>()?;
    console::print(&aligned(&rows).join("\n"))
}
