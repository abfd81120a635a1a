//! Where everything stands at one moment of a game.

use wide::{u8x16, u16x16};

use super::tables::{Crowd, ScoreSet, Slot, Slots};
use crate::variant::limits::{COUNTERS, KINDS, PIECES_A_SIDE, POINTS};
use crate::variant::model::{CounterId, KindId, Kinds, Location, Pattern, PerSide, Point, Side, Variant, Zone, bits};

/// One of a side's pieces. They are numbered by starting kind, and keep their numbers all game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Piece(pub u8);

/// Some of a side's pieces, a bit for each.
pub type PieceSet = u16;

impl Piece {
    #[inline]
    pub fn index(self) -> usize {
        // The remainder changes nothing, and spares a bounds check.
        usize::from(self.0) % PIECES_A_SIDE
    }

    #[inline]
    pub fn bit(self) -> PieceSet {
        1 << self.index()
    }

    #[inline]
    pub fn each(set: PieceSet) -> impl Iterator<Item = Self> {
        bits(set).map(|piece| Self(piece as u8))
    }
}

#[inline]
pub fn lowest(set: PieceSet) -> PieceSet {
    set & set.wrapping_neg()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Victory {
    pub side: Side,
    /// The index of the win.
    pub win: u8,
}

/// One kind or every kind, as an index into an army's sets of pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct KindsKey(u8);

impl From<Kinds> for KindsKey {
    #[inline]
    fn from(kinds: Kinds) -> Self {
        Self(if let Kinds::Only(kind) = kinds { kind.0 } else { KINDS as u8 })
    }
}

/// A side's pieces, by `KindsKey`. Its length spares a bounds check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KindSets([PieceSet; 2 * KINDS]);

impl KindSets {
    #[inline]
    pub fn of(&self, kinds: KindsKey) -> PieceSet {
        self.0[usize::from(kinds.0) % (2 * KINDS)]
    }
}

/// Some zones, as a mask over an army's four sets of pieces by zone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ZonesKey(u64);

impl ZonesKey {
    #[inline]
    fn first_bit(zone: Zone) -> u64 {
        1 << (PieceSet::BITS * zone as u32)
    }

    pub fn of(location: &Location) -> Option<Self> {
        let all_of = |zone| Self::first_bit(zone) * u64::from(PieceSet::MAX);
        match location {
            Location::InPlay => Some(Self(all_of(Zone::Hand) | all_of(Zone::Board))),
            Location::In(zone) => Some(Self(all_of(*zone))),
            Location::There | Location::On(_) => None,
        }
    }

    /// The bits that flip when piece 0 goes from one zone to another.
    #[inline]
    pub fn of_move(from: Zone, to: Zone) -> Self {
        Self(Self::first_bit(from) ^ Self::first_bit(to))
    }
}

/// One side's pieces and counters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Army {
    slots: [u16; PIECES_A_SIDE],
    points: [u8; PIECES_A_SIDE],
    pub(super) kinds: KindSets,
    /// A set of pieces for each zone, side by side.
    in_zones: u64,
    /// The lowest-numbered piece in each slot.
    leaders: PieceSet,
    /// White's also holds the shared counters.
    counters: [i32; COUNTERS],
}

impl Army {
    #[inline]
    pub fn slot(&self, piece: Piece) -> Slot {
        Slot(self.slots[piece.index()])
    }

    #[inline]
    pub fn point(&self, piece: Piece) -> Point {
        Point(self.points[piece.index()])
    }

    #[inline]
    pub fn in_slot(&self, slot: Slot) -> PieceSet {
        u16x16::from(self.slots).simd_eq(u16x16::splat(slot.0)).to_bitmask() as PieceSet
    }

    #[inline]
    pub fn on_point(&self, point: Point) -> PieceSet {
        u8x16::from(self.points).simd_eq(u8x16::splat(point.0)).to_bitmask() as PieceSet & self.in_zone(Zone::Board)
    }

    #[inline]
    pub fn of_kinds(&self, kinds: impl Into<KindsKey>) -> PieceSet {
        self.kinds.of(kinds.into())
    }

    #[inline]
    pub fn in_zone(&self, zone: Zone) -> PieceSet {
        (self.in_zones >> (PieceSet::BITS * zone as u32)) as PieceSet
    }

