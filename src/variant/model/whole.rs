//! The variant as a whole, and its open questions.

use super::KindId;
use super::board::Board;
use super::effect::CounterId;
use super::label::Label;
use super::piece::{Branch, Kind};
use super::rule::{BranchId, Condition, Counter, Event, Rule, RuleId, Win, WinId};
use super::side::Side;
use super::throw::{Throw, ThrowTest};
use crate::variant::diagnostic::Diagnostic;

#[derive(Debug, Clone)]
pub struct Variant {
    pub label: Label,
    pub description: String,
    /// A reservation that every summary, page and figure repeats.
    pub caveat: Option<String>,
    pub board: Board,
    pub throw: Throw,
    pub opening: Opening,
    pub kinds: Vec<Kind>,
    /// Shortcuts and exits together, by name.
    pub branches: Vec<Branch>,
    pub counters: Vec<Counter>,
    /// By priority, then by name.
    pub rules: Vec<Rule>,
    /// By priority, then by name.
    pub wins: Vec<Win>,
    pub throw_tests: Vec<ThrowTest>,
    pub readings: Vec<Reading>,
    /// The `--set` options that were applied, as typed.
    pub changes: Vec<String>,
    /// The whole variant as one TOML file that runs by itself.
    pub resolved: String,
    pub warnings: Vec<Diagnostic>,
}

impl Variant {
    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    pub fn rule(&self, id: RuleId) -> &Rule {
        &self.rules[id.index()]
    }

    pub fn win(&self, id: WinId) -> &Win {
        &self.wins[id.index()]
    }

    pub fn branch(&self, id: BranchId) -> &Branch {
        &self.branches[id.index()]
    }

    pub fn each_kind(&self) -> impl Iterator<Item = (KindId, &Kind)> + Clone {
        (0..).map(KindId).zip(&self.kinds)
    }

    pub fn each_rule(&self) -> impl Iterator<Item = (RuleId, &Rule)> + Clone {
        (0..).map(RuleId).zip(&self.rules)
    }

    /// Those with `may`.
    pub fn optional_rules(&self) -> impl Iterator<Item = (RuleId, &Rule)> {
        self.each_rule().filter(|(_, rule)| rule.optional)
    }

    pub fn each_win(&self) -> impl Iterator<Item = (WinId, &Win)> + Clone {
        (0..).map(WinId).zip(&self.wins)
    }

    pub fn each_branch(&self) -> impl Iterator<Item = (BranchId, &Branch)> + Clone {
        (0..).map(BranchId).zip(&self.branches)
    }

    /// Each counter once for each owner that it has: White and Black, or nobody.
    pub fn each_stock(&self) -> impl Iterator<Item = (Option<Side>, CounterId)> {
        (0..).map(CounterId).zip(&self.counters).flat_map(|(id, counter)| {
            let owners: &[Option<Side>] =
                if counter.shared { &[None] } else { &[Some(Side::White), Some(Side::Black)] };
            owners.iter().map(move |&owner| (owner, id))
        })
    }

    /// What the rules and the wins wait for, each with its conditions.
    pub fn events(&self) -> impl Iterator<Item = (&Event, &[Condition])> + Clone {
        let of_rules = self.rules.iter().map(|rule| (&rule.event, rule.conditions.as_slice()));
        let of_wins = self.wins.iter().filter_map(|win| Some((win.event.as_ref()?, win.conditions.as_slice())));
        of_rules.chain(of_wins)
    }

    /// Every condition, wherever it stands.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let of_kinds = self.kinds.iter().flat_map(|kind| [&kind.moves_again, &kind.adds_scores]).flatten();
        let of_branches = self.branches.iter().map(|branch| &branch.conditions);
        let of_rules = self.rules.iter().map(|rule| &rule.conditions);
        let of_wins = self.wins.iter().map(|win| &win.conditions);
        of_kinds.chain(of_branches).chain(of_rules).chain(of_wins).flatten()
    }

    pub fn pieces_a_side(&self) -> usize {
        self.kinds.iter().map(|kind| usize::from(kind.count)).sum()
    }

    /// Such as `entry=counts-start`, one for each reading.
    pub fn readings_in_force(&self) -> Vec<String> {
        self.readings.iter().map(|reading| format!("{}={}", reading.name, reading.chosen().label.name)).collect()
    }
}

#[derive(Debug, Clone)]
pub struct Opening {
    pub label: Label,
    /// `None` when the higher opening throw starts.
    pub first_mover: Option<Side>,
}

/// A question that the sources leave open.
#[derive(Debug, Clone)]
pub struct Reading {
    pub name: String,
    pub question: Option<String>,
    pub note: Option<String>,
    /// The default first, then by name.
    pub options: Vec<ReadingOption>,
    pub chosen: usize,
}

impl Reading {
    pub fn chosen(&self) -> &ReadingOption {
        &self.options[self.chosen]
    }
}

#[derive(Debug, Clone)]
pub struct ReadingOption {
    pub label: Label,
    pub meaning: Option<String>,
}
