//! The judge's chances: through a few games, and against how the games ended.

use maud::html;

use super::canvas::{BLUE, Drawing, GREY, at, corners, line, text};
use super::scale::Scale;
use crate::sim::{CERTAIN, CalibrationBin};

const LEFT: f64 = 76.0;
const RIGHT_MARGIN: f64 = 24.0;

/// A panel for each game, which has its title and a chance for each turn.
pub fn through_games(games: &[(String, Vec<f64>)], width: f64) -> Drawing {
    const PANEL: f64 = 96.0;
    const GAP: f64 = 26.0;
    let right = width - RIGHT_MARGIN;
    let longest = games.iter().map(|(_, chances)| chances.len() - 1).max().unwrap_or(0).max(5);
    let across = Scale::new([0.0, longest as f64], LEFT, right);
    let bottom = (PANEL + GAP) * games.len() as f64;
    let body = html! {
        (across.across(GAP, bottom, "Turns played"))
        @for (nth, (title, chances)) in games.iter().enumerate() {
            @let top = GAP + (PANEL + GAP) * nth as f64;
            @let y = |chance: f64| top + PANEL * (1.0 - chance);
            (text(LEFT + 4.0, top - 6.0, "start", title))
            @for (chance, label) in [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")] {
                (line((LEFT, y(chance)), (right, y(chance)), GREY, if chance == 0.5 { 0.8 } else { 0.3 }))
                (text(LEFT - 8.0, y(chance) + 4.5, "end", label))
            }
            @let places = chances.iter().zip(0..).map(|(&chance, turn)| (across.place(turn.into()), y(chance)));
            polyline points=(corners(places)) fill="none" stroke=(BLUE) stroke-width="2" stroke-linejoin="round" {}
        }
    };
    Drawing { width, height: bottom + 50.0, body }
}

pub fn calibration(bins: &[CalibrationBin], width: f64) -> Drawing {
    let right = width - RIGHT_MARGIN;
    let (top, bottom) = (12.0, 332.0);
    let (across, upward) = (Scale::new([0.0, 100.0], LEFT, right), Scale::new([0.0, 100.0], bottom, top));
    let fullest = bins.iter().map(|bin| bin.turns).max().unwrap_or(0);
    let body = html! {
        (across.across(top, bottom, "The mover's chance, as judged (%)"))
        (upward.upward(LEFT, right, "Games that the mover then won (%)"))
        (line((LEFT, bottom), (right, top), GREY, 1.2))
        @for bin in bins.iter().filter(|bin| bin.turns > 0) {
            @let [judged, won] = [bin.chances, bin.results].map(|sum| 100.0 * sum as f64 / (CERTAIN * bin.turns) as f64);
            @let radius = 2.5 + 6.5 * (bin.turns as f64 / fullest as f64).sqrt();
            circle cx=(at(across.place(judged))) cy=(at(upward.place(won))) r=(at(radius)) fill=(BLUE) {}
        }
    };
    Drawing { width, height: bottom + 50.0, body }
}
