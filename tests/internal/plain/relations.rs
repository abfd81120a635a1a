//! Which points are `next to` another, and which are `behind` or `ahead` of a move.

use super::conditions::Spending;
use crate::variant::model::{Point, Side, TrackEnd, Variant};

pub fn are_next_to_each_other(variant: &Variant, one: Point, other: Point) -> bool {
    let is_the_pair = |pair: &[Point]| pair == [one, other] || pair == [other, one];
    let follow_on = |points: &[Point]| points.windows(2).any(is_the_pair);
    let are_its_ends = |points: &[Point]| is_the_pair(&[points[0], points[points.len() - 1]]);
    let on_a_track = variant.kinds.iter().filter_map(|kind| kind.track()).any(|track| {
        let laps = track.at_end == TrackEnd::Laps;
        track.points.0.iter().any(|points| follow_on(points) || (laps && are_its_ends(points)))
    });
    let on_a_branch = variant.branches.iter().flat_map(|branch| &branch.points.0).any(|points| follow_on(points));
    one != other && (variant.board.neighbours(one).contains(other) || on_a_track || on_a_branch)
}

pub fn is_behind(variant: &Variant, me: Side, spending: Spending, point: Point) -> bool {
    Some(point) != spending.from && track_before_and_after(variant, me, spending).0.contains(&point)
}

pub fn is_ahead(variant: &Variant, me: Side, spending: Spending, point: Point) -> bool {
    Some(point) != spending.from && track_before_and_after(variant, me, spending).1.contains(&point)
}

fn track_before_and_after(variant: &Variant, me: Side, spending: Spending) -> (&[Point], &[Point]) {
    let track: &[Point] = variant.kind(spending.kind).track().map_or(&[], |track| &track.points[me]);
    match (spending.from, spending.place_on_track) {
        (None, _) => (&[], track),
        (Some(_), Some(place)) => (&track[..place], &track[place + 1..]),
        (Some(_), None) => (&[], &[]),
    }
}
