//! Players and places, as phrases name them.

use super::cursor::Cursor;
use crate::variant::model::{PerSide, Place, PointSet, Whose};
use crate::variant::name::{run_of_names, tokens};

pub fn owner(cursor: &mut Cursor<'_>) -> Option<Whose> {
    if cursor.maybe("my") { Some(Whose::Mine) } else { cursor.words("opposing").map(|()| Whose::Opposing) }
}

/// Points, areas or marks, with `or` between them.
pub fn place(cursor: &mut Cursor<'_>) -> Option<Place> {
    if cursor.maybe("any point") {
        return Some(Place::anywhere());
    }
    let mut place = place_or_run(cursor)?;
    while let Some(more) = cursor.attempt(|c| c.words(", or|or|,").and_then(|()| place_or_run(c))) {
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

fn place_or_run(cursor: &mut Cursor<'_>) -> Option<Place> {
    let first = single_place(cursor)?;
    if !cursor.dots() {
        return Some(first);
    }
    let run = cursor.attempt(|c| {
        let last = single_place(c)?;
        let point_named = |name: &String| {
            let words = tokens(name);
            let (length, (_, points)) = c.vocabulary.places.longest(&words)?;
            (length == words.len()).then_some(points.0[0] | points.0[1])
        };
        let names = run_of_names(&first.name, &last.name)?;
        let points = names.iter().try_fold(PointSet::EMPTY, |all, name| Some(all | point_named(name)?))?;
        Some(Place { name: format!("{} to {}", first.name, last.name), points: PerSide([points; 2]) })
    });
    run.or_else(|| cursor.expect("the last of a run of the board's points, as in 1..6 or w1..w4"))
}
