//! The workbench keeps to one folder. Every file that a variant names is read past this fence.

use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

/// It holds for the whole process, so that no way of reaching a file can forget it.
static FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Round the current folder, for good.
pub fn put_up() -> std::io::Result<&'static Path> {
    let folder = std::env::current_dir()?.canonicalize()?;
    Ok(FOLDER.get_or_init(|| folder))
}

/// Whether the path stays inside, with every link followed. It need not exist yet.
pub fn allows(path: &Path) -> bool {
    let Some(folder) = FOLDER.get() else { return true };
    let path = folder.join(path);
    let Some(existing) = path.ancestors().find(|part| part.symlink_metadata().is_ok()) else { return false };
    let is_plain = |rest: &Path| rest.components().all(|part| matches!(part, Component::Normal(_)));
    path.strip_prefix(existing).is_ok_and(is_plain)
        && existing.canonicalize().is_ok_and(|real| real.starts_with(folder))
}
