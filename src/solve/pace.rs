//! Shows how far the layers have come, and stops work that would not end.

use std::ops::Range;

use super::refusal::{MOST_SWEEPS, Obstacle};
use crate::watch::{Task, Watch};

/// Sweeping ends when no value changes by more.
pub const SETTLED: f64 = 1e-13;

/// For one layer, whose work comes in stages.
pub struct Pace<'a> {
    watch: Watch<'a>,
    /// Shares of the whole work: where this stage begins, and how long each is.
    start: f64,
    length: f64,
    /// Of this stage, as is the next.
    share_done: f64,
    sweeps: u32,
}

impl<'a> Pace<'a> {
    pub fn new(watch: Watch<'a>, span: Range<f64>, stages: usize) -> Self {
        Self { watch, start: span.start, length: (span.end - span.start) / stages as f64, share_done: 0.0, sweeps: 0 }
    }

    pub fn next_stage(&mut self) {
        *self = Self { start: self.start + self.length, share_done: 0.0, sweeps: 0, ..*self };
    }

    pub fn show(&mut self, share_done: f64) -> Result<(), Obstacle> {
        self.share_done = self.share_done.max(share_done.min(1.0));
        self.watch.show(Task::Settling, self.start + self.length * self.share_done);
        if self.watch.is_stopped() { Err(Obstacle::Stopped) } else { Ok(()) }
    }

    /// Takes a sweep's largest change, and gives it back. Each digit takes about as long to settle as the last.
    pub fn swept(&mut self, change: f64) -> Result<f64, Obstacle> {
        self.show(change.ln() / SETTLED.ln())?;
        self.sweeps += 1;
        if self.sweeps == MOST_SWEEPS { Err(Obstacle::Unsettled) } else { Ok(change) }
    }
}
