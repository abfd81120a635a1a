//! What a step or a capture is likely to bring, read from the rules without playing them.

use super::goals::Goals;
use crate::engine::tables::{Clause, Crowd, Slot, StepId, Trigger};
use crate::engine::{Game, Moment, Piece, Position};
use crate::variant::model::{
    Change, Condition, Effect, Kinds, Location, Pattern, Point, Quantity, Side, Test, Whose, Zone,
};

/// How often conditions are taken to hold, if the throw allows them but they fail with the other pieces as they start.
const DOUBTFUL: f64 = 0.1;

pub struct Outlook<'a> {
    pub game: &'a Game,
    goals: &'a Goals,
    start: Position,
}

/// What a step is made with.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    score: u16,
    /// The throws that it may come from. Their chances add up to 1.
    throws: &'a [(Pattern, f64)],
    victim: Option<Slot>,
}

impl<'a> Occasion<'a> {
    pub fn new(score: u16, throws: &'a [(Pattern, f64)]) -> Self {
        Self { score, throws, victim: None }
    }

    pub fn moment(self, me: Side, there: Point) -> Moment {
        Moment { me, there, score: self.score, scores_left: 0 }
    }
}

/// A step's likely result on an empty point.
pub struct Forecast {
    /// In wins.
    pub gain: f64,
    pub end: Slot,
    pub extra_turns: f64,
}

/// A step's likely result for one opposing piece that stands at its end.
pub struct Blow {
    /// What the attacker gains, in wins, apart from setting the piece back.
    pub gain: f64,
    /// Where the piece goes, and how sure that is.
    pub setback: Option<(Slot, f64)>,
}

pub fn asks_about_the_throw(condition: &Condition) -> bool {
    condition.0.iter().any(|test| matches!(test, Test::Throw { .. }))
}

impl<'a> Outlook<'a> {
    pub fn new(game: &'a Game, goals: &'a Goals) -> Self {
        Self { game, goals, start: game.start(Side::White) }
    }

    /// The start of the game, but with the victim in its slot.
    fn scene(&self, victim: Option<Slot>) -> Position {
        let mut scene = self.start;
        if let Some(slot) = victim {
            let info = self.game.slots.info(slot);
            let piece = Piece::each(scene.armies[info.side].of_kinds(Kinds::Only(info.kind))).next();
            scene.put(&self.game.slots, info.side, piece.unwrap_or_default(), slot);
        }
        scene
    }

    pub fn likelihood(&self, conditions: &[Condition], moment: Moment, occasion: Occasion<'_>) -> f64 {
        if conditions.is_empty() {
            return 1.0;
        }
        let mut scene = self.scene(occasion.victim);
        let mut with = |pattern: Pattern| {
            scene.pattern = pattern;
            match self.game.holds(conditions, &scene, moment) {
                true => 1.0,
                false if self.game.roll(pattern).allows(conditions) => DOUBTFUL,
                false => 0.0,
            }
        };
        if conditions.iter().any(asks_about_the_throw) {
            occasion.throws.iter().map(|&(pattern, chance)| chance * with(pattern)).sum()
        } else {
            with(self.start.pattern)
        }
    }

    /// Whether a step is ever open, with one opposing piece in `victim` at its end or with none.
    pub fn is_possible(&self, id: StepId, victim: Option<Slot>) -> bool {
        let (game, step) = (self.game, self.game.steps.step(id));
        let me = game.slots.info(step.end).side;
        let always_bans = |ban: &Trigger| {
            let meets_victim = ban
                .victims
                .is_none_or(|kinds| victim.is_some_and(|victim| kinds.includes(game.slots.info(victim).kind)));
            meets_victim && ban.rule(&game.variant).is_some_and(|rule| rule.conditions.is_empty())
        };
        let crowd = Crowd::of(me, 0, victim.is_some().into());
        step.bans & game.crowd_bans.of_side(me).at(crowd) == 0
            && game.steps.detail(id).ways.iter().any(|way| !way.bans.iter().any(|(ban, _)| always_bans(ban)))
    }

    /// What it is worth to `me` that a piece of either side goes from one slot to another.
    fn of_shift(&self, me: Side, from: Slot, to: Slot) -> f64 {
        self.goals.rate(|quantity, judged_for| {
            let Quantity::Pieces(whose, kinds, location) = quantity else { return 0.0 };
            let judged_for = judged_for.side(me);
            let counts = |slot: Slot| {
                let info = self.game.slots.info(slot);
                let is_there = match location {
                    Location::InPlay => matches!(info.zone, Zone::Hand | Zone::Board),
                    Location::In(zone) => info.zone == *zone,
                    Location::On(place) => place.holds(judged_for, info.point),
                    Location::There => false,
                };
                f64::from(u8::from(
                    is_there
                        && kinds.includes(info.kind)
                        && whose.is_none_or(|whose| whose.side(judged_for) == info.side),
                ))
            };
            counts(to) - counts(from)
        })
    }

