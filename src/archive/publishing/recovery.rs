//! Puts a folder right after a kill that came while a run was being moved into it.

use std::path::Path;

use super::disk::remove;
use super::moving::Move;
use super::places::{is_taken, staging_folders};
use super::staging::Staging;
use super::{kept, stand_in};
use crate::archive::manifest;
use crate::error::{At, Error};
use crate::variant::diagnostic::Faults;

/// Afterwards the folder holds one run whole, or none, and any checkpoint is one to go on from.
pub fn recover(folder: &Path, warnings: &Faults) -> Result<(), Error> {
    for path in staging_folders(folder).into_iter().filter(|path| path.is_dir()) {
        let staging = Staging::claim(path, folder)?;
        kept::tell(&stand_in::discard_leftover(folder), folder, warnings);
        if !staging.has_begun_moving() {
            continue;
        }
        let has_arrived = !is_taken(&staging.new_run().join(manifest::FILE));
        let is_untouched = !folder.is_dir() || is_taken(&folder.join(manifest::FILE));
        if has_arrived {
            staging.clear().writing(&staging.path)?;
        } else if is_untouched {
            remove(&staging.old_run()).writing(&staging.path)?;
        } else {
            kept::tell(&Move::new(&staging.path, folder, folder).finish()?, folder, warnings);
            staging.clear().writing(&staging.path)?;
        }
    }
    Ok(())
}
