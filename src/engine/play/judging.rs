//! Which of a move's triggers fire. All of them are judged on the position before the move.

use super::conditions::Context;
use super::list::Move;
use crate::engine::compile::{Clause, Rulebook, Trigger, TriggerSet};
use crate::engine::position::Position;

impl Rulebook {
    #[inline]
    pub(super) fn context(&self, position: &Position, chosen: Move) -> Context {
        Context {
            me: position.mover,
            there: self.steps.step(chosen.step()).end.spot,
            from: position.armies[position.mover].slot(chosen.piece()),
            score: if self.elaboration.is_needed {
                self.pooled_score(position, chosen)
            } else {
                self.roll(position.turn.pattern).distance(chosen.spend())
            },
            scores_left: position.turn.unspent - chosen.spend().scores(),
        }
    }

    #[cold]
    #[inline(never)]
    fn pooled_score(&self, position: &Position, chosen: Move) -> i16 {
        let score = match position.turn.pool.scores().get(chosen.spend().index()) {
            Some(&score) => score.into(),
            None => self.roll_in(position).total(),
        };
        self.steps.detail(chosen.step()).sets_out.directs(score.into()) as i16
    }

    /// The triggers that fire if the piece goes its whole way.
    #[inline(never)]
    pub(super) fn judge_triggers(&self, position: &Position, chosen: Move, context: Context) -> TriggerSet {
        let detail = self.steps.detail(chosen.step());
        let is_opposed = position.crowd_if_on_board(context.there).has_any(self.steps.step(chosen.step()).opponents);
        let mut kind = self.slots.info(position.armies[context.me].slot(chosen.piece())).kind;
        let (mut next_kind, mut happening, mut fired) = (kind, 0, TriggerSet::EMPTY);
        for (id, trigger) in detail.each_of(detail.within_reach(is_opposed)) {
            if trigger.happening != happening {
                // A change of kind counts from the next happening on.
                (kind, happening) = (next_kind, trigger.happening);
            }
            let is_chosen = (trigger.option - chosen.options()).is_empty();
            if is_chosen && trigger.kinds.includes(kind) && self.applies(trigger, position, context) {
                fired = fired.with(id);
                let new_kind = trigger.clause.rule().and_then(|rule| self.guards.rules[rule.index()].new_kind);
                next_kind = new_kind.unwrap_or(next_kind);
            }
        }
        fired
    }

    /// Whether it has its victim, and its conditions hold. A win's conditions are left until the move is over.
    #[inline(always)]
    pub(super) fn applies(&self, trigger: &Trigger, position: &Position, context: Context) -> bool {
        let (opponents, context) = (&position.armies[context.me.other()], context.at(trigger.point));
        if trigger.victims.is_some_and(|kinds| !opponents.on(context.there).meets(opponents.of_kinds(kinds))) {
            return false;
        }
        match trigger.clause {
            Clause::Rule(rule) => self.admits(&self.guards.rules[rule.index()].guard, position, context),
            Clause::Win(_) => true,
        }
    }

    /// As `applies`, but it makes the context only if a victim or a condition needs it.
    #[inline(always)]
    pub(super) fn applies_lazily(&self, trigger: &Trigger, position: &Position, context: impl Fn() -> Context) -> bool {
        match trigger.clause {
            Clause::Rule(rule) if trigger.victims.is_none() => {
                let guard = &self.guards.rules[rule.index()].guard;
                self.admits_lazily(guard, position, position.mover, || context().at(trigger.point))
            }
            Clause::Rule(_) | Clause::Win(_) => self.applies(trigger, position, context()),
        }
    }
}
