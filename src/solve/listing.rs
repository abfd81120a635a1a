//! Lists every position that play can come to, breadth first.

use rayon::prelude::*;

use super::graph::{Edge, Graph, Node, Part};
use super::index::Index;
use super::refusal::{Obstacle, Size};
use super::turn::{End, TurnTree};
use super::watch::{Allowance, Task, Work};
use crate::engine::{Rulebook, ShortKey, ShortKeys};
use crate::variant::model::{Pattern, Side};

const POSITIONS_IN_A_PART: usize = 256;
const PARTS_AT_ONCE: usize = 64;

pub struct Listing {
    pub index: Index,
    pub graph: Graph,
    /// For each part of the graph.
    pub random_play: Vec<Weights>,
    /// Each side that may begin, with its first position.
    pub starts: Vec<(Side, Node)>,
}

/// For each edge of a part, the chance that a random player takes it. Few differ, so each is held once.
#[derive(Default)]
pub struct Weights {
    distinct: Vec<f64>,
    places: Vec<u16>,
}

impl Weights {
    #[inline]
    pub fn of_edge(&self, place: usize) -> f64 {
        self.distinct[usize::from(self.places[place])]
    }

    fn push(&mut self, weight: f64) -> Result<(), Obstacle> {
        let place = self.distinct.iter().position(|&known| known == weight).unwrap_or_else(|| {
            self.distinct.push(weight);
            self.distinct.len() - 1
        });
        self.places.push(place.try_into().map_err(|_| Obstacle::TurnTooWide)?);
        Ok(())
    }
}

/// What solving takes at its height.
pub fn size(positions: f64, edges: f64, throws: usize) -> Size {
    const FOR_A_POSITION: f64 = 80.0;
    /// In the graphs of the best moves.
    const FOR_A_THROW: f64 = 10.0;
    /// Itself, its weight, and its copy in the graph of the likely moves.
    const FOR_AN_EDGE: f64 = 10.0;
    Size { positions, bytes: positions * (FOR_A_POSITION + FOR_A_THROW * throws as f64) + edges * FOR_AN_EDGE }
}

/// A part whose new positions have yet to be numbered.
struct Draft {
    part: Part,
    weights: Weights,
    /// Each with the place of the edge that leads to it.
    unnumbered: Vec<(usize, ShortKey)>,
}

pub struct Lister<'a> {
    pub rules: &'a Rulebook,
    pub keys: &'a ShortKeys,
    pub throws: Vec<(Pattern, f64)>,
    pub allowance: Allowance<'a>,
}

impl Lister<'_> {
    pub fn list(&self, expected_positions: f64) -> Result<Listing, Obstacle> {
        let (mut index, mut parts, mut random_play) = (Index::default(), Vec::new(), Vec::new());
        let may_begin = |side: &Side| self.rules.variant.opening.first_mover.is_none_or(|first| first == *side);
        let start_of = |side: Side| (side, index.find_or_add(self.keys.pack(&self.rules.start(side))));
        let starts = Side::BOTH.into_iter().filter(may_begin).map(start_of).collect();
        let (mut done, mut edges) = (0, 0);
        while done < index.keys().len() {
            for Draft { mut part, weights, unnumbered } in self.next_drafts(&index, done)? {
                for (place, key) in unnumbered {
                    part.edges[place] = Edge::new(index.find_or_add(key), part.edges[place].is_last());
                }
                done += part.turns.len();
                edges += part.edges.len();
                parts.push(part);
                random_play.push(weights);
            }
            let known = index.keys().len() as f64;
            let so_far = size(known, edges as f64, self.throws.len());
            if !so_far.is_within(self.allowance.memory) {
                return Err(Obstacle::Outgrown(so_far));
            }
            let share_done = done as f64 / expected_positions.max(known);
            (self.allowance.progress)(Work { task: Task::Listing, share_done });
        }
        let chances = self.throws.iter().map(|(_, chance)| *chance).collect();
        Ok(Listing { graph: Graph { chances, parts, nodes: Node::ENDS + done }, index, random_play, starts })
    }

    fn next_drafts(&self, index: &Index, done: usize) -> Result<Vec<Draft>, Obstacle> {
        let parts = index.keys()[done..].par_chunks(POSITIONS_IN_A_PART).take(PARTS_AT_ONCE).enumerate();
        let first = |nth: usize| Node::of_position(done + nth * POSITIONS_IN_A_PART);
        let drafts: Vec<_> = parts.map(|(nth, keys)| self.draft(first(nth), keys, index)).collect();
        drafts.into_iter().collect()
    }

    fn draft(&self, first: Node, keys: &[ShortKey], index: &Index) -> Result<Draft, Obstacle> {
        let mut tree = TurnTree::new(self.rules.view(), self.keys);
        let (mut part, mut weights, mut unnumbered) = (Part::beginning_at(first), Weights::default(), Vec::new());
        for &key in keys {
            if self.allowance.is_stopped() {
                return Err(Obstacle::Stopped);
            }
            let position = self.keys.unpack(self.rules, key);
            for &(pattern, chance) in &self.throws {
                let ends = tree.after_throw(&position, pattern)?;
                for (&(end, share), nth) in ends.iter().zip(1..) {
                    let known = index.find(end);
                    if let (None, End::Next(key)) = (known, end) {
                        unnumbered.push((part.edges.len(), key));
                    }
                    part.edges.push(Edge::new(known.unwrap_or(first), nth == ends.len()));
                    weights.push(chance * share)?;
                }
            }
            part.end_turn(position.mover);
        }
        part.edges.shrink_to_fit();
        weights.places.shrink_to_fit();
        Ok(Draft { part, weights, unnumbered })
    }
}
