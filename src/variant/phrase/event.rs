//! The `when` of a rule or a win.

use super::cursor::Cursor;
use super::place::place;
use super::throw;
use crate::variant::model::{Action, Event, Kinds, Place, ThrowTest};

const PASSES: &str = "passes over|passes";
const PASSES_OR_LANDS: &str = "lands on or passes over|lands on or passes|passes or lands on|passes over or lands on";

/// An event whose test of the throw has yet to be numbered.
pub enum Parsed {
    Event(Event),
    Throw(ThrowTest),
}

pub fn event(cursor: &mut Cursor<'_>) -> Option<Parsed> {
    cursor.whole(&[
        |c| {
            c.skip(&["my"]);
            let kinds = c.name(&c.vocabulary.subjects)?;
            Some(Parsed::Event(Event::Piece(kinds, action(c)?)))
        },
        |c| throw::word(c).and_then(|()| throw::test(c)).map(Parsed::Throw),
        |c| c.words("any throw").map(|()| Parsed::Event(Event::Throw(None))),
        |c| turn(c, "ends", Event::TurnEnds),
        |c| turn(c, "passes to me", Event::TurnPasses),
        |c| turn(c, "has no move", Event::NoMove),
    ])
}

fn turn(cursor: &mut Cursor<'_>, words: &'static str, event: Event) -> Option<Parsed> {
    cursor.skip(&["the", "a", "my"]);
    cursor.words("turn")?;
    cursor.words(words).map(|()| Parsed::Event(event))
}

fn action(cursor: &mut Cursor<'_>) -> Option<Action> {
    cursor.whole(&[
        |c| c.words("lands on").and_then(|()| opposing(c, Action::LandsOnOpposing)),
        |c| c.words(PASSES_OR_LANDS).and_then(|()| place(c)).map(Action::PassesOrLands),
        |c| c.words("lands on").and_then(|()| place(c)).map(Action::Lands),
        |c| c.words("lands").map(|()| Action::Lands(Place::anywhere())),
        |c| c.words(PASSES).and_then(|()| place(c)).map(Action::Passes),
        |c| c.words("leaves").and_then(|()| place(c)).map(Action::Leaves),
        |c| c.words("enters").map(|()| Action::Enters),
        |c| c.words("moves").map(|()| Action::Moves),
        |c| c.words("makes a lap").map(|()| Action::Laps),
        |c| c.words("bears off").map(|()| Action::BearsOff),
        |c| c.words("takes").and_then(|()| c.name(&c.vocabulary.branches)).map(Action::Takes),
        |c| c.words("becomes").and_then(|()| c.name(&c.vocabulary.kinds)).map(Action::Becomes),
        |c| c.words(PASSES).and_then(|()| opposing(c, Action::PassesOpposing)),
        |c| c.words(PASSES_OR_LANDS).and_then(|()| opposing(c, Action::PassesOrLandsOnOpposing)),
        |c| c.words("overshoots").map(|()| Action::Overshoots),
    ])
}

/// What follows a verb such as `lands on`.
fn opposing(cursor: &mut Cursor<'_>, action: fn(Kinds, Place) -> Action) -> Option<Action> {
    cursor.skip(&["a", "an", "the"]);
    cursor.words("opposing")?;
    let victims = cursor.name(&cursor.vocabulary.subjects)?;
    Some(action(victims, if cursor.maybe("on") { place(cursor)? } else { Place::anywhere() }))
}
