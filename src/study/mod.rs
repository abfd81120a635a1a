//! A run or a study is a list of cases. The commands only build that list, and share everything after it.

mod build;
mod flags;
mod influence;
mod results;
mod trial;
mod values;

use std::ops::Range;

pub use build::Request;
pub use flags::{Flag, FlagKind};
pub use results::{CaseResult, Comparison, Results};
use serde::{Deserialize, Serialize};
pub use trial::trial;
pub use values::Variation;

use crate::sim::{Case, Seeding, Tally};

pub const USUAL_GAMES: u64 = 10_000;
pub const USUAL_MAX_TURNS: u32 = 2000;
pub const MOST_CASES: usize = 10_000;
/// These two keep every sum within its type.
pub const MOST_GAMES: u64 = 1_000_000_000_000;
pub const MOST_TURNS: u32 = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Run,
    Compare,
    Sweep,
    Readings,
    Ablate,
    Skill,
}

impl Kind {
    /// The command's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Compare => "compare",
            Self::Sweep => "sweep",
            Self::Readings => "readings",
            Self::Ablate => "ablate",
            Self::Skill => "skill",
        }
    }
}

/// Checked cases, ready to play.
#[derive(Debug, Clone)]
pub struct Study {
    pub kind: Kind,
    pub cases: Vec<Case>,
    /// The keys or readings that differ between the cases.
    pub varied: Vec<String>,
    /// By case, a value for each of those.
    pub values: Vec<Vec<String>>,
}

impl Study {
    pub fn empty_tallies(&self) -> Vec<Tally> {
        self.cases.iter().map(|case| case.empty_tally(&self.cases)).collect()
    }
}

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
