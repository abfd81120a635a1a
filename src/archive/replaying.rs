//! Finds one game of a stored run.

use super::stored::Stored;
use crate::error::Error;
use crate::report::transcript::Transcript;
use crate::sim::Case;
use crate::study::{Kind, prepare};
use crate::watch::Watch;

impl Stored {
    /// Both numbers count from 1.
    pub fn case_of_game(&self, case: usize, game: u64) -> Result<Case, Error> {
        let (manifest, folder) = (&self.manifest, self.folder.display());
        let entry = case.checked_sub(1).and_then(|index| manifest.cases.get(index));
        let entry = entry.ok_or_else(|| {
            Error::new(
                format!("`{folder}` has no case {case}"),
                format!("choose a --case from 1 to {}", manifest.cases.len()),
            )
        })?;
        let first = manifest.schedule().range().start;
        if !(first..first + manifest.games).contains(&game) {
            return Err(Error::new(
                format!("`{folder}` has no game {game}"),
                format!("choose a --game from {first} to {}", first + manifest.games - 1),
            ));
        }
        let mut case = self.case(entry)?;
        case.probes.judge = None;
        Ok(case)
    }

    pub fn replay(&self, case: &Case, game: u64, watch: Watch<'_>) -> Result<Transcript, Error> {
        prepare(std::slice::from_ref(case), Kind::Run, self.manifest.options.memory, watch)?;
        Transcript::of_game(case, self.manifest.schedule().seeding, game)
    }
}
