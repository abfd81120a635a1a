//! What the trial games have shown so far.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Position, Slot};
use crate::sim::Deadlock;
use crate::variant::model::{BranchSet, RuleId, RuleSet, Variant, WinId, WinSet};

/// How many games something was seen in, and what it was like in the first.
#[derive(Debug, Clone, Copy)]
pub struct Seen<T> {
    pub games: u64,
    pub example: T,
}

#[derive(Debug, Default)]
pub struct Sightings {
    /// Those that were played to their end or to the turn limit.
    pub games: u64,
    pub unfinished: u64,
    /// In turns, legal moves, rules and what had to be scrutinised.
    pub work: u64,
    pub rules: RuleSet,
    pub branches: BranchSet,
    pub wins: WinSet,
    /// By the rule that left a piece with no way on, with its slot.
    pub strandings: BTreeMap<RuleId, Seen<Slot>>,
    /// A rule and a win with the same `when` and `if`, of which only one held.
    pub disagreements: BTreeSet<(RuleId, WinId)>,
    /// By the win that counted, with one that the loser met at the same time.
    pub ties: BTreeMap<WinId, Seen<WinId>>,
    pub deadlocks: BTreeMap<Deadlock, Seen<Position>>,
}

pub fn count<K: Ord, T>(all: &mut BTreeMap<K, Seen<T>>, key: K, games: u64, example: T) {
    all.entry(key).or_insert(Seen { games: 0, example }).games += games;
}

impl Sightings {
    pub fn add(&mut self, other: Self) {
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.work += other.work;
        self.rules |= other.rules;
        self.branches |= other.branches;
        self.wins |= other.wins;
        self.disagreements.extend(other.disagreements);
        other.strandings.into_iter().for_each(|(key, seen)| count(&mut self.strandings, key, seen.games, seen.example));
        other.ties.into_iter().for_each(|(key, seen)| count(&mut self.ties, key, seen.games, seen.example));
        other.deadlocks.into_iter().for_each(|(key, seen)| count(&mut self.deadlocks, key, seen.games, seen.example));
    }

    pub fn has_every_part_of(&self, variant: &Variant) -> bool {
        self.rules.len() == variant.rules.len()
            && self.branches.len() == variant.branches.len()
            && self.wins.len() == variant.wins.len()
    }
}
