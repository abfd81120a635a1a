//! Playing a move: which rules it sets off, and in what order.
//!
//! All of a move's rules are judged on the position before it. Their effects then follow in order.

use super::conditions::Moment;
use super::effects::{Actors, Victims};
use super::list::Move;
use super::position::Position;
use super::tables::{Clause, Game, Step, Trigger};
use super::turns::Observer;
use crate::variant::model::{Point, bits};

#[derive(Default)]
pub(super) struct Plan {
    /// The step's triggers that fire, a bit for each. One that needs a victim does nothing without one.
    pub fired: u64,
    /// The optional effects that the move asked for and that are on offer.
    pub options: u8,
    /// Whether a rule takes the piece off its route before it lands.
    is_turned_aside: bool,
}

impl Game {
    /// `chosen` must be one of the position's legal moves.
    #[inline(always)]
    pub fn play(&self, position: &mut Position, chosen: Move, observer: &mut impl Observer) {
        let step = self.steps.step(chosen.step());
        if position.crowd_if_on_board(step.point).has_any(step.opponents) | step.is_eventful {
            return self.play_with_rules(position, chosen, step, observer);
        }
        advance(position, chosen, step, observer);
        position.extra_turn |= step.gives_turn;
        observer.fired_if(step.gives_turn, step.turn_rule);
    }

    #[inline(always)]
    fn play_with_rules(&self, position: &mut Position, chosen: Move, step: &Step, observer: &mut impl Observer) {
        let (detail, moment) = (self.steps.detail(chosen.step()), self.moment(position, chosen));
        let plan = if detail.is_certain {
            Plan {
                fired: detail.within_reach(position.crowd_if_on_board(step.point).has_any(step.opponents)),
                ..Plan::default()
            }
        } else {
            self.plan(position, chosen, moment)
        };
        let victims = Victims::at(position, moment.there);
        let branches = detail.branches.unwrap_or_else(|| self.branches_taken(position, chosen));
        bits(branches).for_each(|branch| observer.took_branch(branch));
        let actors =
            Actors { piece: chosen.piece(), origin: position.armies[moment.me].point(chosen.piece()), ..Actors::NONE };
        advance(position, chosen, step, observer);
        let mut wins = if detail.can_win { self.standing_wins } else { 0 };
        for index in bits(plan.fired) {
            wins |= self.fire(position, &detail.triggers[index], actors, &victims, observer);
        }
        if position.armies[moment.me].slot(chosen.piece()) != step.end {
            if plan.is_turned_aside {
                observer.turned_aside(step.point);
            }
            wins |= self.follow_chain(position, step.end, actors, moment, observer);
            if position.armies[moment.me].point(chosen.piece()) != step.point {
                // A jump has no last step to undo.
                position.came_from[chosen.piece().index()] = Point::OFF;
            }
        }
        self.judge(position, wins, moment);
    }

    #[inline(never)]
    fn branches_taken(&self, position: &Position, chosen: Move) -> u32 {
        self.open_way(position, chosen, self.moment(position, chosen), &mut 0).map_or(0, |way| way.branches)
    }

    #[inline(never)]
    pub(super) fn plan(&self, position: &Position, chosen: Move, moment: Moment) -> Plan {
        let (detail, mut plan) = (self.steps.detail(chosen.step()), Plan::default());
        let mut kind = self.slots.info(position.armies[moment.me].slot(chosen.piece())).kind;
        let (mut next_kind, mut is_diverted, mut happening) = (kind, false, 0);
        for index in bits(detail.within_reach(position.crowd(moment.there).count(moment.me.other()) > 0)) {
            let trigger = &detail.triggers[index];
            if trigger.happening != happening {
                if is_diverted {
                    break;
                }
                (kind, happening) = (next_kind, trigger.happening);
            }
            if chosen.options() & trigger.option == trigger.option
                && trigger.kinds.includes(kind)
                && self.applies(trigger, position, moment)
            {
                plan.fired |= 1 << index;
                plan.options |= trigger.option;
                next_kind = trigger.new_kind.unwrap_or(next_kind);
                is_diverted |= trigger.diverts;
                plan.is_turned_aside |= trigger.diverts && trigger.is_on_the_way;
            }
        }
        plan
    }

    /// A win's conditions are left until the move is over.
    #[inline(always)]
    pub(super) fn applies(&self, trigger: &Trigger, position: &Position, moment: Moment) -> bool {
        let opponents = &position.armies[moment.me.other()];
        if trigger.victims.is_some_and(|kinds| opponents.on_point(moment.there) & opponents.of_kinds(kinds) == 0) {
            return false;
        }
        let Clause::Rule(rule) = trigger.clause else { return true };
        self.admits(&self.guards.rules[usize::from(rule)].guard, position, moment.at(trigger.point))
    }
}

/// Takes the piece to the end of its step, with no rules.
#[inline(always)]
fn advance(position: &mut Position, chosen: Move, step: &Step, observer: &mut impl Observer) {
    position.shift(position.mover, chosen.piece(), step.end, step.point, step.zones, step.one);
    position.unspent &= !chosen.spend().scores();
    position.moved |= chosen.piece().bit();
    position.came_from[chosen.piece().index()] = step.came_from;
    observer.landed(step.point);
}
