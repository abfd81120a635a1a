//! How much memory solving takes.

use super::allowance::Bytes;

/// A position's number has 30 bits.
pub const MOST_POSITIONS: u64 = 1_000_000_000;

/// Whose figures are wanted, beside what a perfect player needs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Wanted {
    pub perfect: bool,
    pub random: bool,
}

/// What a variant's size follows from.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub positions: f64,
    /// Of the largest layer, as is the next.
    pub layer_positions: f64,
    pub layer_edges: f64,
    pub throws: usize,
    pub wins: usize,
    pub wanted: Wanted,
}

#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub positions: f64,
    pub bytes: f64,
}

/// Its key, its place in the index, its lead and its soonness.
pub const KEPT_FOR_A_POSITION: u64 = 44;

/// How many figures are worked out in one sweep.
pub const NARROW_BUNDLE: usize = 2;
pub const WIDE_BUNDLE: usize = 4;

/// A variant with so many wins needs a lead, a length, and the share of each win but the last.
pub fn figures_needed(wins: usize) -> usize {
    2 + wins.saturating_sub(1)
}

impl Shape {
    pub fn bundle(self) -> usize {
        if figures_needed(self.wins) <= NARROW_BUNDLE { NARROW_BUNDLE } else { WIDE_BUNDLE }
    }

    /// At the height of solving.
    pub fn size(self) -> Size {
        const FOR_A_FIGURE: f64 = 8.0;
        /// For each figure of a sweep, at each position of the layer.
        const FOR_ACCELERATION: f64 = 48.0;
        /// Itself, and then either its weight or its chance of being in a narrower graph.
        const FOR_AN_EDGE: f64 = 6.0;
        const FOR_A_THROW: f64 = 4.0;
        let ways_to_play = usize::from(self.wanted.perfect) + usize::from(self.wanted.random);
        let figures = ways_to_play * figures_needed(self.wins).next_multiple_of(self.bundle());
        let at_once = if ways_to_play > 0 { self.bundle() } else { 1 };
        let for_all = self.positions * (KEPT_FOR_A_POSITION as f64 + FOR_A_FIGURE * figures as f64);
        let for_layer = self.layer_positions * (FOR_ACCELERATION * at_once as f64 + FOR_A_THROW * self.throws as f64);
        let for_edges = self.layer_edges * FOR_AN_EDGE;
        Size { positions: self.positions, bytes: for_all + for_layer + for_edges }
    }
}

impl Size {
    pub fn is_within(self, memory: Bytes) -> bool {
        self.bytes <= memory.0 as f64 && self.positions <= MOST_POSITIONS as f64
    }
}
