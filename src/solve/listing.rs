//! Lists every position that play can come to, and puts them in order, from the start of a game to its end.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use foldhash::fast::FixedState;
use rayon::prelude::*;

use super::allowance::Allowance;
use super::casts::Cast;
use super::graph::POSITIONS_IN_A_PART;
use super::index::Index;
use super::phases::{Layer, Phase, Succession};
use super::refusal::Obstacle;
use super::size::Shape;
use super::turn::TurnTree;
use crate::engine::{Position, Rulebook, ShortKey, ShortKeys, Stage};
use crate::variant::model::{Kind, Side, TrackEnd};
use crate::watch::Task;

pub const PARTS_AT_ONCE: usize = 256;

pub struct Listing {
    pub index: Index,
    /// Places in the index.
    pub layers: Vec<Range<usize>>,
}

/// Positions of one phase whose pieces have come equally far. Most moves lead to a later group.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Group {
    phase: Phase,
    advance: usize,
}

/// What the turns from some positions showed.
#[derive(Default)]
struct Findings {
    /// Of those positions.
    groups: Vec<Group>,
    unlisted: Vec<ShortKey>,
    changes: BTreeSet<(Phase, Phase)>,
}

/// A variant, with what it takes to follow its turns.
pub struct Explorer<'a> {
    pub rules: &'a Rulebook,
    pub keys: &'a ShortKeys,
    pub throws: Vec<(Cast, f64)>,
    pub expected: Shape,
    pub allowance: Allowance<'a>,
}

impl Explorer<'_> {
    /// One for each side that may begin.
    pub fn starts(&self) -> impl Iterator<Item = ShortKey> {
        let may_begin = |side: &Side| self.rules.variant.opening.first_mover.is_none_or(|first| first == *side);
        Side::BOTH.into_iter().filter(may_begin).map(|side| self.keys.pack(&self.rules.start(side)))
    }

    pub fn list(&self) -> Result<Listing, Obstacle> {
        let (mut index, mut succession) = (Index::default(), Succession::default());
        let mut groups: HashMap<Group, Vec<ShortKey>, FixedState> = HashMap::default();
        self.starts().for_each(|key| index.add_if_new(key));
        let mut done = 0;
        while done < index.keys().len() {
            let parts = index.keys()[done..].par_chunks(POSITIONS_IN_A_PART).take(PARTS_AT_ONCE);
            let all: Vec<_> = parts.with_max_len(1).map(|keys| self.explore(keys, &index)).collect();
            for findings in all {
                let findings = findings?;
                findings.changes.into_iter().for_each(|(from, to)| succession.note(from, to));
                for Group { phase, advance } in findings.groups {
                    let phase = if succession.is_overgrown() { Phase::default() } else { phase };
                    groups.entry(Group { phase, advance }).or_default().push(index.keys()[done]);
                    done += 1;
                }
                findings.unlisted.into_iter().for_each(|key| index.add_if_new(key));
            }
            let positions = index.keys().len() as f64;
            self.check_room(Shape { positions, layer_positions: 0.0, layer_edges: 0.0, ..self.expected })?;
            self.allowance.watch.show(Task::Listing, done as f64 / self.expected.positions.max(positions));
        }
        drop(index);
        Ok(in_order(groups, &succession, self.keys))
    }

    /// `so_far` is a floor.
    pub fn check_room(&self, so_far: Shape) -> Result<(), Obstacle> {
        if so_far.size().is_within(self.allowance.memory) { Ok(()) } else { Err(Obstacle::Outgrown(so_far.size())) }
    }

    fn explore(&self, keys: &[ShortKey], index: &Index) -> Result<Findings, Obstacle> {
        let (variant, mut tree) = (&self.rules.variant, TurnTree::new(self.rules.view()));
        let (mut findings, mut reached) = (Findings::default(), Vec::new());
        for &key in keys {
            if self.allowance.watch.is_stopped() {
                return Err(Obstacle::Stopped);
            }
            let position = self.keys.unpack(self.rules, key);
            let phase = Phase::of(variant, &position);
            findings.groups.push(Group { phase, advance: self.advance(&position) });
            let mut note = |end: &Position, _| {
                if end.stage == Stage::Throwing {
                    reached.push(self.keys.pack(end));
                    if Phase::may_differ(&position, end) {
                        findings.changes.insert((phase, Phase::of(variant, end)));
                    }
                }
            };
            self.throws.iter().try_for_each(|(cast, _)| tree.after_throw(&position, cast, &mut note))?;
            // Looked up together, so that the waits for memory overlap.
            findings.unlisted.extend(reached.drain(..).filter(|&key| index.find(key).is_none()));
        }
        Ok(findings)
    }

    /// A track's slots are in order, after the hand. Where pieces go round and round, none is ahead of another.
    fn advance(&self, position: &Position) -> usize {
        let has_an_end = |kind: &Kind| kind.track().is_some_and(|track| track.at_end != TrackEnd::Laps);
        if !self.rules.variant.kinds.iter().any(has_an_end) {
            return 0;
        }
        let slots = position.armies.0.iter().flat_map(|army| army.all().iter().map(|piece| army.slot(piece)));
        slots.map(|slot| slot.index()).sum()
    }
}

fn in_order(groups: HashMap<Group, Vec<ShortKey>, FixedState>, succession: &Succession, layout: &ShortKeys) -> Listing {
    let (layer_of, positions) = (succession.layers(), groups.values().map(Vec::len).sum());
    let mut sorted: BTreeMap<Layer, BTreeMap<usize, Vec<Vec<ShortKey>>>> = BTreeMap::new();
    for (Group { phase, advance }, keys) in groups {
        sorted.entry(layer_of(phase)).or_default().entry(advance).or_default().push(keys);
    }
    let (mut keys, mut layers) = (Vec::with_capacity(positions), Vec::new());
    for layer in sorted.into_values() {
        let start = keys.len();
        for equally_far in layer.into_values() {
            let first = keys.len();
            keys.extend(equally_far.into_iter().flatten());
            keys[first..].par_sort_by_cached_key(|&key| (layout.z_order(key), key));
        }
        layers.push(start..keys.len());
    }
    Listing { index: Index::of(keys), layers }
}
