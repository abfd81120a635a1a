//! The beginning and the end of a turn.

use super::conditions::Context;
use super::observer::Observer;
use crate::engine::compile::{Roll, Rulebook, Waiting};
use crate::engine::position::{PieceSet, Position, ScoreSet, Stage};
use crate::variant::model::{Event, Pattern, RuleId, RuleSet, WinSet};

impl Rulebook {
    #[inline(always)]
    pub(super) fn begin_turn(&self, position: &mut Position, pattern: Pattern, observer: &mut impl Observer) -> &Roll {
        let roll = self.roll(pattern);
        position.stage = Stage::Moving;
        (position.turn.pattern, position.turn.unspent) = (pattern, roll.playable);
        observer.threw(position);
        if roll.is_eventful {
            let (_, wins) = self.fire_rules_of_throw(position, roll, observer);
            self.test_wins(position, wins, WinSet::EMPTY, Context::of_turn(position));
        }
        observer.settled(position);
        roll
    }

    /// Returns them, and the wins to test.
    #[inline(always)]
    pub(super) fn fire_rules_of_throw(
        &self,
        position: &mut Position,
        roll: &Roll,
        observer: &mut impl Observer,
    ) -> (RuleSet, WinSet) {
        let has_come = |event: &Event| roll.sets_off(event);
        let wins = self.at_throw.wins.iter().filter(|&win| self.variant.win(win).event.as_ref().is_some_and(has_come));
        let (fired, of_rules) =
            self.fire_waiting(position, &self.at_throw, |rule| has_come(&self.variant.rule(rule).event), observer);
        (fired, wins.collect::<WinSet>() | of_rules)
    }

    /// For a position whose stage is `Moving`.
    #[inline(always)]
    pub(in crate::engine) fn end_turn(&self, position: &mut Position, observer: &mut impl Observer) {
        observer.turn_ending(position);
        position.stage = Stage::Throwing;
        if self.waits_for_turn_ends && self.elaboration.is_needed {
            return self.end_elaborate_turn(position, observer);
        }
        let goes_on = !self.waits_for_turn_ends || self.resolve_end_of_turn(position, observer);
        let throws_again = std::mem::take(&mut position.turn.has_earned_extra_turn);
        let hands_over = !throws_again & goes_on;
        (position.turn.moved, position.turn.unspent) = (PieceSet::EMPTY, ScoreSet::EMPTY);
        position.mover = position.mover.other_if(hands_over);
        if self.at_hand_over.is_due(hands_over) {
            self.resolve(position, &self.at_hand_over, WinSet::EMPTY, observer);
        }
        observer.settled(position);
    }

    /// Returns whether the game goes on.
    #[inline(always)]
    fn resolve_end_of_turn(&self, position: &mut Position, observer: &mut impl Observer) -> bool {
        if self.at_no_move.is_due(position.turn.moved.is_empty()) {
            self.resolve(position, &self.at_no_move, WinSet::EMPTY, observer);
        }
        if self.at_turn_end.is_due(true) && position.stage == Stage::Throwing {
            self.resolve(position, &self.at_turn_end, WinSet::EMPTY, observer);
        }
        position.stage == Stage::Throwing
    }

    /// `due` are wins to test besides its own.
    #[inline(always)]
    pub(super) fn resolve(
        &self,
        position: &mut Position,
        waiting: &Waiting,
        due: WinSet,
        observer: &mut impl Observer,
    ) {
        let of_rules = if waiting.rules.is_empty() {
            WinSet::EMPTY
        } else {
            self.fire_waiting(position, waiting, |_| true, observer).1
        };
        self.test_wins(position, due | waiting.wins | of_rules, WinSet::EMPTY, Context::of_turn(position));
    }

    /// As with a move, all the rules are judged before any takes effect. Returns them, and the wins to test.
    #[inline(never)]
    fn fire_waiting(
        &self,
        position: &mut Position,
        waiting: &Waiting,
        has_come: impl Fn(RuleId) -> bool,
        observer: &mut impl Observer,
    ) -> (RuleSet, WinSet) {
        let context = Context::of_turn(position);
        let applies =
            |&rule: &RuleId| has_come(rule) && self.admits(&self.guards.rules[rule.index()].guard, position, context);
        let fired: RuleSet = waiting.rules.iter().copied().filter(applies).collect();
        let apply = |wins, rule| wins | self.apply_rule(position, rule, None, None, observer);
        (fired, fired.iter().fold(WinSet::EMPTY, apply))
    }
}
