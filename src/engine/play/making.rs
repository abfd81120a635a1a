//! Making a move: the piece goes to its way's end, the rules take effect in order, and then the wins are tested.

use super::conditions::Context;
use super::journey::{Course, Journey, Pending, Victims};
use super::list::Move;
use super::observer::{Observer, Unobserved};
use crate::engine::compile::{Detail, Manner, Rulebook, Step, TriggerSet};
use crate::engine::position::{PieceSet, Position, Stage};
use crate::variant::model::WinSet;

impl Rulebook {
    /// `chosen` must be one of the position's legal moves. Unlike `Game::choose`, this does not check that, or end the turn.
    #[inline(always)]
    pub fn make_move(&self, position: &mut Position, chosen: Move, observer: &mut impl Observer) {
        let step = self.steps.step(chosen.step());
        let is_opposed = position.crowd_if_on_board(step.end.spot).has_any(step.opponents);
        if is_opposed | step.is_eventful {
            if self.steps.detail(chosen.step()).is_certain {
                return self.make_certain_move(position, chosen, is_opposed, observer);
            }
            return self.make_uncertain_move(position, chosen, observer);
        }
        advance(position, chosen, step, observer);
        position.turn.has_earned_extra_turn |= step.gives_turn;
        observer.fired_if(step.gives_turn, step.turn_rule);
    }

    #[inline(never)]
    fn make_uncertain_move(&self, position: &mut Position, chosen: Move, observer: &mut impl Observer) {
        match self.steps.detail(chosen.step()).manner {
            Manner::Alone | Manner::WithItsStack => {}
            Manner::Stay => return stand_still(position, chosen, PieceSet::of(chosen.piece())),
            Manner::Pass => return stand_still(position, chosen, PieceSet::ALL),
        }
        let context = self.context(position, chosen);
        let judged = self.judge_triggers(position, chosen, context);
        let (step, detail) = (self.steps.step(chosen.step()), self.steps.detail(chosen.step()));
        self.tell_branches(position, chosen, detail, observer);
        let mut journey = self.set_out(position, chosen, context, observer);
        self.fire_in_order(position, detail, judged, &mut journey, observer);
        if journey.is_affected {
            self.follow_chain(position, &mut journey, step.end.spot, observer);
            if position.stage != Stage::Moving {
                return;
            }
        }
        let met = journey.pending.map_or(WinSet::EMPTY, |pending| self.wins_met(position, &pending, context));
        self.test_wins(position, journey.wins | self.standing_wins.only_if(detail.can_win), met, context);
    }

    /// Every one of its triggers fires, given its victim, and none acts on the piece.
    #[inline(always)]
    fn make_certain_move(&self, position: &mut Position, chosen: Move, is_opposed: bool, observer: &mut impl Observer) {
        let (step, detail) = (self.steps.step(chosen.step()), self.steps.detail(chosen.step()));
        self.tell_branches(position, chosen, detail, observer);
        let context =
            if self.guards.wins_need_the_move { self.context(position, chosen) } else { Context::of_turn(position) };
        let origin = position.armies[position.mover].spot(chosen.piece());
        advance(position, chosen, step, observer);
        let mut wins = self.standing_wins.only_if(detail.can_win);
        let triggers = detail.within_reach(is_opposed);
        if !triggers.is_empty() {
            let victims = Victims::at(position, step.end.spot);
            for (_, trigger) in detail.each_of(triggers) {
                wins |= self.fire(position, trigger, &victims, origin, None, observer);
            }
        }
        self.test_wins(position, wins, WinSet::EMPTY, context);
    }

    #[inline(always)]
    fn tell_branches(&self, position: &Position, chosen: Move, detail: &Detail, observer: &mut impl Observer) {
        for branch in detail.branches.unwrap_or_else(|| self.branches_taken(position, chosen)).iter() {
            observer.took_branch(branch);
        }
    }

