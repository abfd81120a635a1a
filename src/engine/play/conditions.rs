//! Whether conditions hold.

use crate::engine::compile::{Check, Count, Guard, Rulebook};
use crate::engine::position::{Crowd, Position, ScoreSet, Slot, Spot};
use crate::variant::model::{AmountId, Condition, Location, Point, PointSet, Quantity, Relation, Side, Term, Test};

/// What the words of a condition refer to.
#[derive(Debug, Clone, Copy)]
pub struct Context {
    pub me: Side,
    pub there: Spot,
    /// Where the move began.
    pub from: Slot,
    /// Below 0 for a backward move.
    pub score: i16,
    pub scores_left: ScoreSet,
}

type Around<'a> = &'a dyn Fn(Relation) -> PointSet;

impl Context {
    /// When no piece is moving. No condition can then ask about `there` or the score.
    #[inline]
    pub fn of_turn(position: &Position) -> Self {
        Self {
            me: position.mover,
            there: Spot::OFF_BOARD,
            from: Slot::default(),
            score: 0,
            scores_left: position.turn.unspent,
        }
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

    /// For a player's rough judgement: nothing stands around the move.
    #[inline]
    pub fn value(self, quantity: &Quantity, position: &Position) -> i32 {
        self.value_among(quantity, position, &|_| PointSet::EMPTY)
    }

    #[inline]
    fn value_among(self, quantity: &Quantity, position: &Position, around: Around<'_>) -> i32 {
        match quantity {
            Quantity::Sum(terms) => self.sum(terms, position, around),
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
                        Location::Around(relation) => {
                            let points = around(*relation);
                            army.on_points(|point| points.contains(point))
                        }
                    };
                    (found & army.of_kinds(*kinds)).len() as i32
                };
                whose.map_or_else(|| count(Side::White) + count(Side::Black), |whose| count(whose.side(self.me)))
            }
        }
    }

    #[inline(never)]
    fn sum(self, terms: &[Term], position: &Position, around: Around<'_>) -> i32 {
        let product = |term: &Term| {
            let factors = term.factors.iter().map(|factor| self.value_among(factor, position, around).into());
            factors.fold(if term.is_subtracted { -1 } else { 1 }, i64::saturating_mul)
        };
        let sum = terms.iter().map(product).fold(0, i64::saturating_add);
        sum.clamp((-i32::MAX).into(), i32::MAX.into()) as i32
    }
}

impl Rulebook {
    #[inline(always)]
    pub(in crate::engine) fn admits(&self, guard: &Guard, position: &Position, context: Context) -> bool {
        self.admits_lazily(guard, position, context.me, || context)
    }

    /// Most guards only count pieces, and a move's context costs as much to make as they do to test.
    #[inline(always)]
    pub(super) fn admits_lazily(
        &self,
        guard: &Guard,
        position: &Position,
        me: Side,
        context: impl FnOnce() -> Context,
    ) -> bool {
        for &Count { whose, kinds, zones, allowed } in &guard.counts {
            if allowed >> position.armies[whose.side(me)].count(kinds, zones) & 1 == 0 {
                return false;
            }
        }
        if guard.checks.is_empty() {
            return true;
        }
        let context = context();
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
                let Context { me, there, from, score, scores_left } = context;
                self.one_holds(condition, position, me, (from, there), score, scores_left)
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
        (from, there): (Slot, Spot),
        score: i16,
        scores_left: ScoreSet,
    ) -> bool {
        self.holds(std::slice::from_ref(condition), position, Context { me, there, from, score, scores_left })
    }

    /// The plain way, from the conditions as they were read.
    #[inline(never)]
    pub(in crate::engine) fn holds(&self, conditions: &[Condition], position: &Position, context: Context) -> bool {
        self.holds_within_reach(conditions, position, context, PointSet::EMPTY)
    }

    #[inline]
    pub(super) fn holds_within_reach(
        &self,
        conditions: &[Condition],
        position: &Position,
        context: Context,
        reach: PointSet,
    ) -> bool {
        let around = |relation| self.around(relation, context, reach);
        conditions.iter().all(|condition| condition.0.iter().any(|test| self.passes(test, position, context, &around)))
    }

    pub(super) fn reckon(&self, amount: AmountId, position: &Position, context: Context) -> i32 {
        let around = |relation| self.around(relation, context, PointSet::EMPTY);
        context.value_among(self.variant.amount(amount), position, &around)
    }

    fn around(&self, relation: Relation, context: Context, reach: PointSet) -> PointSet {
        match relation {
            Relation::NextTo => self.surroundings.next_to(context.there),
            Relation::OnOrNextTo => {
                self.surroundings.next_to(context.there) | context.there.point().into_iter().collect()
            }
            Relation::Behind => self.surroundings.behind(context.from),
            Relation::Ahead => self.surroundings.ahead(context.from),
            Relation::WithinReach => reach,
        }
    }

    #[inline]
    fn passes(&self, test: &Test, position: &Position, context: Context, around: Around<'_>) -> bool {
        match test {
            Test::Compare(left, comparison, right) => {
                let value = |quantity| context.value_among(quantity, position, around);
                comparison.holds(value(left), value(right))
            }
            Test::MoveIsFrom { place, wanted } => {
                self.slots.info(context.from).spot.point().is_some_and(|point| place.holds(context.me, point))
                    == *wanted
            }
            Test::Throw { test, wanted } => self.roll(position.turn.pattern).passes(*test) == *wanted,
            Test::PointIs { place, wanted } => {
                context.there.point().is_some_and(|point| place.holds(context.me, point)) == *wanted
            }
        }
    }
}
