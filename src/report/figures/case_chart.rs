//! A row for every case: what sets it apart on the left, and panels of its figures beside that.

use maud::{Markup, html};

use super::canvas::{BLUE, Drawing, FAINT, GREY, INK, LETTER, WIDTH, at, cut_to, line, text, text_width, wrap};
use super::scale::Scale;
use crate::stats::Estimate;

const FONT_SIZE: f64 = 11.0;
const SHRINK: f64 = FONT_SIZE / 13.0;
const TALLEST_ROW: f64 = 16.0;
/// Rows are made thinner to stay within this, which fits a printed page.
const HEIGHT_OF_ROWS: f64 = 720.0;
/// With more, names are left out.
const MOST_NAMED_ROWS: usize = 250;
const LONGEST_LABEL: usize = 34;
const GAP: f64 = 26.0;
/// Dark and light in turn, so that neighbours differ in grey too.
const FILLS: [&str; 7] = ["#0b3d66", "#e8a963", "#5f5f5f", "#cfe2f0", "#7a3f70", "#a9cfa0", "#ffffff"];
pub const MOST_PARTS: usize = FILLS.len();

pub enum Key {
    Names(Vec<String>),
    /// By question, the headings of its columns; and by row, the column that it has under each question.
    Answers {
        headings: Vec<Vec<String>>,
        rows: Vec<Vec<usize>>,
    },
}

pub enum Panel {
    /// A dot and a line for each row. A long reach is drawn on a logarithmic scale.
    Lengths { title: String, rows: Vec<Option<Estimate>> },
    /// The same, with a mark at one half.
    Shares { title: String, rows: Vec<Option<Estimate>> },
    /// A bar for each row, cut into shares.
    Parts { title: String, names: Vec<String>, rows: Vec<Vec<f64>> },
}

pub struct CaseChart {
    pub numbers: Vec<usize>,
    pub key: Key,
    pub panels: Vec<Panel>,
}

#[derive(Clone, Copy)]
struct Rows {
    top: f64,
    height: f64,
    count: usize,
}

impl Rows {
    fn middle(self, nth: usize) -> f64 {
        self.top + self.height * (nth as f64 + 0.5)
    }

    fn bottom(self) -> f64 {
        self.top + self.height * self.count as f64
    }

    fn has_room_for_text(self) -> bool {
        self.height >= FONT_SIZE
    }
}

fn widest<'a>(labels: impl Iterator<Item = &'a String>) -> f64 {
    labels.map(|label| text_width(&cut_to(label, LONGEST_LABEL)) * SHRINK).fold(0.0, f64::max)
}

impl CaseChart {
    pub fn draw(&self) -> Drawing {
        let count = self.numbers.len();
        let (heading_height, is_named) = match &self.key {
            Key::Names(_) => (0.0, count <= MOST_NAMED_ROWS),
            Key::Answers { headings, .. } => (widest(headings.iter().flatten()) + 12.0, false),
        };
        let height = if is_named { TALLEST_ROW } else { (HEIGHT_OF_ROWS / count as f64).min(TALLEST_ROW) };
        let top = self.panels.iter().map(Panel::heading_height).fold(heading_height, f64::max);
        let rows = Rows { top, height, count };
        let (key, key_right) = self.key.draw(if rows.has_room_for_text() { 40.0 } else { 12.0 }, rows);
        let panel_width = (WIDTH - 16.0 - key_right) / self.panels.len() as f64;
        let body = html! {
            g font-size=(FONT_SIZE) {
                @if rows.has_room_for_text() {
                    (text(32.0, top - 6.0, "end", "Case"))
                    @for (nth, number) in self.numbers.iter().enumerate() {
                        @if nth % 2 == 0 { rect x="4" y=(at(top + height * nth as f64)) width=(WIDTH - 12.0) height=(at(height)) fill="#f3f3f3" {} }
                        (text(32.0, rows.middle(nth) + 4.0, "end", &number.to_string()))
                    }
                }
                (key)
                @for (nth, panel) in self.panels.iter().enumerate() {
                    @let left = key_right + panel_width * nth as f64;
                    (panel.draw(left + GAP, left + panel_width - 4.0, rows))
                }
            }
        };
        Drawing { width: WIDTH, height: rows.bottom() + 48.0, body }
    }
}

impl Key {
    /// Returns it with its right edge.
    fn draw(&self, left: f64, rows: Rows) -> (Markup, f64) {
        match self {
            Self::Names(_) if !rows.has_room_for_text() => (html! {}, left),
            Self::Names(names) => {
                let name = |(nth, name): (usize, &String)| {
                    text(left, rows.middle(nth) + 4.0, "start", &cut_to(name, LONGEST_LABEL))
                };
                (
                    html! { @for named in names.iter().enumerate() { (name(named)) } },
                    left + widest(names.iter()) - GAP / 2.0,
                )
            }
            Self::Answers { headings, rows: marks } => answers(headings, marks, left, rows),
        }
    }
}

