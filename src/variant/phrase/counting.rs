//! The effects that change counters.

use super::amount::amount;
use super::cursor::{Cursor, Form};
use super::place::owner;
use crate::variant::model::{AmountId, Change, CounterId, Effect, Payment, Quantity, Stock, Whose};

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
}

pub const FORMS: [Form<Effect>; 11] = [
    |c| c.words("gain").and_then(|()| earn(c, Whose::Mine, Direction::Up)),
    |c| c.words("lose").and_then(|()| earn(c, Whose::Mine, Direction::Down)),
    |c| c.words("opponent gains").and_then(|()| earn(c, Whose::Opposing, Direction::Up)),
    |c| c.words("opponent loses").and_then(|()| earn(c, Whose::Opposing, Direction::Down)),
    |c| c.words("add").and_then(|()| shift(c, "to", Direction::Up)),
    |c| c.words("take").and_then(|()| shift(c, "from", Direction::Down)),
    |c| c.words("set").and_then(|()| set(c)),
    |c| c.words("double").and_then(|()| stock(c)).map(|it| Effect::Counter(it.owner, it.counter, Change::Double)),
    |c| c.words("pay").and_then(|()| pay(c, Whose::Mine, Whose::Opposing)),
    |c| c.words("opponent pays").and_then(|()| pay(c, Whose::Opposing, Whose::Mine)),
    |c| c.words("take").and_then(|()| draw(c)),
];

fn stock(cursor: &mut Cursor<'_>) -> Option<Stock> {
    let own = cursor.attempt(|c| Some(Stock { owner: Some(owner(c)?), counter: c.name(&c.vocabulary.own_counters)? }));
    own.or_else(|| shared(cursor))
}

fn shared(cursor: &mut Cursor<'_>) -> Option<Stock> {
    Some(Stock { owner: None, counter: cursor.name(&cursor.vocabulary.shared_counters)? })
}

/// As in `a tally`, `2 tallies` and `the stake in tallies`.
fn so_many(cursor: &mut Cursor<'_>) -> Option<(Quantity, CounterId)> {
    cursor.longest(&[
        |c| {
            let number = if c.peek().is_some_and(|word| ["a", "an"].contains(&word)) { 1 } else { c.number()? };
            Some((number.into(), c.name(&c.vocabulary.own_counters)?))
        },
        |c| {
            let amount = amount(c)?;
            c.skip(&["in"]);
            Some((amount, c.name(&c.vocabulary.own_counters)?))
        },
    ])
}

fn change_by(cursor: &mut Cursor<'_>, amount: Quantity, direction: Direction) -> Change {
    match (amount, direction) {
        (Quantity::Number(number), Direction::Up) => Change::Add(number),
        (Quantity::Number(number), Direction::Down) => Change::Add(-number),
        (amount, Direction::Up) => Change::Gain(cursor.register.amount(amount)),
        (amount, Direction::Down) => Change::Lose(cursor.register.amount(amount)),
    }
}

fn earn(cursor: &mut Cursor<'_>, whose: Whose, direction: Direction) -> Option<Effect> {
    let (amount, counter) = so_many(cursor)?;
    Some(Effect::Counter(Some(whose), counter, change_by(cursor, amount, direction)))
}

fn shift(cursor: &mut Cursor<'_>, preposition: &'static str, direction: Direction) -> Option<Effect> {
    let amount = amount(cursor)?;
    cursor.words(preposition)?;
    let Stock { owner, counter } = stock(cursor)?;
    Some(Effect::Counter(owner, counter, change_by(cursor, amount, direction)))
}

fn set(cursor: &mut Cursor<'_>) -> Option<Effect> {
    let Stock { owner, counter } = stock(cursor)?;
    cursor.words("to")?;
    let change = match amount(cursor)? {
        Quantity::Number(number) => Change::Set(number),
        amount => Change::SetTo(cursor.register.amount(amount)),
    };
    Some(Effect::Counter(owner, counter, change))
}

fn payment_of(cursor: &mut Cursor<'_>) -> Option<(AmountId, CounterId)> {
    let (amount, counter) = so_many(cursor)?;
    Some((cursor.register.amount(amount), counter))
}

fn pay(cursor: &mut Cursor<'_>, payer: Whose, other: Whose) -> Option<Effect> {
    let (amount, counter) = payment_of(cursor)?;
    let pot = cursor.attempt(|c| c.words("to").and_then(|()| shared(c)));
    if pot.is_none() {
        cursor.maybe(if other == Whose::Mine { "to me" } else { "to opponent|to the opponent" });
    }
    let to = pot.unwrap_or(Stock { owner: Some(other), counter });
    Some(Effect::Pay(Payment { from: Stock { owner: Some(payer), counter }, to, amount }))
}

fn draw(cursor: &mut Cursor<'_>) -> Option<Effect> {
    let (amount, counter) = payment_of(cursor)?;
    cursor.words("from")?;
    Some(Effect::Pay(Payment { from: shared(cursor)?, to: Stock { owner: Some(Whose::Mine), counter }, amount }))
}
