//! Finds what a game can never undo, such as bearing off, so that its positions can be solved a layer at a time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use crate::engine::{Army, Position};
use crate::variant::model::{Kinds, Side, Variant, Zone};

/// With more, all the positions are one layer.
const MOST_PHASES: usize = 1024;

/// A hash of each side's counters, and of its pieces of each kind that are in play, at home and in prison. It is the
/// same in the mirror. Two phases with one hash would only make a larger layer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Phase(u64);

impl Phase {
    pub fn of(variant: &Variant, position: &Position) -> Self {
        let of_side = |side: Side| {
            let (army, mut hasher) = (&position.armies[side], FixedState::default().build_hasher());
            for (kind, _) in variant.each_kind() {
                let sets = [army.in_play(), army.in_zone(Zone::Home), army.in_zone(Zone::Prison)];
                sets.iter().for_each(|&set| ((set & army.of_kinds(Kinds::Only(kind))).len() as u8).hash(&mut hasher));
            }
            for (owner, counter) in variant.each_stock().filter(|(owner, _)| *owner != Some(side.other())) {
                position.counter(owner, counter).hash(&mut hasher);
            }
            hasher.finish()
        };
        Self(of_side(Side::White).wrapping_add(of_side(Side::Black)))
    }

    /// A quick test, which may say yes in vain.
    #[inline]
    pub fn may_differ(one: &Position, other: &Position) -> bool {
        let differs = |side: Side| !Army::musters_the_same(&one.armies[side], &other.armies[side]);
        differs(Side::White) || differs(Side::Black)
    }
}

/// Which phases can follow which.
#[derive(Default)]
pub struct Succession(BTreeMap<Phase, BTreeSet<Phase>>);

/// No position leads to one in a layer that is less than its own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layer(Reverse<usize>);

impl Succession {
    pub fn is_overgrown(&self) -> bool {
        self.0.len() > MOST_PHASES
    }

    pub fn note(&mut self, from: Phase, to: Phase) {
        if !self.is_overgrown() {
            self.0.entry(to).or_default();
            self.0.entry(from).or_default().insert(to);
        }
    }

    /// A phase's layer is the number of phases that play can come to from it, its own included.
    pub fn layers(&self) -> impl Fn(Phase) -> Layer + use<> {
        let phases = self.0.keys().filter(|_| !self.is_overgrown());
        let layers: BTreeMap<Phase, Layer> = phases.map(|&phase| (phase, Layer(Reverse(self.reach(phase))))).collect();
        move |phase| layers.get(&phase).copied().unwrap_or_default()
    }

    fn reach(&self, from: Phase) -> usize {
        let (mut seen, mut waiting) = (BTreeSet::from([from]), vec![from]);
        while let Some(phase) = waiting.pop() {
            waiting.extend(self.0[&phase].iter().filter(|&&next| seen.insert(next)));
        }
        seen.len()
    }
}
