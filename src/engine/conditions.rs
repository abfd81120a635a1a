//! Whether conditions hold, and whether anyone has won.

use super::position::{Piece, Position, Victory};
use super::tables::{Check, Count, Game, Guard, ScoreSet};
use crate::variant::model::{Condition, Location, Point, Quantity, Side, Test, bits};

/// What the words of a condition refer to.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub me: Side,
    pub there: Point,
    pub score: u16,
    pub scores_left: ScoreSet,
}

impl Moment {
    /// When no piece is moving.
    #[inline]
    pub fn of_turn(position: &Position) -> Self {
        Self { me: position.mover, there: Point::OFF, score: 0, scores_left: position.unspent }
    }

    /// `Point::OFF` keeps the end of the move.
    #[inline]
    pub fn at(self, point: Point) -> Self {
        if point == Point::OFF { self } else { Self { there: point, ..self } }
    }

    #[inline]
    pub fn value(self, quantity: &Quantity, position: &Position) -> i32 {
        match quantity {
            Quantity::Number(number) => *number,
            Quantity::Counter(whose, counter) => position.counter(whose.map(|whose| whose.side(self.me)), *counter),
            Quantity::Score => self.score.into(),
            Quantity::ScoresLeft => self.scores_left.count_ones() as i32,
            Quantity::Pieces(whose, kinds, location) => {
                let count = |side: Side| {
                    let army = &position.armies[side];
                    let found = match location {
                        Location::InPlay => army.in_play(),
                        Location::In(zone) => army.in_zone(*zone),
                        Location::There => army.on_point(self.there),
                        Location::On(place) => Piece::each(army.in_play())
                            .filter(|&piece| place.holds(self.me, army.point(piece)))
                            .fold(0, |set, piece| set | piece.bit()),
                    };
                    (found & army.of_kinds(*kinds)).count_ones() as i32
                };
                whose.map_or_else(|| count(Side::White) + count(Side::Black), |whose| count(whose.side(self.me)))
            }
        }
    }
}

impl Game {
    #[inline(always)]
    pub fn admits(&self, guard: &Guard, position: &Position, moment: Moment) -> bool {
        let mut all_pass = 1;
        for &Count { whose, kinds, zones, allowed } in &guard.counts {
            all_pass &= allowed >> position.armies[whose.side(moment.me)].count(kinds, zones);
        }
        if all_pass == 0 {
            return false;
        }
        for check in &guard.checks {
            if !self.satisfies(check, position, moment) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn satisfies(&self, check: &Check, position: &Position, moment: Moment) -> bool {
        match *check {
            Check::Throw { test, wanted } => self.roll(position.pattern).passes(test) == wanted,
            Check::Counter { whose, counter, comparison, number } => {
                comparison.holds(position.counter(whose.map(|whose| whose.side(moment.me)), counter), number)
            }
            Check::Crowd { whose, allowed } => {
                let crowd = if moment.there == Point::OFF { Default::default() } else { position.crowd(moment.there) };
                let both = crowd.count(Side::White) + crowd.count(Side::Black);
                allowed >> whose.map_or(both, |whose| crowd.count(whose.side(moment.me))) & 1 == 1
            }
            Check::Other(ref condition) => self.holds(std::slice::from_ref(condition), position, moment),
        }
    }

    /// The plain way, from the conditions as they were read.
    #[inline(never)]
    pub fn holds(&self, conditions: &[Condition], position: &Position, moment: Moment) -> bool {
        conditions.iter().all(|condition| condition.0.iter().any(|test| self.passes(test, position, moment)))
    }

    #[inline]
    pub fn passes(&self, test: &Test, position: &Position, moment: Moment) -> bool {
        match test {
            Test::Compare(left, comparison, right) => {
                comparison.holds(moment.value(left, position), moment.value(right, position))
            }
            Test::Throw { test, wanted } => self.roll(position.pattern).passes(*test) == *wanted,
            Test::PointIs { place, wanted } => place.holds(moment.me, moment.there) == *wanted,
        }
    }

    /// Ends the game with the first of `wins` whose conditions hold. One with no event is tried for the mover, and
    /// then for the opponent.
    #[inline(always)]
    pub(super) fn judge(&self, position: &mut Position, wins: u16, moment: Moment) {
        for index in bits(wins) {
            let (guard, is_standing) = (&self.guards.wins[index], self.standing_wins >> index & 1 == 1);
            let me = if self.admits(guard, position, moment) {
                moment.me
            } else if is_standing && self.admits(guard, position, Moment { me: moment.me.other(), ..moment }) {
                moment.me.other()
            } else {
                continue;
            };
            position.victory = Some(Victory { side: self.variant.wins[index].winner.side(me), win: index as u8 });
            position.unspent = 0;
            return;
        }
    }
}
