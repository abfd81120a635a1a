//! A whole position.

use super::army::{Army, ZoneChange};
use super::crowd::Crowd;
use super::piece::{Piece, PieceSet};
use super::slots::{Slot, SlotInfo, Slots};
use super::spot::Spot;
use super::turn::Turn;
use crate::variant::limits::{COUNTERS, POINTS};
use crate::variant::model::{CounterId, Kinds, PerSide, Point, RuleId, Side, WinId, Zone};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Finish {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub win: WinId,
}

/// How far a game has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Stage {
    /// The mover is about to throw.
    Throwing,
    /// The mover has thrown.
    Moving,
    /// The mover has thrown, and is to throw again before moving.
    ThrowingAgain,
    Finished(Finish),
    /// A chain of rules, this one among them, would not end. The game cannot go on.
    Endless(RuleId),
}

/// A piece's coming to a slot of its own kind, with all that a position needs to know of it.
#[derive(Debug, Clone, Copy)]
pub struct Arrival {
    zones: ZoneChange,
    pub slot: Slot,
    /// The piece, as a crowd of one where it leaves and where it comes. Off the board it is no crowd.
    pub(in crate::engine) leaving: Crowd,
    pub(in crate::engine) coming: Crowd,
    pub spot: Spot,
}

impl Arrival {
    #[inline]
    pub fn new(from: Zone, slot: Slot, to: SlotInfo) -> Self {
        let [leaving, coming] = [from, to.zone].map(|zone| Crowd::of(to.side, (zone == Zone::Board).into(), 0));
        Self { zones: ZoneChange::new(from, to.zone), slot, leaving, coming, spot: to.spot }
    }
}

/// It cannot be compared, since it holds piece numbers and stale fields. Compare keys.
#[derive(Debug, Clone, Copy)]
#[repr(C, align(32))]
pub struct Position {
    pub armies: PerSide<Army>,
    /// By point.
    pub(super) crowds: [Crowd; POINTS],
    pub mover: Side,
    pub stage: Stage,
    pub turn: Turn,
}

impl Position {
    /// White is to throw, and every counter is 0.
    pub(in crate::engine) fn new(slots: &Slots, pieces: PerSide<impl Iterator<Item = Slot>>) -> Self {
        let armies = PerSide(pieces.0.map(|pieces| Army::new(slots, pieces, [0; COUNTERS])));
        Self { crowds: crowds_of(&armies), armies, mover: Side::White, stage: Stage::Throwing, turn: Turn::default() }
    }

    #[inline]
    pub fn finish(&self) -> Option<Finish> {
        if let Stage::Finished(finish) = self.stage { Some(finish) } else { None }
    }

    #[inline]
    pub fn crowd(&self, point: Point) -> Crowd {
        self.crowd_if_on_board(point.into())
    }

    /// Spares a branch and a bounds check. Off the board it gives some point's crowd, which the caller must mask.
    #[inline]
    pub fn crowd_if_on_board(&self, spot: Spot) -> Crowd {
        self.crowds[spot.index() % POINTS]
    }

    /// With no owner, a shared counter.
    #[inline]
    pub fn counter(&self, owner: Option<Side>, counter: CounterId) -> i32 {
        self.armies[owner.unwrap_or(Side::White)].counters[counter.index() % COUNTERS]
    }

    pub fn set_counter(&mut self, owner: Option<Side>, counter: CounterId, value: i32) {
        self.armies[owner.unwrap_or(Side::White)].counters[counter.index()] = value;
    }

    /// Moves a piece to a slot, whatever the rules say.
    #[inline(always)]
    pub fn put(&mut self, slots: &Slots, side: Side, piece: Piece, slot: Slot) {
        let (from, to) = (slots.info(self.armies[side].slot(piece)), slots.info(slot));
        self.armies[side].change_kind(piece, from.kind, to.kind);
        self.bring(side, piece, Arrival::new(from.zone, slot, to));
    }

    #[inline(always)]
    pub(in crate::engine) fn bring(&mut self, side: Side, piece: Piece, arrival: Arrival) {
        self.armies[side].change_slot(piece, arrival.slot, arrival.zones);
        let left = self.armies[side].change_spot(piece, arrival.spot);
        self.crowds[left.index() % POINTS].remove(arrival.leaving);
        self.crowds[arrival.spot.index() % POINTS].add(arrival.coming);
    }

    /// A copy in which some of the mover's pieces stand on no point, for judging their jump. It is not fit to play on.
    pub(in crate::engine) fn with_pieces_in_the_air(&self, pieces: PieceSet) -> Self {
        let mut copy = *self;
        for piece in pieces.iter() {
            if let Some(left) = copy.armies[self.mover].change_spot(piece, Spot::OFF_BOARD).point() {
                copy.crowds[left.index()].remove(Crowd::of(self.mover, 1, 0));
            }
        }
        copy
    }

    pub(in crate::engine) fn mover_shares_a_point(&self) -> bool {
        let army = &self.armies[self.mover];
        army.in_zone(Zone::Board).iter().any(|piece| army.on(army.spot(piece)).has_several())
    }

    /// The mover's pieces of one's kind that stand on its point, with itself. Off the board there are none.
    pub(in crate::engine) fn stack_of(&self, slots: &Slots, piece: Piece) -> PieceSet {
        let army = &self.armies[self.mover];
        army.on(army.spot(piece)) & army.of_kinds(Kinds::Only(slots.info(army.slot(piece)).kind))
    }
}

pub(super) fn crowds_of(armies: &PerSide<Army>) -> [Crowd; POINTS] {
    let mut crowds = [Crowd::default(); POINTS];
    for side in Side::BOTH {
        for piece in armies[side].in_zone(Zone::Board).iter() {
            crowds[armies[side].spot(piece).index()].add(Crowd::of(side, 1, 0));
        }
    }
    crowds
}
