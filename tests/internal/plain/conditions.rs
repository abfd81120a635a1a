//! "Conditions".

use super::events::Occasion;
use super::position::{Piece, Position};
use super::throws::passes_test;
use crate::variant::model::{
    Comparison, Condition, Effect, Location, Place, Point, Quantity, Rule, Side, Test, Variant, Whose, Zone,
};

/// `score` and `scores left`, which keep their values through a move, its chain and its wins.
#[derive(Debug, Clone, Copy)]
pub struct Spending {
    pub score: usize,
    pub scores_left: usize,
}

/// All that a condition can ask about.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub variant: &'a Variant,
    pub position: &'a Position,
    pub me: Side,
    pub spending: Option<Spending>,
    pub there: Option<Point>,
}

impl<'a> Moment<'a> {
    pub fn outside_a_move(variant: &'a Variant, position: &'a Position) -> Self {
        Self { variant, position, me: position.mover, spending: None, there: None }
    }

    pub fn in_a_move(variant: &'a Variant, position: &'a Position, spending: Spending) -> Self {
        Self { spending: Some(spending), ..Self::outside_a_move(variant, position) }
    }

    pub fn at(self, there: Option<Point>) -> Self {
        Self { there, ..self }
    }

    pub fn sets_off(self, rule: &Rule, occasion: Occasion) -> bool {
        occasion.meets(&rule.event, self.position) && self.at(occasion.there(&rule.event)).all_hold(&rule.conditions)
    }

    pub fn forbids(self, occasion: Occasion) -> bool {
        self.variant.rules.iter().any(|rule| is_ban(rule) && self.sets_off(rule, occasion))
    }

    pub fn all_hold(self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| condition.0.iter().any(|test| self.holds(test)))
    }

    fn holds(self, test: &Test) -> bool {
        match test {
            Test::Compare(left, comparison, right) => compare(self.value(left), *comparison, self.value(right)),
            Test::Throw { test, wanted } => passes_test(self.variant, self.position, *test) == *wanted,
            Test::PointIs { place, wanted } => self.is_in(place, self.there) == *wanted,
        }
    }

    fn value(self, quantity: &Quantity) -> i32 {
        match quantity {
            Quantity::Number(number) => *number,
            Quantity::Pieces(whose, kinds, location) => {
                let is_owner = |&side: &Side| whose.is_none_or(|whose| side_of(whose, self.me) == side);
                let pieces = Side::BOTH.into_iter().filter(is_owner).flat_map(|side| &self.position.pieces[side]);
                pieces.filter(|piece| kinds.includes(piece.kind) && self.is_at(location, piece)).count() as i32
            }
            Quantity::Counter(whose, counter) => {
                self.position.counter(whose.map(|whose| side_of(whose, self.me)), *counter)
            }
            Quantity::Score => self.spending.expect("only a phrase about a move can name its score").score as i32,
            Quantity::ScoresLeft => match self.spending {
                Some(spending) => spending.scores_left as i32,
                None => self.position.unspent.len() as i32,
            },
        }
    }

    fn is_at(self, location: &Location, piece: &Piece) -> bool {
        match location {
            Location::InPlay => piece.zone == Zone::Board || piece.zone == Zone::Hand,
            Location::In(zone) => piece.zone == *zone,
            Location::There => self.there.is_some() && piece.point == self.there,
            Location::On(place) => self.is_in(place, piece.point),
        }
    }

    fn is_in(self, place: &Place, point: Option<Point>) -> bool {
        point.is_some_and(|point| place.points[self.me].contains(point))
    }
}

pub fn compare(left: i32, comparison: Comparison, right: i32) -> bool {
    match comparison {
        Comparison::Less => left < right,
        Comparison::AtMost => left <= right,
        Comparison::Equal => left == right,
        Comparison::Unequal => left != right,
        Comparison::AtLeast => left >= right,
        Comparison::More => left > right,
    }
}

pub fn side_of(whose: Whose, me: Side) -> Side {
    match whose {
        Whose::Mine => me,
        Whose::Opposing => me.other(),
    }
}

/// `forbid the move` stands alone in its rule.
pub fn is_ban(rule: &Rule) -> bool {
    matches!(rule.effects[..], [Effect::Forbid])
}
