//! Solving, where a run or a stored run needs it.

use std::sync::atomic::AtomicBool;

use super::manifest::Options;
use crate::error::Error;
use crate::solve::{Allowance, Halt, Work};
use crate::study::Study;

/// How long work is stopped and shown.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub stop: &'a AtomicBool,
    pub solving: &'a (dyn Fn(Work) + Sync),
}

impl Watch<'_> {
    /// `None` if it was stopped.
    pub fn solve(self, study: &Study, options: Options) -> Result<Option<()>, Error> {
        let memory = options.memory.unwrap_or_default();
        match study.solve(Allowance { memory, stop: self.stop, progress: self.solving }) {
            Ok(()) => Ok(Some(())),
            Err(Halt::Stopped) => Ok(None),
            Err(Halt::Refused(faults)) => Err(faults.into()),
        }
    }
}
