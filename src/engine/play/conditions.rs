//! Whether conditions hold.

use crate::engine::compile::{Check, Count, Guard, Rulebook};
use crate::engine::position::{Crowd, Position, ScoreSet, Spot};
use crate::variant::model::{Condition, Location, Point, Quantity, Side, Test};

/// What the words of a condition refer to.
#[derive(Debug, Clone, Copy)]
pub struct Context {
    pub me: Side,
    pub there: Spot,
    pub score: u16,
    pub scores_left: ScoreSet,
}

impl Context {
    /// When no piece is moving. No condition can then ask about `there` or the score.
    #[inline]
    pub fn of_turn(position: &Position) -> Self {
        Self { me: position.mover, there: Spot::OFF_BOARD, score: 0, scores_left: position.turn.unspent }
    }

    #[inline]
    pub fn for_side(self, me: Side) -> Self {
        Self { me, ..self }
    }

    /// For an event on the way, if it has a point of its own.
    #[inline]
    pub fn at(self, point: Option<Point>) -> Self {
        Self { there: point.map_or(self.there, Spot::from), ..self }
    }

    #[inline]
    pub fn value(self, quantity: &Quantity, position: &Position) -> i32 {
        match quantity {
            Quantity::Number(number) => *number,
            Quantity::Counter(whose, counter) => position.counter(whose.map(|whose| whose.side(self.me)), *counter),
            Quantity::Score => self.score.into(),
            Quantity::ScoresLeft => self.scores_left.len() as i32,
            Quantity::Pieces(whose, kinds, location) => {
                let count = |side: Side| {
                    let army = &position.armies[side];
                    let found = match location {
                        Location::InPlay => army.in_play(),
                        Location::In(zone) => army.in_zone(*zone),
                        Location::There => army.on(self.there),
                        Location::On(place) => army.on_points(|point| place.holds(self.me, point)),
                    };
                    (found & army.of_kinds(*kinds)).len() as i32
                };
                whose.map_or_else(|| count(Side::White) + count(Side::Black), |whose| count(whose.side(self.me)))
            }
        }
    }
}

impl Rulebook {
    #[inline(always)]
    pub(in crate::engine) fn admits(&self, guard: &Guard, position: &Position, context: Context) -> bool {
        let mut all_pass = 1;
        for &Count { whose, kinds, zones, allowed } in &guard.counts {
            all_pass &= allowed >> position.armies[whose.side(context.me)].count(kinds, zones);
        }
        if all_pass == 0 {
            return false;
        }
        for check in &guard.checks {
            if !self.satisfies(check, position, context) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn satisfies(&self, check: &Check, position: &Position, context: Context) -> bool {
        match *check {
            Check::Throw { test, wanted } => self.roll(position.turn.pattern).passes(test) == wanted,
            Check::Counter { whose, counter, comparison, number } => {
                comparison.holds(position.counter(whose.map(|whose| whose.side(context.me)), counter), number)
            }
            Check::Crowd { whose, allowed } => {
                let crowd = context.there.point().map_or(Crowd::default(), |point| position.crowd(point));
                let both = crowd.count(Side::White) + crowd.count(Side::Black);
                allowed >> whose.map_or(both, |whose| crowd.count(whose.side(context.me))) & 1 == 1
            }
            Check::Other(ref condition) => {
                let Context { me, there, score, scores_left } = context;
                self.one_holds(condition, position, me, there, score, scores_left)
            }
        }
    }

    /// It takes the context in pieces, or the callers would pack one on every move in case it were needed.
    #[inline(never)]
    fn one_holds(
        &self,
        condition: &Condition,
        position: &Position,
        me: Side,
        there: Spot,
        score: u16,
        scores_left: ScoreSet,
    ) -> bool {
        self.holds(std::slice::from_ref(condition), position, Context { me, there, score, scores_left })
    }

    /// The plain way, from the conditions as they were read.
    #[inline(never)]
    pub(in crate::engine) fn holds(&self, conditions: &[Condition], position: &Position, context: Context) -> bool {
        conditions.iter().all(|condition| condition.0.iter().any(|test| self.passes(test, position, context)))
    }

    #[inline]
    fn passes(&self, test: &Test, position: &Position, context: Context) -> bool {
        match test {
            Test::Compare(left, comparison, right) => {
                comparison.holds(context.value(left, position), context.value(right, position))
            }
            Test::Throw { test, wanted } => self.roll(position.turn.pattern).passes(*test) == *wanted,
            Test::PointIs { place, wanted } => {
                context.there.point().is_some_and(|point| place.holds(context.me, point)) == *wanted
            }
        }
    }
}
