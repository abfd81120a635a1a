//! Single changes to the disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::places::{UNFINISHED, beside};
use crate::archive::fail_point;
use crate::error::{At, Error};
use crate::variant::source::is_held_open;

/// Writes one file, so that an earlier one of that name is never left half replaced.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let draft = beside(path, &format!(".{UNFINISHED}"));
    // What has that name may be a link, which a write would follow.
    let _ = fs::remove_file(&draft);
    let written = fs::write(&draft, bytes).and_then(|()| patiently(|| fs::rename(&draft, path)));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.writing(path)
}

/// On Windows, a virus scanner or the search index holds each new file open for a moment.
pub fn patiently<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let may_pass =
        |error: &io::Error| is_held_open(error) || (cfg!(windows) && error.kind() == ErrorKind::PermissionDenied);
    for milliseconds in [10, 40, 150, 400, 800] {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(milliseconds)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Makes the folder that it goes into, if need be.
pub fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    fail_point::step();
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    match patiently(|| fs::rename(from, to)) {
        // `figures` may be a link to another disk.
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            fs::copy(from, to).and_then(|_| fs::remove_file(from))
        }
        outcome => outcome,
    }
}

/// A file, or a folder with all that is in it. It is no fault if there is none.
pub fn remove(path: &Path) -> io::Result<()> {
    let Ok(found) = path.symlink_metadata() else { return Ok(()) };
    fail_point::step();
    patiently(|| if found.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) })
}

/// Waits until the file is really on the disk, where a power cut cannot empty it. Not every file system can.
pub fn make_durable(path: &Path) {
    let _ = File::options().write(true).open(path).and_then(|file| file.sync_all());
}
