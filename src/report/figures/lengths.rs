//! The distribution of game lengths.

use maud::html;

use super::canvas::{BLUE, Drawing, at};
use super::scale::Scale;
use crate::study::CaseResult;

/// The finished games of a case.
pub struct Histogram {
    pub turns_in_a_bin: u32,
    /// By bin: the share of all the games.
    pub shares: Vec<f64>,
}

impl Histogram {
    /// The longest 1% may be left off, so that the rest can be seen.
    pub fn new(case: CaseResult<'_>, most_bins: u32) -> Self {
        let lengths = case.finished_lengths();
        let mut left = lengths.values().sum::<u64>() / 100;
        let is_kept = |(_, games): &(&u32, &u64)| left.checked_sub(**games).inspect(|rest| left = *rest).is_none();
        let longest = lengths.iter().rev().find(is_kept).map_or(1, |(&turns, _)| turns);
        let turns_in_a_bin = longest.div_ceil(most_bins);
        let mut shares = vec![0.0; longest.div_ceil(turns_in_a_bin) as usize];
        for (turns, games) in lengths {
            if let Some(bin) = shares.get_mut((turns.saturating_sub(1) / turns_in_a_bin) as usize) {
                *bin += games as f64 / case.tally.games as f64;
            }
        }
        Self { turns_in_a_bin, shares }
    }

    pub fn last_turn(&self) -> u32 {
        self.turns_in_a_bin * self.shares.len() as u32
    }

    pub fn draw(&self, width: f64) -> Drawing {
        let (left, right, top, bottom) = (76.0, width - 24.0, 12.0, 252.0);
        let across = Scale::new([0.0, f64::from(self.last_turn()) + 0.5], left, right);
        let upward = Scale::new(self.shares.iter().map(|share| share * 100.0).chain([0.0]), bottom, top);
        let edge = |bin: f64| across.place(bin * f64::from(self.turns_in_a_bin) + 0.5);
        let axis = match self.turns_in_a_bin {
            1 => "Turns in a game".into(),
            turns => format!("Turns in a game, in groups of {turns}"),
        };
        let body = html! {
            (upward.upward(left, right, "Share of games (%)"))
            (across.across(bottom, bottom, &axis))
            @for (bin, share) in (0..).map(f64::from).zip(&self.shares) {
                @let y = upward.place(share * 100.0);
                rect x=(at(edge(bin))) y=(at(y)) width=(at((edge(bin + 1.0) - edge(bin) - 1.0).max(0.5))) height=(at(bottom - y)) fill=(BLUE) {}
            }
        };
        Drawing { width, height: bottom + 54.0, body }
    }
}
