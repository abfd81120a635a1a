//! Rules and wins, with their events and conditions.

use super::{
    Comparison, CounterId, Effect, Fate, KindId, Kinds, Label, Moves, PerSide, Point, PointSet, Side, ThrowTestId,
    Whose, Writes, Zone, bit_set, index_type,
};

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

bit_set! { RuleSet(u128) of RuleId }
bit_set! { WinSet(u16) of WinId }
bit_set! { BranchSet(u32) of BranchId }

#[derive(Debug, Clone)]
pub struct Counter {
    pub label: Label,
    pub shared: bool,
    pub start: i32,
    pub most: i32,
}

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
        self.writes().any(|writes| writes == Writes::Legality)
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
    pub winner: Whose,
}

/// Some points, as each side means them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// Empty for any point at all.
    pub name: String,
    pub points: PerSide<PointSet>,
}

impl Place {
    pub fn anywhere() -> Self {
        Self { name: String::new(), points: PerSide([PointSet::ALL; 2]) }
    }

    #[inline]
    pub fn holds(&self, me: Side, point: Point) -> bool {
        self.points[me].contains(point)
    }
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
            | Action::Laps => true,
            Action::Lands(_) | Action::LandsOnOpposing(..) | Action::BearsOff | Action::Becomes(_) => false,
        }
    }

    /// Whether it is about leaving or passing a point.
    pub fn has_a_point_on_the_way(&self) -> bool {
        matches!(self, Self::Piece(_, Action::Leaves(_) | Action::Passes(_) | Action::PassesOrLands(_)))
    }

    pub fn can_be_a_landing(&self) -> bool {
        matches!(self, Self::Piece(_, Action::Lands(_) | Action::LandsOnOpposing(..) | Action::PassesOrLands(_)))
    }

    pub fn is_change_of_kind(&self) -> bool {
        matches!(self, Self::Piece(_, Action::Becomes(_)))
    }

    /// The kinds of opposing piece that it lands on, if it is a capture.
    pub fn victims(&self) -> Option<Kinds> {
        match self {
            Self::Piece(_, Action::LandsOnOpposing(victims, _)) => Some(*victims),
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
    BearsOff,
    Becomes(KindId),
}

/// Holds if any of its tests does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Condition(pub Vec<Test>);

impl Condition {
    /// Both sides of each comparison.
    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        let compared = self.0.iter().filter_map(|test| match test {
            Test::Compare(left, _, right) => Some([left, right]),
            Test::Throw { .. } | Test::PointIs { .. } => None,
        });
        compared.flatten()
    }

    pub fn throw_tests(&self) -> impl Iterator<Item = ThrowTestId> {
        self.0.iter().filter_map(|test| match test {
            Test::Throw { test, .. } => Some(*test),
            Test::Compare(..) | Test::PointIs { .. } => None,
        })
    }

    pub fn asks_about_the_throw(&self) -> bool {
        self.throw_tests().next().is_some()
    }

    /// Whether it speaks of the point of the event.
    pub fn asks_about_the_point(&self) -> bool {
        self.0.iter().any(|test| matches!(test, Test::PointIs { .. }))
            || self.quantities().any(|quantity| matches!(quantity, Quantity::Pieces(_, _, Location::There)))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Test {
    Compare(Quantity, Comparison, Quantity),
    Throw { test: ThrowTestId, wanted: bool },
    PointIs { place: Place, wanted: bool },
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    Number(i32),
    /// With no owner, both players' pieces.
    Pieces(Option<Whose>, Kinds, Location),
    /// With no owner, a shared counter.
    Counter(Option<Whose>, CounterId),
    Score,
    ScoresLeft,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    /// On the board or in hand.
    InPlay,
    In(Zone),
    /// On the point where the event happens.
    There,
    On(Place),
}
