//! `list`.

use super::console;
use super::status::Status;
use crate::error::Error;
use crate::report::terminal::aligned;
use crate::variant::shipped::{self, YARDSTICKS};
use crate::variant::{Choices, Draft};

pub fn run() -> Result<Status, Error> {
    let (yardsticks, of_liubo): (Vec<&str>, _) = shipped::names().into_iter().partition(|it| YARDSTICKS.contains(it));
    let row = |name: &&str| Ok(vec![name.to_string(), Draft::open(name)?.resolve(&Choices::default())?.description]);
    let rows: Vec<Vec<String>> = of_liubo.iter().chain(&yardsticks).map(row).collect::<Result<_, Error>>()?;
    let lines = aligned(&rows);
    let (of_liubo, yardsticks) = lines.split_at(of_liubo.len());
    // The headings go with the messages, so that each line of the output is still a variant.
    console::remark(&"Reconstructions of Liubo:");
    console::print(&of_liubo.join("\n"))?;
    console::remark(&"\nKnown games, as yardsticks:");
    console::print(&yardsticks.join("\n"))
}
