//! Where a run goes. Its files are made in a staging folder, and moved into place only when all of them are whole.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{make_durable, patiently, remove};
use super::kept::{self, Kept};
use super::moving::Move;
use super::obstacles::{check_folder_path, check_inner_folder, check_replaceable, in_the_way, is_litter};
use super::places::{UNFINISHED, free_spare_folders, is_taken, staging_folders};
use super::recovery::recover;
use super::staging::Staging;
use super::stand_in::StandIn;
use crate::archive::fail_point;
use crate::archive::manifest::{self, Manifest};
use crate::error::{At, Error};
use crate::variant::diagnostic::Faults;

/// What may happen to an earlier run in the same place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replace {
    Nothing,
    /// It is carried on.
    ByResuming,
    ByForce,
    /// It is carried on if it is the same run, and replaced if not.
    ByResumingOrForce,
}

impl Replace {
    pub fn resumes(self) -> bool {
        matches!(self, Self::ByResuming | Self::ByResumingOrForce)
    }

    pub fn forces(self) -> bool {
        matches!(self, Self::ByForce | Self::ByResumingOrForce)
    }
}

pub struct Destination {
    pub path: PathBuf,
    pub replace: Replace,
    pub staging: Staging,
}

impl Destination {
    /// Makes sure that results can be written there, before any time is spent on them.
    pub fn prepare(path: &Path, replace: Replace, warnings: &Faults) -> Result<Self, Error> {
        check_folder_path(path)?;
        recover(path, warnings)?;
        let [beside, inside] = staging_folders(path);
        let staging = Staging::claim(if path.is_dir() && !beside.is_dir() { inside } else { beside }, path)?;
        let destination = Self { path: path.into(), replace, staging };
        destination.check_is_free()?;
        Ok(destination)
    }

    fn check_is_free(&self) -> Result<(), Error> {
        let shown = self.path.display();
        let has_checkpoint = self.staging.has_checkpoint();
        let can_carry_on = has_checkpoint || self.path.join(manifest::FILE).is_file();
        if self.replace.forces() || (self.replace.resumes() && can_carry_on) {
            return Ok(());
        }
        if has_checkpoint || Manifest::read(&self.path).is_ok_and(|earlier| !earlier.is_complete()) {
            return Err(Error::new(
                format!("an earlier run into `{shown}` was cut short"),
                "add --resume to go on with it, or --force to start again",
            ));
        }
        let is_something = |entry: fs::DirEntry| entry.file_name() != UNFINISHED && !is_litter(&entry.file_name());
        if self.path.is_dir() && fs::read_dir(&self.path).writing(&self.path)?.flatten().any(is_something) {
            return Err(Error::new(
                format!("the folder `{shown}` already has something in it"),
                "choose another with --out, or add --force to replace what liubo wrote there",
            ));
        }
        Ok(())
    }

    /// Refuses if a file that no earlier run claims has one of these names, or if that run cannot be replaced.
    pub fn check_room_for(&self, names: &[String]) -> Result<(), Error> {
        let earlier = Manifest::read(&self.path).ok();
        let ours: HashSet<&str> = earlier.iter().flat_map(|earlier| earlier.files().chain([manifest::FILE])).collect();
        if let Some(name) = names.iter().find(|name| !ours.contains(name.as_str()) && is_taken(&self.path.join(name))) {
            return Err(in_the_way(&self.path.join(name)));
        }
        let inner_folders: HashSet<&str> = names.iter().filter_map(|name| Some(name.split_once('/')?.0)).collect();
        inner_folders.into_iter().chain(["figures"]).try_for_each(|name| check_inner_folder(&self.path.join(name)))?;
        earlier.as_ref().map_or(Ok(()), |earlier| self.check_can_replace(earlier))
    }

    fn check_can_replace(&self, earlier: &Manifest) -> Result<(), Error> {
        earlier.files().chain([manifest::FILE]).try_for_each(|name| check_replaceable(&self.path.join(name)))
    }

    /// Puts the staged run in place, and returns its folder. That is another one, if it must spare the run in this.
    pub fn publish(self, run: &Manifest, warnings: &Faults) -> Result<PathBuf, Error> {
        let folder = match Manifest::read(&self.path) {
            Ok(earlier) if !may_replace(run, &earlier) => self.rename_to_spare_folder()?,
            Ok(earlier) => {
                self.check_can_replace(&earlier)?;
                run.files().chain([manifest::FILE]).for_each(|name| make_durable(&self.staging.new_run().join(name)));
                self.move_in(warnings)?
            }
            Err(_) if self.path.is_dir() => self.move_in(warnings)?,
            Err(_) => self.rename_to(&self.path)?,
        };
        // The run is in place. What cannot be deleted now, the next command into this folder deletes.
        let _ = self.staging.clear();
        Ok(folder)
    }

    /// A new folder appears in one step. Nothing in it is open, or Windows would refuse.
    fn rename_to(&self, folder: &Path) -> Result<PathBuf, Error> {
        fail_point::step();
        fs::create_dir(self.staging.old_run()).writing(folder)?;
        fail_point::step();
        let renamed = patiently(|| fs::rename(self.staging.new_run(), folder));
        if renamed.is_err() {
            let _ = remove(&self.staging.old_run());
        }
        renamed.map(|()| folder.into()).writing(folder)
    }

    fn rename_to_spare_folder(&self) -> Result<PathBuf, Error> {
        let (beside, inside) = free_spare_folders(&self.path);
        // Beside a mount point or a link there may be another disk.
        let moved_beside = beside.and_then(|folder| self.rename_to(&folder).ok());
        moved_beside.map_or_else(|| self.rename_to(&inside), Ok)
    }

    fn move_in(&self, warnings: &Faults) -> Result<PathBuf, Error> {
        let is_staged_inside = self.staging.path == self.path.join(UNFINISHED);
        let kept = match is_staged_inside.then(|| StandIn::put_in_for(&self.path)).flatten() {
            Some(stand_in) => self.move_in_behind(stand_in)?,
            None => Move::new(&self.staging.path, &self.path, &self.path).make()?,
        };
        kept::tell(&kept, &self.path, warnings);
        Ok(self.path.clone())
    }

    fn move_in_behind(&self, stand_in: StandIn) -> Result<Vec<Kept>, Error> {
        let moved = Move::new(&stand_in.aside.join(UNFINISHED), &stand_in.aside, &self.path).make();
        let saved_meanwhile = stand_in.leave().writing(&self.path)?;
        Ok(moved?.into_iter().chain(saved_meanwhile).collect())
    }
}

/// A run that was cut short replaces nothing but its own beginning.
fn may_replace(run: &Manifest, earlier: &Manifest) -> bool {
    run.is_complete() || (earlier.difference_from(run).is_none() && earlier.games <= run.games)
}
