//! The `when` of a rule or a win.

use super::cursor::Cursor;
use super::throw;
use crate::variant::model::{Action, Event, Kinds, PerSide, Place, PointSet, ThrowTest, Whose};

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
        |c| {
            c.words("lands on")?;
            c.skip(&["a", "an", "the"]);
            c.words("opposing")?;
            let victims: Kinds = c.name(&c.vocabulary.subjects)?;
            Some(Action::LandsOnOpposing(victims, if c.maybe("on") { place(c)? } else { Place::anywhere() }))
        },
        |c| {
            c.words("lands on or passes over|lands on or passes|passes or lands on|passes over or lands on")
                .and_then(|()| place(c))
                .map(Action::PassesOrLands)
        },
        |c| c.words("lands on").and_then(|()| place(c)).map(Action::Lands),
        |c| c.words("lands").map(|()| Action::Lands(Place::anywhere())),
        |c| c.words("passes over|passes").and_then(|()| place(c)).map(Action::Passes),
        |c| c.words("leaves").and_then(|()| place(c)).map(Action::Leaves),
        |c| c.words("enters").map(|()| Action::Enters),
        |c| c.words("moves").map(|()| Action::Moves),
        |c| c.words("makes a lap").map(|()| Action::Laps),
        |c| c.words("bears off").map(|()| Action::BearsOff),
        |c| c.words("takes").and_then(|()| c.name(&c.vocabulary.branches)).map(Action::Takes),
        |c| c.words("becomes").and_then(|()| c.name(&c.vocabulary.kinds)).map(Action::Becomes),
    ])
}

pub fn owner(cursor: &mut Cursor<'_>) -> Option<Whose> {
    if cursor.maybe("my") { Some(Whose::Mine) } else { cursor.words("opposing").map(|()| Whose::Opposing) }
}

/// Points, areas or marks, with `or` between them.
pub fn place(cursor: &mut Cursor<'_>) -> Option<Place> {
    if cursor.maybe("any point") {
        return Some(Place::anywhere());
    }
    let mut place = single_place(cursor)?;
    while let Some(more) = cursor.attempt(|c| c.words(", or|or|,").and_then(|()| single_place(c))) {
        place.name = format!("{} or {}", place.name, more.name);
        place.points = PerSide::from_fn(|side| place.points[side] | more.points[side]);
    }
    Some(place)
}

/// With no owner named, an area that differs between the sides is both sides' points together.
pub fn single_place(cursor: &mut Cursor<'_>) -> Option<Place> {
    let unowned = cursor.attempt(|c| c.name(&c.vocabulary.places)).map(|(name, points)| {
        let both: PointSet = points.0[0] | points.0[1];
        Place { name, points: PerSide([both; 2]) }
    });
    unowned.or_else(|| {
        cursor.attempt(|c| {
            let whose = owner(c)?;
            let (name, points) = c.name(&c.vocabulary.places)?;
            let name = if whose == Whose::Mine {
                format!("the player's own {name}")
            } else {
                format!("the opponent's {name}")
            };
            Some(Place { name, points: PerSide::from_fn(|side| points[whose.side(side)]) })
        })
    })
}
