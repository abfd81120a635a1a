//! The `[pieces]` section.

use super::fields::Fields;
use super::points::{self, PointIndex};
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Entry, Node};
use crate::variant::limits;
use crate::variant::model::{
    Backwards, Condition, Entering, Kind, PathRule, PerSide, Point, Roaming, Side, Stacks, Track, TrackEnd, Travel,
};
use crate::variant::name::fold;
use crate::variant::phrase::{Phrases, Setting};
use crate::variant::plural::plural;
use crate::variant::source::Span;

const TRACK_KEYS: [&str; 6] = ["track", "at_end", "at_start", "exact", "entry", "backwards"];
const LINK_KEYS: [&str; 3] = ["links", "enters", "may_reverse"];
const OTHER_KEYS: [&str; 8] = ["count", "plural", "start", "steps", "moves_again", "adds_scores", "stacks", "may_stay"];
const BACKWARDS: [(&str, Backwards); 3] =
    [("never", Backwards::Never), ("may", Backwards::May), ("last resort", Backwards::LastResort)];
const STACKS: [(&str, Stacks); 3] = [("never", Stacks::Never), ("may", Stacks::May), ("must", Stacks::Must)];
const ENTRIES: [(&str, Entering); 3] = [
    ("counts start", Entering::CountsFirst),
    ("beyond start", Entering::SkipsFirst),
    ("on start", Entering::WithAnyScore),
];
const ENDS: [(&str, TrackEnd); 4] = [
    ("laps", TrackEnd::Laps),
    ("bears off", TrackEnd::BearsOff),
    ("stays", TrackEnd::Stays),
    ("bounces", TrackEnd::Bounces),
];

pub fn read_kind(entry: &Entry, index: &PointIndex, phrases: &Phrases<'_>, faults: &Faults) -> Option<Kind> {
    let fields = Fields::open(
        entry,
        &format!("the piece `{}`", entry.key),
        &[&OTHER_KEYS[..], &TRACK_KEYS, &LINK_KEYS].concat(),
        faults,
    )?;
    let label = fields.label();
    let count = fields
        .require("count", "say how many each side starts with; write count = 0 for a kind that only comes by promotion")
        .and_then(|count| count.whole("the number of pieces a side", 0..=limits::PIECES_A_SIDE as i64, faults));
    let travel = match (fields.get("track"), fields.get("links")) {
        (Some(track), None) => read_track(track, &fields, index).map(Travel::Track),
        (None, Some(_)) => read_roaming(&fields, index).map(Travel::Links),
        _ => {
            fields.fault(
                format!("{} needs either `track` or `links`", fields.what),
                "give it a route, as in track = \"1..20\", or let it roam with links = \"never straight back\"",
            );
            None
        }
    };
    let mut start = lists(fields.get("start"), index, faults);
    start.0.iter_mut().for_each(|points| points.sort_unstable());
    let when = |key, setting| fields.get(key).and_then(|node| permission(node, setting, phrases, faults));
    let multiple = fields.get("steps").filter(|steps| steps.as_text().is_some_and(|text| fold(text).contains("score")));
    let lengths = fields.get("steps").filter(|_| multiple.is_none());
    let kind = Kind {
        plural: fields.text("plural").map_or_else(|| plural(&entry.key), |plural| plural.trim().into()),
        free_steps: lengths.and_then(|steps| read_steps(steps, faults)).unwrap_or_default(),
        pace: multiple.and_then(|steps| read_pace(steps, faults)).unwrap_or(1),
        backwards: fields.choice("backwards", &BACKWARDS).unwrap_or(Backwards::Never),
        stacks: fields.choice("stacks", &STACKS).unwrap_or(Stacks::Never),
        may_stay: when("may_stay", Setting::Stay),
        moves_again: when("moves_again", Setting::Turn),
        adds_scores: when("adds_scores", Setting::Turn),
        label,
        start,
        travel: travel?,
        count: count? as u8,
    };
    check_start(&kind, &fields);
    Some(kind)
}

fn lists(node: Option<&Node>, index: &PointIndex, faults: &Faults) -> PerSide<Vec<Point>> {
    let lists = node.map(|node| node.per_side(faults)).unwrap_or_default();
    PerSide::from_fn(|side| lists[side].and_then(|list| index.list(list, faults)).unwrap_or_default())
}

/// `true`, `false`, or the conditions under which it is true.
fn permission(node: &Node, setting: Setting, phrases: &Phrases<'_>, faults: &Faults) -> Option<Vec<Condition>> {
    if node.as_text().is_some_and(|text| ["yes", "no"].contains(&fold(text).as_str())) {
        return faults.fail(&node.span, "this should be true or false", "write true or false, without quotes");
    }
    node.as_flag().map_or_else(|| Some(phrases.conditions(Some(node), setting)), |always| always.then(Vec::new))
}

