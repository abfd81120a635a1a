//! What would stop a run from being put in its folder. It is looked for before the games, and again after them.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Component, Path};

use super::disk::patiently;
use super::places::{UNFINISHED, is_taken};
use crate::error::{At, Error};

/// Whether a file manager or the system leaves a file of this name in folders, unasked.
pub fn is_litter(name: &OsStr) -> bool {
    const LITTER: [&str; 7] =
        [".ds_store", ".localized", ".directory", "thumbs.db", "ehthumbs.db", "desktop.ini", "lost+found"];
    let name = name.to_string_lossy().to_lowercase();
    LITTER.contains(&name.as_str()) || name.starts_with("._")
}

/// Refuses a path that is not a folder, and cannot become one.
pub fn check_folder_path(path: &Path) -> Result<(), Error> {
    let shown = path.display();
    let refuse = |problem: String| Err(Error::new(problem, "give --out the name of a new folder"));
    let tidy: std::path::PathBuf = path.components().collect();
    if let Some(link) = tidy.ancestors().find(|part| part.is_symlink() && !part.exists()) {
        return Err(Error::new(
            format!("`{}` is a link that leads nowhere", link.display()),
            "mend or delete the link, or choose another folder with --out",
        ));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.ends_with(UNFINISHED) {
        refuse(format!("`{shown}` has the name that liubo gives to an unfinished run"))
    } else if cfg!(windows) && is_windows_device(&name) {
        refuse(format!("`{shown}` has a name that Windows keeps for a device"))
    } else if tidy.exists() && !tidy.is_dir() {
        refuse(format!("`{shown}` is a file, not a folder"))
    } else if has_dots_after_missing_folder(path) {
        refuse(format!("`{shown}` has `.` or `..` after a folder that does not exist"))
    } else {
        Ok(())
    }
}

fn has_dots_after_missing_folder(path: &Path) -> bool {
    // `Path` passes over a `.`, so the text is read.
    let text = path.to_string_lossy();
    let ends_in_dot = text.rsplit(std::path::is_separator).find(|part| !part.is_empty()) == Some(".");
    let goes_up = |part: &Path| part.components().next_back() == Some(Component::ParentDir);
    (ends_in_dot && !path.exists()) || path.ancestors().any(|part| goes_up(part) && !part.exists())
}

fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = matches!(stem.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']);
    is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
}

/// Refuses a folder such as `figures`, if it is there and files cannot be put in it.
pub fn check_inner_folder(path: &Path) -> Result<(), Error> {
    if is_taken(path) && !path.is_dir() {
        return Err(in_the_way(path));
    }
    // On Windows the mark means something else for a folder.
    let is_read_only = cfg!(unix) && fs::metadata(path).is_ok_and(|folder| folder.permissions().readonly());
    if is_read_only { Err(read_only(path)) } else { Ok(()) }
}

/// Refuses a file that is read-only, or that is open in a spreadsheet. It is no fault if there is no file.
pub fn check_replaceable(path: &Path) -> Result<(), Error> {
    let Some(found) = path.symlink_metadata().ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    if found.permissions().readonly() {
        return Err(read_only(path));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let shortened: String = name.chars().skip(2).collect();
    // Excel's, the shorter one that Office gives a long name, and LibreOffice's.
    let locks = [format!("~${name}"), format!("~${shortened}"), format!(".~lock.{name}#")];
    if let Some(lock) = locks.iter().map(|lock| path.with_file_name(lock)).find(|lock| is_taken(lock)) {
        return Err(Error::new(
            format!("`{}` is open in a spreadsheet", path.display()),
            format!("close it. If it is not open, delete the hidden file `{}`", lock.display()),
        ));
    }
    patiently(|| open_to_replace(path)).map(drop).writing(path)
}

#[cfg(windows)]
fn open_to_replace(path: &Path) -> std::io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const GENERIC_WRITE: u32 = 0x4000_0000;
    /// A program may share a file for writing, and still not let it be moved.
    const DELETE: u32 = 0x0001_0000;
    File::options().access_mode(GENERIC_WRITE | DELETE).open(path)
}

#[cfg(not(windows))]
fn open_to_replace(path: &Path) -> std::io::Result<File> {
    File::options().append(true).open(path)
}

pub fn in_the_way(path: &Path) -> Error {
    Error::new(
        format!("`{}` is in the way, and no run there records it as liubo's", path.display()),
        "move it, or choose another folder with --out",
    )
}

fn read_only(path: &Path) -> Error {
    Error::new(format!("`{}` is read-only", path.display()), "let it be written to, or choose another place")
}