    /// Takes the piece to its way's end, with any stack that it leads.
    #[inline(always)]
    fn set_out(
        &self,
        position: &mut Position,
        chosen: Move,
        context: Context,
        observer: &mut impl Observer,
    ) -> Journey {
        let (step, detail) = (self.steps.step(chosen.step()), self.steps.detail(chosen.step()));
        let mut journey = Journey::new(position, chosen.piece(), context);
        journey.heading = detail.arrives;
        if detail.manner == Manner::WithItsStack {
            journey.followers = self.send_followers_ahead(position, chosen);
        }
        advance(position, chosen, step, observer);
        journey
    }

    #[cold]
    fn send_followers_ahead(&self, position: &mut Position, chosen: Move) -> PieceSet {
        let followers = position.stack_of(&self.slots, chosen.piece()) - PieceSet::of(chosen.piece());
        for follower in followers.iter() {
            advance(position, chosen.by(follower), self.steps.step(chosen.step()), &mut Unobserved);
        }
        followers
    }

    /// Returns those of `judged` that are reached: a piece that is turned aside meets no later happening.
    #[inline(always)]
    fn fire_in_order(
        &self,
        position: &mut Position,
        detail: &Detail,
        judged: TriggerSet,
        journey: &mut Journey,
        observer: &mut impl Observer,
    ) -> TriggerSet {
        let victims = Victims::at(position, journey.context.there);
        let opponents_before = detail.passes_victims.then(|| position.armies[position.mover.other()]);
        let mut happening = None;
        for (id, trigger) in detail.each_of(judged) {
            if detail.may_turn_aside && happening != Some(trigger.happening) {
                if journey.course == Course::TurnedAside {
                    return judged & TriggerSet::before(id);
                }
                happening = Some(trigger.happening);
                journey.course = if trigger.is_on_the_way { Course::OnItsWay } else { Course::Arrived };
            }
            let passed = opponents_before.as_ref().zip(trigger.point).map(|(army, it)| Victims::among(army, it.into()));
            self.fire_on_journey(position, trigger, passed.as_ref().unwrap_or(&victims), journey, observer);
        }
        judged
    }

    /// The triggers that a move sets off. Whether a jump on the way is made can only be told by trying it.
    #[inline]
    pub(super) fn set_off_by(&self, position: &Position, chosen: Move, context: Context) -> TriggerSet {
        let judged = self.judge_triggers(position, chosen, context);
        if self.steps.detail(chosen.step()).may_turn_aside { self.try_out(*position, chosen, judged) } else { judged }
    }

    #[cold]
    fn try_out(&self, mut position: Position, chosen: Move, judged: TriggerSet) -> TriggerSet {
        let context = self.context(&position, chosen);
        let mut journey = self.set_out(&mut position, chosen, context, &mut Unobserved);
        self.fire_in_order(&mut position, self.steps.detail(chosen.step()), judged, &mut journey, &mut Unobserved)
    }

    /// Of the wins that speak of the point of their event, those that hold at some such point.
    #[cold]
    fn wins_met(&self, position: &Position, pending: &Pending, context: Context) -> WinSet {
        let holding = pending.wins_at_points.iter().filter(|&&(win, there)| {
            self.admits(&self.guards.wins[win.index()], position, Context { there, ..context })
        });
        holding.map(|&(win, _)| win).collect()
    }
}

/// Takes the piece to the end of its step, with no rules.
#[inline(always)]
fn advance(position: &mut Position, chosen: Move, step: &Step, observer: &mut impl Observer) {
    position.bring(position.mover, chosen.piece(), step.end);
    position.turn.unspent -= chosen.spend().scores();
    position.turn.moved = position.turn.moved.with(chosen.piece());
    position.turn.came_from[chosen.piece().lane()] = step.came_from;
    observer.landed(step.end.spot);
}

fn stand_still(position: &mut Position, chosen: Move, pieces: PieceSet) {
    position.turn.unspent -= chosen.spend().scores();
    position.turn.moved |= pieces;
    position.turn.came_from[chosen.piece().lane()] = None;
}
