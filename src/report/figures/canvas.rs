//! What every figure is made of: a frame, text, scales and axes.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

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

impl Drawing {
    /// A whole SVG document, with any title above the body and any notes below.
    pub fn framed(&self, title: &str, is_titled: bool, notes: &[String]) -> Markup {
        let title_lines = if is_titled { wrap(title, (self.width / 10.0) as usize) } else { Vec::new() };
        let note_lines: Vec<String> = notes.iter().flat_map(|note| wrap(note, (self.width / 6.4) as usize)).collect();
        let top = if is_titled { 14.0 + 20.0 * title_lines.len() as f64 } else { 0.0 };
        let height = at(top + self.height + if notes.is_empty() { 0.0 } else { 14.0 + 15.0 * note_lines.len() as f64 });
        html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(at(self.width)) height=(height) viewBox={ "0 0 " (at(self.width)) " " (height) }
                font-family=(FONT) font-size="13" fill=(INK) role="img" {
                title { (legible(title)) }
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

/// Maps a range of values, widened to round numbers, onto a stretch of the figure.
#[derive(Clone, Copy)]
pub struct Scale {
    low: f64,
    high: f64,
    step: f64,
    from: f64,
    to: f64,
}

impl Scale {
    pub fn new(values: impl IntoIterator<Item = f64>, from: f64, to: f64) -> Self {
        let (low, high) = values
            .into_iter()
            .filter(|value| value.is_finite())
            .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let (low, high) = if low > high {
            (0.0, 1.0)
        } else if high - low < 1e-9 {
            (low, low + 1.0)
        } else {
            (low, high)
        };
        let rough = (high - low) / ((to - from).abs() / 70.0).clamp(3.0, 7.0);
        let power = libm::pow(10.0, libm::log10(rough).floor());
        let step =
            [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|step| *step >= rough).unwrap_or(10.0 * power);
        Self { low: (low / step + 1e-9).floor() * step, high: (high / step - 1e-9).ceil() * step, step, from, to }
    }

    pub fn place(self, value: f64) -> f64 {
        self.from + (value - self.low) / (self.high - self.low) * (self.to - self.from)
    }

    fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let places = (-libm::log10(self.step).floor()).max(0.0) as usize;
        let values = (0..=((self.high - self.low) / self.step).round() as usize)
            .map(move |nth| self.low + nth as f64 * self.step);
        values.map(move |value| {
            (self.place(value), format!("{:.places$}", if value.abs() < self.step / 2.0 { 0.0 } else { value }))
        })
    }

    /// An axis along the bottom, with grid lines up to `top`. It needs 48 units below `bottom`.
    pub fn across(self, top: f64, bottom: f64, label: &str) -> Markup {
        html! {
            @for (x, tick) in self.ticks() { (line((x, top), (x, bottom + 4.0), FAINT, 1.0)) (text(x, bottom + 19.0, "middle", &tick)) }
            (line((self.from, bottom), (self.to, bottom), INK, 1.0))
            (text(f64::midpoint(self.from, self.to).min(WIDTH - 8.0 - text_width(label) / 2.0), bottom + 39.0, "middle", label))
        }
    }

    /// An axis up the left side, with grid lines out to `right`. It needs 72 units left of `left`.
    pub fn upward(self, left: f64, right: f64, label: &str) -> Markup {
        html! {
            @for (y, tick) in self.ticks() { (line((left - 4.0, y), (right, y), FAINT, 1.0)) (text(left - 8.0, y + 4.5, "end", &tick)) }
            (line((left, self.from), (left, self.to), INK, 1.0))
            g transform={ "translate(" (at(left - 54.0)) " " (at(f64::midpoint(self.from, self.to))) ") rotate(-90)" } { (text(0.0, 0.0, "middle", label)) }
        }
    }
}

/// A row for each line of a chart, from `top` down. Returns it with the place where it ends.
pub fn legend(labels: &[String], left: f64, top: f64) -> (Markup, f64) {
    let (mut y, mut rows) = (top, Vec::new());
    for (label, (colour, dash)) in labels.iter().zip(LINES) {
        let lines = wrap(label, ((WIDTH - left - 64.0) / LETTER) as usize);
        rows.push(html! {
            polyline points=(corners([(left, y + 9.0), (left + 44.0, y + 9.0)])) stroke=(colour) stroke-width="2" stroke-dasharray=(dash) {}
            @for (row, words) in lines.iter().enumerate() { (text(left + 52.0, y + 13.5 + 17.0 * row as f64, "start", words)) }
        });
        y += 2.0 + 17.0 * lines.len() as f64;
    }
    (html! { @for row in rows { (row) } }, y + 6.0)
}
