//! A row for each thing: a dot for its figure, and a whisker for its interval.

use maud::html;

use super::canvas::{BLUE, Drawing, GREY, INK, LETTER, ORANGE, at, line, text, text_width, wrap};
use super::scale::Scale;
use crate::stats::Estimate;

/// Of the width.
const MOST_FOR_LABELS: f64 = 0.43;

pub struct Dot {
    pub label: String,
    pub estimate: Estimate,
    /// The figure in words, at the end of the row.
    pub shown: String,
    /// A value that it is measured against, marked by an upright stroke.
    pub expected: Option<f64>,
}

pub struct Dots {
    pub rows: Vec<Dot>,
    pub axis: String,
    /// 100 for shares, which are drawn as percentages.
    pub factor: f64,
    /// A value that the axis includes and marks.
    pub reference: f64,
}

impl Dots {
    pub fn draw(&self, width: f64) -> Drawing {
        let widest = |of: fn(&Dot) -> &String| self.rows.iter().map(|row| text_width(of(row))).fold(0.0, f64::max);
        let label_width = widest(|row| &row.label).min(MOST_FOR_LABELS * width);
        let (left, right) = (label_width + 30.0, width - widest(|row| &row.shown) - 32.0);
        let ends = self
            .rows
            .iter()
            .flat_map(|row| [Some(row.estimate.value), row.estimate.low(), row.estimate.high(), row.expected])
            .flatten();
        let scale = Scale::new(ends.chain([self.reference]).map(|value| value * self.factor), left, right);
        let place = |value: f64| scale.place(value * self.factor);
        let (mut bottom, mut rows) = (8.0, Vec::new());
        for row in &self.rows {
            let lines = wrap(&row.label, (label_width / LETTER).ceil() as usize);
            let height = 7.0 + 16.0 * lines.len() as f64;
            let y = bottom + height / 2.0;
            rows.push(html! {
                @for (nth, words) in lines.iter().enumerate() { (text(left - 16.0, bottom + 16.0 + 16.0 * nth as f64, "end", words)) }
                (line((left, y), (right, y), "#f0f0f0", 1.0))
                @if let Some(expected) = row.expected { (line((place(expected), y - 9.0), (place(expected), y + 9.0), ORANGE, 2.0)) }
                @if let Some((low, high)) = row.estimate.interval.filter(|&(low, high)| place(high) - place(low) > 8.0) {
                    (line((place(low), y), (place(high), y), INK, 1.5))
                    @for end in [low, high] { (line((place(end), y - 4.0), (place(end), y + 4.0), INK, 1.5)) }
                }
                circle cx=(at(place(row.estimate.value))) cy=(at(y)) r="4" fill=(BLUE) {}
                (text(width - 12.0, y + 4.5, "end", &row.shown))
            });
            bottom += height;
        }
        let body = html! {
            (scale.across(8.0, bottom, &self.axis))
            (line((place(self.reference), 8.0), (place(self.reference), bottom), GREY, 1.2))
            @for row in rows { (row) }
        };
        Drawing { width, height: bottom + 50.0, body }
    }
}
