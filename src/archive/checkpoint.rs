//! The games so far, from which a run can go on after a kill.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::manifest::Manifest;
use super::publishing::{CHECKPOINT, write_whole};
use crate::error::{At, Error};
use crate::sim::Tally;

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub plan: Manifest,
    pub tallies: Vec<Tally>,
    /// The length of the last file of games.
    pub games_bytes: u64,
}

impl Checkpoint {
    pub fn read(staging: &Path) -> Result<Option<Self>, Error> {
        let path = staging.join(CHECKPOINT);
        if !path.is_file() {
            return Ok(None);
        }
        let bytes = std::fs::read(&path).reading(&path)?;
        serde_json::from_slice(&bytes).map(Some).map_err(|_| {
            let problem = format!("`{}` is damaged, or is from another release of liubo", path.display());
            Error::new(problem, "add --force to start again")
        })
    }

    pub fn save(&self, staging: &Path) -> Result<(), Error> {
        let path = staging.join(CHECKPOINT);
        write_whole(&path, &serde_json::to_vec(self).writing(&path)?)
    }
}
