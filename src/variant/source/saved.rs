//! A file's bytes, as people save them, to text.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::{Layout, Source, Span, fence, legacy, line_number};
use crate::variant::diagnostic::{Diagnostic, Faults, Severity};
use crate::variant::limits;

const SAVE_AS_UTF8: &str = "save it again with the encoding UTF-8 (in a spreadsheet, as \"CSV UTF-8\")";

/// Why a file could not be read, and what to do about it.
pub struct Unreadable {
    /// Follows the file's name.
    pub problem: String,
    pub mend: &'static str,
}

impl Unreadable {
    pub fn report(self, name: &str, asked_at: Option<&Span>, faults: &Faults) {
        faults.push(Diagnostic::new(Severity::Fault, asked_at, format!("`{name}` {}", self.problem), self.mend));
    }
}

pub struct Decoded {
    text: String,
    doubt: Option<Doubt>,
}

enum Doubt {
    /// With the name of the encoding.
    Guessed(&'static str),
    /// Good UTF-8 is always read as that, since stored files must keep their meaning.
    MayBeChinese,
}

impl Decoded {
    /// A guess is noted at the first letters that depend on it, so that the user can judge it.
    pub fn into_source(self, name: &str, layout: Layout, faults: &Faults) -> Arc<Source> {
        let source = Source::new(name, self.text, layout);
        if let Some(doubt) = self.doubt {
            let text = &source.text;
            let start = text.find(|letter: char| !letter.is_ascii()).unwrap_or(0);
            let end = text[start..].find(|letter: char| letter.is_ascii()).map_or(text.len(), |length| start + length);
            let problem = match doubt {
                Doubt::Guessed(encoding) => {
                    format!("this file is not in UTF-8, and its encoding is taken to be {encoding}")
                }
                Doubt::MayBeChinese => "this file is read as UTF-8, but it may be Chinese in an older encoding".into(),
            };
            faults.note(
                &Span::new(&source, start..end),
                problem,
                format!("if these letters are wrong, {SAVE_AS_UTF8}"),
            );
        }
        source
    }
}

/// Reads one byte more than `most_bytes` at most, which is enough to tell that a file is too large.
pub fn read_file(path: &Path, most_bytes: usize) -> Result<Vec<u8>, Unreadable> {
    if !fence::allows(path) {
        let problem = "is outside the folder where the workbench was started".into();
        return Err(Unreadable {
            problem,
            mend: "copy it into that folder, or start the workbench in one that holds both",
        });
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot_read(&error, cfg!(windows)))?;
    Ok(bytes)
}

/// Whether Windows says that another program has the file open. Other systems mean other things by these numbers.
pub fn is_held_open(error: &io::Error) -> bool {
    is_sharing_error(error, cfg!(windows))
}

fn is_sharing_error(error: &io::Error, is_windows: bool) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    is_windows && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
}

fn cannot_read(error: &io::Error, is_windows: bool) -> Unreadable {
    let mend = if is_sharing_error(error, is_windows) {
        "close it in Excel, or whichever program has it open, and try again"
    } else {
        "check that it is a file, and that you may open it"
    };
    Unreadable { problem: format!("cannot be read: {error}"), mend }
}

/// For text that is known to be Unicode, such as a shipped file.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    decode_or_guess(bytes, "").map(|decoded| decoded.text)
}

/// Accepts UTF-8, UTF-16 and the older encodings, and any line ending.
///
/// `known_text` is that of the file which names this one. The two are likely to share words.
pub fn decode_or_guess(bytes: &[u8], known_text: &str) -> Result<Decoded, Unreadable> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Unreadable { problem: "is larger than the limit of 1 MB".into(), mend: "shorten the file" });
    }
    let (text, doubt) = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err(Unreadable {
                problem: "is a word-processor or spreadsheet document, not plain text".into(),
                mend: "save a variant as plain text, and a table as \"CSV UTF-8\"",
            });
        }
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => (utf16(bytes, u16::from_le_bytes)?, None),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => (utf16(bytes, u16::from_be_bytes)?, None),
        _ => utf8_or_older(bytes, known_text)?,
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    Ok(Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n"), doubt })
}

fn utf8_or_older(bytes: &[u8], known_text: &str) -> Result<(String, Option<Doubt>), Unreadable> {
    let first_bad_byte = match str::from_utf8(bytes) {
        Ok(text) => return Ok((text.into(), legacy::is_chinese_in_disguise(text).then_some(Doubt::MayBeChinese))),
        Err(error) => error.valid_up_to(),
    };
    let line = line_number(bytes, first_bad_byte);
    if legacy::is_mostly_utf8(bytes) {
        return Err(Unreadable {
            problem: format!("is in UTF-8, but has letters on line {line} that are damaged or in another encoding"),
            mend: "type those letters again, and save it with the encoding UTF-8",
        });
    }
    let guess = legacy::guess(bytes, known_text).ok_or_else(|| Unreadable {
        problem: format!("has bytes on line {line} that are not text in any known encoding"),
        mend: SAVE_AS_UTF8,
    })?;
    Ok((guess.text, Some(Doubt::Guessed(guess.encoding))))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Unreadable> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units).ok().filter(|_| rest.is_empty()).ok_or_else(|| Unreadable {
        problem: "begins like UTF-16 text, but is damaged".into(),
        mend: "save it again with the encoding UTF-8",
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_excel_holds_open_gets_the_hint_to_close_it() {
        let mend = |code, is_windows| cannot_read(&io::Error::from_raw_os_error(code), is_windows).mend;
        assert!(mend(32, true).starts_with("close it in Excel"));
        assert!(mend(33, true).starts_with("close it in Excel"));
        assert!(!mend(5, true).contains("Excel"));
        assert!(!mend(32, false).contains("Excel"));
    }
}
