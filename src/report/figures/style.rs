//! How figures are saved for print.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::canvas::{Drawing, Frame, WIDTH};

/// Narrower than this, a chart has no room for its labels, and is shrunk as a whole.
const NARROWEST: f64 = 440.0;
/// At this many units to a millimetre, a chart's text is 8 points high.
const UNITS_A_MILLIMETRE: f64 = 4.6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, clap::Args)]
#[serde(default)]
pub struct Style {
    /// Leave the title and the caption out of each figure
    #[arg(long, help_heading = "Figures")]
    pub bare: bool,
    /// Draw the figures in shades of grey
    #[arg(long, aliases = ["gray", "greyscale", "grayscale"], help_heading = "Figures")]
    pub grey: bool,
    /// The figures' width in print, such as 120mm, 8.5cm or 5in
    #[arg(long, value_name = "LENGTH", help_heading = "Figures")]
    pub width: Option<Millimetres>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Millimetres(f64);

impl FromStr for Millimetres {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let in_unit = |(unit, size): (&str, f64)| {
            Some(text.trim().to_lowercase().strip_suffix(unit)?.trim().parse::<f64>().ok()? * size)
        };
        let length = [("mm", 1.0), ("cm", 10.0), ("in", 25.4)].into_iter().find_map(in_unit);
        length
            .filter(|it| (40.0..=400.0).contains(it))
            .map(Self)
            .ok_or("write a length from 40mm to 400mm with its unit, such as 120mm, 8.5cm or 5in")
    }
}

impl Style {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// The width to lay a chart out in, so that its text can still be read.
    pub(super) fn units(self) -> f64 {
        self.width.map_or(WIDTH, |Millimetres(width)| (width * UNITS_A_MILLIMETRE).clamp(NARROWEST, WIDTH).round())
    }

    /// The text of an SVG file.
    pub fn file(self, drawing: &Drawing, title: &str, notes: &[String]) -> String {
        let frame = Frame { title, notes, shows_words: !self.bare, millimetres: self.width.map(|width| width.0) };
        let svg = drawing.framed(&frame).into_string();
        if self.grey { in_grey(&svg) } else { svg }
    }
}

/// A user's text cannot hold a quote unescaped, so only colours follow this.
const BEFORE_A_COLOUR: &str = "=\"#";

fn in_grey(svg: &str) -> String {
    let greyed = |part: &str| {
        let [_, red, green, blue] = u32::from_str_radix(part.get(..6)?, 16).ok()?.to_be_bytes().map(f64::from);
        let luma = (0.299 * red + 0.587 * green + 0.114 * blue).round() as u8;
        Some(format!("{luma:02x}{luma:02x}{luma:02x}{}", &part[6..]))
    };
    let parts = svg.split(BEFORE_A_COLOUR).map(|part| greyed(part).unwrap_or_else(|| part.into()));
    parts.collect::<Vec<_>>().join(BEFORE_A_COLOUR)
}
