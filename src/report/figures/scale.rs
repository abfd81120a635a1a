//! Scales, and their axes.

use maud::{Markup, html};

use super::canvas::{FAINT, INK, at, line, text, text_width};

/// Maps a range of values, widened to round numbers, onto a stretch of the figure.
#[derive(Clone, Copy)]
pub struct Scale {
    low: f64,
    high: f64,
    step: f64,
    /// If so, the three fields above are in powers of ten.
    is_logarithmic: bool,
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
        Self {
            low: (low / step + 1e-9).floor() * step,
            high: (high / step - 1e-9).ceil() * step,
            step,
            is_logarithmic: false,
            from,
            to,
        }
    }

    /// For values of 1 or more.
    pub fn logarithmic([least, most]: [f64; 2], from: f64, to: f64) -> Self {
        let (low, high) = (libm::log10(least).floor(), libm::log10(most).ceil());
        Self { low, high: high.max(low + 1.0), step: 1.0, is_logarithmic: true, from, to }
    }

    pub fn place(self, value: f64) -> f64 {
        let value = if self.is_logarithmic { libm::log10(value) } else { value };
        self.from + (value - self.low) / (self.high - self.low) * (self.to - self.from)
    }

    fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let places = (-libm::log10(self.step).floor()).max(0.0) as usize;
        let values = (0..=((self.high - self.low) / self.step).round() as usize)
            .map(move |nth| self.low + nth as f64 * self.step);
        values.map(move |value| {
            let value = if self.is_logarithmic { libm::pow(10.0, value) } else { value };
            (self.place(value), format!("{:.places$}", if value.abs() < self.step / 2.0 { 0.0 } else { value }))
        })
    }

    /// An axis along the bottom, with grid lines up to `top`. It needs 48 units below `bottom`.
    pub fn across(self, top: f64, bottom: f64, label: &str) -> Markup {
        html! {
            @for (x, tick) in self.ticks() { (line((x, top), (x, bottom + 4.0), FAINT, 1.0)) (text(x, bottom + 19.0, "middle", &tick)) }
            (line((self.from, bottom), (self.to, bottom), INK, 1.0))
            (text(f64::midpoint(self.from, self.to).min(self.to + 16.0 - text_width(label) / 2.0).max(text_width(label) / 2.0), bottom + 39.0, "middle", label))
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
