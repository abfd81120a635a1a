//! Text with separators to a grid.
//!
//! The `csv` crate splits in the same way, but tells neither where a cell stood nor that a quote was left open.

use std::sync::Arc;

use super::grid::{Cell, Form, Grid, Line, tidy};
use crate::variant::source::{Source, Span};

/// Of two that fit equally well, the earlier is taken.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub fn split(source: &Arc<Source>, separator: char) -> Grid {
    let text = source.text.as_str();
    let (mut lines, mut start, mut is_set_apart) = (Vec::new(), 0, false);
    while start < text.len() {
        let has_hash = text[start..].starts_with('#');
        // A quote in a comment must not take in the lines below.
        let limit = text[start..].find('\n').filter(|_| has_hash).map_or(text.len(), |length| start + length);
        let (mut cells, mut width) = (Vec::new(), 0);
        loop {
            let field = Field::read(&text[start..limit], separator);
            cells.extend(field.cell(source, start, width));
            width += 1;
            let is_last = !text[start + field.raw.len()..limit].starts_with(separator);
            start += field.raw.len() + 1;
            if is_last {
                break;
            }
        }
        let is_empty = cells.is_empty();
        if !is_empty {
            lines.push(Line { cells, width, has_hash, is_set_apart });
        }
        is_set_apart = is_empty;
    }
    Grid { source: Arc::clone(source), lines, separator: Some(separator) }
}

struct Field<'a> {
    /// As it stands in the file, up to its separator.
    raw: &'a str,
    text: String,
    form: Form,
}

impl<'a> Field<'a> {
    /// The first field of `rest`.
    fn read(rest: &'a str, separator: char) -> Self {
        let plain = &rest[..rest.find([separator, '\n']).unwrap_or(rest.len())];
        let quoted = match plain.len() - plain.trim_start().len() {
            _ if !plain.trim_start().starts_with('"') => None,
            0 => Some(Self::quoted(rest, 0, separator)),
            // After a space, a quote is only text unless it is plainly closed.
            indent => Some(Self::quoted(rest, indent, separator))
                .filter(|field| field.form == Form::Quoted && !field.raw.contains('\n')),
        };
        quoted.unwrap_or_else(|| Self { raw: plain, text: plain.into(), form: Form::Plain })
    }

    fn quoted(rest: &'a str, opening: usize, separator: char) -> Self {
        let inside = &rest[opening + 1..];
        let Some(closing) = closing_quote(inside) else {
            return Self { raw: rest, text: inside.into(), form: Form::Unclosed };
        };
        let after = &inside[closing + 1..];
        let tail = &after[..after.find([separator, '\n']).unwrap_or(after.len())];
        Self {
            raw: &rest[..rest.len() - after.len() + tail.len()],
            text: inside[..closing].replace("\"\"", "\"") + tail,
            form: if tail.trim().is_empty() { Form::Quoted } else { Form::QuotedInPart },
        }
    }

    /// `None` if it is empty.
    fn cell(&self, source: &Arc<Source>, start: usize, place: usize) -> Option<Cell> {
        let text = Some(tidy(&self.text)).filter(|text| !text.is_empty())?;
        // A message about a quote has to point at it.
        let shows_quotes = self.form == Form::Unclosed || self.raw.contains('\n');
        let shown = if shows_quotes || !self.raw.contains(text) { self.raw.trim() } else { text };
        let start = start + self.raw.find(shown).unwrap_or(0);
        Some(Cell { place, text: text.into(), span: Span::new(source, start..start + shown.len()), form: self.form })
    }
}

/// The first quote that is not one of a doubled pair.
fn closing_quote(inside: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + inside[from..].find('"')?;
        if !inside[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}
