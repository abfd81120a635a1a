//! A study, as its list of cases.

use serde::{Deserialize, Serialize};

use super::claims::Tests;
use crate::sim::Case;
use crate::stats::Metric;
use crate::variant::name::fold;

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
    Fit,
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
            Self::Fit => "fit",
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
    /// Only in a `fit`.
    pub tests: Option<Tests>,
    /// For telling lengths in minutes.
    pub seconds_a_turn: Option<f64>,
}

impl Study {
    pub fn new(kind: Kind, varied: Vec<String>) -> Self {
        Self { kind, cases: Vec::new(), varied, values: Vec::new(), tests: None, seconds_a_turn: None }
    }

    /// The wins of all the cases, each once.
    pub fn wins(&self) -> Vec<Metric> {
        let mut seen = std::collections::HashSet::new();
        let names = self.cases.iter().flat_map(|case| &case.setup.variant().wins).map(|win| &win.label.name);
        names.filter(|name| seen.insert(fold(name))).map(|name| Metric::Win(name.clone())).collect()
    }

    pub fn counts_traffic(&self) -> bool {
        self.cases.iter().any(|case| case.probes.counts_traffic)
    }

    pub fn is_profiled(&self) -> bool {
        self.cases.iter().any(|case| case.probes.judge.is_some())
    }
}
