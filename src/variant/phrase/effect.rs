//! The `do` or `may` of a rule.

use super::cursor::Cursor;
use super::event::{owner, single_place};
use crate::variant::model::{Change, CounterId, Effect, Jump, KindId, Kinds, PerSide, Whose, Zone};

pub fn effect(cursor: &mut Cursor<'_>) -> Option<Effect> {
    cursor.whole(&[
        |c| c.words("extra turn").map(|()| Effect::ExtraTurn),
        |c| c.words("end turn|end the turn").map(|()| Effect::EndTurn),
        |c| c.words("forbid the move|forbid move").map(|()| Effect::Forbid),
        |c| c.words("count it").map(|()| Effect::Nothing),
        |c| c.words("free a prisoner").map(|()| Effect::FreePrisoner(Kinds::Any)),
        |c| c.words("free").and_then(|()| c.name(&c.vocabulary.subjects)).map(Effect::FreePrisoner),
        |c| c.words("become").and_then(|()| c.name(&c.vocabulary.kinds)).map(Effect::Become),
        |c| c.words("return to hand").and_then(|()| as_kind(c)).map(|kind| Effect::Leave(Zone::Hand, kind)),
        |c| c.words("bear off").map(|()| Effect::Leave(Zone::Home, None)),
        |c| c.words("go to").and_then(|()| target(c)).map(Effect::Jump),
        |c| c.words("go forward").and_then(|()| steps(c)).map(|steps| Effect::Jump(Jump::By(steps))),
        |c| c.words("go back").and_then(|()| steps(c)).map(|steps| Effect::Jump(Jump::By(-steps))),
        |c| c.words("send it to hand").and_then(|()| as_kind(c)).map(|kind| Effect::Capture(Zone::Hand, kind)),
        |c| {
            c.words("take prisoner|take it prisoner")
                .and_then(|()| as_kind(c))
                .map(|kind| Effect::Capture(Zone::Prison, kind))
        },
        |c| c.words("swap places").map(|()| Effect::Swap),
        |c| c.words("gain").and_then(|()| earn(c, Whose::Mine, 1)),
        |c| c.words("lose").and_then(|()| earn(c, Whose::Mine, -1)),
        |c| c.words("opponent gains").and_then(|()| earn(c, Whose::Opposing, 1)),
        |c| c.words("opponent loses").and_then(|()| earn(c, Whose::Opposing, -1)),
        |c| c.words("add").and_then(|()| shift(c, "to", 1)),
        |c| c.words("take").and_then(|()| shift(c, "from", -1)),
        |c| {
            c.words("set")?;
            let (whose, counter) = counter(c)?;
            c.words("to")?;
            Some(Effect::Counter(whose, counter, Change::Set(c.number()?)))
        },
        |c| {
            c.words("double")
                .and_then(|()| counter(c))
                .map(|(whose, counter)| Effect::Counter(whose, counter, Change::Double))
        },
    ])
}

/// An optional `as KIND`.
fn as_kind(cursor: &mut Cursor<'_>) -> Option<Option<KindId>> {
    if cursor.maybe("as") { cursor.name(&cursor.vocabulary.kinds).map(Some) } else { Some(None) }
}

fn target(cursor: &mut Cursor<'_>) -> Option<Jump> {
    let one_point = cursor.attempt(|c| {
        let [white, black] = single_place(c)?.points.0.map(|set| set.iter().next().filter(|_| set.iter().count() == 1));
        Some(Jump::To(PerSide([white?, black?])))
    });
    one_point.or_else(|| cursor.expect("a single point"))
}

fn steps(cursor: &mut Cursor<'_>) -> Option<i16> {
    let steps = cursor.attempt(|c| i16::try_from(c.number()?).ok().filter(|steps| (1..=128).contains(steps)));
    let steps = steps.or_else(|| cursor.expect("a number of steps from 1 to 128"))?;
    cursor.skip(&["steps", "step", "points", "point"]);
    Some(steps)
}

fn counter(cursor: &mut Cursor<'_>) -> Option<(Option<Whose>, CounterId)> {
    let own = cursor.attempt(|c| Some((Some(owner(c)?), c.name(&c.vocabulary.own_counters)?)));
    own.or_else(|| Some((None, cursor.name(&cursor.vocabulary.shared_counters)?)))
}

fn earn(cursor: &mut Cursor<'_>, whose: Whose, sign: i32) -> Option<Effect> {
    let amount = if cursor.peek().is_some_and(|word| ["a", "an"].contains(&word)) { 1 } else { cursor.number()? };
    Some(Effect::Counter(Some(whose), cursor.name(&cursor.vocabulary.own_counters)?, Change::Add(sign * amount)))
}

fn shift(cursor: &mut Cursor<'_>, preposition: &'static str, sign: i32) -> Option<Effect> {
    let amount = cursor.number()?;
    cursor.words(preposition)?;
    let (whose, counter) = counter(cursor)?;
    Some(Effect::Counter(whose, counter, Change::Add(sign * amount)))
}
