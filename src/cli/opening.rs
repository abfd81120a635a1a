//! Opens a run's folder for a command that only reads it.

use std::path::Path;

use super::console;
use crate::archive::Stored;
use crate::error::Error;
use crate::variant::diagnostic::Faults;

/// It says so if finishing a move that was cut short has put a file of the user's aside.
pub fn open_run(folder: &Path) -> Result<Stored, Error> {
    let warnings = Faults::default();
    let stored = Stored::open(folder, &warnings);
    console::remarks(&warnings.sorted());
    stored
}
