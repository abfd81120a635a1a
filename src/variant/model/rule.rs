//! Rules and wins, with their events.

use super::{
    Condition, Effect, Fate, KindId, Kinds, Label, Moves, Place, Quantity, ThrowTestId, Whose, Writes, bit_set,
    index_type,
};
use crate::variant::limits::RULES;

index_type! {
    /// A rule. Rules are numbered by priority, and then by name.
    RuleId(u8)
}

index_type! {
    /// A win. Wins are numbered as rules are.
    WinId(u8)
}

index_type! {
    /// A shortcut or an exit. They are numbered together, in the order of their names.
    BranchId(u8)
}

/// Staying and passing are counted as if they were optional rules. No real rule has their numbers.
impl RuleId {
    pub const STAY: Self = Self::at(RULES);
    pub const PASS: Self = Self::at(RULES + 1);
}

bit_set! { RuleSet(u128) of RuleId }
bit_set! { WinSet(u16) of WinId }
bit_set! { BranchSet(u32) of BranchId }

#[derive(Debug, Clone)]
pub struct Rule {
    pub label: Label,
    pub event: Event,
    pub conditions: Vec<Condition>,
    pub effects: Vec<Effect>,
    /// `may` rather than `do`.
    pub optional: bool,
}

impl Rule {
    pub fn asks_about_a_counter(&self) -> bool {
        self.conditions.iter().flat_map(Condition::quantities).any(|it| matches!(it, Quantity::Counter(..)))
    }

    pub fn forbids(&self) -> bool {
        self.changes(Writes::Legality)
    }

    pub fn changes(&self, what: Writes) -> bool {
        self.writes().any(|writes| writes == what)
    }

    pub fn starts_a_round(&self) -> bool {
        self.writes().any(|writes| matches!(writes, Writes::Round(_)))
    }

    pub fn reckons(&self) -> bool {
        self.effects.iter().any(|effect| effect.footprint().amount().is_some())
    }

    /// Whether it does nothing but `count it`.
    pub fn only_counts(&self) -> bool {
        self.moves().next().is_none() && self.writes().next().is_none()
    }

    /// What its effects do to pieces, in order.
    pub fn moves(&self) -> impl Iterator<Item = Moves> + Clone {
        self.effects.iter().filter_map(|effect| effect.footprint().moves)
    }

    /// What else its effects change, in order.
    pub fn writes(&self) -> impl Iterator<Item = Writes> {
        self.effects.iter().filter_map(|effect| effect.footprint().writes)
    }

    /// What its effects do to the moving piece, in order.
    pub fn fates(&self) -> impl Iterator<Item = Fate> + Clone {
        self.moves().filter_map(Moves::of_mover)
    }

    /// The kind that the moving piece goes on as, if the rule changes it.
    pub fn new_kind(&self) -> Option<KindId> {
        self.fates().filter(|fate| !fate.leaves_the_route()).filter_map(Fate::new_kind).last()
    }
}

#[derive(Debug, Clone)]
pub struct Win {
    pub label: Label,
    /// `None` if it is tested for both players whenever the position changes.
    pub event: Option<Event>,
    pub conditions: Vec<Condition>,
    /// `None` for a draw.
    pub winner: Option<Whose>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Piece(Kinds, Action),
    Throw(Option<ThrowTestId>),
    NoMove,
    TurnEnds,
    TurnPasses,
}

impl Event {
    /// Whether it is part of the move that the player chooses, and so can be declined or forbidden.
    pub fn is_part_of_move(&self) -> bool {
        matches!(self, Self::Piece(_, action) if !matches!(action, Action::Becomes(_)))
    }

    /// Whether it can come before the end of a move.
    pub fn is_on_the_way(&self) -> bool {
        let Self::Piece(_, action) = self else { return false };
        match action {
            Action::Moves
            | Action::Enters
            | Action::Leaves(_)
            | Action::Takes(_)
            | Action::Passes(_)
            | Action::PassesOrLands(_)
            | Action::PassesOpposing(..)
            | Action::PassesOrLandsOnOpposing(..)
            | Action::Overshoots
            | Action::Laps => true,
            Action::Lands(_) | Action::LandsOnOpposing(..) | Action::BearsOff | Action::Becomes(_) => false,
        }
    }

    /// Whether it is about leaving or passing a point.
    pub fn has_a_point_on_the_way(&self) -> bool {
        self.passes_victims()
            || matches!(self, Self::Piece(_, Action::Leaves(_) | Action::Passes(_) | Action::PassesOrLands(_)))
    }

    pub fn passes_victims(&self) -> bool {
        matches!(self, Self::Piece(_, Action::PassesOpposing(..) | Action::PassesOrLandsOnOpposing(..)))
    }

    pub fn can_be_a_landing(&self) -> bool {
        let Self::Piece(_, action) = self else { return false };
        matches!(
            action,
            Action::Lands(_)
                | Action::LandsOnOpposing(..)
                | Action::PassesOrLands(_)
                | Action::PassesOrLandsOnOpposing(..)
        )
    }

    pub fn is_change_of_kind(&self) -> bool {
        matches!(self, Self::Piece(_, Action::Becomes(_)))
    }

    /// The kinds of opposing piece that it lands on or passes.
    pub fn victims(&self) -> Option<Kinds> {
        let Self::Piece(_, action) = self else { return None };
        match action {
            Action::LandsOnOpposing(victims, _)
            | Action::PassesOpposing(victims, _)
            | Action::PassesOrLandsOnOpposing(victims, _) => Some(*victims),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Moves,
    Enters,
    Leaves(Place),
    Takes(BranchId),
    Passes(Place),
    PassesOrLands(Place),
    Laps,
    Lands(Place),
    LandsOnOpposing(Kinds, Place),
    PassesOpposing(Kinds, Place),
    PassesOrLandsOnOpposing(Kinds, Place),
    Overshoots,
    BearsOff,
    Becomes(KindId),
}
