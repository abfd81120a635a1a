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
    lines_logged: AtomicU64,
}

impl Meter {
    pub fn new(done: u64, games: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
        let bar = ProgressBar::new(games)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_position(done);
        bar.reset_eta();
        Self { bar, lines_logged: AtomicU64::new(0) }
    }

    pub fn show(&self, done: u64) {
        const LOG_EVERY: Duration = Duration::from_secs(30);
        self.bar.set_position(done);
        let due = self.bar.elapsed().as_secs() / LOG_EVERY.as_secs();
        if !std::io::stderr().is_terminal() && self.lines_logged.swap(due, Ordering::Relaxed) < due {
            remark(&format_args!(
                "{done} of {} games, {} left",
                self.bar.length().unwrap_or(done),
                HumanDuration(self.bar.eta())
            ));
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
