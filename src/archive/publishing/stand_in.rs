//! A copy that takes a folder's place while its files are moved, so that they all seem to change in one step.
//!
//! The copy is made of hard links, and changes places with the folder in one system call. Afterwards they change back,
//! so the folder is still the one that other programs have open, with its owner and permissions. Whenever a kill
//! comes, the one in the folder's place is whole, and the other holds only second links to the same files.

use std::fs;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::fs::{CWD, RenameFlags, renameat_with};

use super::disk::{move_file, remove};
use super::kept::{Kept, Reason};
use super::places::{UNFINISHED, beside, is_taken};
use crate::archive::fail_point;

const ENDING: &str = ".liubo-stand-in";
/// Enough for the largest study, twice over. A fuller folder is someone's whole archive, and would be slow to copy.
const MOST_FILES: usize = 25_000;

pub struct StandIn {
    place: PathBuf,
    /// Where the real folder is meanwhile.
    pub aside: PathBuf,
}

impl StandIn {
    /// `None` where it cannot be done, as for a mount point, the current folder, or a disk without hard links.
    pub fn put_in_for(folder: &Path) -> Option<Self> {
        let stand_in = Self::of(folder)?;
        let is_current = std::env::current_dir().is_ok_and(|current| current.starts_with(&stand_in.place));
        if is_current || fail_point::is_set("stand-in") {
            return None;
        }
        fs::create_dir(&stand_in.aside).ok()?;
        fail_point::step();
        let mut room = MOST_FILES;
        if link_all(&stand_in.place, &stand_in.aside, &mut room).and_then(|()| stand_in.change_places()).is_err() {
            let _ = remove(&stand_in.aside);
            return None;
        }
        Some(stand_in)
    }

    fn of(folder: &Path) -> Option<Self> {
        let place = folder.canonicalize().ok()?;
        Some(Self { aside: beside(&place, ENDING), place })
    }

    fn change_places(&self) -> io::Result<()> {
        fail_point::step();
        Ok(renameat_with(CWD, &self.place, CWD, &self.aside, RenameFlags::EXCHANGE)?)
    }

    /// Gives the real folder its place back. Files that were saved meanwhile go into it.
    pub fn leave(self) -> io::Result<Vec<Kept>> {
        self.change_places()?;
        Ok(self.discard(|name| !is_taken(&self.place.join(name))))
    }

    /// Deletes whichever of the two is aside. A file that is only there is kept, under its own name if it `may_stay`.
    fn discard(&self, may_stay: impl Fn(&Path) -> bool) -> Vec<Kept> {
        let mut kept = Vec::new();
        let mut rescue = |name: &Path| {
            if may_stay(name) {
                return move_file(&self.aside.join(name), &self.place.join(name));
            }
            let file = Kept::find_place(&self.place, name, Reason::SavedMeanwhile);
            move_file(&self.aside.join(name), &self.place.join(&file.place)).map(|()| kept.push(file))
        };
        // What cannot be deleted is only in the way of the next stand-in.
        let _ = remove(&self.aside.join(UNFINISHED)).and_then(|()| self.unlink_all(Path::new(""), &mut rescue));
        kept
    }

    /// `inner` is a folder inside the one that is aside.
    fn unlink_all(&self, inner: &Path, rescue: &mut impl FnMut(&Path) -> io::Result<()>) -> io::Result<()> {
        for entry in fs::read_dir(self.aside.join(inner))? {
            let entry = entry?;
            let (name, found) = (inner.join(entry.file_name()), entry.metadata()?);
            if found.is_dir() {
                self.unlink_all(&name, rescue)?;
            } else if found.nlink() > 1 {
                fs::remove_file(entry.path())?;
            } else {
                rescue(&name)?;
            }
        }
        fail_point::step();
        fs::remove_dir(self.aside.join(inner))
    }
}

fn link_all(from: &Path, to: &Path, room: &mut usize) -> io::Result<()> {
    fs::set_permissions(to, fs::metadata(from)?.permissions())?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        *room = room.checked_sub(1).ok_or(io::ErrorKind::TooManyLinks)?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            fs::create_dir(&copy)?;
            link_all(&entry.path(), &copy, room)?;
        } else {
            fs::hard_link(entry.path(), &copy)?;
        }
    }
    Ok(())
}

/// Deletes what a kill left beside the folder.
pub fn discard_leftover(folder: &Path) -> Vec<Kept> {
    StandIn::of(folder).map(|leftover| leftover.discard(|_| false)).unwrap_or_default()
}
