//! A study, as its list of cases.

use serde::{Deserialize, Serialize};

use crate::sim::Case;

pub const MOST_CASES: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Run,
    Compare,
    Sweep,
    Readings,
    Ablate,
    Skill,
    Solve,
    Audit,
}

impl Kind {
    /// Whether its cases are set against each other, and not each told by itself.
    pub fn compares(self) -> bool {
        !matches!(self, Self::Run | Self::Solve)
    }

    /// Whether its cases differ in their players, and not in their rules.
    pub fn varies_the_players(self) -> bool {
        matches!(self, Self::Skill | Self::Audit)
    }

    /// The command's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Compare => "compare",
            Self::Sweep => "sweep",
            Self::Readings => "readings",
            Self::Ablate => "ablate",
            Self::Skill => "skill",
            Self::Solve => "solve",
            Self::Audit => "audit",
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