    fn of_counters(&self, effects: &[Effect]) -> f64 {
        let of_effect = |effect: &Effect| {
            let Effect::Counter(owner, changed, change) = *effect else { return 0.0 };
            let amount = match change {
                Change::Add(amount) => f64::from(amount),
                Change::Double => 1.0,
                Change::Set(_) => 0.0,
            };
            self.goals.rate(|quantity, judged_for: Whose| {
                let is_same_owner = |whose: Option<Whose>| {
                    whose.map(|whose| whose.side(judged_for.side(Side::White)))
                        == owner.map(|owner| owner.side(Side::White))
                };
                if matches!(*quantity, Quantity::Counter(whose, counter) if counter == changed && is_same_owner(whose))
                {
                    amount
                } else {
                    0.0
                }
            })
        };
        effects.iter().map(of_effect).sum()
    }

    fn of_win(&self, win: u8, moment: Moment, occasion: Occasion<'_>) -> f64 {
        let win = &self.game.variant.wins[usize::from(win)];
        self.likelihood(&win.conditions, moment, occasion) * if win.winner == Whose::Mine { 1.0 } else { -1.0 }
    }

    pub fn forecast(&self, from: Slot, id: StepId, occasion: Occasion<'_>) -> Forecast {
        let (game, slots) = (self.game, &self.game.slots);
        let me = slots.info(from).side;
        let mut forecast = Forecast { gain: 0.0, end: game.steps.step(id).end, extra_turns: 0.0 };
        for trigger in game.steps.detail(id).triggers.iter().filter(|trigger| trigger.victims.is_none()) {
            let moment = occasion.moment(me, game.steps.step(id).point).at(trigger.point);
            let Some(rule) = trigger.rule(&game.variant) else {
                forecast.gain +=
                    if let Clause::Win(win) = trigger.clause { self.of_win(win, moment, occasion) } else { 0.0 };
                continue;
            };
            let likelihood = self.likelihood(&rule.conditions, moment, occasion);
            forecast.gain += likelihood * self.of_counters(&rule.effects);
            for effect in rule.effects.iter().filter(|_| likelihood > 0.5) {
                match *effect {
                    Effect::ExtraTurn => forecast.extra_turns = 1.0,
                    Effect::Become(kind) => forecast.end = slots.as_kind(forecast.end, kind),
                    Effect::Leave(zone, kind) => {
                        forecast.end = slots.off_board(me, kind.unwrap_or(slots.info(forecast.end).kind), zone)
                    }
                    Effect::Jump(jump) => forecast.end = game.jump_target(forecast.end, jump).unwrap_or(forecast.end),
                    _ => {}
                }
            }
        }
        forecast.gain += self.of_shift(me, from, forecast.end);
        forecast
    }

    /// The heaviest of the rules and wins that the step sets off against `victim`.
    pub fn blow(&self, from: Slot, id: StepId, victim: Slot, occasion: Occasion<'_>) -> Blow {
        let (game, slots) = (self.game, &self.game.slots);
        let (attacker, target) = (slots.info(from), slots.info(victim));
        let mut blow = Blow { gain: 0.0, setback: None };
        if !self.is_possible(id, Some(victim)) {
            return blow;
        }
        let (triggers, occasion) =
            (game.steps.detail(id).triggers.iter(), Occasion { victim: Some(victim), ..occasion });
        let moment = occasion.moment(attacker.side, target.point);
        for trigger in triggers.filter(|trigger| trigger.victims.is_some_and(|kinds| kinds.includes(target.kind))) {
            let Some(rule) = trigger.rule(&game.variant) else {
                blow.gain = if let Clause::Win(win) = trigger.clause {
                    blow.gain.max(self.of_win(win, moment, occasion))
                } else {
                    blow.gain
                };
                continue;
            };
            let likelihood = self.likelihood(&rule.conditions, moment, occasion);
            let end = rule.effects.iter().find_map(|effect| match *effect {
                Effect::Capture(zone, kind) => Some(slots.off_board(target.side, kind.unwrap_or(target.kind), zone)),
                Effect::Swap if attacker.zone == Zone::Board => {
                    Some(slots.at_point(target.side, target.kind, attacker.point))
                }
                Effect::Swap => Some(slots.off_board(target.side, target.kind, Zone::Hand)),
                _ => None,
            });
            let gain =
                self.of_counters(&rule.effects) + end.map_or(0.0, |end| self.of_shift(attacker.side, victim, end));
            blow.gain = blow.gain.max(likelihood * gain);
            if blow.setback.is_none_or(|(_, sureness)| likelihood > sureness) {
                blow.setback = end.map(|end| (end, likelihood)).or(blow.setback);
            }
        }
        blow
    }
}
