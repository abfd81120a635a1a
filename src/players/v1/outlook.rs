//! What a move or a capture is likely to bring, read from the rules without playing them.

use super::census::counts;
use super::goals::Goals;
use crate::engine::{Clause, Context, Path, Position, ScoreSet, Slot, Spot, View};
use crate::variant::model::{
    AmountId, Change, Condition, Kinds, Moves, Pattern, Payment, Quantity, Role, Rule, Side, Stock, Whose, WinId,
    Writes,
};

/// How often conditions are taken to hold, if the throw allows them but they fail with the other pieces as they start.
const DOUBTFUL: f64 = 0.1;

pub struct Outlook<'a> {
    pub rules: View<'a>,
    goals: &'a Goals,
    start: Position,
}

/// What a move is made with.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    score: i16,
    /// The throws that it may come from. Their chances add up to 1.
    throws: &'a [(Pattern, f64)],
    victim: Option<Slot>,
}

impl<'a> Occasion<'a> {
    pub fn new(score: i16, throws: &'a [(Pattern, f64)]) -> Self {
        Self { score, throws, victim: None }
    }

    pub fn context(self, me: Side, there: Spot) -> Context {
        Context { me, there, from: Slot::default(), score: self.score, scores_left: ScoreSet::EMPTY }
    }
}

/// A path's likely result on an empty point.
pub struct Forecast {
    /// In wins.
    pub gain: f64,
    pub end: Slot,
    pub extra_turns: f64,
}

/// A path's likely result for one opposing piece that stands at its end.
pub struct Blow {
    /// What the attacker gains, in wins, apart from setting the piece back.
    pub gain: f64,
    /// Where the piece goes, and how sure that is.
    pub setback: Option<(Slot, f64)>,
}

impl<'a> Outlook<'a> {
    pub fn new(rules: View<'a>, goals: &'a Goals) -> Self {
        Self { rules, goals, start: rules.start() }
    }

    /// The start of the game, but with the victim in its slot.
    fn scene(&self, victim: Option<Slot>) -> Position {
        let mut scene = self.start;
        if let Some(slot) = victim {
            let info = self.rules.slots().info(slot);
            let piece = scene.armies[info.side].of_kinds(Kinds::Only(info.kind)).first();
            scene.put(self.rules.slots(), info.side, piece.unwrap_or_default(), slot);
        }
        scene
    }

    pub fn likelihood(&self, conditions: &[Condition], context: Context, occasion: Occasion<'_>) -> f64 {
        if conditions.is_empty() {
            return 1.0;
        }
        let mut scene = self.scene(occasion.victim);
        let mut with = |pattern: Pattern| {
            scene.turn.pattern = pattern;
            match self.rules.holds(conditions, &scene, context) {
                true => 1.0,
                false if self.rules.roll(pattern).allows(conditions) => DOUBTFUL,
                false => 0.0,
            }
        };
        if conditions.iter().any(Condition::asks_about_the_throw) {
            occasion.throws.iter().map(|&(pattern, chance)| chance * with(pattern)).sum()
        } else {
            with(self.start.turn.pattern)
        }
    }

    /// What it is worth to `me` that a piece of either side goes from one slot to another.
    fn of_shift(&self, me: Side, from: Slot, to: Slot) -> f64 {
        self.goals.rate(|quantity, judged_for| {
            let count = |slot: Slot| u8::from(counts(quantity, judged_for.side(me), self.rules.slots().info(slot)));
            f64::from(count(to)) - f64::from(count(from))
        })
    }

    /// What a rule's changes to counters are worth to the player who moves.
    fn of_counters(&self, rule: &Rule) -> f64 {
        let of_change = |Stock { owner, counter: changed }: Stock, amount: f64| {
            self.goals.rate(|quantity, judged_for| {
                // Either side would do for the player who moves.
                let holder = |whose: Option<Whose>, me: Side| whose.map(|whose| whose.side(me));
                let is_changed = matches!(*quantity, Quantity::Counter(whose, counter)
                    if counter == changed && holder(whose, judged_for.side(Side::White)) == holder(owner, Side::White));
                if is_changed { amount } else { 0.0 }
            })
        };
        let of_effect = |writes: Option<Writes>| match writes {
            Some(Writes::Counter(owner, counter, change)) => {
                of_change(Stock { owner, counter }, self.usual_gain(change))
            }
            Some(Writes::Payment(Payment { from, to, amount })) => {
                of_change(to, self.usual(amount)) + of_change(from, -self.usual(amount))
            }
            Some(
                Writes::Legality
                | Writes::Duty
                | Writes::NextThrower
                | Writes::FurtherThrow
                | Writes::FurtherScores
                | Writes::UnspentScores
                | Writes::Round(_),
            )
            | None => 0.0,
        };
        rule.effects.iter().map(|effect| of_effect(effect.footprint().writes)).sum()
    }

