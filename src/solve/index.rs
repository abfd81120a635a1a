//! Positions, numbered in the order in which they were added.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::graph::{Edge, Node};
use super::turn::{End, Outcome};
use crate::engine::ShortKey;
use crate::variant::model::WinId;

#[derive(Default)]
pub struct Index {
    keys: Vec<ShortKey>,
    /// Places in `keys`.
    table: HashTable<u32>,
    hasher: FixedState,
}

impl Index {
    /// The keys must all differ.
    pub fn of(keys: Vec<ShortKey>) -> Self {
        let (mut table, hasher) = (HashTable::with_capacity(keys.len()), FixedState::default());
        for (key, place) in keys.iter().zip(0..) {
            table.insert_unique(hasher.hash_one(key), place, |&other: &u32| hasher.hash_one(keys[other as usize]));
        }
        Self { keys, table, hasher }
    }

    pub fn keys(&self) -> &[ShortKey] {
        &self.keys
    }

    #[inline]
    pub fn find(&self, key: ShortKey) -> Option<Node> {
        let place = self.table.find(self.hasher.hash_one(key), |&place| self.keys[place as usize] == key)?;
        Some(Node::of_position(*place as usize))
    }

    #[inline]
    pub fn edge_to(&self, end: End) -> Option<Edge> {
        let node = match end.outcome {
            Outcome::Finished(win) => Node::of_win(win),
            Outcome::Next(key) => self.find(key)?,
        };
        Some(Edge::new(node, end.changes_sides))
    }

    pub fn end_of(&self, edge: Edge) -> End {
        let won = || Outcome::Finished(WinId::at(edge.to().index()));
        let outcome = edge.to().position().map_or_else(won, |place| Outcome::Next(self.keys[place]));
        End { outcome, changes_sides: edge.changes_sides() }
    }

    pub fn add_if_new(&mut self, key: ShortKey) {
        if self.find(key).is_none() {
            let Self { keys, table, hasher } = self;
            let place = keys.len() as u32;
            keys.push(key);
            table.insert_unique(hasher.hash_one(key), place, |&other| hasher.hash_one(keys[other as usize]));
        }
    }
}
