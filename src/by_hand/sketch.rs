//! A position, for a terminal.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use crate::report::figures::board::BoardView;
use crate::report::transcript::{Placed, Snapshot};
use crate::report::words::listed;
use crate::variant::model::{Point, Side, Variant};

const COLUMNS: f64 = 66.0;
const MOST_ROWS: f64 = 20.0;
/// A letter is about this many times as high as it is wide.
const TALLNESS: f64 = 2.2;

fn standing_on<'a>(position: &'a Snapshot, name: &'a str, side: Side) -> BTreeMap<&'a str, usize> {
    let is_there = |piece: &&Placed| piece.side == side.name() && piece.point.as_deref() == Some(name);
    let mut counts = BTreeMap::new();
    position.pieces.iter().filter(is_there).for_each(|piece| *counts.entry(piece.kind.as_str()).or_default() += 1);
    counts
}

/// A line for each side's pieces on the board, and one for all else.
pub fn in_words(variant: &Variant, position: &Snapshot) -> Vec<String> {
    let plural = |name: &str| variant.kinds.iter().find(|kind| kind.label.name == name).map_or("", |kind| &kind.plural);
    let of_side = |side: Side| {
        let of_point = |&point: &Point| {
            let name = variant.board.name(point);
            standing_on(position, name, side).into_iter().map(move |(kind, count)| match count {
                1 => format!("{kind} on {name}"),
                _ => format!("{count} {} on {name}", plural(kind)),
            })
        };
        let heaps: Vec<String> = variant.board.as_listed.iter().flat_map(of_point).collect();
        format!(
            "{}: {}.",
            side.title(),
            if heaps.is_empty() { "nothing on the board".into() } else { listed(&heaps, "and") }
        )
    };
    let others = Some(position.off_the_board()).filter(|lines| !lines.is_empty()).map(|lines| lines.join(". ") + ".");
    Side::BOTH.map(of_side).into_iter().chain(others).collect()
}

/// Each point's name where it lies, as in `7[W2]` for two white pieces on 7. `None` if a line would be too long.
pub fn drawn(variant: &Variant, position: &Snapshot) -> Option<Vec<String>> {
    let places = BoardView::new(variant).places;
    let reach = |of: fn(&(f64, f64)) -> f64| {
        (places.iter().map(of).fold(f64::MAX, f64::min), places.iter().map(of).fold(0.0, f64::max))
    };
    let ((left, right), (top, bottom)) = (reach(|place| place.0), reach(|place| place.1));
    let across = COLUMNS / (right - left).max(1.0);
    let down = (across / TALLNESS).min(MOST_ROWS / (bottom - top).max(1.0));
    let mut cells: Vec<(usize, usize, Point)> = variant
        .board
        .all_points()
        .map(|point| {
            let (x, y) = places[point.index()];
            (((y - top) * down).round() as usize, ((x - left) * across).round() as usize, point)
        })
        .collect();
    cells.sort_unstable();
    let mut lines = vec![String::new(); cells.last()?.0 + 1];
    for (row, column, point) in cells {
        let gap = (column + 2).saturating_sub(lines[row].width()).max(1);
        lines[row] += &format!("{}{}", " ".repeat(gap), label(variant, position, point));
    }
    lines.iter().all(|line| line.width() <= 80).then_some(lines)
}

fn label(variant: &Variant, position: &Snapshot, point: Point) -> String {
    let (name, usual) = (variant.board.name(point), variant.kinds.iter().max_by_key(|kind| kind.count));
    let heap = |side: Side, (kind, count): (&str, usize)| {
        let initial = kind.chars().take(usize::from(usual.is_some_and(|usual| usual.label.name != kind)));
        format!(
            "{}{}{}",
            &side.title()[..1],
            String::from_iter(initial),
            if count > 1 { count.to_string() } else { String::new() }
        )
    };
    let heaps = Side::BOTH
        .into_iter()
        .flat_map(|side| standing_on(position, name, side).into_iter().map(move |it| heap(side, it)));
    match heaps.collect::<Vec<_>>().join(" ") {
        nothing if nothing.is_empty() => name.into(),
        heaps => format!("{name}[{heaps}]"),
    }
}
