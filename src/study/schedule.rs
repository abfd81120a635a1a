//! Which games a run plays.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::sim::Seeding;

pub const USUAL_GAMES: u64 = 10_000;
pub const USUAL_MAX_TURNS: u32 = 2000;
/// These two keep every sum within its type.
/// `run.toml` can hold no higher.
pub const HIGHEST_SEED: u64 = i64::MAX as u64;
pub const MOST_GAMES: u64 = 1_000_000_000_000;
pub const MOST_TURNS: u32 = 1_000_000;

/// Part `index` (from 1) of `count`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

/// Which games to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Schedule {
    pub seeding: Seeding,
    /// In the whole run, over all its shards.
    pub games: u64,
    pub shard: Option<Shard>,
}

impl Schedule {
    /// The numbers of the games, which count from 1.
    pub fn range(&self) -> Range<u64> {
        let Shard { index, count } = self.shard.unwrap_or(Shard { index: 1, count: 1 });
        let boundary = |part: u64| (u128::from(self.games) * u128::from(part) / u128::from(count)) as u64 + 1;
        boundary(index - 1)..boundary(index)
    }
}
