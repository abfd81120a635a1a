//! Mishaps that a test can ask for, with `LIUBO_FAIL=NAME,NAME`. A release build has none of them.

use std::sync::atomic::{AtomicU32, Ordering};

/// What a shell reports after a kill.
const KILLED: i32 = 137;

pub fn is_set(name: &str) -> bool {
    cfg!(debug_assertions) && std::env::var("LIUBO_FAIL").is_ok_and(|names| names.split(',').any(|set| set == name))
}

/// A step of publishing. `step-N` ends the program at the Nth, with nothing tidied up, as a kill would.
pub fn step() {
    static STEPS: AtomicU32 = AtomicU32::new(1);
    if cfg!(debug_assertions) && is_set(&format!("step-{}", STEPS.fetch_add(1, Ordering::Relaxed))) {
        std::process::exit(KILLED);
    }
}
