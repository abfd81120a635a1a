//! A page that is saved by itself, such as a replay or a leaflet.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::edits::Condition;
use super::ownership::{belongs_to_a_run, far_end};
use super::publishing::{check_replaceable, write_whole};
use super::seal::Seal;
use crate::error::{At, Error};
use crate::report::pages::SIGNATURE;

/// Replaces an earlier page that is still as it was written, but no other file.
pub fn save_page(path: &Path, page: &str) -> Result<(), Error> {
    let target = far_end(path)?;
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
