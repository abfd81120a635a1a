//! The positions that have been met, numbered in that order.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::graph::Node;
use super::turn::End;
use crate::engine::ShortKey;

#[derive(Default)]
pub struct Index {
    keys: Vec<ShortKey>,
    /// Places in `keys`.
    table: HashTable<u32>,
    hasher: FixedState,
}

impl Index {
    pub fn keys(&self) -> &[ShortKey] {
        &self.keys
    }

    #[inline]
    pub fn find(&self, end: End) -> Option<Node> {
        match end {
            End::Won(victory) => Some(Node::of_victory(victory)),
            End::Next(key) => {
                let place = self.table.find(self.hasher.hash_one(key), |&place| self.keys[place as usize] == key)?;
                Some(Node::of_position(*place as usize))
            }
        }
    }

    pub fn find_or_add(&mut self, key: ShortKey) -> Node {
        self.find(End::Next(key)).unwrap_or_else(|| {
            let Self { keys, table, hasher } = self;
            let place = keys.len();
            keys.push(key);
            table.insert_unique(hasher.hash_one(key), place as u32, |&other| hasher.hash_one(keys[other as usize]));
            Node::of_position(place)
        })
    }
}
