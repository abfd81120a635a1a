//! A solved variant.

use std::fmt;

use super::allowance::Bytes;
use super::graph::Edge;
use super::index::Index;
use super::prospects::Exact;
use super::size::KEPT_FOR_A_POSITION;
use super::turn::{End, TurnTree};
use super::values::Values;
use crate::engine::{Move, Position, ShortKeys};
use crate::variant::model::Side;

/// Those that were wanted.
#[derive(Debug, Clone, Default)]
pub struct Figures {
    pub perfect: Option<Exact>,
    pub random: Option<Exact>,
}

pub struct Solution {
    pub(super) keys: ShortKeys,
    pub(super) index: Index,
    pub(super) values: Values,
    pub figures: Figures,
}

impl fmt::Debug for Solution {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solution").field("figures", &self.figures).finish_non_exhaustive()
    }
}

impl Solution {
    /// Between turns. A position and its image in the mirror count once, and finished games not at all.
    pub fn positions(&self) -> u64 {
        self.index.keys().len() as u64
    }

    /// What it keeps.
    pub fn bytes(&self) -> Bytes {
        Bytes(KEPT_FOR_A_POSITION * self.positions())
    }

    /// A side's chance of winning less its chance of losing, between turns or at the end.
    pub fn lead_for(&self, side: Side, position: &Position) -> f64 {
        self.index.edge_to(End::new(side, position, &self.keys)).map_or(0.0, |end| end.lead(&self.values.lead))
    }

    /// The mover's, at the best end of the turn that a legal move can lead to.
    pub fn lead_after(&self, tree: &mut TurnTree<'_>, position: &Position, chosen: Move) -> f64 {
        let mut best: f64 = -1.0;
        let followed =
            tree.after_move(position, chosen, &mut |end, _| best = best.max(self.lead_for(position.mover, end)));
        debug_assert!(followed.is_ok());
        best
    }

    /// The place of the first move that can lead to the turn's best end.
    pub fn best_move(&self, tree: &mut TurnTree<'_>, position: &Position, moves: &[Move]) -> usize {
        let mut reached: Vec<(Edge, usize)> = Vec::new();
        for (place, &chosen) in moves.iter().enumerate().filter(|_| moves.len() > 1) {
            let mut note = |end: &Position, _| {
                reached.extend(self.index.edge_to(End::new(position.mover, end, &self.keys)).map(|edge| (edge, place)));
            };
            // Listing has been through this very turn, so nothing can fail, and every end is known.
            let followed = tree.after_move(position, chosen, &mut note);
            debug_assert!(followed.is_ok());
        }
        let mut ends = reached.iter().map(|(end, _)| *end).collect();
        self.values.keep_chosen(&mut ends, &self.index);
        reached.iter().find(|(end, _)| ends.contains(end)).map_or(0, |(_, place)| *place)
    }
}
