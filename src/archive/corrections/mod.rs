//! The named corrections. `docs/corrections.md` lists them for users.

mod correction;
mod former_figures;
mod of_figures;
mod of_play;

pub use correction::{Columns, Correction, StoredRow};

pub fn all() -> impl Iterator<Item = &'static Correction> {
    of_play::ALL.iter().chain(of_figures::ALL)
}

/// Those that a release with the corrections of these names lacked.
pub fn other_than(names: &[String]) -> Vec<&'static Correction> {
    all().filter(|correction| !names.iter().any(|name| name == correction.name)).collect()
}
