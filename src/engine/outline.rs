//! A position with all that cannot matter taken out: piece numbers, stale fields, and what no rule can still ask.

use super::compile::{Roll, Rulebook};
use super::position::{Piece, Position, ScoreSet, Slot, Spend, Stage, Victory};
use crate::variant::model::{Condition, Event, Pattern, PerSide, Point, Side, ThrowTestSet, Zone};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outline {
    /// Sorted.
    pub pieces: PerSide<Vec<(Slot, Mark)>>,
    /// In the order of `Variant::each_stock`.
    pub counters: Vec<i32>,
    pub next: Next,
}

/// What is left on a piece of the turn so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// It has not moved, or it is as free as if it had not.
    AtRest,
    Moved,
    /// Its next move may not begin with this point.
    MovedFrom(Point),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Throw(Side),
    /// `pattern` is the first that has these scores, and that the rules can no longer tell from the one thrown.
    Move {
        mover: Side,
        pattern: Pattern,
        unspent: ScoreSet,
        has_earned_extra_turn: bool,
    },
    Won(Victory),
    Endless,
}

impl Rulebook {
    /// For a position that a `Game` shows.
    pub fn outline(&self, position: &Position) -> Outline {
        let pieces = PerSide::from_fn(|side| {
            let army = &position.armies[side];
            let mut pieces: Vec<_> =
                army.all().iter().map(|it| (army.slot(it), self.mark(position, side, it))).collect();
            pieces.sort_unstable();
            pieces
        });
        let next = match position.stage {
            Stage::Throwing => Next::Throw(position.mover),
            Stage::Moving => {
                let is_any_marked = pieces[position.mover].iter().any(|(_, mark)| *mark != Mark::AtRest);
                let (pattern, unspent) = self.plainest_throw(position, is_any_marked);
                let has_earned_extra_turn = position.turn.has_earned_extra_turn;
                Next::Move { mover: position.mover, pattern, unspent, has_earned_extra_turn }
            }
            Stage::Won(victory) => Next::Won(victory),
            Stage::Endless(_) => Next::Endless,
        };
        let counters = self.variant.each_stock().map(|(owner, counter)| position.counter(owner, counter)).collect();
        Outline { pieces, counters, next }
    }

    fn mark(&self, position: &Position, side: Side, piece: Piece) -> Mark {
        let (army, turn) = (&position.armies[side], &position.turn);
        let has_moved = position.stage == Stage::Moving && side == position.mover && turn.moved.contains(piece);
        if !has_moved || !army.in_play().contains(piece) {
            return Mark::AtRest;
        }
        let (slot, roll) = (army.slot(piece), self.roll(turn.pattern));
        let (info, kind) = (self.slots.info(slot), self.variant.kind(self.slots.info(slot).kind));
        let conditions = kind.moves_again.as_deref().filter(|it| info.zone == Zone::Board && roll.allows(it));
        let (Some(conditions), Some(here)) = (conditions, info.spot.point()) else { return Mark::Moved };
        let is_barred = |&from: &Point| kind.may_not_reverse() && self.variant.board.neighbours(here).contains(from);
        let is_always_free = conditions.iter().all(|condition| condition.quantities().next().is_none());
        match turn.came_from[piece.lane()].filter(is_barred) {
            Some(from) => Mark::MovedFrom(from),
            None if is_always_free && !self.has_fork_from_rest(slot) => Mark::AtRest,
            None => Mark::Moved,
        }
    }

    fn plainest_throw(&self, position: &Position, is_any_marked: bool) -> (Pattern, ScoreSet) {
        let (thrown, unspent) = (self.roll(position.turn.pattern), position.turn.unspent);
        let may_be_spent_whole = thrown.may_be_spent_whole(unspent);
        let asked = self.tests_still_asked(may_be_spent_whole, is_any_marked || unspent.has_several());
        let scores: Vec<u16> = thrown.scores_in(unspent).collect();
        let stands_for_it = |pattern: Pattern| {
            let roll = Some(self.roll(pattern)).filter(|roll| roll.tests & asked == thrown.tests & asked)?;
            let places = places_of(roll, &scores)?;
            (roll.may_be_spent_whole(places) == may_be_spent_whole).then_some((pattern, places))
        };
        self.variant.throw.patterns().find_map(stands_for_it).unwrap_or((position.turn.pattern, unspent))
    }

    /// The tests of the throw that can come up once its own rules are done.
    fn tests_still_asked(&self, may_be_spent_whole: bool, may_move_again: bool) -> ThrowTestSet {
        let variant = &self.variant;
        let of_events = variant.events().filter(|(event, _)| !matches!(event, Event::Throw(_))).map(|(_, it)| it);
        let of_branches = variant.branches.iter().map(|branch| branch.conditions.as_slice());
        let of_adding =
            variant.kinds.iter().filter_map(|kind| kind.adds_scores.as_deref()).filter(|_| may_be_spent_whole);
        let of_moving = variant.kinds.iter().filter_map(|kind| kind.moves_again.as_deref()).filter(|_| may_move_again);
        let conditions = of_events.chain(of_branches).chain(of_adding).chain(of_moving).flatten();
        conditions.flat_map(Condition::throw_tests).collect()
    }
}

/// Where a throw has these scores, if it has them all. Of equal scores, the first are spent first.
fn places_of(roll: &Roll, scores: &[u16]) -> Option<ScoreSet> {
    scores.iter().try_fold(ScoreSet::EMPTY, |taken, &score| {
        let place = (roll.playable - taken).iter().filter(|&place: &Spend| roll.distance(place) == score).last()?;
        Some(taken.with(place))
    })
}

#[cfg(test)]
impl Rulebook {
    /// A position with this outline, if there is one.
    pub fn position_of(&self, outline: &Outline) -> Option<Position> {
        if outline.pieces.0.iter().any(|pieces| pieces.len() != self.variant.pieces_a_side()) {
            return None;
        }
        let slots = PerSide::from_fn(|side| outline.pieces[side].iter().map(|(slot, _)| *slot));
        let mut position = Position::new(&self.slots, slots);
        for ((owner, counter), &value) in self.variant.each_stock().zip(&outline.counters) {
            position.set_counter(owner, counter, value);
        }
        match outline.next {
            Next::Throw(mover) => position.mover = mover,
            Next::Move { mover, pattern, unspent, has_earned_extra_turn } => {
                (position.mover, position.stage) = (mover, Stage::Moving);
                let turn = &mut position.turn;
                (turn.pattern, turn.unspent, turn.has_earned_extra_turn) = (pattern, unspent, has_earned_extra_turn);
                for (piece, (_, mark)) in (0..).map(Piece).zip(&outline.pieces[mover]) {
                    turn.moved |= super::position::PieceSet::of(piece).only_if(*mark != Mark::AtRest);
                    turn.came_from[piece.lane()] = if let Mark::MovedFrom(from) = mark { Some(*from) } else { None };
                }
            }
            Next::Won(victory) => position.stage = Stage::Won(victory),
            Next::Endless => position.stage = Stage::Endless(Default::default()),
        }
        self.check(&position).is_ok().then_some(position)
    }

    /// The places of these scores in a throw, if it has them all.
    pub fn places_of_scores(&self, pattern: Pattern, scores: &[u16]) -> Option<ScoreSet> {
        places_of(self.roll(pattern), scores)
    }
}
