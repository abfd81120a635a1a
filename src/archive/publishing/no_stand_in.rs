//! In place of `stand_in.rs`, for systems such as Windows, where two folders cannot change places in one step.

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use super::kept::Kept;

pub struct StandIn {
    pub aside: PathBuf,
    never: Infallible,
}

impl StandIn {
    pub fn put_in_for(_: &Path) -> Option<Self> {
        None
    }

    pub fn leave(self) -> std::io::Result<Vec<Kept>> {
        match self.never {}
    }
}

pub fn discard_leftover(_: &Path) -> Vec<Kept> {
    Vec::new()
}
