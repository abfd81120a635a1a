//! `*` and `?` in the names of files, which the shells of Windows leave to the program.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};

use crate::archive::is_litter;
use crate::error::{At, Error};

/// Each pattern gives way to its matches, in alphabetical order. A name that exists as it stands is no pattern.
pub fn paths(given: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    for path in given.iter().map(AsRef::as_ref) {
        match path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists()) {
            Some(pattern) => paths.extend(matches(pattern)?),
            None => paths.push(path.into()),
        }
    }
    Ok(paths)
}

/// As `paths`, for variants, which may also be built in.
pub fn variants(given: &[String]) -> Result<Vec<String>, Error> {
    Ok(paths(given)?.iter().map(|path| path.to_string_lossy().into()).collect())
}

fn matches(pattern: &str) -> Result<Vec<PathBuf>, Error> {
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    let mend = "check the spelling, and the folder that you are in";
    let found = glob_with(&as_glob(pattern), options)
        .map_err(|error| Error::new(format!("`{pattern}` is not a pattern: {}", error.msg), mend))?;
    let mut paths = Vec::new();
    for path in found {
        let path = path.map_err(std::io::Error::from).reading(pattern.as_ref())?;
        if !is_hidden(&path, pattern) {
            paths.push(path);
        }
    }
    if paths.is_empty() { Err(Error::new(format!("nothing matches `{pattern}`"), mend)) } else { Ok(paths) }
}

/// On Windows, brackets are just letters of a name, and `**` is no more than `*`.
fn as_glob(pattern: &str) -> String {
    let mut glob = String::new();
    for letter in pattern.chars() {
        match letter {
            '[' | ']' => glob.extend(['[', letter, ']']),
            '*' if glob.ends_with('*') => {}
            _ => glob.push(letter),
        }
    }
    glob
}

fn is_hidden(path: &Path, pattern: &str) -> bool {
    let begins_with_dot = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    path.file_name().is_some_and(is_litter) || (begins_with_dot(path) && !begins_with_dot(Path::new(pattern)))
}
