//! The effects that change counters, and the rarer ones that change the turn.

use super::conditions::Context;
use crate::engine::compile::Rulebook;
use crate::engine::position::{Position, ScoreSet};
use crate::variant::model::{AmountId, Change, CounterId, Payment, Starter, Stock, Whose, Writes};

impl Rulebook {
    #[inline(always)]
    pub(super) fn count(
        &self,
        position: &mut Position,
        Stock { owner, counter }: Stock,
        change: Change,
        reckon: impl FnOnce(AmountId, &Position) -> i32,
    ) {
        let owner = owner.map(|whose| whose.side(position.mover));
        let value = change.applied_to(position.counter(owner, counter), |amount| reckon(amount, position));
        position.set_counter(owner, counter, value.clamp(0, self.variant.counter(counter).most));
    }

    pub(super) fn add_to(&self, position: &mut Position, owner: Option<Whose>, counter: CounterId, number: i32) {
        self.count(position, Stock { owner, counter }, Change::Add(number), |_, _| 0);
    }

    /// With no context, for a rule of the turn.
    #[cold]
    #[inline(never)]
    pub(super) fn write(&self, position: &mut Position, writes: Writes, context: Option<Context>) {
        let context = context.unwrap_or_else(|| Context::of_turn(position));
        match writes {
            Writes::Counter(owner, counter, change) => {
                self.count(position, Stock { owner, counter }, change, |it, now| self.reckon(it, now, context));
            }
            Writes::Payment(payment) => self.pay(position, payment, context),
            Writes::UnspentScores => position.turn.unspent = ScoreSet::EMPTY,
            Writes::Round(starter) => {
                position.turn.unspent = ScoreSet::EMPTY;
                position.turn.new_round = Some(match starter {
                    Starter::Player(whose) => whose.side(position.mover),
                    Starter::Side(side) => side,
                });
            }
            // These are never compiled to deeds.
            Writes::Legality | Writes::Duty | Writes::NextThrower | Writes::FurtherThrow | Writes::FurtherScores => {}
        }
    }

    fn pay(&self, position: &mut Position, Payment { from, to, amount }: Payment, context: Context) {
        let held = |stock: Stock| position.counter(stock.owner.map(|whose| whose.side(position.mover)), stock.counter);
        let room = self.variant.counter(to.counter).most - held(to);
        let paid = self.reckon(amount, position, context).clamp(0, held(from).min(room));
        self.add_to(position, from.owner, from.counter, -paid);
        self.add_to(position, to.owner, to.counter, paid);
    }
}
