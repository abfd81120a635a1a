//! Effects, and the one account of what each needs, moves and writes.

use super::{AmountId, Change, CounterId, KindId, Kinds, Payment, PerSide, Point, Side, Whose, Zone};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Forbid,
    Must,
    /// Only counts the event in the reports.
    Nothing,
    ExtraTurn,
    ThrowAgain,
    RepeatScores,
    EndTurn,
    NewRound(Starter),
    FreePrisoner(Kinds),
    /// With no owner, a shared counter.
    Counter(Option<Whose>, CounterId, Change),
    Pay(Payment),
    Become(KindId),
    Leave(Zone, Option<KindId>),
    Jump(Jump),
    /// What happens to the opposing piece that was landed on.
    Capture(Zone, Option<KindId>),
    Swap,
    /// The points are by the side of the piece that is sent.
    Send(Jump),
}

/// Who begins a new round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Starter {
    Player(Whose),
    Side(Side),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    To(PerSide<Point>),
    /// Along the track: forward if positive.
    By(i16),
    Reckoned(Bearing, AmountId),
    /// To where the move began.
    ToOrigin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    Forward,
    Back,
    /// The way that the piece is going.
    Onward,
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
    Throw,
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
    Sent(Jump),
}

/// What an effect changes, apart from pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Writes {
    Legality,
    /// The legality of the other moves.
    Duty,
    NextThrower,
    FurtherThrow,
    FurtherScores,
    UnspentScores,
    Round(Starter),
    Counter(Option<Whose>, CounterId, Change),
    Payment(Payment),
}

impl Effect {
    pub fn footprint(self) -> Footprint {
        let moving = |needs, moves| Footprint { needs, moves: Some(moves), writes: None };
        let writing = |needs, writes| Footprint { needs, moves: None, writes: Some(writes) };
        match self {
            Self::Nothing => Footprint { needs: None, moves: None, writes: None },
            Self::Forbid => writing(Some(Needs::Move), Writes::Legality),
            Self::Must => writing(Some(Needs::Move), Writes::Duty),
            Self::ThrowAgain => writing(Some(Needs::Throw), Writes::FurtherThrow),
            Self::RepeatScores => writing(Some(Needs::Throw), Writes::FurtherScores),
            Self::NewRound(starter) => writing(Some(Needs::Turn), Writes::Round(starter)),
            Self::Pay(payment) => writing(None, Writes::Payment(payment)),
            Self::ExtraTurn => writing(Some(Needs::Turn), Writes::NextThrower),
            Self::EndTurn => writing(Some(Needs::UnspentScores), Writes::UnspentScores),
            Self::Counter(whose, counter, change) => writing(None, Writes::Counter(whose, counter, change)),
            Self::FreePrisoner(kinds) => moving(None, Moves::Prisoner(kinds)),
            Self::Become(kind) => moving(Some(Needs::Piece), Moves::Mover(Fate::Becomes(kind))),
            Self::Leave(zone, kind) => moving(Some(Needs::Piece), Moves::Mover(Fate::Leaves(zone, kind))),
            Self::Jump(jump @ (Jump::To(_) | Jump::ToOrigin)) => {
                moving(Some(Needs::PieceOnBoard), Moves::Mover(Fate::Jumps(jump)))
            }
            Self::Jump(jump @ (Jump::By(_) | Jump::Reckoned(..))) => {
                moving(Some(Needs::Landing), Moves::Mover(Fate::Jumps(jump)))
            }
            Self::Capture(zone, kind) => moving(Some(Needs::Victim), Moves::Victim(Setback::Removed(zone, kind))),
            Self::Swap => moving(Some(Needs::Victim), Moves::Victim(Setback::Swapped)),
            Self::Send(jump) => moving(Some(Needs::Victim), Moves::Victim(Setback::Sent(jump))),
        }
    }
}

impl Footprint {
    /// What it works out in play.
    pub fn amount(self) -> Option<AmountId> {
        match (self.moves, self.writes) {
            (Some(Moves::Mover(Fate::Jumps(Jump::Reckoned(_, amount)))), _) => Some(amount),
            (_, Some(Writes::Counter(_, _, change))) => change.amount(),
            (_, Some(Writes::Payment(payment))) => Some(payment.amount),
            _ => None,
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
            Self::Swapped | Self::Sent(_) => None,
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

    /// Whether the piece's slot alone cannot say where it goes.
    pub fn depends_on_the_move(self) -> bool {
        matches!(self, Self::Jumps(Jump::Reckoned(..) | Jump::ToOrigin))
    }

    pub fn is_jump(self) -> bool {
        match self {
            Self::Jumps(_) => true,
            Self::Becomes(_) | Self::Leaves(..) => false,
        }
    }
}
