//! A file that its user goes on changing: a variant in the workbench, or a saved game.

use std::io::ErrorKind;
use std::path::Path;

use super::hash::{sha256, sha256_of_file};
use super::ownership::{belongs_to_a_run, far_end};
use super::publishing::{check_replaceable, write_whole};
use crate::error::{At, Error};

/// `last_seen` is the hash of the file as it was last read or written. Any other file is left as it is. Returns the new hash.
pub fn save_document(path: &Path, text: &str, last_seen: Option<&str>) -> Result<String, Error> {
    let (name, hash) = (path.display(), sha256(text.as_bytes()));
    let refuse =
        |problem: &str| Err(Error::new(format!("`{name}` {problem}"), "save under another name, and both are kept"));
    let target = far_end(path)?;
    match sha256_of_file(path) {
        Ok(found) if found == hash => return Ok(hash),
        _ if belongs_to_a_run(&target) => return refuse("is one of a run's own files"),
        Ok(_) if last_seen.is_none() => return refuse("already exists"),
        Ok(found) if last_seen != Some(&found) => {
            return refuse("has been changed by another program since it was opened");
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error).reading(path),
        Ok(_) | Err(_) => {}
    }
    target.parent().map_or(Ok(()), std::fs::create_dir_all).writing(path)?;
    check_replaceable(&target)?;
    write_whole(&target, text.as_bytes()).map(|()| hash)
}
