//! A last line that holds the hash of those above it, for a file whose hash no other file records.

use super::hash::sha256_with_plain_endings;

const LABEL: &str = "SHA-256 of the lines above: ";

/// The seal is a comment in the file's own language.
#[derive(Clone, Copy)]
pub enum Seal {
    /// After a `#`.
    Plain,
    Html,
}

impl Seal {
    fn line(self, above: &str) -> String {
        let hash = sha256_with_plain_endings(above.trim_end());
        match self {
            Self::Plain => format!("# {LABEL}{hash}"),
            Self::Html => format!("<!-- {LABEL}{hash} -->"),
        }
    }

    pub fn put_on(self, text: &str) -> String {
        format!("{text}\n{}\n", self.line(text))
    }

    /// `None` if the text has no seal. 0.1.0 wrote none.
    pub fn is_intact(self, text: &str) -> Option<bool> {
        let (above, last) = text.trim_end().rsplit_once('\n').unwrap_or_default();
        text.contains(LABEL).then(|| last == self.line(above))
    }
}
