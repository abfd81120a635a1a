//! The folder where a run's files are made, and from which a kill at any instant can be recovered.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::disk::remove;
use crate::error::{At, Error};

pub const CHECKPOINT: &str = "checkpoint.json";
const LOCK: &str = "lock";
/// The run that is being made.
pub const NEW_RUN: &str = "new";
/// The run that is being replaced. This folder is made just before the first file moves, and so marks that moment.
pub const OLD_RUN: &str = "old";

pub struct Staging {
    pub path: PathBuf,
    /// Held until the results are in place, so that two runs cannot share a folder.
    lock: Option<File>,
    /// The folders that were made to hold it, the innermost first.
    made: Vec<PathBuf>,
}

impl Staging {
    /// Makes it if need be, and locks it. Messages name `folder`, which the run is for.
    pub fn claim(path: PathBuf, folder: &Path) -> Result<Self, Error> {
        let is_missing = |ancestor: &&Path| !ancestor.as_os_str().is_empty() && !ancestor.exists();
        let made = path.ancestors().take_while(is_missing).map(PathBuf::from).collect();
        let mut staging = Self { path, lock: None, made };
        fs::create_dir_all(&staging.path).writing(folder)?;
        let lock = File::options().write(true).create(true).truncate(false).open(staging.path.join(LOCK));
        let lock = lock.writing(folder)?;
        // A file system with no locks is no reason to refuse a run.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Error::new(
                format!("another liubo is writing to `{}`", folder.display()),
                "wait for it, or choose another folder with --out",
            ));
        }
        // This also finds a full disk.
        staging.lock.insert(lock).write_all(b"A run is under way here.\n").writing(folder)?;
        Ok(staging)
    }

    pub fn new_run(&self) -> PathBuf {
        self.path.join(NEW_RUN)
    }

    pub fn old_run(&self) -> PathBuf {
        self.path.join(OLD_RUN)
    }

    pub fn has_checkpoint(&self) -> bool {
        self.path.join(CHECKPOINT).is_file()
    }

    pub fn has_begun_moving(&self) -> bool {
        self.old_run().is_dir()
    }

    /// The checkpoint goes before the games that it counts, and the mark that moving has begun goes last.
    pub fn clear(&self) -> io::Result<()> {
        [CHECKPOINT, NEW_RUN, OLD_RUN].iter().try_for_each(|name| remove(&self.path.join(name)))
    }

    pub fn start_afresh(&self) -> Result<(), Error> {
        self.clear().and_then(|()| fs::create_dir(self.new_run())).writing(&self.path)
    }

    /// Deletes the new run's files, but for those that `is_wanted` picks by name.
    pub fn keep_only(&self, is_wanted: impl Fn(&str) -> bool) -> Result<(), Error> {
        let folder = self.new_run();
        fs::create_dir_all(&folder).writing(&folder)?;
        for entry in fs::read_dir(&folder).reading(&folder)? {
            let entry = entry.reading(&folder)?;
            if !is_wanted(&entry.file_name().to_string_lossy()) {
                remove(&entry.path()).writing(&entry.path())?;
            }
        }
        Ok(())
    }
}

/// Leaves nothing behind, unless there is something to go on from.
impl Drop for Staging {
    fn drop(&mut self) {
        if self.lock.take().is_some() && !self.has_checkpoint() && !self.has_begun_moving() {
            let _ = remove(&self.path);
        }
        for folder in &self.made {
            // This fails, rightly, unless the folder is empty.
            let _ = fs::remove_dir(folder);
        }
    }
}