    /// What a change adds to a counter whose value is not known.
    fn usual_gain(&self, change: Change) -> f64 {
        match change {
            Change::Add(number) => f64::from(number),
            Change::Double => 1.0,
            Change::Gain(amount) => self.usual(amount),
            Change::Lose(amount) => -self.usual(amount),
            Change::Set(_) | Change::SetTo(_) => 0.0,
        }
    }

    /// As at the start of the game, and at least 1.
    fn usual(&self, amount: AmountId) -> f64 {
        Context::of_turn(&self.start).value(self.rules.variant().amount(amount), &self.start).max(1).into()
    }

    /// The turns that a rule makes the opponent miss, less the player's own.
    fn turns_gained(&self, rule: &Rule) -> f64 {
        let to_miss = self.rules.variant().counter_for(Role::TurnsToMiss);
        let of_effect = |writes: Writes| match writes {
            Writes::Counter(Some(whose), counter, Change::Add(turns)) if Some(counter) == to_miss => {
                if whose == Whose::Mine { -turns } else { turns }
            }
            _ => 0,
        };
        rule.writes().map(of_effect).sum::<i32>().into()
    }

    fn of_win(&self, win: WinId, context: Context, occasion: Occasion<'_>) -> f64 {
        let win = self.rules.variant().win(win);
        self.likelihood(&win.conditions, context, occasion)
            * match win.winner {
                Some(Whose::Mine) => 1.0,
                Some(Whose::Opposing) => -1.0,
                None => 0.0,
            }
    }

    pub fn forecast(&self, from: Slot, path: Path<'_>, occasion: Occasion<'_>) -> Forecast {
        let slots = self.rules.slots();
        let me = slots.info(from).side;
        let mut forecast = Forecast { gain: 0.0, end: path.end(), extra_turns: 0.0 };
        let mut turns_gained = 0.0;
        for trigger in path.triggers().iter().filter(|trigger| trigger.victims.is_none()) {
            let context = Context { from, ..occasion.context(me, path.spot()) }.at(trigger.point);
            let rule = match trigger.clause {
                Clause::Rule(rule) => self.rules.variant().rule(rule),
                Clause::Win(win) => {
                    forecast.gain += self.of_win(win, context, occasion);
                    continue;
                }
            };
            let likelihood = self.likelihood(&rule.conditions, context, occasion);
            forecast.gain += likelihood * self.of_counters(rule);
            if likelihood > 0.5 {
                forecast.end = rule.fates().fold(forecast.end, |end, fate| slots.after_fate(end, fate).unwrap_or(end));
                if rule.writes().any(|writes| writes == Writes::NextThrower) {
                    forecast.extra_turns = 1.0;
                }
                turns_gained += self.turns_gained(rule);
            }
        }
        forecast.extra_turns += turns_gained;
        forecast.gain += self.of_shift(me, from, forecast.end);
        forecast
    }

    /// The heaviest of the rules and wins that the path sets off against `victim`.
    pub fn blow(&self, from: Slot, path: Path<'_>, victim: Slot, occasion: Occasion<'_>) -> Blow {
        let slots = self.rules.slots();
        let (attacker, target) = (slots.info(from), slots.info(victim));
        let mut blow = Blow { gain: 0.0, setback: None };
        if !path.is_ever_open(Some(victim)) {
            return blow;
        }
        let occasion = Occasion { victim: Some(victim), ..occasion };
        let context = Context { from, ..occasion.context(attacker.side, target.spot) };
        let at_the_end = path.triggers().iter().filter(|trigger| trigger.point.is_none());
        for trigger in at_the_end.filter(|it| it.victims.is_some_and(|kinds| kinds.includes(target.kind))) {
            let rule = match trigger.clause {
                Clause::Rule(rule) => self.rules.variant().rule(rule),
                Clause::Win(win) => {
                    blow.gain = blow.gain.max(self.of_win(win, context, occasion));
                    continue;
                }
            };
            let likelihood = self.likelihood(&rule.conditions, context, occasion);
            let setback = rule.moves().find_map(Moves::of_victim);
            let end = setback.map(|setback| slots.after_setback(victim, setback, attacker.spot));
            let gain = self.of_counters(rule) + end.map_or(0.0, |end| self.of_shift(attacker.side, victim, end));
            blow.gain = blow.gain.max(likelihood * gain);
            if blow.setback.is_none_or(|(_, sureness)| likelihood > sureness) {
                blow.setback = end.map(|end| (end, likelihood)).or(blow.setback);
            }
        }
        blow
    }
}
