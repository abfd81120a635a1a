//! A step: one end that a piece can reach with one score, with one list of rules on the way there.

use arrayvec::ArrayVec;

use super::crowd_bans::CrowdBanSet;
use super::triggers::Trigger;
use crate::engine::position::{Arrival, Crowd, Heading, Spot};
use crate::variant::model::{BranchId, BranchSet, Point, RuleId, bit_set, index_type};

pub const MOST_OPTIONS: usize = 4;

index_type! {
    /// A trigger's place among those of its step.
    TriggerId(u8)
}

bit_set! { TriggerSet(u64) of TriggerId }

/// All that most moves need to read.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub end: Arrival,
    /// A mask for the opposing pieces in the crowd at its end. It is empty for a step that leaves the board.
    pub opponents: Crowd,
    /// The point before the last, if every route to that point agrees.
    pub came_from: Option<Point>,
    /// As a way's, if its ways agree, and otherwise off the board.
    pub first_step: Spot,
    /// The crowd bans that apply where it ends.
    pub bans: CrowdBanSet,
    /// With no opposing piece at its end, and with one.
    pub scrutiny: [Scrutiny; 2],
    /// Whether it can set off a rule, take a branch or win, even with no opposing piece at its end.
    pub is_eventful: bool,
    /// Whether its move is quiet, as `play/preview.rs` has it, given no opposing piece at its end and no option taken.
    pub is_quiet: bool,
    /// If its only such event is a rule that just gives an extra turn, it is not eventful, and `turn_rule` is that
    /// rule. Race games have many of these, and playing them needs no branch.
    pub gives_turn: bool,
    pub turn_rule: RuleId,
}

/// What a step's legality needs, beyond its crowd bans.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scrutiny {
    None,
    /// Only the conditions of the one shortcut or exit that is `Detail::gate`.
    Gate,
    /// Nothing, but `Detail::lone_option` may add a second move.
    Option,
    Full,
}

/// What a move does with its piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    Alone,
    WithItsStack,
    Stay,
    Pass,
}

/// What is read of a step only when a rule may come into play.
#[derive(Debug, Clone)]
pub struct Detail {
    pub manner: Manner,
    /// They differ if it bounces.
    pub sets_out: Heading,
    pub arrives: Heading,
    /// Whether a trigger is about opposing pieces that it passes.
    pub passes_victims: bool,
    /// In the order in which they take effect.
    pub triggers: Box<[Trigger]>,
    /// The triggers that can fire with no opposing piece at the step's end, and with one.
    pub(super) within_reach: [TriggerSet; 2],
    /// Whether every trigger fires, given its victim, leaves the piece as it is, works out no amount, and is not a win that speaks of its point.
    pub is_certain: bool,
    /// Whether a rule can take the piece off its route before the end.
    pub may_turn_aside: bool,
    /// Whether it changes something that a win counts.
    pub can_win: bool,
    pub ways: Vec<Way>,
    /// The branches that it takes, if all its ways take the same.
    pub branches: Option<BranchSet>,
    pub gate: BranchId,
    /// By `OptionId`.
    pub optional_rules: ArrayVec<RuleId, MOST_OPTIONS>,
    /// Its only optional trigger, if nothing that comes before can keep that from being met.
    pub lone_option: Option<Trigger>,
    /// Whether one of its moves could have the same result as another, by a second route or a second `may`.
    pub may_repeat: bool,
}

impl Detail {
    #[inline]
    pub fn within_reach(&self, is_opposed: bool) -> TriggerSet {
        self.within_reach[usize::from(is_opposed)]
    }

    #[inline]
    pub fn each_of(&self, set: TriggerSet) -> impl Iterator<Item = (TriggerId, &Trigger)> {
        set.iter().map(|id| (id, &self.triggers[id.index()]))
    }

    /// Roughly the memory that it points to.
    pub(super) fn bytes(&self) -> usize {
        let of_way = |way: &Way| size_of::<Way>() + size_of_val(&*way.bans);
        size_of_val(&*self.triggers) + self.ways.iter().map(of_way).sum::<usize>()
    }
}

/// One route to a step's end. The step is open if any of its ways is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way {
    /// Its first point, if the piece may not undo its last step.
    pub first_step: Option<Point>,
    pub branches: BranchSet,
    /// Those of them that have conditions.
    pub guarded: BranchSet,
    /// The bans that `Step::bans` does not cover, each with itself as a set of crowd bans if it is one.
    pub bans: Vec<(Trigger, CrowdBanSet)>,
}

impl Way {
    /// Whether it begins by undoing a last step that came from there.
    #[inline]
    pub fn reverses(&self, came_from: Option<Point>) -> bool {
        came_from.is_some() && self.first_step == came_from
    }
}
