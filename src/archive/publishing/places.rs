//! The names of a run folder, and of the folders that go with it.

use std::path::{Path, PathBuf};

/// The staging folder's name inside a folder that already exists, and its ending beside one that does not.
pub const UNFINISHED: &str = "liubo-unfinished";

/// Whether anything has the name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A path beside this one, whose name is longer by `ending`.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_name().unwrap_or_default().to_os_string();
    name.push(ending);
    path.with_file_name(name)
}

/// The two places where a run's staging folder can be.
pub fn staging_folders(path: &Path) -> [PathBuf; 2] {
    [beside(path, &format!(".{UNFINISHED}")), path.join(UNFINISHED)]
}

/// The run folder that a staging folder beside it stands for.
pub fn staged_for(path: &Path) -> PathBuf {
    if path.extension().is_some_and(|ending| ending == UNFINISHED) { path.with_extension("") } else { path.into() }
}

/// A path under `runs` that nothing has yet.
pub fn fresh_path(name: &str) -> PathBuf {
    fresh_file("runs", name, "")
}

/// The same, in any folder and with any ending.
pub fn fresh_file(folder: &str, name: &str, ending: &str) -> PathBuf {
    let slug: String =
        name.chars().take(60).map(|letter| if letter.is_alphanumeric() { letter } else { ' ' }).collect();
    let slug = slug.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
    let path = |nth: u32| {
        Path::new(folder).join(if nth == 1 { format!("{slug}{ending}") } else { format!("{slug}-{nth}{ending}") })
    };
    (1..).map(path).find(|path| !is_taken(path) && !is_taken(&staging_folders(path)[0])).unwrap_or_default()
}

/// How a spare folder's path begins, beside the run's folder and inside it. A number completes it.
fn spare_stems(folder: &Path) -> (Option<PathBuf>, PathBuf) {
    (folder.file_name().map(|_| beside(folder, "-interrupted-")), folder.join("interrupted-"))
}

/// Where an interrupted run can go, so as to spare the run in this folder: beside it, if it has a name, and inside it.
pub fn free_spare_folders(folder: &Path) -> (Option<PathBuf>, PathBuf) {
    let first_free = |stem: PathBuf| {
        (1..).map(|nth: u32| beside(&stem, &nth.to_string())).find(|path| !is_taken(path)).unwrap_or_default()
    };
    let (next_to_it, inside) = spare_stems(folder);
    (next_to_it.map(first_free), first_free(inside))
}

/// Where interrupted runs have gone, so as to spare the run in this folder.
pub fn spare_folders(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let (next_to_it, inside) = spare_stems(folder);
    next_to_it.into_iter().chain([inside]).flat_map(|stem| {
        let start = stem.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let entries = std::fs::read_dir(stem.with_file_name(".")).into_iter().flatten().flatten();
        entries.filter_map(move |entry| {
            let nth: u32 = entry.file_name().to_string_lossy().strip_prefix(&start)?.parse().ok()?;
            Some(beside(&stem, &nth.to_string()))
        })
    })
}
