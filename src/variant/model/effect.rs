//! Effects, and the one account of what each needs, moves and writes.

use super::{KindId, Kinds, PerSide, Point, Whose, Zone, index_type};

index_type! {
    /// A counter. Counters are numbered in the order of their names.
    CounterId(u8)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Forbid,
    /// Only counts the event in the reports.
    Nothing,
    ExtraTurn,
    EndTurn,
    FreePrisoner(Kinds),
    /// With no owner, a shared counter.
    Counter(Option<Whose>, CounterId, Change),
    Become(KindId),
    Leave(Zone, Option<KindId>),
    Jump(Jump),
    /// What happens to the opposing piece that was landed on.
    Capture(Zone, Option<KindId>),
    Swap,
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

/// What an effect touches. Whatever reasons about rules without playing them reads this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Footprint {
    pub needs: Option<Needs>,
    pub moves: Option<Moves>,
    pub writes: Option<Writes>,
}

/// What an effect needs of its rule's event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Turn,
    UnspentScores,
    /// One that the player has yet to choose.
    Move,
    Piece,
    PieceOnBoard,
    Landing,
    Victim,
}

/// The piece that an effect moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moves {
    Mover(Fate),
    Victim(Setback),
    /// One of the player's own captive pieces, to hand.
    Prisoner(Kinds),
}

/// What happens to the moving piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Becomes(KindId),
    Leaves(Zone, Option<KindId>),
    Jumps(Jump),
}

/// What happens to the opposing piece that was landed on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setback {
    Removed(Zone, Option<KindId>),
    /// To where the move began.
    Swapped,
}

/// What an effect changes, apart from pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Writes {
    Legality,
    NextThrower,
    UnspentScores,
    Counter(Option<Whose>, CounterId, Change),
}

impl Effect {
    pub fn footprint(self) -> Footprint {
        let moving = |needs, moves| Footprint { needs, moves: Some(moves), writes: None };
        let writing = |needs, writes| Footprint { needs, moves: None, writes: Some(writes) };
        match self {
            Self::Nothing => Footprint { needs: None, moves: None, writes: None },
            Self::Forbid => writing(Some(Needs::Move), Writes::Legality),
            Self::ExtraTurn => writing(Some(Needs::Turn), Writes::NextThrower),
            Self::EndTurn => writing(Some(Needs::UnspentScores), Writes::UnspentScores),
            Self::Counter(whose, counter, change) => writing(None, Writes::Counter(whose, counter, change)),
            Self::FreePrisoner(kinds) => moving(None, Moves::Prisoner(kinds)),
            Self::Become(kind) => moving(Some(Needs::Piece), Moves::Mover(Fate::Becomes(kind))),
            Self::Leave(zone, kind) => moving(Some(Needs::Piece), Moves::Mover(Fate::Leaves(zone, kind))),
            Self::Jump(jump @ Jump::To(_)) => moving(Some(Needs::PieceOnBoard), Moves::Mover(Fate::Jumps(jump))),
            Self::Jump(jump @ Jump::By(_)) => moving(Some(Needs::Landing), Moves::Mover(Fate::Jumps(jump))),
            Self::Capture(zone, kind) => moving(Some(Needs::Victim), Moves::Victim(Setback::Removed(zone, kind))),
            Self::Swap => moving(Some(Needs::Victim), Moves::Victim(Setback::Swapped)),
        }
    }
}

impl Moves {
    pub fn of_mover(self) -> Option<Fate> {
        match self {
            Self::Mover(fate) => Some(fate),
            Self::Victim(_) | Self::Prisoner(_) => None,
        }
    }

    pub fn of_victim(self) -> Option<Setback> {
        match self {
            Self::Victim(setback) => Some(setback),
            Self::Mover(_) | Self::Prisoner(_) => None,
        }
    }
}

impl Setback {
    /// The zone that the piece is taken off to, and any kind that it becomes.
    pub fn removal(self) -> Option<(Zone, Option<KindId>)> {
        match self {
            Self::Removed(zone, kind) => Some((zone, kind)),
            Self::Swapped => None,
        }
    }
}

impl Fate {
    pub fn new_kind(self) -> Option<KindId> {
        match self {
            Self::Becomes(kind) => Some(kind),
            Self::Leaves(_, kind) => kind,
            Self::Jumps(_) => None,
        }
    }

    pub fn leaves_the_route(self) -> bool {
        match self {
            Self::Becomes(_) => false,
            Self::Leaves(..) | Self::Jumps(_) => true,
        }
    }

    pub fn is_jump(self) -> bool {
        match self {
            Self::Jumps(_) => true,
            Self::Becomes(_) | Self::Leaves(..) => false,
        }
    }
}
