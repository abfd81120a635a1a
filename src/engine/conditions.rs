//! Whether conditions hold, and whether anyone has won.

use super::position::{Piece, Position, Victory};
use super::tables::{Game, ScoreSet};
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
    #[inline]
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

    pub(super) fn standing_victory(&self, position: &Position) -> Option<Victory> {
        self.victory(position, self.standing_wins, Moment::of_turn(position))
    }

    /// The first of `wins` whose conditions hold. One with no event is tried for the mover, then the opponent.
    #[inline]
    fn victory(&self, position: &Position, wins: u16, moment: Moment) -> Option<Victory> {
        bits(wins).find_map(|index| {
            let win = &self.variant.wins[index];
            let claim = |me: Side| {
                self.holds(&win.conditions, position, Moment { me, ..moment })
                    .then(|| Victory { side: win.winner.side(me), win: index as u8 })
            };
            claim(moment.me).or_else(|| if win.event.is_none() { claim(moment.me.other()) } else { None })
        })
    }

    /// Ends the game if one of `wins` holds.
    #[inline]
    pub(super) fn judge(&self, position: &mut Position, wins: u16, moment: Moment) {
        if let Some(victory) = self.victory(position, wins, moment) {
            position.victory = Some(victory);
            position.unspent = 0;
        }
    }
}
