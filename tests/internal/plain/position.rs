//! Where the pieces are, what the counters hold, and how far the turn has come.

use super::routes::{Course, Route, Spot};
use crate::variant::model::{CounterId, KindId, Pattern, PerSide, Point, Side, Variant, Zone};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub kind: KindId,
    pub zone: Zone,
    pub point: Option<Point>,
    /// `None` off the board, for a kind that moves along links, and on a point that none of its routes visits.
    pub route: Option<Route>,
    pub has_moved: bool,
    /// The point that its last step of this turn came from.
    pub last_step: Option<Point>,
}

impl Piece {
    fn in_hand(kind: KindId) -> Self {
        Self { kind, zone: Zone::Hand, point: None, route: None, has_moved: false, last_step: None }
    }

    pub fn is_interchangeable_with(&self, other: &Self) -> bool {
        self.kind == other.kind && self.zone == other.zone && self.point == other.point && self.route == other.route
    }

    pub(super) fn stand_on(&mut self, spot: Spot) {
        self.zone = Zone::Board;
        self.point = Some(spot.point);
        self.route = spot.route;
    }

    pub(super) fn put_down(&mut self, variant: &Variant, owner: Side, point: Point) {
        let route = Course::of(variant, owner, self.kind).and_then(|course| course.route_through(point));
        self.stand_on(Spot { point, route });
    }

    pub(super) fn leave_for(&mut self, zone: Zone) {
        self.zone = zone;
        self.point = None;
        self.route = None;
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    /// By number.
    pub pieces: PerSide<Vec<Piece>>,
    /// By `CounterId`. The entries of shared counters stay at 0.
    pub counters: PerSide<Vec<i32>>,
    /// By `CounterId`. The entries of the players' counters stay at 0.
    pub shared_counters: Vec<i32>,
    pub mover: Side,
    /// `None` between turns.
    pub throw: Option<Pattern>,
    /// Only those above 0, lowest first.
    pub unspent: Vec<u8>,
    pub has_extra_turn: bool,
}

impl Position {
    pub(super) fn at_start(variant: &Variant, mover: Side) -> Self {
        let counters = |shared: bool| {
            variant.counters.iter().map(|counter| if counter.shared == shared { counter.start } else { 0 }).collect()
        };
        Self {
            pieces: PerSide::from_fn(|side| starting_pieces(variant, side)),
            counters: PerSide::from_fn(|_| counters(false)),
            shared_counters: counters(true),
            mover,
            throw: None,
            unspent: Vec::new(),
            has_extra_turn: false,
        }
    }

    /// With no owner, a shared counter.
    pub fn counter(&self, owner: Option<Side>, counter: CounterId) -> i32 {
        match owner {
            Some(side) => self.counters[side][counter.index()],
            None => self.shared_counters[counter.index()],
        }
    }

    pub(super) fn set_counter(&mut self, owner: Option<Side>, counter: CounterId, value: i32) {
        match owner {
            Some(side) => self.counters[side][counter.index()] = value,
            None => self.shared_counters[counter.index()] = value,
        }
    }

    pub(super) fn a_move_was_made(&self) -> bool {
        self.pieces[self.mover].iter().any(|piece| piece.has_moved)
    }

    /// The position with one of the mover's pieces on the board, but on no point.
    pub(super) fn with_piece_in_the_air(&self, number: usize) -> Self {
        let mut position = self.clone();
        position.pieces[self.mover][number].leave_for(Zone::Board);
        position
    }
}

fn starting_pieces(variant: &Variant, side: Side) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (index, kind) in variant.kinds.iter().enumerate() {
        for nth in 0..usize::from(kind.count) {
            let mut piece = Piece::in_hand(KindId::at(index));
            if let Some(&point) = kind.start[side].get(nth) {
                piece.put_down(variant, side, point);
            }
            pieces.push(piece);
        }
    }
    pieces
}
