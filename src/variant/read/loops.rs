//! Finds rules that can set each other off for ever.

use std::collections::HashMap;

use crate::variant::diagnostic::Faults;
use crate::variant::model::{Action, Effect, Event, Jump, Kinds, Point, PointSet, Rule, Side, Variant};

/// A rule, fired by a piece on a point.
type Firing = (usize, Point);

/// For each length of jump, the points that it can lead to from each point.
type Jumps = HashMap<i16, Vec<PointSet>>;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Not,
    Open,
    Done,
}

/// Conditions are left out of account, so a loop is refused even if its conditions might end it.
pub fn check(variant: &Variant, faults: &Faults) {
    for side in Side::BOTH {
        if let Some(cycle) = find_cycle(variant, side) {
            let mut names: Vec<String> = Vec::new();
            for name in cycle.iter().map(|&(rule, _)| format!("`{}`", variant.rules[rule].label.name)) {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            let problem = match names.as_slice() {
                [one] => format!("the rule {one} can set itself off for ever"),
                _ => format!("the rules {} can set each other off for ever", names.join(" and ")),
            };
            return faults.fault(
                &variant.rules[cycle[0].0].label.span,
                problem,
                "change a `when` or a `do`, so that the chain cannot come back to where it began",
            );
        }
    }
}

fn find_cycle(variant: &Variant, side: Side) -> Option<Vec<Firing>> {
    let mut visits = vec![vec![Visit::Not; variant.board.points.len()]; variant.rules.len()];
    let mut jumps = Jumps::new();
    let all = (0..variant.rules.len()).flat_map(|rule| variant.board.all_points().map(move |point| (rule, point)));
    // The first frame stands for every firing, so that one walk reaches them all.
    let mut stack: Vec<(Option<Firing>, Vec<Firing>)> = vec![(None, all.collect())];
    stack[0].1.reverse();
    while let Some((firing, next)) = stack.last_mut() {
        let Some((rule, point)) = next.pop() else {
            firing.iter().for_each(|&(rule, point)| visits[rule][point.index()] = Visit::Done);
            stack.pop();
            continue;
        };
        match visits[rule][point.index()] {
            Visit::Open => {
                return Some(
                    stack.iter().filter_map(|(firing, _)| *firing).skip_while(|open| *open != (rule, point)).collect(),
                );
            }
            Visit::Done => {}
            Visit::Not => {
                visits[rule][point.index()] = Visit::Open;
                stack.push((Some((rule, point)), set_off_by(variant, side, &variant.rules[rule], point, &mut jumps)));
            }
        }
    }
    None
}

fn set_off_by(variant: &Variant, side: Side, rule: &Rule, point: Point, jumps: &mut Jumps) -> Vec<Firing> {
    let before = match rule.event {
        // By the time such a rule fires, the piece is no longer the kind that its `when` begins with.
        Event::Piece(_, Action::Becomes(kind)) => Kinds::Only(kind),
        Event::Piece(kinds, _) => kinds,
        _ => return Vec::new(),
    };
    let new_kind = rule.new_kind().filter(|kind| before != Kinds::Only(*kind));
    let after = new_kind.map_or(before, Kinds::Only);
    let overlap = |a: Kinds, b: Kinds| a == b || a == Kinds::Any || b == Kinds::Any;
    let mut ends = PointSet::default().with(point);
    for effect in &rule.effects {
        match effect {
            Effect::Jump(Jump::To(target)) => ends = PointSet::default().with(target[side]),
            Effect::Jump(Jump::By(steps)) => {
                let onward = jumps.entry(*steps).or_insert_with(|| along_tracks(variant, side, *steps));
                ends = ends.iter().fold(PointSet::default(), |all, end| all.union(onward[end.index()]));
            }
            Effect::Leave(..) => return Vec::new(),
            _ => {}
        }
    }
    let follows = |next: &Rule, end: Point| match &next.event {
        Event::Piece(kinds, Action::Becomes(kind)) => new_kind == Some(*kind) && overlap(*kinds, before),
        Event::Piece(
            kinds,
            Action::Lands(place) | Action::PassesOrLands(place) | Action::LandsOnOpposing(_, place),
        ) => end != point && !next.optional && overlap(*kinds, after) && place.holds(side, end),
        _ => false,
    };
    let firings = ends.iter().flat_map(|end| (0..variant.rules.len()).map(move |next| (next, end)));
    firings.filter(|&(next, end)| follows(&variant.rules[next], end)).collect()
}

fn along_tracks(variant: &Variant, side: Side, steps: i16) -> Vec<PointSet> {
    let mut onward = vec![PointSet::default(); variant.board.points.len()];
    for track in variant.kinds.iter().filter_map(|kind| Some(&kind.track()?.points[side])) {
        for (place, from) in track.iter().enumerate() {
            if let Some(&to) = place.checked_add_signed(steps.into()).and_then(|place| track.get(place)) {
                onward[from.index()] = onward[from.index()].with(to);
            }
        }
    }
    onward
}
