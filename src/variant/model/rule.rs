//! Rules and wins: events, conditions and effects.

use super::{KindId, Kinds, Label, PerSide, Point, PointSet, Side, ThrowTestId, index_type};

index_type! {
    /// A counter. Counters are numbered in the order of their names.
    CounterId(u8)
}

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
    pub fn forbids(&self) -> bool {
        self.effects.contains(&Effect::Forbid)
    }

    /// The kind that the rule leaves the moving piece as, if it changes it.
    pub fn new_kind(&self) -> Option<KindId> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Become(kind) => Some(*kind),
            _ => None,
        })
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

/// A player, as a rule sees them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Whose {
    Mine,
    Opposing,
}

impl Whose {
    #[inline]
    pub fn side(self, me: Side) -> Side {
        match self {
            Self::Mine => me,
            Self::Opposing => me.other(),
        }
    }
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
    /// The index of a shortcut or exit.
    Takes(usize),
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Test {
    Compare(Quantity, Comparison, Quantity),
    Throw { test: ThrowTestId, wanted: bool },
    PointIs { place: Place, wanted: bool },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Comparison {
    Less = 0b001,
    Equal = 0b010,
    AtMost = 0b011,
    More = 0b100,
    Unequal = 0b101,
    AtLeast = 0b110,
}

impl Comparison {
    /// Each value above has a bit for each ordering that it accepts, so this needs no branch.
    #[inline]
    pub fn holds(self, left: i32, right: i32) -> bool {
        (self as u8 >> (left.cmp(&right) as i8 + 1)) & 1 == 1
    }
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Zone {
    Hand,
    Board,
    /// Borne off.
    Home,
    /// Held by the opponent.
    Prison,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Forbid,
    /// Only counts the event in the reports.
    Nothing,
    ExtraTurn,
    EndTurn,
    FreePrisoner,
    /// With no owner, a shared counter.
    Counter(Option<Whose>, CounterId, Change),
    Become(KindId),
    Leave(Zone, Option<KindId>),
    Jump(Jump),
    /// What happens to the opposing piece that was landed on.
    Capture(Zone, Option<KindId>),
    Swap,
}

impl Effect {
    /// Whether it takes the moving piece off its route.
    pub fn diverts(self) -> bool {
        matches!(self, Self::Leave(..) | Self::Jump(_))
    }

    pub fn removes_victim(self) -> bool {
        matches!(self, Self::Capture(..) | Self::Swap)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    To(PerSide<Point>),
    /// Along the track: forward if positive.
    By(i16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Add(i32),
    Set(i32),
    Double,
}

impl Change {
    pub fn applied_to(self, value: i32) -> i32 {
        match self {
            Self::Add(amount) => value + amount,
            Self::Set(amount) => amount,
            Self::Double => value * 2,
        }
    }
}
