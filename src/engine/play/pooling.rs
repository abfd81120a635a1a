//! The throws of an elaborate turn, whose scores gather in a pool.

use super::conditions::Context;
use super::observer::Observer;
use crate::engine::compile::Rulebook;
use crate::engine::position::{Pool, Position, Stage};
use crate::variant::model::{Pattern, WinSet};

impl Rulebook {
    /// For a position that needs a throw.
    #[inline(never)]
    pub(super) fn pool_a_throw(&self, position: &mut Position, pattern: Pattern, observer: &mut impl Observer) {
        let is_first = std::mem::replace(&mut position.stage, Stage::Moving) == Stage::Throwing;
        let (roll, count) = (self.roll(pattern), self.variant.throw.scores_in_all());
        let add_its_scores = |position: &mut Position| {
            position.turn.pool.add(&roll.scores()[..count]);
            position.turn.unspent = self.roll_in(position).playable;
        };
        if is_first {
            position.turn.pool = Pool::default();
        }
        position.turn.pattern = pattern;
        add_its_scores(position);
        if is_first {
            observer.threw(position)
        } else {
            observer.threw_again(position)
        }
        if roll.is_eventful {
            let (fired, wins) = self.fire_rules_of_throw(position, roll, observer);
            let fired = fired.only_if(!fired.meets(self.elaboration.ending_the_turn));
            if fired.meets(self.elaboration.repeating_scores) {
                add_its_scores(position);
            }
            if fired.meets(self.elaboration.throwing_again) && position.turn.pool.has_room_for(count) {
                position.stage = Stage::ThrowingAgain;
            }
            self.test_wins(position, wins, WinSet::EMPTY, Context::of_turn(position));
        }
        observer.settled(position);
    }
}
