//! Makes the graph of one layer, by playing its turns again. Only one layer's edges are ever held.

use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;
use rayon::prelude::*;

use super::graph::{Edge, Graph, Node, POSITIONS_IN_A_PART, Part, Weights};
use super::index::Index;
use super::listing::{Explorer, PARTS_AT_ONCE};
use super::pace::Pace;
use super::refusal::Obstacle;
use super::size::Shape;
use super::turn::{End, TurnTree};
use crate::engine::Position;

pub fn link(
    explorer: &Explorer<'_>,
    index: &Index,
    layer: Range<usize>,
    pace: &mut Pace<'_>,
) -> Result<Graph, Obstacle> {
    let firsts: Vec<usize> = layer.clone().step_by(POSITIONS_IN_A_PART).collect();
    let (mut parts, mut edges) = (Vec::new(), 0);
    for batch in firsts.chunks(PARTS_AT_ONCE) {
        let of_part = |&first: &usize| link_part(explorer, index, first..layer.end.min(first + POSITIONS_IN_A_PART));
        for part in batch.par_iter().with_max_len(1).map(of_part).collect::<Vec<_>>() {
            let part = part?;
            edges += part.edge_count();
            parts.push(part);
        }
        explorer.check_room(Shape {
            positions: index.keys().len() as f64,
            layer_positions: layer.len() as f64,
            layer_edges: edges as f64,
            ..explorer.expected
        })?;
        pace.show(parts.len() as f64 / firsts.len() as f64)?;
    }
    let chances = explorer.throws.iter().map(|(_, chance)| *chance).collect();
    Ok(Graph { chances, parts, nodes: Node::of_position(layer.start).index()..Node::of_position(layer.end).index() })
}

fn link_part(explorer: &Explorer<'_>, index: &Index, places: Range<usize>) -> Result<Part, Obstacle> {
    let Explorer { rules, keys, .. } = *explorer;
    let (mut tree, mut part) = (TurnTree::new(rules.view()), Part::beginning_at(Node::of_position(places.start)));
    let (mut ends, mut throw_ends, mut edges) = (Vec::new(), Vec::new(), Vec::new());
    let mut weigher = Weigher::default();
    for &key in &index.keys()[places] {
        if explorer.allowance.watch.is_stopped() {
            return Err(Obstacle::Stopped);
        }
        let position = keys.unpack(rules, key);
        for (cast, chance) in &explorer.throws {
            let mut note =
                |end: &Position, share: f64| ends.push((End::new(position.mover, end, keys), chance * share));
            tree.after_throw(&position, cast, &mut note)?;
            throw_ends.push(ends.len());
        }
        // Listing has found every one. They are looked up together, so that the waits for memory overlap.
        edges.clear();
        edges.extend(ends.drain(..).filter_map(|(end, weight)| Some((index.edge_to(end)?, weight))));
        let mut first = 0;
        for end in throw_ends.drain(..) {
            let throw = &mut edges[std::mem::replace(&mut first, end)..end];
            throw.sort_by_key(|(edge, _)| *edge);
            let distinct = || throw.chunk_by(|(one, _), (next, _)| one == next);
            part.add_throw(distinct().map(|alike| alike[0].0));
            if explorer.expected.wanted.random {
                distinct().try_for_each(|alike| weigher.add(alike, &mut part.weights))?;
            }
        }
        part.end_turn();
    }
    Ok(part.tight_copy())
}

/// The place of each distinct weight, by its bits.
#[derive(Default)]
struct Weigher(HashMap<u64, usize, FixedState>);

impl Weigher {
    fn add(&mut self, ways: &[(Edge, f64)], weights: &mut Weights) -> Result<(), Obstacle> {
        let weight: f64 = ways.iter().map(|(_, weight)| weight).sum();
        let place = *self.0.entry(weight.to_bits()).or_insert_with(|| {
            weights.distinct.push(weight);
            weights.distinct.len() - 1
        });
        weights.places.push(place.try_into().map_err(|_| Obstacle::TurnTooWide(1 << u16::BITS))?);
        Ok(())
    }
}
