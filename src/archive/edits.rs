//! Whether a file is still as liubo wrote it.

use std::fs;
use std::path::Path;

use super::hash::{sha256_of_file, sha256_with_plain_endings};
use super::seal::Seal;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    AsWritten,
    Edited,
    /// No hash was recorded, so nothing tells.
    Unknown,
}

impl Condition {
    /// A file that cannot be read counts as edited.
    pub fn by_hash(path: &Path, recorded: Option<&str>) -> Self {
        let Some(recorded) = recorded else { return Self::Unknown };
        let is_same = sha256_of_file(path).is_ok_and(|hash| hash == recorded)
            || fs::read_to_string(path).is_ok_and(|text| sha256_with_plain_endings(&text) == recorded);
        if is_same { Self::AsWritten } else { Self::Edited }
    }

    pub fn by_seal(path: &Path, seal: Seal) -> Self {
        match fs::read_to_string(path).map(|text| seal.is_intact(&text)) {
            Ok(Some(true)) => Self::AsWritten,
            Ok(None) => Self::Unknown,
            Ok(Some(false)) | Err(_) => Self::Edited,
        }
    }
}