fn read_track(node: &Node, fields: &Fields<'_>, index: &PointIndex) -> Option<Track> {
    fields.refuse(&LINK_KEYS, "is for a piece that moves along links, and this one has a track");
    let before = fields.faults.count();
    let points = lists(Some(node), index, fields.faults);
    if let Some(side) = Side::BOTH.into_iter().find(|&side| points[side].is_empty() && fields.faults.count() == before)
    {
        fields.faults.fault(
            &node.span,
            format!("{} has no track", side.title()),
            format!("add track.{} = \"...\"", side.name()),
        );
    }
    let at_end = fields
        .require(
            "at_end",
            "say what happens at the end of the track: at_end = \"laps\", \"bears off\", \"stays\" or \"bounces\"",
        )
        .and(fields.choice("at_end", &ENDS));
    let at_start = fields.choice("at_start", &[("stops", false), ("goes round", true)]);
    let goes_round_backward = at_start.unwrap_or(at_end == Some(TrackEnd::Laps));
    let entry = fields.choice("entry", &ENTRIES).unwrap_or(Entering::CountsFirst);
    let exact = fields.flag("exact").unwrap_or(true);
    (fields.faults.count() == before).then_some(Track { points, at_end: at_end?, goes_round_backward, exact, entry })
}

fn read_roaming(fields: &Fields<'_>, index: &PointIndex) -> Option<Roaming> {
    fields.refuse(&TRACK_KEYS, "is for a piece with a track, and this one moves along links");
    let paths = [
        ("never straight back", PathRule::NeverStraightBack),
        ("no point twice", PathRule::NoPointTwice),
        ("any way", PathRule::AnyWay),
    ];
    let mut enters = lists(fields.get("enters"), index, fields.faults);
    enters.0.iter_mut().for_each(|points| points.sort_unstable());
    let may_reverse = fields.flag("may_reverse").unwrap_or(false);
    Some(Roaming { path: fields.choice("links", &paths)?, enters, may_reverse })
}

fn read_pace(node: &Node, faults: &Faults) -> Option<u8> {
    let text = fold(node.as_text().unwrap_or_default());
    let pace = match text.strip_suffix("score").map(|rest| rest.trim_end().trim_end_matches("the").trim_end()) {
        Some("") => Some(1),
        Some("twice" | "double") => Some(2),
        Some("three times") => Some(3),
        other => other.and_then(|multiple| multiple.strip_suffix(" times")?.parse().ok()),
    };
    pace.filter(|pace| (1..=limits::SCORE.unsigned_abs()).contains(pace)).or_else(|| {
        faults.fail(
            &node.span,
            format!("this is not a multiple of the score, from 1 to the limit of {}", limits::SCORE),
            "write, for example, steps = \"twice the score\" or \"3 times the score\"",
        )
    })
}

fn read_steps(node: &Node, faults: &Faults) -> Option<Vec<u8>> {
    let step = |(name, span): (String, Span)| {
        let step = name.parse().ok().filter(|step| (1..=limits::SCORE.unsigned_abs()).contains(step));
        step.or_else(|| {
            faults.fail(
                &span,
                format!("a move cannot have `{name}` steps"),
                format!("list numbers from 1 to the limit of {}, as in steps = \"1..4\"", limits::SCORE),
            )
        })
    };
    let mut steps: Vec<u8> = points::names(node, |_| false, faults)?.into_iter().map(step).collect::<Option<_>>()?;
    steps.sort_unstable();
    steps.dedup();
    Some(steps)
}

fn check_start(kind: &Kind, fields: &Fields<'_>) {
    for side in Side::BOTH {
        let (start, count) = (&kind.start[side], usize::from(kind.count));
        let off_track = kind.track().is_some_and(|track| start.iter().any(|point| !track.points[side].contains(point)));
        match (fields.get("start"), &kind.travel) {
            (Some(node), _) if start.len() > count => {
                fields.faults.fault(
                    &node.span,
                    format!("{} start points are listed for {count} pieces", start.len()),
                    "list one point for each piece that starts on the board, or raise `count`",
                );
            }
            (Some(node), _) if off_track => fields.faults.fault(
                &node.span,
                format!("a piece of {}'s starts off its track", side.title()),
                "list only points of that side's track",
            ),
            (_, Travel::Links(roaming))
                if start.len() < count && roaming.enters[side].is_empty() && !fields.faults.any() =>
            {
                fields.fault(
                    format!("{} starts in hand, but has no way onto the board", fields.what),
                    "add enters.white and enters.black, or `start`, or write count = 0",
                );
            }
            _ => {}
        }
    }
}
