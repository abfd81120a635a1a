//! What every figure is made of: a frame, text and lines.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

/// That of a figure, unless it is laid out for a narrow column.
pub const WIDTH: f64 = 680.0;
pub const INK: &str = "#1a1a1a";
pub const FAINT: &str = "#dddddd";
pub const GREY: &str = "#5f5f5f";
pub const BLUE: &str = "#0b5a94";
pub const ORANGE: &str = "#c25400";
const FONT: &str = "DejaVu Sans, Verdana, Helvetica, Arial, sans-serif";
/// A generous width for a letter of 13-unit text.
pub const LETTER: f64 = 7.6;

/// A colour and a dash for each line of a chart. The dashes alone tell them apart.
pub const LINES: [(&str, &str); 6] =
    [(INK, "none"), (BLUE, "8 4"), (ORANGE, "2 3"), ("#007a5c", "11 3 2 3"), ("#a8487f", "4 4"), (GREY, "16 5")];

/// The body of a figure, before it is framed.
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub body: Markup,
}

/// Two decimals keep the files small, and the same on every platform.
pub fn at(coordinate: f64) -> f64 {
    if coordinate.is_finite() { (coordinate * 100.0).round() / 100.0 + 0.0 } else { 0.0 }
}

/// XML cannot hold most control characters.
pub fn legible(text: &str) -> String {
    text.chars()
        .map(|letter| {
            if (letter.is_control() && letter != '\n') || matches!(letter, '\u{FFFE}' | '\u{FFFF}') {
                ' '
            } else {
                letter
            }
        })
        .collect()
}

pub fn text(x: f64, y: f64, anchor: &str, words: &str) -> Markup {
    html! { text x=(at(x)) y=(at(y)) text-anchor=(anchor) { (legible(words)) } }
}

/// With a white edge, so that it can be read over anything.
pub fn haloed(x: f64, y: f64, anchor: &str, words: &str) -> Markup {
    html! { g stroke="#ffffff" stroke-width="3.5" stroke-linejoin="round" paint-order="stroke" { (text(x, y, anchor, words)) } }
}

pub fn line((x1, y1): (f64, f64), (x2, y2): (f64, f64), colour: &str, width: f64) -> Markup {
    html! { line x1=(at(x1)) y1=(at(y1)) x2=(at(x2)) y2=(at(y2)) stroke=(colour) stroke-width=(width) {} }
}

pub fn corners(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    points.into_iter().map(|(x, y)| format!("{},{}", at(x), at(y))).collect::<Vec<_>>().join(" ")
}

pub fn wrap(words: &str, letters: usize) -> Vec<String> {
    textwrap::wrap(&legible(words).replace('\n', " "), letters.max(8)).into_iter().map(String::from).collect()
}

pub fn text_width(words: &str) -> f64 {
    words.width() as f64 * LETTER
}

/// What stands round a drawing.
#[derive(Default)]
pub struct Frame<'a> {
    pub title: &'a str,
    pub notes: &'a [String],
    /// If not, the title and the notes are only in the file's metadata.
    pub shows_words: bool,
    pub millimetres: Option<f64>,
}

impl Drawing {
    /// One above the other, each under its heading.
    pub fn stacked(parts: &[(String, Self)]) -> Self {
        let (mut height, mut bodies) = (0.0, Vec::new());
        for (heading, part) in parts {
            bodies.push(html! {
                g font-weight="bold" { (text(12.0, height + 20.0, "start", heading)) }
                g transform={ "translate(0 " (at(height + 24.0)) ")" } { (part.body) }
            });
            height += 24.0 + part.height;
        }
        let width = parts.iter().map(|(_, part)| part.width).fold(0.0, f64::max);
        Self { width, height, body: html! { @for body in bodies { (body) } } }
    }

    /// For a page, which gives the title itself.
    pub fn bare(&self, title: &str) -> Markup {
        self.framed(&Frame { title, ..Frame::default() })
    }

    /// A whole SVG document.
    pub fn framed(&self, frame: &Frame<'_>) -> Markup {
        let shown = |words: &str, letter: f64| {
            wrap(words, (self.width / letter) as usize).into_iter().filter(|_| frame.shows_words)
        };
        let title_lines: Vec<String> = shown(frame.title, 10.0).collect();
        let note_lines: Vec<String> = frame.notes.iter().flat_map(|note| shown(note, 6.4)).collect();
        let room = |lines: &[String], each: f64| if lines.is_empty() { 0.0 } else { 14.0 + each * lines.len() as f64 };
        let top = room(&title_lines, 20.0);
        let height = at(top + self.height + room(&note_lines, 15.0));
        let size = |units: f64| {
            frame.millimetres.map_or_else(|| at(units).to_string(), |mm| format!("{}mm", at(units * mm / self.width)))
        };
        html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(size(self.width)) height=(size(height)) viewBox={ "0 0 " (at(self.width)) " " (height) }
                font-family=(FONT) font-size="13" fill=(INK) role="img" {
                title { (legible(frame.title)) }
                @if !frame.shows_words && !frame.notes.is_empty() { desc { (legible(&frame.notes.join(" "))) } }
                rect width="100%" height="100%" fill="#ffffff" {}
                g font-size="15" font-weight="bold" {
                    @for (row, words) in title_lines.iter().enumerate() { (text(12.0, 24.0 + 20.0 * row as f64, "start", words)) }
                }
                g transform={ "translate(0 " (top) ")" } { (self.body) }
                g font-size="11" fill=(GREY) {
                    @for (row, words) in note_lines.iter().enumerate() { (text(12.0, top + self.height + 14.0 + 15.0 * row as f64, "start", words)) }
                }
            }
        }
    }
}

/// With an ellipsis, if it is longer.
pub fn cut_to(words: &str, letters: usize) -> String {
    let fits = |(end, _): &(usize, char)| words[..*end].width() < letters;
    let kept = words.char_indices().take_while(fits).last().map_or(0, |(end, _)| end);
    if words.width() > letters { format!("{}…", &words[..kept]) } else { words.into() }
}

/// A row for each line of a chart, from `top` down. Returns it with the place where it ends.
pub fn legend(labels: &[String], left: f64, top: f64, width: f64) -> (Markup, f64) {
    let (mut y, mut rows) = (top, Vec::new());
    for (label, (colour, dash)) in labels.iter().zip(LINES) {
        let lines = wrap(label, ((width - left - 64.0) / LETTER) as usize);
        rows.push(html! {
            polyline points=(corners([(left, y + 9.0), (left + 44.0, y + 9.0)])) stroke=(colour) stroke-width="2" stroke-dasharray=(dash) {}
            @for (row, words) in lines.iter().enumerate() { (text(left + 52.0, y + 13.5 + 17.0 * row as f64, "start", words)) }
        });
        y += 2.0 + 17.0 * lines.len() as f64;
    }
    (html! { @for row in rows { (row) } }, y + 6.0)
}
