//! A figure against the values of a varied key.

use maud::html;

use super::canvas::{Drawing, INK, LINES, at, corners, legend, line, text, text_width};
use super::scale::Scale;
use crate::stats::Estimate;

pub struct Curves<'a> {
    pub key: &'a str,
    pub values: Vec<&'a str>,
    /// Each with a figure, or none, for each value.
    pub lines: Vec<(String, Vec<Option<Estimate>>)>,
    pub axis: String,
    /// 100 for shares, which are drawn as percentages.
    pub factor: f64,
}

impl Curves<'_> {
    pub fn has_room_for_intervals(&self) -> bool {
        self.lines.len() * self.values.len() <= 60
    }

    pub fn draw(&self, width: f64) -> Drawing {
        let (left, right, top, bottom) = (76.0, width - 24.0, 12.0, 272.0);
        let numbers: Option<Vec<f64>> =
            self.values.iter().map(|value| value.parse().ok().filter(|number: &f64| number.abs() < 1e12)).collect();
        let places = numbers.unwrap_or_else(|| (0..).map(f64::from).take(self.values.len()).collect());
        let (least, most) =
            (places.iter().copied().fold(f64::MAX, f64::min), places.iter().copied().fold(f64::MIN, f64::max));
        let margin = self.values.iter().map(|value| text_width(value) / 2.0).fold(24.0, f64::max).min(120.0);
        let x = |nth: usize| {
            left + margin
                + (right - left - 2.0 * margin)
                    * if most > least { (places[nth] - least) / (most - least) } else { 0.5 }
        };
        let mut order: Vec<usize> = (0..places.len()).collect();
        order.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
        let mut clear_from = f64::MIN;
        let mut has_room = |nth: &usize| {
            let half = text_width(self.values[*nth]) / 2.0 + 5.0;
            (x(*nth) - half >= clear_from).then(|| clear_from = x(*nth) + half).is_some()
        };
        let labelled: Vec<usize> = order.iter().copied().filter(|nth| has_room(nth)).collect();
        let figures_drawn = if self.has_room_for_intervals() { 3 } else { 1 };
        let ends = self
            .lines
            .iter()
            .flat_map(|(_, figures)| figures)
            .flatten()
            .flat_map(|figure| [Some(figure.value), figure.low(), figure.high()].into_iter().take(figures_drawn))
            .flatten();
        let upward = Scale::new(ends.map(|value| value * self.factor), bottom, top);
        let y = |value: f64| upward.place(value * self.factor);
        let labels: Vec<String> =
            self.lines.iter().map(|(label, _)| label.clone()).filter(|_| self.lines.len() > 1).collect();
        let (key, height) = legend(&labels, left, bottom + 48.0, width);
        let body = html! {
            (upward.upward(left, right, &self.axis))
            (line((left, bottom), (right, bottom), INK, 1.0))
            @for nth in labelled { (line((x(nth), bottom), (x(nth), bottom + 4.0), INK, 1.0)) (text(x(nth), bottom + 19.0, "middle", self.values[nth])) }
            (text(f64::midpoint(left, right), bottom + 39.0, "middle", self.key))
            @for ((_, figures), (colour, dash)) in self.lines.iter().zip(LINES) {
                @let known: Vec<(f64, Estimate)> = order.iter().filter_map(|&nth| Some((x(nth), figures[nth]?))).collect();
                polyline points=(corners(known.iter().map(|(x, figure)| (*x, y(figure.value))))) fill="none" stroke=(colour) stroke-width="2" stroke-dasharray=(dash) {}
                @for (x, figure) in known.iter().filter(|_| self.has_room_for_intervals()) {
                    @if let Some((low, high)) = figure.interval { (line((*x, y(low)), (*x, y(high)), colour, 1.5)) }
                    circle cx=(at(*x)) cy=(at(y(figure.value))) r="3.5" fill=(colour) {}
                }
            }
            (key)
        };
        Drawing { width, height, body }
    }
}