    #[inline(always)]
    pub fn count(&self, kinds: KindsKey, zones: ZonesKey) -> u32 {
        const IN_EVERY_ZONE: u64 = 0x0001_0001_0001_0001;
        (self.in_zones & zones.0 & (u64::from(self.of_kinds(kinds)) * IN_EVERY_ZONE)).count_ones()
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
        !u16x16::from(self.slots).simd_eq(u16x16::from(before.slots)).to_bitmask() as PieceSet
    }

    /// Whether the two differ at most in where on the board their pieces stand.
    #[inline]
    pub fn counts_the_same(&self, other: &Self) -> bool {
        (self.in_zones == other.in_zones) & (self.kinds == other.kinds) & (self.counters == other.counters)
    }

    /// One piece from each set of interchangeable pieces in play.
    #[inline]
    pub fn leaders(&self) -> PieceSet {
        self.leaders & self.in_play()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub armies: PerSide<Army>,
    /// By point. The last entry gathers the pieces that are off the board.
    pub(super) crowds: [Crowd; POINTS + 1],
    pub mover: Side,
    /// The throw of the turn under way.
    pub pattern: Pattern,
    pub unspent: ScoreSet,
    /// The mover's pieces that have moved this turn.
    pub moved: PieceSet,
    /// For each of those, the point that it may not begin another move with.
    pub(super) came_from: [Point; PIECES_A_SIDE],
    pub extra_turn: bool,
    pub victory: Option<Victory>,
}

impl Position {
    pub(super) fn new(variant: &Variant, slots: &Slots) -> Self {
        let army = Army {
            slots: [u16::MAX; PIECES_A_SIDE],
            points: [Point::OFF.0; PIECES_A_SIDE],
            kinds: KindSets(std::array::from_fn(|key| if key == KINDS { PieceSet::MAX } else { 0 })),
            in_zones: 0,
            leaders: 0,
            counters: std::array::from_fn(|counter| variant.counters.get(counter).map_or(0, |counter| counter.start)),
        };
        let mut position = Self {
            armies: PerSide([army; 2]),
            crowds: [Crowd::default(); POINTS + 1],
            mover: Side::White,
            pattern: Pattern(0),
            unspent: 0,
            moved: 0,
            came_from: [Point::OFF; PIECES_A_SIDE],
            extra_turn: false,
            victory: None,
        };
        for side in Side::BOTH {
            let pieces = variant.kinds.iter().enumerate().flat_map(|(id, kind)| {
                (0..kind.count).map(move |nth| (KindId::at(id), kind.start[side].get(usize::from(nth))))
            });
            for (piece, (kind, start)) in (0..).map(Piece).zip(pieces) {
                let hand = slots.off_board(side, kind, Zone::Hand);
                position.armies[side].slots[piece.index()] = hand.0;
                position.armies[side].in_zones |= u64::from(piece.bit());
                position.crowds[Point::OFF.index()].add(Crowd::of(side, 1, 0));
                position.put(slots, side, piece, start.map_or(hand, |&point| slots.at_point(side, kind, point)));
            }
        }
        position
    }

    #[inline]
    pub fn crowd(&self, point: Point) -> Crowd {
        self.crowds[point.index()]
    }

    /// Spares a bounds check. For `Point::OFF` it gives some other point's crowd.
    #[inline]
    pub fn crowd_if_on_board(&self, point: Point) -> Crowd {
        self.crowds[point.index() % POINTS]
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
        let army = &mut self.armies[side];
        let (old, new) = (slots.info(army.slot(piece)), slots.info(slot));
        army.kinds.0[old.kind.index() % KINDS] &= !piece.bit();
        army.kinds.0[new.kind.index() % KINDS] |= piece.bit();
        self.shift(side, piece, slot, new.point, ZonesKey::of_move(old.zone, new.zone), Crowd::of(side, 1, 0));
    }

    /// As `put`, for a piece that keeps its kind. `one` is the piece, as a crowd.
    #[inline(always)]
    pub(super) fn shift(&mut self, side: Side, piece: Piece, slot: Slot, point: Point, zones: ZonesKey, one: Crowd) {
        let army = &mut self.armies[side];
        let (joined, left) = (army.in_slot(slot) | piece.bit(), army.in_slot(army.slot(piece)) & !piece.bit());
        army.leaders = army.leaders & !(joined | left) | lowest(joined) | lowest(left & !joined);
        army.slots[piece.index()] = slot.0;
        army.in_zones ^= zones.0 << piece.index();
        self.crowds[usize::from(std::mem::replace(&mut army.points[piece.index()], point.0))].remove(one);
        self.crowds[point.index()].add(one);
    }
}
