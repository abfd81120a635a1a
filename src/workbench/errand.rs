//! A simulation is the very command that the page shows, run as a process of its own. This is what the two agree on.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::error::{At, Error};
use crate::variant::source::fence;

/// It is set for such a process, and is private.
pub const VARIABLE: &str = "LIUBO_WORKBENCH_ERRAND";
const BEFORE_PROGRESS: &str = "progress: ";

pub fn is_under_way() -> bool {
    static IS_SET: LazyLock<bool> = LazyLock::new(|| std::env::var_os(VARIABLE).is_some());
    *IS_SET
}

/// On an errand, keeps this process to its folder, and calls `listen_for_cancelling`.
pub fn begin(listen_for_cancelling: fn()) -> Result<(), Error> {
    if is_under_way() {
        fence::put_up().reading(".".as_ref())?;
        listen_for_cancelling();
    }
    Ok(())
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Progress {
    pub words: String,
    /// From 0 to 1.
    pub share: f64,
}

impl Progress {
    /// For standard error.
    pub fn to_line(&self) -> String {
        format!("{BEFORE_PROGRESS}{}", serde_json::to_string(self).unwrap_or_default())
    }

    pub fn from_line(line: &str) -> Option<Self> {
        serde_json::from_str(line.strip_prefix(BEFORE_PROGRESS)?).ok()
    }
}
