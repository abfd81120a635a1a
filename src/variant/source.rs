//! Text as people save it, and places in that text.

pub mod fence;
mod legacy;
mod saved;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use saved::{Unreadable, decode, decode_or_guess, is_held_open, read_file};

/// Decoded text, with the name that messages call it by.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub layout: Layout,
}

#[derive(Debug)]
pub enum Layout {
    /// A variant, or a command-line option.
    Text,
    /// A table that was saved as text.
    Delimited,
    /// A workbook's sheet, written out a row to a line, with the byte at which each cell begins.
    Sheet(Vec<(usize, Address)>),
}

/// A cell of a sheet, counted from 0. It is shown as a spreadsheet shows it: `B3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub row: u32,
    pub column: u32,
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = std::iter::successors(Some(self.column), |rest| (rest / 26).checked_sub(1));
        let letters: Vec<char> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
        write!(out, "{}{}", String::from_iter(letters.iter().rev()), u64::from(self.row) + 1)
    }
}

impl Source {
    pub fn new(name: &str, text: impl Into<String>, layout: Layout) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into(), layout })
    }

    pub fn is_table(&self) -> bool {
        !matches!(self.layout, Layout::Text)
    }

    /// The cell that holds this byte, if the source is a sheet.
    pub fn cell_at(&self, at: usize) -> Option<Address> {
        let Layout::Sheet(cells) = &self.layout else { return None };
        cells[..cells.partition_point(|(start, _)| *start <= at)].last().map(|(_, address)| *address)
    }

    /// Such as "line 3" or "cell B3".
    pub fn place_of(&self, at: usize) -> String {
        match self.cell_at(at) {
            Some(address) => format!("cell {address}"),
            None => format!("line {}", line_number(self.text.as_bytes(), at)),
        }
    }
}

fn line_number(text: &[u8], at: usize) -> usize {
    text.iter().take(at).filter(|&&byte| byte == b'\n').count() + 1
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
        Self::new(&Source::new(name, text, Layout::Text), 0..text.len())
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The whole of the line on which the span begins.
    pub fn line(&self) -> Self {
        let (text, at) = (&self.source.text, self.range.start);
        let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[at..].find('\n').map_or(text.len(), |newline| at + newline);
        Self::new(&self.source, start..end)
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
