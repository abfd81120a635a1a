//! Files that a new run would replace, but that may hold someone's work.

use std::path::{Path, PathBuf};

use super::places::is_taken;
use crate::report::words::lists::listed_briefly;
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};

/// Inside the run folder.
const KEPT: &str = "kept-by-liubo";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Edited,
    NoHash,
    NotOurs,
    /// Another program saved it while the files were being moved.
    #[cfg_attr(not(any(target_os = "linux", target_os = "macos")), allow(dead_code))]
    SavedMeanwhile,
}

impl Reason {
    fn words(self) -> &'static str {
        match self {
            Self::Edited => "what had been edited",
            Self::NoHash => "what may have been edited, as the earlier run recorded no hash to tell by",
            Self::NotOurs => "what was in the way, and was not liubo's",
            Self::SavedMeanwhile => "what was changed while the files were being moved",
        }
    }
}

pub struct Kept {
    /// Inside the run folder.
    pub place: PathBuf,
    pub reason: Reason,
}

impl Kept {
    /// Finds a place that no earlier copy has.
    pub fn find_place(folder: &Path, name: &Path, reason: Reason) -> Self {
        let stem = name.file_stem().unwrap_or_default().to_string_lossy();
        let ending = name.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
        let numbered = (2..).map(|nth: u32| name.with_file_name(format!("{stem} ({nth}){ending}")));
        let mut places = [name.to_path_buf()].into_iter().chain(numbered).map(|name| Path::new(KEPT).join(name));
        Self { place: places.find(|place| !is_taken(&folder.join(place))).unwrap_or_default(), reason }
    }
}

/// One warning for each reason.
pub fn tell(kept: &[Kept], folder: &Path, warnings: &Faults) {
    for reason in [Reason::Edited, Reason::NoHash, Reason::NotOurs, Reason::SavedMeanwhile] {
        let places = kept.iter().filter(|file| file.reason == reason).map(|file| &file.place);
        let names: Vec<String> =
            places.map(|place| place.strip_prefix(KEPT).unwrap_or(place).display().to_string()).collect();
        if !names.is_empty() {
            let problem = format!("liubo has kept {}: {}", reason.words(), listed_briefly(&names));
            let mend = format!("look in `{}`, and delete what you do not need", folder.join(KEPT).display());
            warnings.push(Diagnostic::new(Severity::Warning, None, problem, mend));
        }
    }
}
