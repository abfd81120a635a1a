//! Keeps what took long to work out, so that it need not be worked out again.
//!
//! An entry is a file: its contents, and then the SHA-256 of its subject and its contents. So one that is damaged, cut
//! short, or about something else counts as missing. Nothing here can fail: work that is not kept is only done again.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rand::TryRng;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};

const SEAL_BYTES: u64 = 32;
/// Past this, the oldest entries are deleted.
const MOST_BYTES: u64 = 5_000_000_000;
const ENDING: &str = "liubo-cache";

#[derive(Debug, Clone, Default)]
pub struct Cache {
    /// With none, nothing is kept.
    folder: Option<PathBuf>,
}

/// All that an entry depends on.
#[derive(Clone)]
pub struct Subject {
    sort: &'static str,
    hasher: Sha256,
}

impl Subject {
    /// Each release has entries of its own, since a correction can change how the same rules play.
    pub fn new(sort: &'static str) -> Self {
        Self { sort, hasher: Sha256::new() }.with(sort).with(env!("CARGO_PKG_VERSION"))
    }

    pub fn with(mut self, part: impl AsRef<[u8]>) -> Self {
        self.hasher.update((part.as_ref().len() as u64).to_le_bytes());
        self.hasher.update(part);
        self
    }

    fn file_name(&self) -> String {
        let digest = self.hasher.clone().finalize();
        let hex: String = digest[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        format!("{}-{hex}.{ENDING}", self.sort)
    }
}

impl Cache {
    /// In `LIUBO_CACHE`, or else in the system's usual place.
    pub fn of_user() -> Self {
        let named = std::env::var_os("LIUBO_CACHE").filter(|name| !name.is_empty()).map(PathBuf::from);
        let usual = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("liubo"));
        Self { folder: named.or_else(usual) }
    }

    #[cfg(test)]
    pub fn none() -> Self {
        Self { folder: None }
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self { folder: Some(folder.into()) }
    }

    /// `parse` sees only contents whose seal is whole.
    pub fn read<T>(&self, subject: &Subject, parse: impl FnOnce(&mut dyn Read) -> Option<T>) -> Option<T> {
        let path = self.folder.as_ref()?.join(subject.file_name());
        let length = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len().checked_sub(SEAL_BYTES)?;
        let mut file = BufReader::new(File::open(path).ok()?);
        let mut hashed = Hashed { inner: io::sink(), hasher: subject.hasher.clone() };
        io::copy(&mut (&mut file).take(length), &mut hashed).ok()?;
        let mut seal = Vec::new();
        file.read_to_end(&mut seal).ok()?;
        if seal != hashed.hasher.finalize().as_slice() {
            return None;
        }
        io::Seek::rewind(&mut file).ok()?;
        parse(&mut file.take(length))
    }

    /// The entry appears whole or not at all, though others may be writing it too. `bytes` is about its size.
    pub fn write(&self, subject: &Subject, bytes: u64, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        let (Some(folder), Ok(tag)) = (&self.folder, SysRng.try_next_u64()) else { return };
        let Some(room_for_others) = MOST_BYTES.checked_sub(bytes) else { return };
        shrink(folder, room_for_others);
        let path = folder.join(subject.file_name());
        let draft = folder.join(format!("unfinished-{tag:x}.{ENDING}"));
        let write = || {
            fs::create_dir_all(folder)?;
            let mut hashed =
                Hashed { inner: BufWriter::new(File::create_new(&draft)?), hasher: subject.hasher.clone() };
            fill(&mut hashed)?;
            hashed.inner.write_all(&hashed.hasher.finalize())?;
            drop(hashed.inner.into_inner()?);
            fs::rename(&draft, &path)
        };
        if write().is_err() {
            let _ = fs::remove_file(&draft);
        }
    }

    pub fn forget(&self, subject: &Subject) {
        if let Some(folder) = &self.folder {
            let _ = fs::remove_file(folder.join(subject.file_name()));
        }
    }
}

/// The folder may be one that holds other things too, and those are left alone.
fn shrink(folder: &Path, most_bytes: u64) {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let describe = |path: PathBuf| {
        let file = path.symlink_metadata().ok()?;
        Some((file.modified().ok()?, file.len(), path))
    };
    let mut entries: Vec<_> =
        paths.filter(|path| path.extension() == Some(ENDING.as_ref())).filter_map(describe).collect();
    entries.sort();
    let mut bytes = 0;
    for (_, length, path) in entries.into_iter().rev() {
        bytes += length;
        if bytes > most_bytes {
            let _ = fs::remove_file(path);
        }
    }
}

struct Hashed<W> {
    inner: W,
    hasher: Sha256,
}

impl<W: Write> Write for Hashed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.inner.write(bytes)?;
        self.hasher.update(&bytes[..length]);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
