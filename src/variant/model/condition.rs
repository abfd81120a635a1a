//! Conditions, and the amounts that they and the effects speak of.

use super::{Comparison, CounterId, Kinds, PerSide, Point, PointSet, Side, ThrowTestId, Whose, Zone};

/// Some points, as each side means them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// Empty for any point at all.
    pub name: String,
    pub points: PerSide<PointSet>,
}

impl Place {
    pub fn anywhere() -> Self {
        Self { name: String::new(), points: PerSide([PointSet::ALL; 2]) }
    }

    #[inline]
    pub fn holds(&self, me: Side, point: Point) -> bool {
        self.points[me].contains(point)
    }
}

/// Holds if any of its tests does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Condition(pub Vec<Test>);

impl Condition {
    /// All that is compared, with each sum taken apart.
    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        let compared = self.0.iter().filter_map(|test| match test {
            Test::Compare(left, _, right) => Some([left, right]),
            Test::Throw { .. } | Test::PointIs { .. } | Test::MoveIsFrom { .. } => None,
        });
        compared.flatten().flat_map(Quantity::parts)
    }

    pub fn throw_tests(&self) -> impl Iterator<Item = ThrowTestId> {
        self.0.iter().filter_map(|test| match test {
            Test::Throw { test, .. } => Some(*test),
            Test::Compare(..) | Test::PointIs { .. } | Test::MoveIsFrom { .. } => None,
        })
    }

    pub fn asks_about_the_throw(&self) -> bool {
        self.throw_tests().next().is_some()
    }

    /// Whether it speaks of the point of the event.
    pub fn asks_about_the_point(&self) -> bool {
        let is_at_the_point = |quantity: &Quantity| {
            let Quantity::Pieces(_, _, location) = quantity else { return false };
            matches!(location, Location::There | Location::Around(Relation::NextTo | Relation::OnOrNextTo))
        };
        self.0.iter().any(|test| matches!(test, Test::PointIs { .. })) || self.quantities().any(is_at_the_point)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Test {
    Compare(Quantity, Comparison, Quantity),
    Throw { test: ThrowTestId, wanted: bool },
    PointIs { place: Place, wanted: bool },
    MoveIsFrom { place: Place, wanted: bool },
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    Number(i32),
    /// With no owner, both players' pieces.
    Pieces(Option<Whose>, Kinds, Location),
    /// With no owner, a shared counter.
    Counter(Option<Whose>, CounterId),
    /// Below 0 for a backward move.
    Score,
    ScoresLeft,
    Sum(Vec<Term>),
}

/// A product. None of its factors is a sum.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    pub is_subtracted: bool,
    pub factors: Vec<Quantity>,
}

impl From<i32> for Quantity {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl Quantity {
    pub fn is_a_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// Itself, or all the factors of a sum.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let (whole, terms) = if let Self::Sum(terms) = self { (None, terms.as_slice()) } else { (Some(self), &[][..]) };
        whole.into_iter().chain(terms.iter().flat_map(|term| &term.factors))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    /// On the board or in hand.
    InPlay,
    In(Zone),
    /// On the point where the event happens.
    There,
    On(Place),
    Around(Relation),
}

/// Points that are found from a move, by the lie of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    /// To the point of the event, as is the next.
    NextTo,
    OnOrNextTo,
    /// Where the move began, as is the next.
    Behind,
    Ahead,
    WithinReach,
}
