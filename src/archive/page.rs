//! A page that is saved by itself, such as a replay or a leaflet.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::edits::Condition;
use super::manifest::Manifest;
use super::publishing::{check_replaceable, write_whole};
use super::seal::Seal;
use crate::error::{At, Error};
use crate::report::pages::SIGNATURE;

/// Replaces an earlier page that is still as it was written, but no other file.
pub fn save_page(path: &Path, page: &str) -> Result<(), Error> {
    // Through a link, it is the file at the far end that is replaced.
    let target = if path.is_symlink() { path.canonicalize().writing(path)? } else { path.into() };
    if let Some(objection) = objection(&target, page)? {
        return Err(Error::new(format!("`{}` {objection}", path.display()), "give --html another name"));
    }
    check_replaceable(&target)?;
    write_whole(&target, Seal::Html.put_on(page).as_bytes())
}

fn objection(path: &Path, page: &str) -> Result<Option<&'static str>, Error> {
    if belongs_to_a_run(path) {
        return Ok(Some("is one of a run's own files"));
    }
    let Ok(found) = fs::metadata(path) else { return Ok(None) };
    if !found.is_file() {
        return Ok(Some("already exists, and is not a file"));
    }
    if found.len() == 0 {
        return Ok(None);
    }
    if !has_signature(path).reading(path)? {
        return Ok(Some("already exists, and is not a page that liubo wrote"));
    }
    Ok(match Condition::by_seal(path, Seal::Html) {
        Condition::AsWritten => None,
        Condition::Edited => Some("has been edited since liubo wrote it"),
        Condition::Unknown if fs::read(path).reading(path)? == page.as_bytes() => None,
        Condition::Unknown => Some("already exists, and liubo cannot tell whether it has been edited"),
    })
}

fn has_signature(path: &Path) -> std::io::Result<bool> {
    let mut top = Vec::new();
    File::open(path)?.take(200).read_to_end(&mut top)?;
    Ok(String::from_utf8_lossy(&top).contains(SIGNATURE))
}

/// Even a file that has been deleted does, as its `run.toml` still lists it.
pub(super) fn belongs_to_a_run(path: &Path) -> bool {
    let real_path = || {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    let Some(path) = real_path() else { return false };
    let lists_it = |folder: &Path| {
        // Windows and macOS take `Report.html` for `report.html`.
        let is_it = |name: &str| folder.join(name).components().map(folded).eq(path.components().map(folded));
        Manifest::read(folder).is_ok_and(|run| run.files().any(is_it))
    };
    path.ancestors().skip(1).take(2).any(lists_it)
}

fn folded(part: std::path::Component<'_>) -> std::ffi::OsString {
    part.as_os_str().to_ascii_lowercase()
}
