//! "Conditions".

use super::events::Occasion;
use super::position::{Piece, Position};
use super::relations::{are_next_to_each_other, is_ahead, is_behind};
use super::throws::passes_test;
use crate::variant::model::{
    Comparison, Condition, Effect, KindId, Location, Place, Point, Quantity, Relation, Rule, Side, Term, Test, Variant,
    Whose, Zone,
};

/// What a move spends and how its piece set out. They keep their values through the move, its chain and its wins.
#[derive(Debug, Clone, Copy)]
pub struct Spending {
    /// Below 0 for a move that sets out backward.
    pub score: i32,
    pub scores_left: usize,
    pub kind: KindId,
    /// `None` for an entry.
    pub from: Option<Point>,
    pub place_on_track: Option<usize>,
}

impl Spending {
    pub fn on(piece: &Piece, score: i32, scores_left: usize) -> Self {
        Self { score, scores_left, kind: piece.kind, from: piece.point, place_on_track: piece.place_on_track() }
    }
}

/// All that a condition can ask about.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub variant: &'a Variant,
    pub position: &'a Position,
    pub me: Side,
    pub spending: Option<Spending>,
    pub there: Option<Point>,
    /// The points `within reach`. Empty except in `may_stay`.
    pub reach: &'a [Point],
}

impl<'a> Moment<'a> {
    pub fn outside_a_move(variant: &'a Variant, position: &'a Position) -> Self {
        Self { variant, position, me: position.mover, spending: None, there: None, reach: &[] }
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
            Test::MoveIsFrom { place, wanted } => self.is_in(place, self.of_the_move().from) == *wanted,
        }
    }

    pub fn value(self, quantity: &Quantity) -> i64 {
        match quantity {
            Quantity::Number(number) => (*number).into(),
            Quantity::Pieces(whose, kinds, location) => {
                let is_owner = |&side: &Side| whose.is_none_or(|whose| side_of(whose, self.me) == side);
                let pieces = Side::BOTH.into_iter().filter(is_owner).flat_map(|side| &self.position.pieces[side]);
                pieces.filter(|piece| kinds.includes(piece.kind) && self.is_at(location, piece)).count() as i64
            }
            Quantity::Counter(whose, counter) => {
                self.position.counter(whose.map(|whose| side_of(whose, self.me)), *counter).into()
            }
            Quantity::Score => self.of_the_move().score.into(),
            Quantity::ScoresLeft => match self.spending {
                Some(spending) => spending.scores_left as i64,
                None => self.position.unspent.len() as i64,
            },
            Quantity::Sum(terms) => terms.iter().map(|term| self.value_of_term(term)).sum(),
        }
    }

    fn value_of_term(self, term: &Term) -> i64 {
        let product: i64 = term.factors.iter().map(|factor| self.value(factor)).product();
        if term.is_subtracted { -product } else { product }
    }

    fn of_the_move(self) -> Spending {
        self.spending.expect("only a phrase about a move can speak of it")
    }

    fn is_at(self, location: &Location, piece: &Piece) -> bool {
        match location {
            Location::InPlay => piece.zone == Zone::Board || piece.zone == Zone::Hand,
            Location::In(zone) => piece.zone == *zone,
            Location::There => self.there.is_some() && piece.point == self.there,
            Location::On(place) => self.is_in(place, piece.point),
            Location::Around(relation) => piece.point.is_some_and(|point| self.is_related(*relation, point)),
        }
    }

    fn is_related(self, relation: Relation, point: Point) -> bool {
        let is_next_to_there = || self.there.is_some_and(|there| are_next_to_each_other(self.variant, there, point));
        match relation {
            Relation::NextTo => is_next_to_there(),
            Relation::OnOrNextTo => self.there == Some(point) || is_next_to_there(),
            Relation::Behind => is_behind(self.variant, self.me, self.of_the_move(), point),
            Relation::Ahead => is_ahead(self.variant, self.me, self.of_the_move(), point),
            Relation::WithinReach => self.reach.contains(&point),
        }
    }

    fn is_in(self, place: &Place, point: Option<Point>) -> bool {
        point.is_some_and(|point| place.points[self.me].contains(point))
    }
}

pub fn compare<T: Ord>(left: T, comparison: Comparison, right: T) -> bool {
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
