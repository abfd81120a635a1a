//! The `if` of a rule or a win.

use super::amount::{amount, named};
use super::cursor::{Cursor, Form};
use super::place::place;
use super::throw;
use crate::variant::model::{Comparison, Quantity, Test, ThrowTest};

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
    cursor.first(&[
        |c| comparison(c, named),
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
        |c| of_the_move(c).map(Parsed::Test),
        |c| comparison(c, amount),
    ])
}

fn comparison(cursor: &mut Cursor<'_>, left: Form<Quantity>) -> Option<Parsed> {
    let left = left(cursor)?;
    let says_is = cursor.skip(&["is", "are"]);
    let comparison = cursor.comparison().or(says_is.then_some(Comparison::Equal))?;
    Some(Parsed::Test(Test::Compare(left, comparison, amount(cursor)?)))
}

fn of_the_move(cursor: &mut Cursor<'_>) -> Option<Test> {
    let score_is = |comparison| Some(Test::Compare(Quantity::Score, comparison, Quantity::Number(0)));
    cursor.skip(&["the"]);
    cursor.words("move is")?;
    if cursor.maybe("forward") || cursor.skip(&["forwards"]) {
        return score_is(Comparison::More);
    }
    if cursor.maybe("backward") || cursor.skip(&["backwards"]) {
        return score_is(Comparison::Less);
    }
    let wanted = !cursor.maybe("not");
    cursor.words("from")?;
    Some(Test::MoveIsFrom { place: place(cursor)?, wanted })
}
