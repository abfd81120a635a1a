//! Where everything stands at one moment of a game.

use wide::u16x16;

use super::tables::{Crowd, ScoreSet, Slot, Slots};
use crate::variant::limits::{COUNTERS, KINDS, PIECES_A_SIDE, POINTS};
use crate::variant::model::{CounterId, KindId, Kinds, Pattern, PerSide, Point, Side, Variant, Zone, bits};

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

/// One side's pieces and counters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Army {
    slots: [u16; PIECES_A_SIDE],
    points: [Point; PIECES_A_SIDE],
    of_kind: [PieceSet; KINDS],
    in_zone: [PieceSet; 4],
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
        self.points[piece.index()]
    }

    #[inline]
    pub fn in_slot(&self, slot: Slot) -> PieceSet {
        u16x16::from(self.slots).simd_eq(u16x16::splat(slot.0)).to_bitmask() as PieceSet
    }

    #[inline]
    pub fn on_point(&self, point: Point) -> PieceSet {
        wide::u8x16::from(self.points.map(|point| point.0)).simd_eq(wide::u8x16::splat(point.0)).to_bitmask()
            as PieceSet
            & self.in_zone(Zone::Board)
    }

    #[inline]
    pub fn of_kinds(&self, kinds: Kinds) -> PieceSet {
        match kinds {
            Kinds::Any => PieceSet::MAX,
            Kinds::Only(kind) => self.of_kind[kind.index() % KINDS],
        }
    }

    #[inline]
    pub fn in_zone(&self, zone: Zone) -> PieceSet {
        self.in_zone[zone as usize]
    }

    #[inline]
    pub fn in_play(&self) -> PieceSet {
        self.in_zone(Zone::Hand) | self.in_zone(Zone::Board)
    }

    #[inline]
    pub fn all(&self) -> PieceSet {
        self.in_play() | self.in_zone(Zone::Home) | self.in_zone(Zone::Prison)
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
            points: [Point::OFF; PIECES_A_SIDE],
            of_kind: [0; KINDS],
            in_zone: [0; 4],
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
                position.crowds[Point::OFF.index()].add(side);
                position.put(slots, side, piece, start.map_or(hand, |&point| slots.at_point(side, kind, point)));
            }
        }
        position
    }

    #[inline]
    pub fn crowd(&self, point: Point) -> Crowd {
        self.crowds[point.index()]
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
        let (old_slot, bit) = (army.slot(piece), piece.bit());
        let (old, new) = (slots.info(old_slot), slots.info(slot));
        let (joined, left) = (army.in_slot(slot) | bit, army.in_slot(old_slot) & !bit);
        army.leaders = army.leaders & !(joined | left) | lowest(joined) | lowest(left & !joined);
        army.slots[piece.index()] = slot.0;
        army.points[piece.index()] = new.point;
        army.of_kind[old.kind.index() % KINDS] &= !bit;
        army.of_kind[new.kind.index() % KINDS] |= bit;
        army.in_zone[old.zone as usize] &= !bit;
        army.in_zone[new.zone as usize] |= bit;
        self.crowds[old.point.index()].remove(side);
        self.crowds[new.point.index()].add(side);
    }
}
