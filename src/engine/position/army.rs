//! One side's pieces and counters.
//!
//! Each piece's slot says all there is to say about it. The rest is kept beside the slots, so that the questions that
//! rules ask are a few operations on bits.

use wide::{u8x16, u16x16};

use super::piece::{Piece, PieceSet};
use super::slots::{Slot, Slots};
use super::spot::Spot;
use crate::variant::limits::{COUNTERS, KINDS, PIECES_A_SIDE};
use crate::variant::model::{KindId, Kinds, Location, Point, Zone};

const LANES: [u16; PIECES_A_SIDE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// One kind or every kind, as an index into `KindSets`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct KindsIndex(u8);

impl From<Kinds> for KindsIndex {
    #[inline]
    fn from(kinds: Kinds) -> Self {
        Self(if let Kinds::Only(kind) = kinds { kind.0 } else { KINDS as u8 })
    }
}

/// A side's pieces of each kind, and then of every kind. Its length spares a bounds check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KindSets([u16; 2 * KINDS]);

impl KindSets {
    #[inline]
    pub fn of(&self, kinds: impl Into<KindsIndex>) -> PieceSet {
        PieceSet(self.0[usize::from(kinds.into().0) % (2 * KINDS)])
    }

    /// Those of `pieces` that are of the first kind among them.
    #[cold]
    #[inline(never)]
    pub fn first_kind_of(&self, pieces: PieceSet) -> PieceSet {
        self.0.iter().map(|&of_kind| PieceSet(of_kind) & pieces).find(|set| !set.is_empty()).unwrap_or_default()
    }
}

/// An army keeps its four sets of pieces by zone side by side in one word. This is the bit of piece 0 in one of them.
#[inline]
fn first_bit(zone: Zone) -> u64 {
    1 << (PIECES_A_SIDE * zone as usize)
}

/// Some zones, as a mask over that word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ZoneMask(u64);

impl ZoneMask {
    /// `None` for a location that is only part of a zone.
    pub fn of(location: &Location) -> Option<Self> {
        let all_of = |zone| first_bit(zone) * u64::from(PieceSet::ALL.0);
        match location {
            Location::InPlay => Some(Self(all_of(Zone::Hand) | all_of(Zone::Board))),
            Location::In(zone) => Some(Self(all_of(*zone))),
            Location::There | Location::On(_) | Location::Around(_) => None,
        }
    }
}

/// The bits of that word that flip when piece 0 goes from one zone to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ZoneChange(u64);

impl ZoneChange {
    #[inline]
    pub fn new(from: Zone, to: Zone) -> Self {
        Self(first_bit(from) ^ first_bit(to))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Army {
    slots: [u16; PIECES_A_SIDE],
    spots: [u8; PIECES_A_SIDE],
    kinds: KindSets,
    in_zones: u64,
    /// The lowest-numbered piece in each slot.
    leaders: PieceSet,
    /// White's also holds the shared counters.
    pub(super) counters: [i32; COUNTERS],
}

impl Army {
    /// The pieces are numbered in the order given.
    pub(super) fn new(slots: &Slots, pieces: impl Iterator<Item = Slot>, counters: [i32; COUNTERS]) -> Self {
        let mut army = Self {
            slots: [u16::MAX; PIECES_A_SIDE],
            spots: [Spot::OFF_BOARD.0; PIECES_A_SIDE],
            kinds: KindSets([0; 2 * KINDS]),
            in_zones: 0,
            leaders: PieceSet::EMPTY,
            counters,
        };
        army.kinds.0[KINDS] = PieceSet::ALL.0;
        for (piece, slot) in (0..).map(Piece).zip(pieces) {
            let info = slots.info(slot);
            army.leaders |= PieceSet::of(piece).only_if(army.in_slot(slot).is_empty());
            army.slots[piece.lane()] = slot.0;
            army.spots[piece.lane()] = info.spot.0;
            army.kinds.0[info.kind.index()] |= PieceSet::of(piece).0;
            army.in_zones |= first_bit(info.zone) << piece.lane();
        }
        army
    }

    #[inline]
    pub fn slot(&self, piece: Piece) -> Slot {
        Slot(self.slots[piece.lane()])
    }

    #[inline]
    pub fn spot(&self, piece: Piece) -> Spot {
        Spot(self.spots[piece.lane()])
    }

    #[inline]
    pub fn in_slot(&self, slot: Slot) -> PieceSet {
        PieceSet(u16x16::from(self.slots).simd_eq(u16x16::splat(slot.0)).to_bitmask() as u16)
    }

    /// Nobody stands on a spot that is off the board.
    #[inline]
    pub fn on(&self, spot: Spot) -> PieceSet {
        let there = u8x16::from(self.spots).simd_eq(u8x16::splat(spot.0)).to_bitmask();
        PieceSet(there as u16) & self.in_zone(Zone::Board)
    }

    /// The pieces on a point for which `is_wanted` holds.
    pub fn on_points(&self, is_wanted: impl Fn(Point) -> bool) -> PieceSet {
        self.in_zone(Zone::Board).iter().filter(|&piece| self.spot(piece).point().is_some_and(&is_wanted)).collect()
    }

    #[inline]
    pub fn kinds(&self) -> &KindSets {
        &self.kinds
    }

    #[inline]
    pub fn of_kinds(&self, kinds: impl Into<KindsIndex>) -> PieceSet {
        self.kinds.of(kinds)
    }

    #[inline]
    pub fn in_zone(&self, zone: Zone) -> PieceSet {
        PieceSet((self.in_zones >> (PIECES_A_SIDE * zone as usize)) as u16)
    }

    #[inline]
    pub fn count(&self, kinds: KindsIndex, zones: ZoneMask) -> u32 {
        const IN_EVERY_ZONE: u64 = 0x0001_0001_0001_0001;
        (self.in_zones & zones.0 & (u64::from(self.of_kinds(kinds).0) * IN_EVERY_ZONE)).count_ones()
    }

    #[inline]
    pub fn in_play(&self) -> PieceSet {
        self.in_zone(Zone::Hand) | self.in_zone(Zone::Board)
    }

    #[inline]
    pub fn all(&self) -> PieceSet {
        self.in_play() | self.in_zone(Zone::Home) | self.in_zone(Zone::Prison)
    }

    /// The pieces that are not in the slots that they had.
    #[inline]
    pub fn shifted_since(&self, before: &Self) -> PieceSet {
        PieceSet(!u16x16::from(self.slots).simd_eq(u16x16::from(before.slots)).to_bitmask() as u16)
    }

    /// Whether the two differ at most in where their pieces in play are.
    #[inline]
    pub fn musters_the_same(&self, other: &Self) -> bool {
        let out_of_play = |army: &Self| (army.in_zone(Zone::Home), army.in_zone(Zone::Prison));
        out_of_play(self) == out_of_play(other) && self.kinds == other.kinds && self.counters == other.counters
    }

    /// One piece from each set of interchangeable pieces in play.
    #[inline]
    pub fn leaders(&self) -> PieceSet {
        self.leaders & self.in_play()
    }

    #[inline]
    pub(super) fn change_kind(&mut self, piece: Piece, from: KindId, to: KindId) {
        self.kinds.0[from.index() % KINDS] &= !PieceSet::of(piece).0;
        self.kinds.0[to.index() % KINDS] |= PieceSet::of(piece).0;
    }

    /// As `leaders`, were a piece in play to go to a slot in play.
    #[inline]
    pub fn leaders_after(&self, piece: Piece, slot: Slot) -> PieceSet {
        self.all_leaders_after(piece, slot) & self.in_play()
    }

    #[inline(always)]
    fn all_leaders_after(&self, piece: Piece, slot: Slot) -> PieceSet {
        let joined = self.in_slot(slot).with(piece);
        let left_behind = self.in_slot(self.slot(piece)) - joined;
        (self.leaders - (joined | left_behind)) | joined.lowest() | left_behind.lowest()
    }

    #[inline(always)]
    pub(super) fn change_slot(&mut self, piece: Piece, slot: Slot, zones: ZoneChange) {
        self.leaders = self.all_leaders_after(piece, slot);
        // All are written at once, as they are read: a wide read stalls after a narrow write.
        let is_its_lane = u16x16::from(LANES).simd_eq(u16x16::splat(piece.0.into()));
        self.slots = is_its_lane.select(u16x16::splat(slot.0), self.slots.into()).to_array();
        self.in_zones ^= zones.0 << piece.lane();
    }

    /// Returns the spot that it had.
    #[inline]
    pub(super) fn change_spot(&mut self, piece: Piece, spot: Spot) -> Spot {
        Spot(std::mem::replace(&mut self.spots[piece.lane()], spot.0))
    }
}
