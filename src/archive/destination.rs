//! Where a run goes. Its files are made in a staging folder, and moved into place only when all of them are whole.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::manifest::{self, Manifest};
use crate::error::{At, Error};

/// The staging folder's name inside a folder that already exists, and its ending beside one that does not.
const STAGING: &str = "liubo-unfinished";
const LOCK: &str = "lock";
pub const CHECKPOINT: &str = "checkpoint.json";

/// What may happen to an earlier run in the same place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replace {
    Nothing,
    /// It is carried on.
    ByResuming,
    ByForce,
}

pub struct Destination {
    pub path: PathBuf,
    pub staging: PathBuf,
    /// Held until the results are in place, so that two runs cannot share a folder.
    lock: Option<File>,
    /// The folders that were made to hold it, the innermost first.
    made: Vec<PathBuf>,
}

/// The two places where a run's staging folder can be.
pub fn staging_folders(path: &Path) -> [PathBuf; 2] {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    [path.with_file_name(format!("{name}.{STAGING}")), path.join(STAGING)]
}

/// The run folder that a staging folder beside it stands for.
pub fn staged_for(path: &Path) -> PathBuf {
    if path.extension().is_some_and(|ending| ending == STAGING) { path.with_extension("") } else { path.into() }
}

/// A path under `runs` that nothing has yet.
pub fn fresh_path(name: &str) -> PathBuf {
    let slug: String =
        name.chars().take(60).map(|letter| if letter.is_alphanumeric() { letter } else { ' ' }).collect();
    let slug = slug.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
    let path = |nth: u32| Path::new("runs").join(if nth == 1 { slug.clone() } else { format!("{slug}-{nth}") });
    (1..).map(path).find(|path| !path.exists() && !staging_folders(path)[0].exists()).unwrap_or_default()
}

/// Writes one file, so that an earlier one of that name is never left half replaced.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let draft = path.with_file_name(format!("{}.{STAGING}", path.file_name().unwrap_or_default().to_string_lossy()));
    let written =
        File::create(&draft).and_then(|mut file| file.write_all(bytes)).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.writing(path)
}

fn cut_short(path: &Path) -> Error {
    Error::new(
        format!("an earlier run into `{}` was cut short", path.display()),
        "add --resume to go on with it, or --force to start again",
    )
}

