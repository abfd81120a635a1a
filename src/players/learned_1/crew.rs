//! Shares out a few short tasks, many times a second.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// Counts a task as done when it is dropped, so that a panic leaves no thread waiting.
struct Done<'a>(&'a AtomicUsize);

impl Drop for Done<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Release);
    }
}

/// As a parallel `for_each`, but a thread with no task left stays awake until all are done. Waking it for the next
/// ones would take about as long as a task does.
pub fn share_out<T: Send>(
    tasks: impl DoubleEndedIterator<Item = T> + ExactSizeIterator + Send,
    work: impl Fn(T) + Sync,
) {
    let threads = rayon::current_num_threads().min(tasks.len());
    let (unfinished, tasks) = (AtomicUsize::new(tasks.len()), Mutex::new(tasks));
    let next_task = || {
        // From its own end, a thread mostly gets the same tasks each time, and has their data in its cache.
        let takes_the_first = rayon::current_thread_index().is_none_or(|index| index.is_multiple_of(2));
        let mut tasks = tasks.lock().unwrap_or_else(PoisonError::into_inner);
        if takes_the_first { tasks.next() } else { tasks.next_back() }
    };
    (0..threads).into_par_iter().with_max_len(1).for_each(|_| {
        while let Some(task) = next_task() {
            let _done = Done(&unfinished);
            work(task);
        }
        while unfinished.load(Ordering::Acquire) > 0 {
            std::thread::yield_now();
        }
    });
}
