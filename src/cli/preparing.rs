//! The progress of solving and training.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use super::console::Meter;
use crate::watch::{Task, Watch, Work};

/// Calls `work` with a watch that shows a meter for each task.
pub fn watched<T>(stop: &AtomicBool, work: impl FnOnce(Watch<'_>) -> T) -> T {
    let shown: Mutex<Option<(Task, Meter)>> = Mutex::default();
    let show = |Work { task, share_done }| {
        let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
        shown.take_if(|(earlier, _)| *earlier != task);
        let (_, meter) = shown.get_or_insert_with(|| (task, Meter::of_task(task.title())));
        meter.show_share(share_done);
        if task != Task::Listing && share_done >= 1.0 {
            meter.clear();
        }
    };
    work(Watch { stop, progress: &show })
}
