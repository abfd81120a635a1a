//! The `do` or `may` of a rule.

use super::amount::amount;
use super::counting;
use super::cursor::{Cursor, Form};
use super::place::single_place;
use crate::variant::limits;
use crate::variant::model::{
    Bearing, Change, Effect, Jump, KindId, Kinds, PerSide, Point, Role, Side, Starter, Whose, Zone,
};

/// Where two forms fit the same words, the first counts.
pub fn effect(cursor: &mut Cursor<'_>) -> Option<Effect> {
    cursor.whole(&[&OF_PIECES[..], &counting::FORMS, &OF_THE_TURN].concat())
}

const OF_THE_TURN: [Form<Effect>; 10] = [
    |c| c.words("extra turn").map(|()| Effect::ExtraTurn),
    |c| c.words("end turn|end the turn").map(|()| Effect::EndTurn),
    |c| c.words("forbid the move|forbid move").map(|()| Effect::Forbid),
    |c| c.words("must").map(|()| Effect::Must),
    |c| c.words("count it").map(|()| Effect::Nothing),
    |c| c.words("throw again").map(|()| Effect::ThrowAgain),
    |c| c.words("repeat the scores").map(|()| Effect::RepeatScores),
    |c| c.words("miss|lose").and_then(|()| turns_missed(c, Whose::Mine)),
    |c| c.words("opponent misses|opponent loses").and_then(|()| turns_missed(c, Whose::Opposing)),
    |c| c.words("start a new round").and_then(|()| starter(c)).map(Effect::NewRound),
];

const OF_PIECES: [Form<Effect>; 15] = [
    |c| c.words("free a prisoner").map(|()| Effect::FreePrisoner(Kinds::Any)),
    |c| c.words("free").and_then(|()| c.name(&c.vocabulary.subjects)).map(Effect::FreePrisoner),
    |c| c.words("become").and_then(|()| c.name(&c.vocabulary.kinds)).map(Effect::Become),
    |c| c.words("return to hand").and_then(|()| as_kind(c)).map(|kind| Effect::Leave(Zone::Hand, kind)),
    |c| c.words("bear off").map(|()| Effect::Leave(Zone::Home, None)),
    |c| c.words("go to").and_then(|()| target(c)).map(|points| Effect::Jump(Jump::To(points))),
    |c| c.words("go back to where it began").map(|()| Effect::Jump(Jump::ToOrigin)),
    |c| c.words("go forward").and_then(|()| jump(c, Bearing::Forward)),
    |c| c.words("go back").and_then(|()| jump(c, Bearing::Back)),
    |c| c.words("go on").and_then(|()| jump(c, Bearing::Onward)),
    |c| c.words("send it to hand").and_then(|()| as_kind(c)).map(|kind| Effect::Capture(Zone::Hand, kind)),
    |c| {
        let PerSide([for_white, for_black]) = c.words("send it to").and_then(|()| target(c))?;
        Some(Effect::Send(Jump::To(PerSide([for_black, for_white]))))
    },
    |c| c.words("send it back").and_then(|()| steps(c)).map(|steps| Effect::Send(Jump::By(-steps))),
    |c| {
        c.words("take prisoner|take it prisoner")?;
        as_kind(c).map(|kind| Effect::Capture(Zone::Prison, kind))
    },
    |c| c.words("swap places").map(|()| Effect::Swap),
];

/// An optional `as KIND`.
fn as_kind(cursor: &mut Cursor<'_>) -> Option<Option<KindId>> {
    if cursor.maybe("as") { cursor.name(&cursor.vocabulary.kinds).map(Some) } else { Some(None) }
}

/// By the side that moves.
fn target(cursor: &mut Cursor<'_>) -> Option<PerSide<Point>> {
    let one_point = cursor.attempt(|c| {
        let [white, black] = single_place(c)?.points.0.map(|set| set.first().filter(|_| !set.has_several()));
        Some(PerSide([white?, black?]))
    });
    one_point.or_else(|| cursor.expect("a single point"))
}

const UNITS: [&str; 4] = ["steps", "step", "points", "point"];

fn steps(cursor: &mut Cursor<'_>) -> Option<i16> {
    let steps = cursor.attempt(|c| i16::try_from(c.number()?).ok().filter(|steps| (1..=128).contains(steps)));
    let steps = steps.or_else(|| cursor.expect("a number of steps from 1 to 128"))?;
    cursor.skip(&UNITS);
    Some(steps)
}

fn jump(cursor: &mut Cursor<'_>, bearing: Bearing) -> Option<Effect> {
    cursor.skip(&["by"]);
    let reckoned = cursor.attempt(|c| amount(c).filter(|it| !it.is_a_number()));
    let jump = match (reckoned, bearing) {
        (Some(amount), _) => Jump::Reckoned(bearing, cursor.register.amount(amount)),
        (None, Bearing::Forward) => Jump::By(steps(cursor)?),
        (None, Bearing::Back) => Jump::By(-steps(cursor)?),
        (None, Bearing::Onward) => {
            let steps = steps(cursor)?;
            Jump::Reckoned(bearing, cursor.register.amount(i32::from(steps).into()))
        }
    };
    cursor.skip(&UNITS);
    Some(Effect::Jump(jump))
}

fn turns_missed(cursor: &mut Cursor<'_>, whose: Whose) -> Option<Effect> {
    let is_within_limit = |turns: &i32| (1..=limits::TURNS_TO_MISS).contains(turns);
    let is_one = cursor.skip(&["a"]) || (cursor.skip(&["the"]) && cursor.skip(&["next"]));
    let turns = if is_one { Some(1) } else { cursor.attempt(|c| c.number().filter(is_within_limit)) };
    let turns = turns.or_else(|| cursor.expect("a number of turns up to 12"))?;
    if !cursor.skip(&["go", "goes", "turns"]) {
        cursor.words("turn")?;
    }
    Some(Effect::Counter(Some(whose), cursor.register.counter(Role::TurnsToMiss), Change::Add(turns)))
}

fn starter(cursor: &mut Cursor<'_>) -> Option<Starter> {
    cursor.skip(&[","]);
    let named = [
        ("with me first", Starter::Player(Whose::Mine)),
        ("with opponent first|with the opponent first", Starter::Player(Whose::Opposing)),
        ("with white first", Starter::Side(Side::White)),
        ("with black first", Starter::Side(Side::Black)),
    ];
    let found = named.into_iter().find(|(words, _)| cursor.maybe(words));
    Some(found.map_or(Starter::Player(Whose::Opposing), |(_, starter)| starter))
}
