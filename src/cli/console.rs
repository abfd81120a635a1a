//! Standard output, standard error, and the progress bar.

use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::status::Status;
use crate::error::Error;
use crate::report::terminal::printable;
use crate::workbench::errand;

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
        Self::with_bar(&format!("{task} {{wide_bar}} {{msg}}"), 0, Self::STEPS_OF_A_TASK, Some(task))
    }

    fn with_bar(template: &str, done: u64, length: u64, task: Option<&'static str>) -> Self {
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(length).with_style(style).with_position(done);
        bar.reset_eta();
        Self { bar, task, lines_logged: AtomicU64::new(0) }
    }

    pub fn show_share(&self, share_done: f64) {
        self.show((share_done * Self::STEPS_OF_A_TASK as f64) as u64);
        self.bar.set_message(self.time_left());
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    pub fn show(&self, done: u64) {
        const LOG_EVERY: Duration = Duration::from_secs(30);
        self.bar.set_position(done);
        if errand::is_under_way() {
            return self.report_to_the_workbench(done);
        }
        let due = self.bar.elapsed().as_secs() / LOG_EVERY.as_secs();
        if !std::io::stderr().is_terminal() && self.lines_logged.swap(due, Ordering::Relaxed) < due {
            let (length, left) = (self.bar.length().unwrap_or(done), self.time_left());
            match self.task {
                None => remark(&format_args!("{done} of {length} games, {left}")),
                Some(task) => remark(&format_args!("{task}: {}%, {left}", 100 * done / length)),
            }
        }
    }

    /// A task goes in fits and starts, so it is judged by its pace as a whole, and not by that of the last moments.
    fn time_left(&self) -> String {
        let (done, length) = (self.bar.position(), self.bar.length().unwrap_or(0));
        match self.task {
            None => format!("{} left", HumanDuration(self.bar.eta())),
            Some(_) if done == 0 => "just begun".into(),
            Some(_) => {
                let left = self.bar.elapsed().mul_f64(length.saturating_sub(done) as f64 / done as f64);
                format!("about {} left", HumanDuration(left))
            }
        }
    }

    fn report_to_the_workbench(&self, done: u64) {
        const REPORT_EVERY: Duration = Duration::from_millis(200);
        let due = (self.bar.elapsed().as_millis() / REPORT_EVERY.as_millis()) as u64;
        if self.lines_logged.swap(due, Ordering::Relaxed) < due {
            let words = format!("{}: {}", self.task.unwrap_or("Playing the games"), self.time_left());
            remark(
                &errand::Progress { words, share: done as f64 / self.bar.length().unwrap_or(done) as f64 }.to_line(),
            );
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}
