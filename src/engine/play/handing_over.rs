//! The end of an elaborate turn: the turns played, a new round, and turns that are missed.

use super::conditions::Context;
use super::observer::Observer;
use crate::engine::compile::Rulebook;
use crate::engine::position::{PieceSet, Position, ScoreSet, Stage};
use crate::variant::model::{CounterId, Side, WinSet};

impl Rulebook {
    /// The stage is already `Throwing`.
    #[inline(never)]
    pub(super) fn end_elaborate_turn(&self, position: &mut Position, observer: &mut impl Observer) {
        let me = position.mover;
        if self.at_no_move.is_due(position.turn.moved.is_empty()) {
            self.resolve(position, &self.at_no_move, WinSet::EMPTY, observer);
        }
        if position.stage == Stage::Throwing {
            let due = self.count_one(position, self.elaboration.turns_played);
            self.resolve(position, &self.at_turn_end, due, observer);
        }
        let has_extra_turn = std::mem::take(&mut position.turn.has_earned_extra_turn);
        (position.turn.moved, position.turn.unspent) = (PieceSet::EMPTY, ScoreSet::EMPTY);
        match position.turn.new_round.take() {
            _ if position.stage != Stage::Throwing => {}
            Some(starter) => self.begin_round(position, starter, observer),
            None => self.hand_over(position, me.other_if(!has_extra_turn), observer),
        }
        if self.at_hand_over.is_due(position.stage == Stage::Throwing && position.mover != me) {
            self.resolve(position, &self.at_hand_over, WinSet::EMPTY, observer);
        }
        observer.settled(position);
    }

    /// Returns the wins to test.
    fn count_one(&self, position: &mut Position, counter: Option<CounterId>) -> WinSet {
        counter.into_iter().for_each(|counter| self.add_to(position, None, counter, 1));
        self.standing_wins.only_if(counter.is_some())
    }

    fn begin_round(&self, position: &mut Position, starter: Side, observer: &mut impl Observer) {
        let due = self.count_one(position, self.elaboration.rounds_played);
        self.test_wins(position, due, WinSet::EMPTY, Context::of_turn(position));
        if position.stage != Stage::Throwing {
            return;
        }
        let last_round = std::mem::replace(position, self.start(starter));
        for (owner, counter) in self.variant.each_stock().filter(|(_, it)| !self.variant.counter(*it).resets) {
            position.set_counter(owner, counter, last_round.counter(owner, counter));
        }
        observer.began_round(starter);
        self.test_wins(position, self.standing_wins, WinSet::EMPTY, Context::of_turn(position));
    }

    fn hand_over(&self, position: &mut Position, due: Side, observer: &mut impl Observer) {
        position.mover = due;
        let Some(to_miss) = self.elaboration.turns_to_miss else { return };
        while let left @ 1.. = position.counter(Some(position.mover), to_miss) {
            position.set_counter(Some(position.mover), to_miss, left - 1);
            observer.missed_a_turn(position.mover);
            position.mover = position.mover.other();
        }
    }
}
