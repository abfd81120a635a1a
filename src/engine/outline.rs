//! A position with all that cannot matter taken out: piece numbers, stale fields, and what no rule can still ask.

use super::compile::{Roll, Rulebook};
use super::position::{Finish, Piece, Position, ScoreSet, Slot, Spend, Stage};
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Next {
    Throw(Side),
    /// `scores` are all that the turn holds.
    ThrowAgain {
        mover: Side,
        scores: Vec<i16>,
        has_earned_extra_turn: bool,
    },
    Move {
        mover: Side,
        /// The first that the rules can no longer tell from the one thrown. Unless turns are elaborate, it has the scores.
        pattern: Pattern,
        /// The unspent ones.
        scores: Vec<i16>,
        may_be_spent_whole: bool,
        has_earned_extra_turn: bool,
    },
    Finished(Finish),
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
        let (mover, has_earned_extra_turn) = (position.mover, position.turn.has_earned_extra_turn);
        let next = match position.stage {
            Stage::Throwing => Next::Throw(mover),
            Stage::ThrowingAgain => {
                let scores = position.turn.pool.scores().iter().map(|&score| score.into()).collect();
                Next::ThrowAgain { mover, scores, has_earned_extra_turn }
            }
            Stage::Moving => {
                let (roll, unspent) = (self.roll_in(position), position.turn.unspent);
                let is_any_marked = pieces[mover].iter().any(|(_, mark)| *mark != Mark::AtRest);
                let (scores, may_be_spent_whole) =
                    (Vec::from_iter(roll.scores_in(unspent)), roll.may_be_spent_whole(unspent));
                let pattern = self.plainest_throw(&roll, &scores, may_be_spent_whole, is_any_marked);
                let pattern = pattern.unwrap_or(position.turn.pattern);
                Next::Move { mover, pattern, scores, may_be_spent_whole, has_earned_extra_turn }
            }
            Stage::Finished(finish) => Next::Finished(finish),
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

    fn plainest_throw(
        &self,
        thrown: &Roll,
        scores: &[i16],
        may_be_spent_whole: bool,
        is_any_marked: bool,
    ) -> Option<Pattern> {
        let asked = self.tests_still_asked(may_be_spent_whole, is_any_marked || scores.len() > 1);
        let has_the_scores =
            |roll: &Roll| places_of(roll, scores).is_some_and(|it| roll.may_be_spent_whole(it) == may_be_spent_whole);
        self.variant.throw.patterns().find(|&pattern| {
            let roll = self.roll(pattern);
            roll.tests & asked == thrown.tests & asked && (self.elaboration.is_needed || has_the_scores(roll))
        })
    }

    /// The tests of the throw that can come up once its own rules are done.
    fn tests_still_asked(&self, may_be_spent_whole: bool, may_move_again: bool) -> ThrowTestSet {
        let variant = &self.variant;
        let of_events = variant.events().filter(|(event, _)| !matches!(event, Event::Throw(_))).map(|(_, it)| it);
        let of_branches = variant.branches.iter().map(|branch| branch.conditions.as_slice());
        let of_adding =
            variant.kinds.iter().filter_map(|kind| kind.adds_scores.as_deref()).filter(|_| may_be_spent_whole);
        let of_moving = variant.kinds.iter().filter_map(|kind| kind.moves_again.as_deref()).filter(|_| may_move_again);
        let of_staying = variant.kinds.iter().filter_map(|kind| kind.may_stay.as_deref());
        let conditions = of_events.chain(of_branches).chain(of_adding).chain(of_moving).chain(of_staying).flatten();
        conditions.flat_map(Condition::throw_tests).collect()
    }
}

/// Where a throw has these scores, if it has them all. Of equal scores, the first are spent first.
fn places_of(roll: &Roll, scores: &[i16]) -> Option<ScoreSet> {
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
            Next::ThrowAgain { mover, ref scores, has_earned_extra_turn } => {
                (position.mover, position.stage) = (mover, Stage::ThrowingAgain);
                position.turn.has_earned_extra_turn = has_earned_extra_turn;
                position.turn.pool.add(scores);
                position.turn.unspent = self.roll_in(&position).playable;
            }
            Next::Move { mover, pattern, ref scores, may_be_spent_whole, has_earned_extra_turn } => {
                (position.mover, position.stage) = (mover, Stage::Moving);
                (position.turn.pattern, position.turn.has_earned_extra_turn) = (pattern, has_earned_extra_turn);
                position.turn.pool.add(scores);
                let roll = self.roll_in(&position);
                if self.elaboration.is_needed && roll.may_be_spent_whole(roll.playable) && !may_be_spent_whole {
                    // It stands for a score that has been spent.
                    position.turn.pool.add(&scores[..1]);
                }
                position.turn.unspent = places_of(&self.roll_in(&position), scores)?;
                let turn = &mut position.turn;
                for (piece, (_, mark)) in (0..).map(Piece).zip(&outline.pieces[mover]) {
                    turn.moved |= super::position::PieceSet::of(piece).only_if(*mark != Mark::AtRest);
                    turn.came_from[piece.lane()] = if let Mark::MovedFrom(from) = mark { Some(*from) } else { None };
                }
            }
            Next::Finished(finish) => position.stage = Stage::Finished(finish),
            Next::Endless => position.stage = Stage::Endless(Default::default()),
        }
        self.check(&position).is_ok().then_some(position)
    }
}
