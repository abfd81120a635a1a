//! A table's cells, whatever sort of file they came from.

use std::sync::Arc;

use super::number::Numeral;
use crate::variant::name::fold;
use crate::variant::source::{Source, Span};

pub struct Grid {
    pub source: Arc<Source>,
    /// Only those with something in them.
    pub lines: Vec<Line>,
    /// `None` for a workbook.
    pub separator: Option<char>,
}

impl Grid {
    pub fn first_width(&self) -> usize {
        self.lines.first().map_or(0, |line| line.cells.len())
    }
}

pub struct Line {
    /// Only the filled ones, from left to right. There is at least one.
    pub cells: Vec<Cell>,
    /// Counting the empty cells too.
    pub width: usize,
    /// Whether it begins with a `#` that may mark a comment.
    pub has_hash: bool,
    /// Whether an empty line is just above it.
    pub is_set_apart: bool,
}

impl Line {
    pub fn first(&self) -> &Cell {
        &self.cells[0]
    }

    pub fn cell(&self, place: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&place, |cell| cell.place).ok().map(|found| &self.cells[found])
    }

    pub fn span(&self) -> Span {
        let (first, last) = (&self.first().span, &self.cells[self.cells.len() - 1].span);
        Span::new(&first.source, first.range.start..last.range.end)
    }

    /// A code fence or a ruled line, as in a table copied from a chat or a web page.
    pub fn is_ruling(&self) -> bool {
        let is_rule = |cell: &Cell| cell.text.len() >= 3 && cell.text.chars().all(|sign| "-=_~:".contains(sign));
        self.first().text.starts_with("```") || self.cells.iter().all(is_rule)
    }
}

#[derive(Clone)]
pub struct Cell {
    /// Its column, counted from 0.
    pub place: usize,
    pub text: String,
    pub span: Span,
    pub form: Form,
}

/// How the file holds a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    Quoted,
    /// More text follows the closing quote.
    QuotedInPart,
    /// The opening quote has no partner.
    Unclosed,
    /// A workbook's own number, whose point is surely a decimal point.
    Number,
    Date,
    /// A formula that was saved without its result.
    Uncalculated,
}

impl Cell {
    /// The text in the form in which column names are compared. Empty if it is too long to be one.
    pub fn heading(&self) -> String {
        if self.text.len() < 100 { fold(&self.text).replace(' ', "") } else { String::new() }
    }

    pub fn numeral(&self) -> Option<Numeral> {
        Numeral::read(&self.text)
    }

    /// The names in a cell that lists several.
    pub fn listed(&self) -> impl Iterator<Item = &str> {
        self.text.split([',', ';', '，', '、']).map(str::trim).filter(|name| !name.is_empty())
    }

    /// Such as `#DIV/0!`.
    pub fn is_spreadsheet_error(&self) -> bool {
        let Some(name) = self.text.strip_prefix('#') else { return false };
        let is_in_capitals = name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase);
        name == "N/A" || (is_in_capitals && name.ends_with(['!', '?']) && !name.contains(' '))
    }
}

/// Takes off the spaces round a cell, and the apostrophe with which spreadsheets mark text.
pub fn tidy(text: &str) -> &str {
    let text = text.trim().trim_matches('"');
    text.strip_prefix('\'').unwrap_or(text)
}
