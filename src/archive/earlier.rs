//! Finds what `--resume` goes on from.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::checkpoint::Checkpoint;
use super::contents;
use super::manifest::{self, Manifest};
use super::publishing::{CHECKPOINT, Destination, Replace, spare_folders, staged_for, staging_folders};
use super::stored::Stored;
use crate::error::Error;
use crate::variant::diagnostic::Faults;

/// How much of a run has been played before.
pub enum Earlier {
    Nothing,
    Checkpoint(Checkpoint),
    /// The shorter run that an interrupt left.
    Interrupted(Stored),
    Complete,
}

impl Earlier {
    /// If there is anything left to write, it also makes sure that nothing is in the way.
    pub fn survey(plan: &Manifest, destination: &Destination) -> Result<Self, Error> {
        let earlier = if destination.replace.resumes() { Self::find(plan, destination)? } else { Self::Nothing };
        if !matches!(earlier, Self::Complete) {
            destination.check_room_for(&contents::certain_files(plan))?;
        }
        Ok(earlier)
    }

    fn find(plan: &Manifest, destination: &Destination) -> Result<Self, Error> {
        let folder = &destination.path;
        match Self::in_checkpoint(plan, destination) {
            Ok(Some(earlier)) => return Ok(earlier),
            Err(error) if !destination.replace.forces() => return Err(error),
            _ => {}
        }
        if !folder.join(manifest::FILE).is_file() {
            return Ok(Self::Nothing);
        }
        let here = Stored::open(folder, &Faults::default())?;
        let difference = here.manifest.difference_from(plan);
        // With --force, the command may be there to add PNGs, or to put back a table.
        let is_as_asked =
            || !destination.replace.forces() || (here.manifest.options == plan.options && here.is_intact());
        if difference.is_none() && here.manifest.is_complete() && is_as_asked() {
            return Ok(Self::Complete);
        }
        let spared = spare_folders(folder).filter_map(|spare| Stored::open(&spare, &Faults::default()).ok());
        let is_start = |run: &Stored| !run.manifest.is_complete() && run.manifest.difference_from(plan).is_none();
        let longest = spared.chain([here]).filter(is_start).max_by_key(|run| run.manifest.games);
        match difference {
            Some(how) if !destination.replace.forces() => Err(another_run(folder, &how)),
            _ => Ok(longest.map_or(Self::Nothing, Self::Interrupted)),
        }
    }

    fn in_checkpoint(plan: &Manifest, destination: &Destination) -> Result<Option<Self>, Error> {
        let Some(checkpoint) = Checkpoint::read(&destination.staging.path)? else { return Ok(None) };
        match checkpoint.plan.difference_from(plan) {
            Some(how) => Err(another_run(&destination.path, &how)),
            None => Ok(Some(Self::Checkpoint(checkpoint))),
        }
    }
}

fn another_run(folder: &Path, how: &str) -> Error {
    Error::new(
        format!("the run in `{}` is not this one: {how}", folder.display()),
        "repeat the command that began it, in the same release of liubo, with --resume added; or choose another folder with --out",
    )
}

fn last_changed(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// The runs that were begun for a folder, the latest first.
fn plans_for(folder: &Path) -> Vec<Manifest> {
    let checkpoints = staging_folders(folder).into_iter().filter_map(|staging| {
        let plan = Checkpoint::read(&staging).ok()??.plan;
        Some((last_changed(&staging.join(CHECKPOINT)), plan))
    });
    let runs = [folder.to_path_buf()].into_iter().chain(spare_folders(folder)).filter_map(|run| {
        let manifest = Manifest::read(&run).ok()?;
        Some((last_changed(&run.join(manifest::FILE)), manifest))
    });
    let mut plans: Vec<_> = checkpoints.chain(runs).collect();
    plans.sort_by_key(|(changed, _)| Reverse(*changed));
    plans.into_iter().map(|(_, plan)| plan).collect()
}

fn is_same_but_for_seed(earlier: &Manifest, plan: &Manifest) -> bool {
    earlier.difference_from(&Manifest { seed: earlier.seed, ..plan.clone() }).is_none()
}

/// The seed that was drawn for the run that `--resume` would go on with in this folder.
pub fn seed_in(folder: &Path, plan: &Manifest, replace: Replace) -> Option<u64> {
    let plans = plans_for(folder);
    let same = plans.iter().find(|earlier| is_same_but_for_seed(earlier, plan));
    // Another run is refused, and its seed is taken so that the refusal names what really differs.
    let other = plans.first().filter(|_| !replace.forces());
    same.or(other).map(|earlier| earlier.seed)
}

/// The latest folder under `runs` that holds this run unfinished, and that run's seed.
pub fn unfinished_under_runs(plan: &Manifest, seed_is_given: bool) -> Option<(PathBuf, u64)> {
    let mut entries: Vec<PathBuf> = fs::read_dir("runs").ok()?.flatten().map(|entry| entry.path()).collect();
    entries.sort_by_cached_key(|path| Reverse(last_changed(path)));
    entries.iter().map(|entry| staged_for(entry)).find_map(|folder| {
        let is_staged = staging_folders(&folder).iter().any(|staging| staging.is_dir());
        let earlier = plans_for(&folder).into_iter().next()?;
        let is_unfinished = is_staged || !earlier.is_complete();
        let has_right_seed = !seed_is_given || earlier.seed == plan.seed;
        (is_unfinished && has_right_seed && is_same_but_for_seed(&earlier, plan)).then_some((folder, earlier.seed))
    })
}
