//! Trains or solves in the background, for a game that is waiting.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::errand::Progress;
use crate::error::Error;
use crate::sim::Case;
use crate::study::{Kind, prepare};
use crate::watch::{Watch, Work};

/// Most players need no preparing, or are in the cache, and then nobody should see a wait.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub enum Stage {
    Working(Progress),
    Done(Result<(), Error>),
}

/// Dropping it stops the work.
pub struct Preparation {
    stop: Arc<AtomicBool>,
    stage: Arc<Mutex<Stage>>,
}

impl Preparation {
    pub fn begin(cases: Vec<Case>) -> Self {
        let first = Stage::Working(Progress { words: "Getting ready".into(), share: 0.0 });
        let preparation = Self { stop: Arc::default(), stage: Arc::new(Mutex::new(first)) };
        let (stop, stage) = (Arc::clone(&preparation.stop), Arc::clone(&preparation.stage));
        std::thread::spawn(move || {
            let set = |new: Stage| *stage.lock().unwrap_or_else(PoisonError::into_inner) = new;
            let show = |Work { task, share_done }| {
                set(Stage::Working(Progress { words: task.title().into(), share: share_done }))
            };
            let stopped = || Error::new("the wait was cancelled", "start again");
            set(Stage::Done(
                prepare(&cases, Kind::Run, None, Watch { stop: &stop, progress: &show })
                    .and_then(|it| it.ok_or_else(stopped)),
            ));
        });
        preparation
    }

    /// It waits a moment for the work to end.
    pub fn stage(&self) -> Stage {
        let began = Instant::now();
        loop {
            let stage = self.stage.lock().unwrap_or_else(PoisonError::into_inner).clone();
            if matches!(stage, Stage::Done(_)) || began.elapsed() > PATIENCE {
                return stage;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Preparation {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
