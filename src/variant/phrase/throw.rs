//! Tests of a throw, such as `is 1-1 or 4-4` and `shows 5 flat`.

use super::cursor::Cursor;
use crate::variant::limits;
use crate::variant::model::{Comparison, Lots, Pattern, Score, ThrowMark, ThrowTest, read_stick_letters};

pub fn word(cursor: &mut Cursor<'_>) -> Option<()> {
    cursor.skip(&["the", "a", "my"]);
    cursor.words("throw")
}

pub fn test(cursor: &mut Cursor<'_>) -> Option<ThrowTest> {
    let verbs: [(&'static str, super::cursor::Form<ThrowMark>); 4] =
        [("is", is), ("shows", shows), ("has", has), ("totals", totals)];
    let (_, mark) = verbs.into_iter().find(|(verb, _)| cursor.maybe(verb))?;
    alternatives(cursor, mark)
}

/// What follows `throw is not`.
pub fn named_or_scores(cursor: &mut Cursor<'_>) -> Option<ThrowTest> {
    alternatives(cursor, is)
}

fn alternatives(cursor: &mut Cursor<'_>, mark: super::cursor::Form<ThrowMark>) -> Option<ThrowTest> {
    let mut marks = mark_or_run(cursor, mark)?;
    while let Some(more) = cursor.attempt(|c| c.words(", or|or|,").and_then(|()| mark_or_run(c, mark))) {
        marks.extend(more);
        if marks.len() > limits::PHRASES_IN_A_LIST {
            return cursor.expect("the end of the phrase, since the limit is 16 throws in one");
        }
    }
    Some(ThrowTest(marks))
}

/// A run, such as `1..3`, counts as its throws.
fn mark_or_run(cursor: &mut Cursor<'_>, mark: super::cursor::Form<ThrowMark>) -> Option<Vec<ThrowMark>> {
    let first = mark(cursor)?;
    let (low, with): (i32, fn(Score) -> ThrowMark) = match &first {
        ThrowMark::Scores(scores) if scores.len() == 1 => (scores[0].into(), |score| ThrowMark::Scores(vec![score])),
        ThrowMark::Has(score) => ((*score).into(), ThrowMark::Has),
        ThrowMark::Totals(Comparison::Equal, total) => (*total, |it| ThrowMark::Totals(Comparison::Equal, it.into())),
        _ => return Some(vec![first]),
    };
    if !cursor.dots() {
        return Some(vec![first]);
    }
    let run = cursor.attempt(|c| {
        let run = Score::try_from(low).ok()?..=score(c)?;
        (1..=limits::PHRASES_IN_A_LIST).contains(&run.len()).then(|| run.map(with).collect())
    });
    run.or_else(|| cursor.expect("the higher end of a run of at most 16 scores"))
}

fn score(cursor: &mut Cursor<'_>) -> Option<Score> {
    let is_within_limit = |score: &Score| (-limits::SCORE..=limits::SCORE).contains(score);
    let score = cursor.attempt(|c| Score::try_from(c.signed_number()?).ok().filter(is_within_limit));
    score.or_else(|| cursor.expect("a score from -64 to 64"))
}

fn is(cursor: &mut Cursor<'_>) -> Option<ThrowMark> {
    let named = cursor.name(&cursor.vocabulary.throws);
    named.or_else(|| cursor.words("a double|double").map(|()| ThrowMark::Double)).or_else(|| pattern(cursor)).or_else(
        || {
            let mut scores = vec![score(cursor)?];
            for _ in 1..cursor.throw?.scores_in_all() {
                cursor.skip(&["-", "and"]);
                if cursor.peek().is_none() {
                    return cursor.expect(
                        "the throw's other scores, as in `throw is 4-4`; for any throw with a 4, write `throw has a 4`",
                    );
                }
                scores.push(score(cursor)?);
            }
            scores.sort_unstable();
            Some(ThrowMark::Scores(scores))
        },
    )
}

fn pattern(cursor: &mut Cursor<'_>) -> Option<ThrowMark> {
    let sticks = cursor.throw.filter(|throw| throw.lots == Lots::Sticks)?.lots_in_all();
    let number = read_stick_letters(cursor.peek()?, sticks)?;
    cursor.advance();
    Some(ThrowMark::Pattern(Pattern::at(number)))
}

fn shows(cursor: &mut Cursor<'_>) -> Option<ThrowMark> {
    let counted = cursor.attempt(|c| {
        let comparison = c.attempt(Cursor::comparison).unwrap_or(Comparison::Equal);
        let count = c.number()?;
        Some(ThrowMark::Shows { comparison, count, face: c.name(&c.vocabulary.faces)? })
    });
    let any = |cursor: &mut Cursor<'_>| {
        Some(ThrowMark::Shows {
            face: cursor.name(&cursor.vocabulary.faces)?,
            comparison: Comparison::AtLeast,
            count: 1,
        })
    };
    counted.or_else(|| pattern(cursor)).or_else(|| any(cursor))
}

fn has(cursor: &mut Cursor<'_>) -> Option<ThrowMark> {
    cursor.skip(&["a", "an"]);
    score(cursor).map(ThrowMark::Has)
}

fn totals(cursor: &mut Cursor<'_>) -> Option<ThrowMark> {
    let comparison = cursor.attempt(Cursor::comparison).unwrap_or(Comparison::Equal);
    Some(ThrowMark::Totals(comparison, cursor.signed_number()?))
}