fn answers(headings: &[Vec<String>], marks: &[Vec<usize>], left: f64, rows: Rows) -> (Markup, f64) {
    const BETWEEN_QUESTIONS: f64 = 5.0;
    let column = (220.0 / headings.iter().flatten().count() as f64).min(14.0);
    let mut edges = vec![left];
    headings.iter().for_each(|of| edges.push(edges[edges.len() - 1] + column * of.len() as f64 + BETWEEN_QUESTIONS));
    let x = |question: usize, answer: usize| edges[question] + column * (answer as f64 + 0.5);
    let inset = if rows.has_room_for_text() { 3.0 } else { 0.0 };
    let mark = |(row, question, answer): (usize, usize, usize)| {
        let (top, height) = (rows.top + rows.height * row as f64 + inset, rows.height - 2.0 * inset);
        format!("M{} {top:.3}h{}v{height:.3}h-{1}z", at(x(question, answer) - column * 0.35), at(column * 0.7))
    };
    let cells =
        marks.iter().enumerate().flat_map(|(row, own)| own.iter().enumerate().map(move |(nth, it)| (row, nth, *it)));
    let drawn = html! {
        @for (question, of) in headings.iter().enumerate() {
            @for (answer, heading) in of.iter().enumerate() {
                (line((x(question, answer), rows.top), (x(question, answer), rows.bottom()), FAINT, 1.0))
                g font-size=(at(column.min(FONT_SIZE))) transform={ "translate(" (at(x(question, answer) + 3.5)) " " (at(rows.top - 6.0)) ") rotate(-90)" } {
                    (text(0.0, 0.0, "start", &cut_to(heading, LONGEST_LABEL)))
                }
            }
        }
        path d=(cells.map(mark).collect::<String>()) fill=(INK) {}
    };
    (drawn, edges[headings.len()] - GAP / 2.0)
}

impl Panel {
    const LINE: f64 = 14.0;
    const MOST_TITLE_LINES: f64 = 3.0;

    fn heading_height(&self) -> f64 {
        let names = if let Self::Parts { names, .. } = self { names.len() } else { 0 };
        Self::LINE * (Self::MOST_TITLE_LINES + names as f64) + 8.0
    }

    fn draw(&self, left: f64, right: f64, rows: Rows) -> Markup {
        let letters = ((right - left + GAP / 2.0) / (LETTER * SHRINK)) as usize;
        let (Self::Lengths { title, .. } | Self::Shares { title, .. } | Self::Parts { title, .. }) = self;
        let names = if let Self::Parts { names, .. } = self { names.as_slice() } else { &[] };
        let (title, legend_top) = (wrap(title, letters), rows.top - 6.0 - Self::LINE * names.len() as f64);
        html! {
            g font-weight="bold" {
                @for (nth, words) in title.iter().rev().enumerate() { (text(left, legend_top - Self::LINE * nth as f64, "start", words)) }
            }
            @for ((name, fill), nth) in names.iter().zip(FILLS).zip(1..) {
                @let y = legend_top + Self::LINE * f64::from(nth);
                rect x=(at(left)) y=(at(y - 9.0)) width="10" height="10" fill=(fill) stroke=(GREY) stroke-width="0.5" {}
                (text(left + 14.0, y, "start", &cut_to(name, letters.saturating_sub(3))))
            }
            (self.figures(left, right, rows))
        }
    }

    fn figures(&self, left: f64, right: f64, rows: Rows) -> Markup {
        const LONG_REACH: f64 = 40.0;
        let ends = |all: &[Option<Estimate>]| -> Vec<f64> {
            all.iter().flatten().flat_map(|it| [Some(it.value), it.low(), it.high()]).flatten().collect()
        };
        match self {
            Self::Lengths { rows: all, .. } => {
                let reach = [ends(all).into_iter().fold(f64::MAX, f64::min), ends(all).into_iter().fold(1.0, f64::max)];
                let (scale, axis) = match reach[1] / reach[0] > LONG_REACH {
                    true => (Scale::logarithmic(reach, left, right), "turns (×10 a step)"),
                    false => (Scale::new([0.0, reach[1]], left, right), "turns"),
                };
                html! { (scale.across(rows.top, rows.bottom(), axis)) (dots(all, &|turns| scale.place(turns), rows)) }
            }
            Self::Shares { rows: all, .. } => {
                let scale = Scale::new(ends(all).into_iter().chain([0.5]).map(|share| share * 100.0), left, right);
                html! {
                    (scale.across(rows.top, rows.bottom(), "%"))
                    (line((scale.place(50.0), rows.top), (scale.place(50.0), rows.bottom()), GREY, 1.2))
                    (dots(all, &|share| scale.place(share * 100.0), rows))
                }
            }
            Self::Parts { rows: all, .. } => html! {
                (Scale::new([0.0, 100.0], left, right).across(rows.top, rows.bottom(), "% of games"))
                @for (nth, shares) in all.iter().enumerate() { (bar(shares, [left, right], nth, rows)) }
            },
        }
    }
}

fn dots(all: &[Option<Estimate>], place: &dyn Fn(f64) -> f64, rows: Rows) -> Markup {
    html! {
        @for (nth, figure) in all.iter().enumerate().filter_map(|(nth, it)| Some((nth, (*it)?))) {
            @let y = rows.middle(nth);
            @if let Some((low, high)) = figure.interval { (line((place(low), y), (place(high), y), "#7fa6c4", at((rows.height * 0.6).min(2.5)))) }
            circle cx=(at(place(figure.value))) cy=(at(y)) r=(at((rows.height * 0.4).clamp(1.0, 3.2))) fill=(BLUE) {}
        }
    }
}

fn bar(shares: &[f64], [left, right]: [f64; 2], nth: usize, rows: Rows) -> Markup {
    let height = if rows.has_room_for_text() { rows.height - 4.0 } else { rows.height };
    let starts = shares.iter().scan(0.0, |sum, share| Some(std::mem::replace(sum, *sum + share)));
    html! {
        @for ((start, share), fill) in starts.zip(shares).zip(FILLS).filter(|((_, share), _)| **share > 0.0) {
            rect x=(at(left + (right - left) * start)) y=(at(rows.middle(nth) - height / 2.0)) width=(at((right - left) * share)) height=(at(height))
                fill=(fill) stroke=[rows.has_room_for_text().then_some(GREY)] stroke-width="0.4" {}
        }
    }
}
