//! A solved variant.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use super::estimate::{estimate, smaller_setting};
use super::flow::{Exact, Flow};
use super::graph::{Graph, Node};
use super::index::Index;
use super::listing::{Lister, Listing};
use super::refusal::{Halt, MOST_SWEEPS, Obstacle, Size};
use super::turn::TurnTree;
use super::values::{SETTLED, Values};
use super::watch::{Allowance, Bytes, Task, Work};
use crate::engine::{Move, Position, Rulebook, ShortKeys, View};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// Only what a perfect player needs.
    Play,
    Figures,
}

#[derive(Debug, Clone)]
pub struct Figures {
    /// Between turns, with who is to throw. Finished games are not counted.
    pub positions: u64,
    pub perfect: Exact,
    pub random: Exact,
}

pub struct Solution {
    keys: ShortKeys,
    index: Index,
    values: Values,
    pub figures: Option<Figures>,
}

impl fmt::Debug for Solution {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solution").field("figures", &self.figures).finish_non_exhaustive()
    }
}

impl Solution {
    pub fn new(rules: &Rulebook, wanted: Wanted, allowance: Allowance<'_>) -> Result<Self, Halt> {
        let (variant, memory) = (&rules.variant, allowance.memory);
        solve(rules, wanted, allowance)
            .map_err(|why| why.explained(variant, memory, || smaller_setting(variant, memory)))
    }

    /// What it keeps.
    pub fn bytes(&self) -> Bytes {
        Bytes(48 * self.index.keys().len() as u64)
    }

    /// A thread's room for `best_move`.
    pub fn turn_tree<'a>(&'a self, rules: View<'a>) -> TurnTree<'a> {
        TurnTree::new(rules, &self.keys)
    }

    /// The place of the first move that can lead to the turn's best end.
    pub fn best_move(&self, tree: &mut TurnTree<'_>, position: &Position, moves: &[Move]) -> usize {
        let mut reached: Vec<(Node, usize)> = Vec::new();
        for (place, &chosen) in moves.iter().enumerate() {
            // Listing has been through this very turn, so nothing can fail, and every end is known.
            let ends = tree.after_move(position, chosen).unwrap_or_default();
            reached.extend(ends.iter().filter_map(|&(end, _)| Some((self.index.find(end)?, place))));
        }
        let mut ends = reached.iter().map(|(end, _)| *end).collect();
        self.values.keep_chosen(position.mover, &mut ends);
        debug_assert_eq!(ends.len(), 1);
        reached.iter().find(|(end, _)| ends.contains(end)).map_or(0, |(_, place)| *place)
    }
}

fn solve(rules: &Rulebook, wanted: Wanted, allowance: Allowance<'_>) -> Result<Solution, Obstacle> {
    // The estimate can be too high, so a near thing is tried.
    const DOUBT: f64 = 1.5;
    let expected = estimate(rules)?;
    if !(Size { bytes: expected.bytes / DOUBT, ..expected }).is_within(allowance.memory) {
        return Err(Obstacle::TooLarge(expected));
    }
    let keys = ShortKeys::new(rules).ok_or(Obstacle::KeyTooLong)?;
    let lister = Lister { rules, keys: &keys, throws: rules.view().distinct_throws(), allowance };
    let listing = lister.list(expected.positions)?;
    let settling =
        Settling { allowance, shares_done: Mutex::new([0.0, if wanted == Wanted::Play { 1.0 } else { 0.0 }]) };
    let (perfect, random) = rayon::join(
        || perfect_play(&listing, wanted, &settling),
        || (wanted == Wanted::Figures).then(|| random_play(&listing, &settling)).transpose(),
    );
    let ((values, perfect), positions) = (perfect?, listing.index.keys().len() as u64);
    let figures = perfect.zip(random?).map(|(perfect, random)| Figures { positions, perfect, random });
    Ok(Solution { keys, index: listing.index, values, figures })
}

fn perfect_play(
    listing: &Listing,
    wanted: Wanted,
    settling: &Settling<'_>,
) -> Result<(Values, Option<Exact>), Obstacle> {
    let pace = &mut settling.pace(0);
    let (values, best) = Values::new(&listing.graph, pace)?;
    if wanted == Wanted::Play {
        return Ok((values, None));
    }
    let chosen: Graph = best.narrowed(|mover, ends| values.keep_chosen(mover, ends));
    drop(best);
    // There is one edge for each throw.
    let flow = Flow::new(&chosen, |_, place| chosen.chances[place % chosen.chances.len()], pace)?;
    let exact = flow.figures(&listing.starts, pace)?;
    Ok((values, Some(exact)))
}

fn random_play(listing: &Listing, settling: &Settling<'_>) -> Result<Exact, Obstacle> {
    let pace = &mut settling.pace(1);
    Flow::new(&listing.graph, |part, place| listing.random_play[part].of_edge(place), pace)?
        .figures(&listing.starts, pace)
}

/// Perfect and random play are worked out side by side, and show as one task.
struct Settling<'a> {
    allowance: Allowance<'a>,
    shares_done: Mutex<[f64; 2]>,
}

impl Settling<'_> {
    /// Each digit takes about as long to settle as the last.
    fn pace(&self, lane: usize) -> impl FnMut(f64) -> Result<(), Obstacle> {
        let mut sweeps = 0;
        move |change| {
            let mut shares = self.shares_done.lock().unwrap_or_else(PoisonError::into_inner);
            shares[lane] = shares[lane].max((change.ln() / SETTLED.ln()).min(1.0));
            (self.allowance.progress)(Work { task: Task::Settling, share_done: shares[0].min(shares[1]) });
            sweeps += 1;
            match sweeps {
                _ if self.allowance.is_stopped() => Err(Obstacle::Stopped),
                MOST_SWEEPS => Err(Obstacle::Unsettled),
                _ => Ok(()),
            }
        }
    }
}
