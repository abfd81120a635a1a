//! The one error that leaves the library.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::variant::diagnostic::{Diagnostic, Faults, Severity};
use crate::variant::source::is_held_open;

/// What went wrong. Its text names the place and the mend, and is fit to show to a user.
#[derive(Clone)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    pub(crate) fn new(problem: impl Into<String>, mend: impl Into<String>) -> Self {
        Faults::one(None, problem, mend).into()
    }

    /// `action` is such as "write".
    pub(crate) fn io(action: &str, path: &Path, error: &io::Error) -> Self {
        let mend = match error.kind() {
            _ if is_held_open(error) => "close the program that has it open, such as Excel",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "free some space, or choose a place on another disk"
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                "choose a place that you may use, and close any program that has the file open"
            }
            _ if action == "read" => "check the path",
            _ => "check the path, or choose another place",
        };
        Self::new(format!("cannot {action} `{}`: {error}", path.display()), mend)
    }

    /// Adds a sentence to the mend.
    pub(crate) fn followed_by(mut self, sentence: &str) -> Self {
        self.0.iter_mut().for_each(|fault| fault.mend = format!("{}. {sentence}", fault.mend));
        self
    }

    /// For a failure that the work goes on after. `setting` says what it cost.
    pub(crate) fn into_warnings(self, setting: &str) -> impl Iterator<Item = Diagnostic> {
        self.0.into_iter().map(move |fault| Diagnostic {
            severity: Severity::Warning,
            problem: format!("{setting}: {}", fault.problem),
            ..fault
        })
    }
}

impl From<Faults> for Error {
    fn from(faults: Faults) -> Self {
        Self(faults.sorted())
    }
}

impl From<Error> for Faults {
    fn from(error: Error) -> Self {
        let faults = Self::default();
        error.0.into_iter().for_each(|diagnostic| faults.push(diagnostic));
        faults
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Faults::from(self.clone()).fmt(out)
    }
}

/// A place holds the whole text of its file, which would bury the message.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Error").field(&self.to_string()).finish()
    }
}

impl std::error::Error for Error {}

pub trait At<T> {
    fn reading(self, path: &Path) -> Result<T, Error>;
    fn writing(self, path: &Path) -> Result<T, Error>;
}

impl<T, E: Into<io::Error>> At<T> for Result<T, E> {
    fn reading(self, path: &Path) -> Result<T, Error> {
        self.map_err(|error| Error::io("read", path, &error.into()))
    }

    fn writing(self, path: &Path) -> Result<T, Error> {
        self.map_err(|error| Error::io("write", path, &error.into()))
    }
}
