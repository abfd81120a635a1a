//! How the long work that comes before any game is stopped, and tells of its progress.

use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Listing,
    Settling,
    Training,
}

/// How far a task has come.
#[derive(Debug, Clone, Copy)]
pub struct Work {
    pub task: Task,
    /// From 0 to 1. It is a guess, and may go back.
    pub share_done: f64,
}

impl Task {
    pub fn title(self) -> &'static str {
        match self {
            Self::Listing => "Listing the positions",
            Self::Settling => "Working out the chances",
            Self::Training => "Training the players",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub stop: &'a AtomicBool,
    pub progress: &'a (dyn Fn(Work) + Sync),
}

impl Watch<'_> {
    /// It shows nothing, and never stops.
    pub fn none() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { stop: &NEVER, progress: &|_| () }
    }

    pub fn is_stopped(self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn show(self, task: Task, share_done: f64) {
        (self.progress)(Work { task, share_done });
    }
}
