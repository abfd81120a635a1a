//! Which file a path means, and whether that is a run's own.

use std::path::{Path, PathBuf};

use super::manifest::{self, Manifest};
use crate::error::{At, Error};

/// Through a link, it is the file at the far end that is replaced.
pub fn far_end(path: &Path) -> Result<PathBuf, Error> {
    if path.is_symlink() { path.canonicalize().writing(path) } else { Ok(path.into()) }
}

/// Even a file that has been deleted does, as its `run.toml` still lists it.
pub fn belongs_to_a_run(path: &Path) -> bool {
    let real_path = || {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    let Some(path) = real_path() else { return false };
    let lists_it = |folder: &Path| {
        // Windows and macOS take `Report.html` for `report.html`.
        let is_it = |name: &str| folder.join(name).components().map(folded).eq(path.components().map(folded));
        Manifest::read(folder).is_ok_and(|run| is_it(manifest::FILE) || run.files().any(is_it))
    };
    path.ancestors().skip(1).take(2).any(lists_it)
}

fn folded(part: std::path::Component<'_>) -> std::ffi::OsString {
    part.as_os_str().to_ascii_lowercase()
}
