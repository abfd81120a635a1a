//! Text as people save it, and places in that text.

use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::limits;

/// Decoded text, with the name that messages call it by.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// A stretch of a source, in bytes.
#[derive(Debug, Clone)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    /// The range is trimmed to whole characters inside the source, so it can always be shown.
    pub fn new(source: &Arc<Source>, range: Range<usize>) -> Self {
        let text = &source.text;
        let boundary = |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let start = boundary(range.start);
        Self { source: Arc::clone(source), range: start..boundary(range.end).max(start) }
    }

    /// All of a text that comes from no file, such as a command-line option.
    pub fn of_text(name: &str, text: &str) -> Self {
        Self::new(&Arc::new(Source { name: name.into(), text: text.into() }), 0..text.len())
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// Narrows the span of a string to `part` of its `value`, unless escapes make the two differ.
    pub fn narrowed(&self, value: &str, part: Range<usize>) -> Self {
        match self.text().find(value) {
            Some(offset) => {
                let start = self.range.start + offset;
                Self::new(&self.source, start + part.start..start + part.end)
            }
            None => self.clone(),
        }
    }
}

/// Why bytes could not be read as text, and what to do about it.
pub struct Unreadable {
    pub problem: String,
    pub mend: &'static str,
}

/// Reads no more of a file than the size limit needs.
pub fn read_file(path: &Path) -> Result<String, Unreadable> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Unreadable {
            problem: format!("cannot be read: {error}"),
            mend: "check that it is a file, and that you may open it",
        })?;
    decode(&bytes)
}

/// Accepts UTF-8 and UTF-16, with or without a byte-order mark, and any line ending.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Unreadable { problem: "is larger than the limit of 1 MB".into(), mend: "shorten the file" });
    }
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err(Unreadable {
                problem: "is a word-processor or spreadsheet document, not plain text".into(),
                mend: "save a variant as plain text, and a table as \"CSV UTF-8\"",
            });
        }
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let before = &bytes[..error.utf8_error().valid_up_to()];
            let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
            Unreadable {
                problem: format!("has letters on line {line} in an older encoding, such as Windows-1252 or GBK"),
                mend: "save it again with the encoding UTF-8 (in a spreadsheet, as \"CSV UTF-8\")",
            }
        })?,
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Unreadable> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units).ok().filter(|_| rest.is_empty()).ok_or_else(|| Unreadable {
        problem: "begins like UTF-16 text, but is damaged".into(),
        mend: "save it again with the encoding UTF-8",
    })
}
