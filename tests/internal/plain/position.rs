//! Where the pieces are, what the counters hold, and how far the turn has come.

use super::routes::{Course, Route, Spot};
use crate::variant::model::{CounterId, KindId, Pattern, PerSide, Point, Score, Side, Variant, Zone};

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

    /// `None` unless it stands on its main track.
    pub(super) fn place_on_track(&self) -> Option<usize> {
        if let Some(Route::Track(place)) = self.route { Some(place) } else { None }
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

    pub(super) fn find_route_as_new_kind(&mut self, variant: &Variant, owner: Side) {
        let Some(point) = self.point else { return };
        let keeps_its_place = match (self.place_on_track(), variant.kind(self.kind).track()) {
            (Some(place), Some(track)) => track.points[owner].get(place) == Some(&point),
            (_, _) => false,
        };
        if !keeps_its_place {
            self.put_down(variant, owner, point);
        }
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
    /// The turn's last throw. `None` between turns.
    pub throw: Option<Pattern>,
    /// Without any 0, lowest first.
    pub unspent: Vec<Score>,
    /// All that the turn has been given, counting each 0.
    pub scores_in_the_turn: usize,
    /// A stay or a pass counts.
    pub a_move_was_made: bool,
    pub has_extra_turn: bool,
    /// `None` unless a rule has started a new round in this turn.
    pub begins_next_round: Option<Side>,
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
            scores_in_the_turn: 0,
            a_move_was_made: false,
            has_extra_turn: false,
            begins_next_round: None,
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

    /// It stops at 0, and at the counter's `most`.
    pub(super) fn add_to_counter(&mut self, variant: &Variant, owner: Option<Side>, counter: CounterId, gain: i64) {
        let most = variant.counters[counter.index()].most;
        let value = (i64::from(self.counter(owner, counter)) + gain).clamp(0, most.into());
        self.set_counter(owner, counter, value as i32);
    }

    pub(super) fn add_scores(&mut self, scores: &[Score]) {
        self.scores_in_the_turn += scores.len();
        self.unspent.extend(scores.iter().filter(|&&score| score != 0));
        self.unspent.sort_unstable();
    }

    /// Of those that are unspent, lowest first.
    pub(super) fn distinct_scores(&self) -> Vec<Score> {
        let mut scores = self.unspent.clone();
        scores.dedup();
        scores
    }

    pub(super) fn spend(&mut self, scores: &[Score]) {
        for score in scores {
            let index = self.unspent.iter().position(|unspent| unspent == score);
            self.unspent.remove(index.expect("a move spends unspent scores"));
        }
        self.a_move_was_made = true;
    }

    pub(super) fn forget_the_turn(&mut self) {
        self.throw = None;
        self.unspent.clear();
        self.scores_in_the_turn = 0;
        self.a_move_was_made = false;
        self.has_extra_turn = false;
        for piece in &mut self.pieces[self.mover] {
            piece.has_moved = false;
            piece.last_step = None;
        }
    }

    /// The position with some of the mover's pieces on the board, but on no point.
    pub(super) fn with_pieces_in_the_air(&self, numbers: &[usize]) -> Self {
        let mut position = self.clone();
        for &number in numbers {
            position.pieces[self.mover][number].leave_for(Zone::Board);
        }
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
