//! `open`.

use super::console;
use super::status::Status;
use crate::error::Error;
use crate::workbench::Workbench;

#[derive(clap::Args)]
pub struct Arguments {
    /// A variant, a saved game, or the name of a built-in variant
    file: Option<String>,
    /// The port to listen on, or 0 for any free one [default: 8766 if that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status, Error> {
    let workbench = Workbench::new(arguments.file.as_deref(), arguments.port)?;
    let address = workbench.address();
    console::print(&format!("The workbench is at {address}"))?;
    console::remark(
        &"It works on the files in this folder, and only for whoever has that address. To stop it, press Ctrl-C.",
    );
    if !arguments.no_browser && open::that_detached(workbench.address_for_one_use()?).is_err() {
        console::remark(&"No browser could be started. Copy the address into one.");
    }
    workbench.serve().map(|()| Status::Done)
}
