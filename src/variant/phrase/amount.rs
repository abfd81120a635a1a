//! Numbers, the things that can be counted, and sums of them.

use super::cursor::{Cursor, Form};
use super::place::{owner, place};
use crate::variant::model::{Kinds, Location, Quantity, Relation, Role, Term, Whose, Zone};

pub fn amount(cursor: &mut Cursor<'_>) -> Option<Quantity> {
    let mut terms = vec![Term { is_subtracted: false, factors: product(cursor)? }];
    while let Some(term) = cursor.attempt(further_term) {
        terms.push(term);
    }
    match terms.as_slice() {
        [Term { factors, .. }] if factors.len() == 1 => factors.first().cloned(),
        _ => Some(Quantity::Sum(terms)),
    }
}

fn further_term(cursor: &mut Cursor<'_>) -> Option<Term> {
    let is_subtracted = cursor.skip(&["minus", "-"]);
    if !is_subtracted && !cursor.skip(&["plus", "+"]) {
        return None;
    }
    Some(Term { is_subtracted, factors: product(cursor)? })
}

fn product(cursor: &mut Cursor<'_>) -> Option<Vec<Quantity>> {
    let doubled: Form<Vec<Quantity>> =
        |c| c.skip(&["twice"]).then_some(()).and_then(|()| Some(vec![Quantity::Number(2), factor(c)?]));
    let mut factors = cursor.longest(&[|c| Some(vec![factor(c)?]), doubled])?;
    while let Some(more) = cursor.attempt(|c| c.skip(&["times", "*", "×"]).then(|| factor(c))?) {
        factors.push(more);
    }
    Some(factors)
}

/// The file's own names come before the language's words, so that none of those can shadow them.
fn factor(cursor: &mut Cursor<'_>) -> Option<Quantity> {
    let named: Form<Quantity> = |c| c.first(&NAMED);
    let played: Form<Quantity> = |c| {
        let role = if c.maybe("turns played") {
            Role::TurnsPlayed
        } else {
            c.words("rounds played").map(|()| Role::RoundsPlayed)?
        };
        Some(Quantity::Counter(None, c.register.counter(role)))
    };
    cursor.attempt(Cursor::signed_number).map(Quantity::Number).or_else(|| cursor.longest(&[named, played]))
}

/// For the left of a comparison, where a name that looks like a number is still that name.
pub fn named(cursor: &mut Cursor<'_>) -> Option<Quantity> {
    cursor.first(&NAMED)
}

const NAMED: [Form<Quantity>; 6] = [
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

fn location(cursor: &mut Cursor<'_>) -> Option<Location> {
    let named = [
        ("on the board|on board", Location::In(Zone::Board)),
        ("in hand", Location::In(Zone::Hand)),
        ("home|borne off", Location::In(Zone::Home)),
        ("in play", Location::InPlay),
        ("there", Location::There),
        ("next to there", Location::Around(Relation::NextTo)),
        ("on or next to there", Location::Around(Relation::OnOrNextTo)),
        ("behind", Location::Around(Relation::Behind)),
        ("ahead", Location::Around(Relation::Ahead)),
        ("within reach", Location::Around(Relation::WithinReach)),
    ];
    match named.into_iter().find(|(words, _)| cursor.maybe(words)) {
        Some((_, location)) => Some(location),
        None if cursor.maybe("on") => place(cursor).map(Location::On),
        None => Some(Location::InPlay),
    }
}
