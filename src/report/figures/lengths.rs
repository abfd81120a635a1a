//! The distribution of game lengths.

use maud::html;

use super::canvas::{BLUE, Drawing, LINES, Scale, WIDTH, at, corners, legend};
use crate::study::{CaseResult, Results};

/// The finished games of some cases, in common bins.
pub struct Histogram {
    /// In turns.
    pub width: u32,
    /// By case, then bin: the share of all that case's games.
    pub shares: Vec<Vec<f64>>,
}

impl Histogram {
    /// The longest 1% of each case's finished games may be left off, so that the rest can be seen.
    pub fn new(results: &Results, cases: &[CaseResult<'_>], most_bins: u32) -> Self {
        let limit = results.schedule.seeding.max_turns;
        let finished = |case: &CaseResult<'_>| -> Vec<(u32, u64)> {
            case.tally
                .lengths
                .iter()
                .map(|(&turns, &games)| {
                    (turns, if turns == limit { games.saturating_sub(case.unfinished()) } else { games })
                })
                .collect()
        };
        let reach = |case: &CaseResult<'_>| {
            let mut left = (case.tally.games - case.unfinished()) / 100;
            finished(case)
                .into_iter()
                .rev()
                .find(|&(_, games)| left.checked_sub(games).inspect(|rest| left = *rest).is_none())
                .map_or(1, |(turns, _)| turns)
        };
        let longest = cases.iter().map(reach).max().unwrap_or(1);
        let width = longest.div_ceil(most_bins);
        let shares = |case: &CaseResult<'_>| {
            let mut bins = vec![0.0; longest.div_ceil(width) as usize];
            for (turns, games) in finished(case) {
                if let Some(bin) = bins.get_mut((turns.saturating_sub(1) / width) as usize) {
                    *bin += games as f64 / case.tally.games as f64;
                }
            }
            bins
        };
        Self { width, shares: cases.iter().map(shares).collect() }
    }

    pub fn last_turn(&self) -> u32 {
        self.width * self.shares[0].len() as u32
    }

    /// Bars for one case, and a line each for several.
    pub fn draw(&self, labels: &[String]) -> Drawing {
        let (left, right, top, bottom) = (76.0, WIDTH - 24.0, 12.0, 252.0);
        let across = Scale::new([0.0, f64::from(self.last_turn()) + 0.5], left, right);
        let upward = Scale::new(self.shares.iter().flatten().map(|share| share * 100.0).chain([0.0]), bottom, top);
        let edge = |bin: f64| across.place(bin * f64::from(self.width) + 0.5);
        let (key, height) = legend(if self.shares.len() > 1 { labels } else { &[] }, left, bottom + 48.0);
        let axis = if self.width == 1 {
            "Turns in a game".into()
        } else {
            format!("Turns in a game, in groups of {}", self.width)
        };
        let body = html! {
            (upward.upward(left, right, "Share of games (%)"))
            (across.across(bottom, bottom, &axis))
            @if let [shares] = self.shares.as_slice() {
                @for (bin, share) in (0..).map(f64::from).zip(shares) {
                    @let y = upward.place(share * 100.0);
                    rect x=(at(edge(bin))) y=(at(y)) width=(at((edge(bin + 1.0) - edge(bin) - 1.0).max(0.5))) height=(at(bottom - y)) fill=(BLUE) {}
                }
            } @else {
                @for (shares, (colour, dash)) in self.shares.iter().zip(LINES) {
                    @let points = (0..).map(f64::from).zip(shares).map(|(bin, share)| (edge(bin + 0.5), upward.place(share * 100.0)));
                    polyline points=(corners(points)) fill="none" stroke=(colour) stroke-width="2" stroke-dasharray=(dash) stroke-linejoin="round" {}
                }
            }
            (key)
        };
        Drawing { width: WIDTH, height, body }
    }
}
