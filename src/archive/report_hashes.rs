//! `reports.sha256`: the hashes of the page, the workbook and the figures, which tell whether a user has edited them.
//!
//! They are not in `run.toml`, which is the same wherever the games were played, while a PNG depends on a computer's fonts.

use std::collections::BTreeMap;
use std::path::Path;

use super::seal::Seal;

pub const FILE: &str = "reports.sha256";

/// By the file's name in the run folder.
pub type Hashes = BTreeMap<String, String>;

/// In the form that `sha256sum --check` reads.
pub fn to_text(hashes: &Hashes) -> String {
    let lines: Vec<String> = hashes.iter().map(|(name, hash)| format!("{hash}  {name}")).collect();
    Seal::Plain.put_on(&lines.join("\n"))
}

/// With no such file, as in a run from 0.1.0, there are none.
pub fn read(folder: &Path) -> Hashes {
    let text = std::fs::read_to_string(folder.join(FILE)).unwrap_or_default();
    text.lines().filter_map(|line| line.split_once("  ")).map(|(hash, name)| (name.into(), hash.into())).collect()
}
