//! The `if` of a rule or a win.

use super::cursor::Cursor;
use super::event::{owner, place};
use super::throw;
use crate::variant::model::{Comparison, Kinds, Location, Quantity, Test, ThrowTest, Whose, Zone};

/// A test whose test of the throw has yet to be numbered.
pub enum Parsed {
    Test(Test),
    Throw(ThrowTest, bool),
}

/// Tests with `or` between them.
pub fn condition(cursor: &mut Cursor<'_>) -> Option<Vec<Parsed>> {
    let mut tests = vec![test(cursor)?];
    while cursor.maybe("or") {
        tests.push(test(cursor)?);
    }
    cursor.end().map(|()| tests)
}

fn test(cursor: &mut Cursor<'_>) -> Option<Parsed> {
    let forms: [super::cursor::Form<Parsed>; 4] = [
        |c| {
            let left = quantity(c)?;
            let says_is = c.peek().is_some_and(|word| ["is", "are"].contains(&word));
            c.skip(&["is", "are"]);
            let comparison = c.comparison().or(says_is.then_some(Comparison::Equal))?;
            let right = c.number().map(Quantity::Number).or_else(|| quantity(c))?;
            Some(Parsed::Test(Test::Compare(left, comparison, right)))
        },
        |c| {
            throw::word(c)
                .and_then(|()| c.words("is not"))
                .and_then(|()| throw::named_or_scores(c))
                .map(|test| Parsed::Throw(test, false))
        },
        |c| throw::word(c).and_then(|()| throw::test(c)).map(|test| Parsed::Throw(test, true)),
        |c| {
            c.skip(&["the"]);
            c.words("point is")?;
            let wanted = !c.maybe("not");
            Some(Parsed::Test(Test::PointIs { place: place(c)?, wanted }))
        },
    ];
    forms.iter().find_map(|form| cursor.attempt(form))
}

fn quantity(cursor: &mut Cursor<'_>) -> Option<Quantity> {
    let forms: [super::cursor::Form<Quantity>; 6] = [
        |c| Some(Quantity::Counter(Some(owner(c)?), c.name(&c.vocabulary.own_counters)?)),
        |c| {
            // A player's prisoners are the opponent's pieces.
            let captives = if owner(c)? == Whose::Mine { Whose::Opposing } else { Whose::Mine };
            c.words("prisoners").map(|()| Quantity::Pieces(Some(captives), Kinds::Any, Location::In(Zone::Prison)))
        },
        |c| Some(Quantity::Pieces(owner(c), c.name(&c.vocabulary.subjects)?, location(c)?)),
        |c| c.name(&c.vocabulary.shared_counters).map(|counter| Quantity::Counter(None, counter)),
        |c| c.words("scores left").map(|()| Quantity::ScoresLeft),
        |c| {
            c.skip(&["the"]);
            c.words("score").map(|()| Quantity::Score)
        },
    ];
    forms.iter().find_map(|form| cursor.attempt(form))
}

fn location(cursor: &mut Cursor<'_>) -> Option<Location> {
    let named = [
        ("on the board|on board", Location::In(Zone::Board)),
        ("in hand", Location::In(Zone::Hand)),
        ("home|borne off", Location::In(Zone::Home)),
        ("in play", Location::InPlay),
        ("there", Location::There),
    ];
    match named.into_iter().find(|(words, _)| cursor.maybe(words)) {
        Some((_, location)) => Some(location),
        None if cursor.maybe("on") => place(cursor).map(Location::On),
        None => Some(Location::InPlay),
    }
}
