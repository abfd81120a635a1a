//! The variant as a whole, and its open questions.

use super::KindId;
use super::board::{Board, Path};
use super::condition::{Condition, Quantity};
use super::counter::{AmountId, Counter, CounterId, Role};
use super::effect::Writes;
use super::label::Label;
use super::piece::{Branch, Kind, TrackEnd};
use super::rule::{BranchId, Event, Rule, RuleId, Win, WinId, WinSet};
use super::side::Side;
use super::throw::{Throw, ThrowTest};
use super::turn::TurnRules;
use crate::variant::diagnostic::Diagnostic;
use crate::variant::limits::SCORES_IN_A_TURN;

#[derive(Debug, Clone)]
pub struct Variant {
    pub label: Label,
    pub description: String,
    /// A reservation that every summary, page and figure repeats.
    pub caveat: Option<String>,
    pub board: Board,
    pub throw: Throw,
    pub opening: Opening,
    pub turn: TurnRules,
    pub kinds: Vec<Kind>,
    /// Shortcuts and exits together, by name.
    pub branches: Vec<Branch>,
    pub counters: Vec<Counter>,
    /// By priority, then by name.
    pub rules: Vec<Rule>,
    /// By priority, then by name.
    pub wins: Vec<Win>,
    pub throw_tests: Vec<ThrowTest>,
    pub amounts: Vec<Quantity>,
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

    pub fn amount(&self, id: AmountId) -> &Quantity {
        &self.amounts[id.index()]
    }

    pub fn counter(&self, id: CounterId) -> &Counter {
        &self.counters[id.index()]
    }

    /// `None` if no phrase needs it.
    pub fn counter_for(&self, role: Role) -> Option<CounterId> {
        self.counters.iter().position(|counter| counter.role == role).map(CounterId::at)
    }

    pub fn declared_counters(&self) -> impl Iterator<Item = (CounterId, &Counter)> + Clone {
        (0..).map(CounterId).zip(&self.counters).filter(|(_, counter)| counter.role == Role::Declared)
    }

    /// The wins that go to nobody.
    pub fn draws(&self) -> WinSet {
        self.each_win().filter(|(_, win)| win.winner.is_none()).map(|(id, _)| id).collect()
    }

    pub fn has_rounds(&self) -> bool {
        self.rules.iter().any(Rule::starts_a_round)
    }

    /// Counting each 0.
    pub fn most_scores_in_a_turn(&self) -> usize {
        let some_rule_gives = |what: Writes| self.rules.iter().any(|rule| rule.changes(what));
        let (of_a_throw, repeats) = (self.throw.scores_in_all(), some_rule_gives(Writes::FurtherScores));
        if some_rule_gives(Writes::FurtherThrow) {
            SCORES_IN_A_TURN
        } else if repeats && 2 * of_a_throw <= SCORES_IN_A_TURN {
            2 * of_a_throw
        } else {
            of_a_throw
        }
    }

    pub fn each_kind(&self) -> impl Iterator<Item = (KindId, &Kind)> + Clone {
        (0..).map(KindId).zip(&self.kinds)
    }

    pub fn each_rule(&self) -> impl Iterator<Item = (RuleId, &Rule)> + Clone {
        (0..).map(RuleId).zip(&self.rules)
    }

    /// The links, and the steps of every track, shortcut and exit. In order, each once.
    pub fn paths(&self) -> Vec<Path> {
        let tracks = || self.kinds.iter().filter_map(Kind::track);
        let routes = tracks().map(|track| &track.points).chain(self.branches.iter().map(|branch| &branch.points));
        let steps = routes.flat_map(|points| &points.0).flat_map(|points| points.windows(2)).map(|it| (it[0], it[1]));
        let rings = tracks().filter(|track| track.at_end == TrackEnd::Laps || track.goes_round_backward);
        let laps =
            rings.flat_map(|track| &track.points.0).filter_map(|points| Some((*points.last()?, *points.first()?)));
        let all = self.board.links().chain(steps).chain(laps).filter(|(a, b)| a != b);
        all.map(|(a, b)| Path::between(a, b)).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// What a player may take or decline, each with its name: the rules with `may`, and then staying and passing.
    pub fn options(&self) -> impl Iterator<Item = (RuleId, &str)> {
        let of_rules =
            self.each_rule().filter(|(_, rule)| rule.optional).map(|(id, rule)| (id, rule.label.name.as_str()));
        let stay = self.kinds.iter().any(|kind| kind.may_stay.is_some()).then_some((RuleId::STAY, "stay"));
        of_rules.chain(stay).chain(self.turn.may_pass.then_some((RuleId::PASS, "pass")))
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
        let of_kinds =
            self.kinds.iter().flat_map(|kind| [&kind.moves_again, &kind.adds_scores, &kind.may_stay]).flatten();
        let of_branches = self.branches.iter().map(|branch| &branch.conditions);
        let of_rules = self.rules.iter().map(|rule| &rule.conditions);
        let of_wins = self.wins.iter().map(|win| &win.conditions);
        of_kinds.chain(of_branches).chain(of_rules).chain(of_wins).flatten()
    }

    /// All that any condition or effect counts, with each sum taken apart.
    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        self.conditions().flat_map(Condition::quantities).chain(self.amounts.iter().flat_map(Quantity::parts))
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
