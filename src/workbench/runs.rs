//! Earlier runs, and their files.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::folder::{entries, inside, spelt};
use crate::archive::{Manifest, Stored, for_this_system};
use crate::error::{At, Error};
use crate::report::pages;
use crate::variant::diagnostic::Faults;
use crate::variant::source::fence;
use crate::watch::Watch;

const MOST_LISTED: usize = 200;

/// `None` unless it is a run whose every file is inside the workbench's folder.
fn manifest_of(folder: &Path) -> Option<Manifest> {
    let manifest =
        Some(folder).filter(|it| fence::allows(&it.join("run.toml"))).and_then(|it| Manifest::read(it).ok())?;
    let is_inside = manifest.files().all(|name| fence::allows(&folder.join(name)));
    is_inside.then_some(manifest)
}

fn no_run(name: &str) -> Error {
    Error::new(format!("`{name}` is not part of a run in this folder"), "choose one from the list of runs")
}

pub fn stored(folder: &str) -> Result<Stored, Error> {
    manifest_of(inside(folder)?).ok_or_else(|| no_run(folder))?;
    // It has a `run.toml`, so there is nothing to recover, and nothing to warn of.
    Stored::open(folder.as_ref(), &Faults::default())
}

/// The newest first.
pub fn list() -> Value {
    let mut folders: Vec<PathBuf> =
        ["runs", ""].into_iter().flat_map(entries).filter(|path| path.join("run.toml").is_file()).collect();
    folders.sort_by_cached_key(|folder| {
        std::cmp::Reverse(folder.join("run.toml").metadata().and_then(|it| it.modified()).ok())
    });
    let described = |folder: &PathBuf| {
        let run = manifest_of(folder)?;
        let files: Vec<&str> = run.files().filter(|name| folder.join(name).is_file()).collect();
        Some(json!({
            "folder": spelt(folder), "command": for_this_system(&run.command_words()), "files": files,
            "cases": run.cases.len(), "games": run.games, "isComplete": run.is_complete(),
        }))
    };
    json!({ "runs": Vec::from_iter(folders.iter().take(MOST_LISTED).filter_map(described)) })
}

/// Only one that a run lists as its own.
pub fn file(name: &str) -> Result<Vec<u8>, Error> {
    let path = inside(name)?;
    let lists_it = |folder: &Path| manifest_of(folder).is_some_and(|run| run.files().any(|it| folder.join(it) == path));
    if !path.ancestors().skip(1).take(2).any(lists_it) {
        return Err(no_run(name));
    }
    std::fs::read(path).reading(path)
}

/// `which` is `CASE/GAME/FOLDER`.
pub fn replay(which: &str) -> Result<String, Error> {
    let mut parts = which.splitn(3, '/');
    let numbers = parts.next().and_then(|case| case.parse().ok()).zip(parts.next().and_then(|game| game.parse().ok()));
    let ((case, game), folder) =
        numbers.zip(parts.next()).ok_or_else(|| Error::new("that names no game", "give a case and a game, from 1"))?;
    let run = stored(folder)?;
    let case = run.case_of_game(case, game)?;
    if !run.corrections_of_play(&case).is_empty() {
        return Err(Error::new(
            "a correction bears on the rules of this run",
            "use `liubo replay`, which says what that means",
        ));
    }
    Ok(pages::replay(case.setup.variant(), &run.replay(&case, game, Watch::none())?))
}
