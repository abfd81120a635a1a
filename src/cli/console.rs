//! Standard output, standard error, and the progress bar.

use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::status::Status;
use crate::error::Error;
use crate::report::terminal::printable;

/// Results go here. A reader that has gone away, such as `head`, is no fault.
pub fn print(text: &str) -> Result<Status, Error> {
    let mut out = anstream::stdout().lock();
    match writeln!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::io("write to", "standard output".as_ref(), &error))
        }
        _ => Ok(Status::Done),
    }
}

/// Errors, warnings and progress go here. If that fails, there is nowhere left to say so.
pub fn remark(message: &impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", printable(&message.to_string()));
}

/// Each with a blank line after it.
pub fn remarks(messages: &[impl Display]) {
    messages.iter().for_each(|message| remark(&format_args!("{message}\n")));
}

/// A bar on a terminal. In a log, a line now and then.
pub struct Meter {
    bar: ProgressBar,
    /// `None` if it counts games.
    task: Option<&'static str>,
    lines_logged: AtomicU64,
}

impl Meter {
    const STEPS_OF_A_TASK: u64 = 1000;

    pub fn new(done: u64, games: u64) -> Self {
        Self::with_bar("{wide_bar} {human_pos} of {human_len} games, {eta} left", done, games, None)
    }

    pub fn of_task(task: &'static str) -> Self {
        Self::with_bar(&format!("{task} {{wide_bar}} about {{eta}} left"), 0, Self::STEPS_OF_A_TASK, Some(task))
    }

    fn with_bar(template: &str, done: u64, length: u64, task: Option<&'static str>) -> Self {
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(length).with_style(style).with_position(done);
        bar.reset_eta();
        Self { bar, task, lines_logged: AtomicU64::new(0) }
    }

    pub fn show_share(&self, share_done: f64) {
        self.show((share_done * Self::STEPS_OF_A_TASK as f64) as u64);
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    pub fn show(&self, done: u64) {
        const LOG_EVERY: Duration = Duration::from_secs(30);
        self.bar.set_position(done);
        let due = self.bar.elapsed().as_secs() / LOG_EVERY.as_secs();
        if !std::io::stderr().is_terminal() && self.lines_logged.swap(due, Ordering::Relaxed) < due {
            let (length, left) = (self.bar.length().unwrap_or(done), HumanDuration(self.bar.eta()));
            match self.task {
                None => remark(&format_args!("{done} of {length} games, {left} left")),
                Some(task) => remark(&format_args!("{task}: {}%, about {left} left", 100 * done / length)),
            }
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}
