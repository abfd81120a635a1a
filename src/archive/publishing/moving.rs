//! Moves a staged run into a folder that already exists, a file at a time.
//!
//! All of the earlier run goes out before any of the new one comes in, so the folder never holds files of both.
//! `run.toml` is the first to go and the last to come, so a folder that has one is whole. A move that was cut short is
//! finished by making it again.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{move_file, remove};
use super::kept::{Kept, Reason};
use super::places::is_taken;
use super::staging::{NEW_RUN, OLD_RUN};
use crate::archive::edits::Condition;
use crate::archive::manifest::{self, Manifest};
use crate::archive::seal::Seal;
use crate::archive::{fail_point, report_hashes};
use crate::error::{At, Error};

/// The files that tell what the others are. Each bears its own hash.
const RECORDS: [&str; 2] = [manifest::FILE, report_hashes::FILE];

pub struct Move<'a> {
    folder: &'a Path,
    /// What messages call the folder.
    shown: &'a Path,
    new_run: PathBuf,
    old_run: PathBuf,
    /// From where to where, in order.
    done: Vec<(PathBuf, PathBuf)>,
    kept: Vec<Kept>,
}

impl<'a> Move<'a> {
    pub fn new(staging: &Path, folder: &'a Path, shown: &'a Path) -> Self {
        let (new_run, old_run) = (staging.join(NEW_RUN), staging.join(OLD_RUN));
        Self { folder, shown, new_run, old_run, done: Vec::new(), kept: Vec::new() }
    }

    /// If a file will not move, the others are put back.
    pub fn make(mut self) -> Result<Vec<Kept>, Error> {
        fail_point::step();
        fs::create_dir(&self.old_run).writing(self.shown)?;
        match self.move_all() {
            Ok(()) => Ok(self.kept),
            Err(error) => {
                // If this fails too, the next command finishes the move.
                let _ = self.undo();
                Err(error)
            }
        }
    }

    /// Goes on after a kill.
    pub fn finish(mut self) -> Result<Vec<Kept>, Error> {
        self.move_all().map(|()| self.kept)
    }

    fn move_all(&mut self) -> Result<(), Error> {
        let new = Manifest::read(&self.new_run)?;
        self.take_out_old_run(&new)?;
        for name in new.files() {
            if self.is_staged(name) {
                self.bring_in(name)?;
            }
        }
        self.keep_edited_records()?;
        self.bring_in(manifest::FILE)
    }

    /// And whatever else has the name of a new file.
    fn take_out_old_run(&mut self, new: &Manifest) -> Result<(), Error> {
        for name in RECORDS {
            if self.is_staged(name) && is_taken(&self.folder.join(name)) {
                self.take_out(name)?;
            }
        }
        let old = Manifest::read(&self.old_run).ok();
        let mut names: BTreeSet<&str> = old.iter().flat_map(Manifest::files).chain(new.files()).collect();
        for already_in in new.files().filter(|name| !self.is_staged(name)) {
            names.remove(already_in);
        }
        for name in names {
            if is_taken(&self.folder.join(name)) {
                match self.reason_to_keep(name, old.as_ref(), new) {
                    Some(reason) => self.keep(self.folder.join(name), name, reason)?,
                    None => self.take_out(name)?,
                }
            }
        }
        old.iter().flat_map(Manifest::files).for_each(|name| self.remove_folders_if_empty(Path::new(name)));
        Ok(())
    }

    /// Not before the end, as a move that goes on after a kill reads them.
    fn keep_edited_records(&mut self) -> Result<(), Error> {
        for name in RECORDS {
            let path = self.old_run.join(name);
            if is_taken(&path)
                && let Some(reason) = reason_for(Condition::by_seal(&path, Seal::Plain))
            {
                self.keep(path, name, reason)?;
            }
        }
        Ok(())
    }

    fn is_staged(&self, name: &str) -> bool {
        is_taken(&self.new_run.join(name))
    }

    fn reason_to_keep(&self, name: &str, old: Option<&Manifest>, new: &Manifest) -> Option<Reason> {
        let path = self.folder.join(name);
        let old = old.filter(|old| old.hash_of(name).is_some() || old.files().any(|file| file == name));
        let reason = match old {
            Some(old) if path.is_file() && !path.is_symlink() => {
                reason_for(Condition::by_hash(&path, old.hash_of(name)))
            }
            _ => return Some(Reason::NotOurs),
        };
        // Nothing is lost with a file that comes back just as it is.
        reason.filter(|_| Condition::by_hash(&path, new.hash_of(name)) != Condition::AsWritten)
    }

    fn take_out(&mut self, name: &str) -> Result<(), Error> {
        self.shift(self.folder.join(name), self.old_run.join(name), name)
    }

    fn bring_in(&mut self, name: &str) -> Result<(), Error> {
        self.shift(self.new_run.join(name), self.folder.join(name), name)
    }

    fn keep(&mut self, from: PathBuf, name: &str, reason: Reason) -> Result<(), Error> {
        let kept = Kept::find_place(self.folder, Path::new(name), reason);
        self.shift(from, self.folder.join(&kept.place), name)?;
        self.kept.push(kept);
        Ok(())
    }

    fn shift(&mut self, from: PathBuf, to: PathBuf, name: &str) -> Result<(), Error> {
        let is_stuck = fail_point::is_set(&format!("move-{}", self.done.len() + 1));
        let moved = if is_stuck { Err(std::io::ErrorKind::PermissionDenied.into()) } else { move_file(&from, &to) };
        moved.writing(&self.shown.join(name))?;
        self.done.push((from, to));
        Ok(())
    }

    fn undo(&self) -> std::io::Result<()> {
        for (from, to) in self.done.iter().rev() {
            move_file(to, from)?;
            if !to.starts_with(&self.old_run)
                && let Ok(name) = to.strip_prefix(self.folder)
            {
                self.remove_folders_if_empty(name);
            }
        }
        remove(&self.old_run)
    }

    /// Those that held this file, inside the run's.
    fn remove_folders_if_empty(&self, file: &Path) {
        let names = file.ancestors().skip(1).filter(|name| !name.as_os_str().is_empty());
        for path in names.map(|name| self.folder.join(name)).filter(|path| !path.is_symlink()) {
            // This fails, rightly, unless it is empty.
            let _ = fs::remove_dir(path);
        }
    }
}

fn reason_for(condition: Condition) -> Option<Reason> {
    match condition {
        Condition::AsWritten => None,
        Condition::Edited => Some(Reason::Edited),
        Condition::Unknown => Some(Reason::NoHash),
    }
}