impl Destination {
    /// Makes sure that results can be written there, before any time is spent on them.
    pub fn prepare(path: &Path, replace: Replace) -> Result<Self, Error> {
        let shown = path.display();
        if path.exists() && !path.is_dir() {
            return Err(Error::new(
                format!("`{shown}` is a file, not a folder"),
                "give --out the name of a new folder",
            ));
        }
        let [beside, inside] = staging_folders(path);
        let staging = if path.is_dir() && !beside.is_dir() { inside } else { beside };
        let is_occupied =
            path.is_dir() && fs::read_dir(path).writing(path)?.flatten().any(|entry| entry.file_name() != STAGING);
        let can_carry_on = replace == Replace::ByResuming
            && (path.join(manifest::FILE).is_file() || staging.join(CHECKPOINT).is_file());
        if is_occupied && replace != Replace::ByForce && !can_carry_on {
            let is_cut_short = Manifest::read(path).is_ok_and(|earlier| earlier.games < earlier.games_due());
            if is_cut_short || staging.join(CHECKPOINT).is_file() {
                return Err(cut_short(path));
            }
            return Err(Error::new(
                format!("the folder `{shown}` already has something in it"),
                "choose another with --out, or add --force to replace what liubo wrote there",
            ));
        }
        let made = staging
            .ancestors()
            .skip(1)
            .take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists())
            .map(PathBuf::from)
            .collect();
        let mut destination = Self { path: path.into(), staging, lock: None, made };
        fs::create_dir_all(&destination.staging).writing(path)?;
        destination.lock = Some(destination.take_lock()?);
        match replace {
            Replace::Nothing if destination.has_checkpoint() => return Err(cut_short(path)),
            Replace::ByResuming if destination.has_checkpoint() => {}
            _ => destination.clear(|_| true).writing(path)?,
        }
        Ok(destination)
    }

    fn take_lock(&self) -> Result<File, Error> {
        let mut lock = File::create(self.staging.join(LOCK)).writing(&self.path)?;
        // A file system with no locks is no reason to refuse a run.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Error::new(
                format!("another liubo is writing to `{}`", self.path.display()),
                "wait for it, or choose another folder with --out",
            ));
        }
        if let Err(error) = lock.write_all(b"A run is under way here.\n") {
            drop(lock);
            let _ = fs::remove_file(self.staging.join(LOCK));
            return Err(Error::io("write", &self.path, &error));
        }
        Ok(lock)
    }

    /// Sends the results to a new folder beside the one that was asked for, if that one holds a run.
    pub fn spare_earlier_run(&mut self) -> Option<&Path> {
        let earlier = self.path.canonicalize().ok().filter(|path| path.join(manifest::FILE).is_file())?;
        let name = earlier.file_name()?.to_string_lossy();
        self.path = (1..)
            .map(|nth: u32| earlier.with_file_name(format!("{name}-interrupted-{nth}")))
            .find(|path| !path.exists())?;
        Some(&self.path)
    }

    pub fn has_checkpoint(&self) -> bool {
        self.staging.join(CHECKPOINT).is_file()
    }

    /// Deletes the staged files that `is_unwanted` picks by name.
    pub fn clear(&self, is_unwanted: impl Fn(&str) -> bool) -> std::io::Result<()> {
        for entry in fs::read_dir(&self.staging)? {
            let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
            if name != LOCK && is_unwanted(&name.to_string_lossy()) {
                if path.is_dir() { fs::remove_dir_all(path)? } else { fs::remove_file(path)? }
            }
        }
        Ok(())
    }

    /// Refuses to write over a file that no earlier run claims.
    pub fn check_names<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Result<(), Error> {
        let earlier = Manifest::read(&self.path).ok();
        let is_ours = |name: &str| {
            earlier.as_ref().is_some_and(|earlier| name == manifest::FILE || earlier.files().any(|file| file == name))
        };
        match names.into_iter().chain([manifest::FILE]).find(|name| self.path.join(name).exists() && !is_ours(name)) {
            Some(name) => Err(Error::new(
                format!("`{}` is in the way, and no run there records it as liubo's", self.path.join(name).display()),
                "move it, or choose another folder with --out",
            )),
            None => Ok(()),
        }
    }

    /// Puts the staged files in place. A new folder appears in one step. In an existing one, `run.toml` comes last,
    /// so that `reproduce` would find any mixture that a kill in that instant left.
    pub fn publish(mut self, manifest: &Manifest) -> Result<(), Error> {
        self.check_names(manifest.files())?;
        if !self.path.exists() {
            // Windows will not rename a folder that holds an open file.
            self.lock = None;
            fs::rename(&self.staging, &self.path).writing(&self.path)?;
            return [CHECKPOINT, LOCK]
                .iter()
                .map(|name| self.path.join(name))
                .filter(|path| path.exists())
                .try_for_each(|path| fs::remove_file(&path).writing(&path));
        }
        let earlier: Vec<String> =
            Manifest::read(&self.path).map(|earlier| earlier.files().map(String::from).collect()).unwrap_or_default();
        let earlier: Vec<PathBuf> =
            earlier.iter().map(|name| self.path.join(name)).filter(|path| path.is_file()).collect();
        // A spreadsheet may hold one of them open. That must come out before any is touched.
        earlier.iter().try_for_each(|path| File::options().append(true).open(path).map(drop).writing(path))?;
        for name in manifest.files().chain([manifest::FILE]) {
            let target = self.path.join(name);
            if name == manifest::FILE {
                let kept: std::collections::HashSet<PathBuf> =
                    manifest.files().map(|name| self.path.join(name)).collect();
                earlier.iter().filter(|path| !kept.contains(*path)).try_for_each(|path| self.remove_stale(path))?;
            }
            target
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::rename(self.staging.join(name), &target))
                .writing(&target)?;
        }
        self.clear(|_| true).writing(&self.staging)
    }

    fn remove_stale(&self, path: &Path) -> Result<(), Error> {
        fs::remove_file(path).writing(path)?;
        if let Some(folder) = path.parent().filter(|folder| *folder != self.path) {
            // This fails, rightly, unless it is now empty.
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

/// Leaves nothing behind, unless there is a checkpoint to resume from.
impl Drop for Destination {
    fn drop(&mut self) {
        if self.lock.take().is_some() && !self.has_checkpoint() {
            let _ = fs::remove_dir_all(&self.staging);
        }
        for folder in [&self.staging].into_iter().chain(&self.made) {
            // This fails, rightly, unless the folder is empty.
            let _ = fs::remove_dir(folder);
        }
    }
}
