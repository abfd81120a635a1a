//! What has befallen the moving piece so far, in one move and its chain.

use super::conditions::Context;
use crate::engine::compile::Happening;
use crate::engine::position::{Army, Heading, KindSets, Piece, PieceSet, Position, Spot};
use crate::variant::model::{KindId, Kinds, Point, RuleId, WinId, WinSet};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    /// The rules that are taking effect come before the end of its way.
    OnItsWay,
    Arrived,
    /// One of those made it jump or leave the board, so it never arrives.
    TurnedAside,
}

/// Whether the last jump makes a landing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Landing {
    IfElsewhere,
    Always,
    Never,
}

pub(super) struct Journey {
    pub piece: Piece,
    /// The rest of its stack, if that moves with it.
    pub followers: PieceSet,
    pub heading: Heading,
    pub landing: Landing,
    /// Of the event under way, if it is left or passed.
    pub point: Option<Point>,
    pub origin: Spot,
    /// The move's own, but for `there`, which follows the chain.
    pub context: Context,
    pub course: Course,
    /// Whether an effect has acted on the piece since its events were last taken.
    pub is_affected: bool,
    /// The last rule that has changed its slot.
    pub last_rule: RuleId,
    /// The wins that are due for testing.
    pub wins: WinSet,
    /// Few moves have any, and the rest are spared making and dropping its lists.
    pub pending: Option<Box<Pending>>,
}

#[derive(Default)]
pub(super) struct Pending {
    /// Changes of kind that have yet to be judged, each with the kind that the piece was.
    pub changes: Vec<(Happening, KindId)>,
    /// The wins that speak of the point of their event, with that point.
    pub wins_at_points: Vec<(WinId, Spot)>,
}

impl Journey {
    /// `position` is the one before the move.
    #[inline]
    pub fn new(position: &Position, piece: Piece, context: Context) -> Self {
        Self {
            piece,
            followers: PieceSet::EMPTY,
            heading: Heading::Forward,
            landing: Landing::IfElsewhere,
            point: None,
            origin: position.armies[context.me].spot(piece),
            context,
            course: Course::Arrived,
            is_affected: false,
            last_rule: RuleId::default(),
            wins: WinSet::EMPTY,
            pending: None,
        }
    }

    pub fn party(&self) -> PieceSet {
        self.followers.with(self.piece)
    }
}

/// The opposing pieces that a piece meets, with the kinds that they have before any effect changes them.
pub(super) struct Victims {
    pub spot: Spot,
    pieces: PieceSet,
    kinds: KindSets,
}

impl Victims {
    #[inline]
    pub fn at(position: &Position, spot: Spot) -> Self {
        Self::among(&position.armies[position.mover.other()], spot)
    }

    #[inline]
    pub fn among(opponents: &Army, spot: Spot) -> Self {
        Self { spot, pieces: opponents.on(spot), kinds: *opponents.kinds() }
    }

    #[inline]
    pub fn of(&self, kinds: Kinds) -> PieceSet {
        self.pieces & self.kinds.of(kinds)
    }

    /// They are taken by kind, since a piece's number is no part of the position.
    #[inline]
    pub fn first_of(&self, pieces: PieceSet) -> Option<Piece> {
        if pieces.has_several() { self.kinds.first_kind_of(pieces).first() } else { pieces.first() }
    }
}
