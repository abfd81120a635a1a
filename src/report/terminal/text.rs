//! Wrapping, lining up and styling text.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 80;
pub const BOLD: Style = Style::new().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default();

/// Control characters in a user's text must not drive the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() && letter != '\n' { ' ' } else { letter }).collect()
}

pub fn wrapped(text: &str, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest).break_words(false);
    textwrap::fill(
        &printable(text),
        options
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .word_separator(textwrap::WordSeparator::AsciiSpace),
    )
}

pub fn paragraph(text: &str) -> String {
    wrapped(text, "", "")
}

/// An item of a list.
pub fn bullet(text: &str) -> String {
    wrapped(text, "- ", "  ")
}

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// Left-aligned columns.
pub fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| printable(cell).replace('\n', " ")).collect()).collect();
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell}{}  ", " ".repeat(width - cell.width())))
            .collect::<String>()
    };
    rows.iter().map(|row| line(row).trim_end().into()).collect()
}

pub fn indented(rows: &[Vec<String>]) -> impl Iterator<Item = String> {
    aligned(rows).into_iter().map(|line| format!("  {line}"))
}
