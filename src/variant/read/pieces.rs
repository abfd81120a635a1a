//! The `[pieces]`, `[shortcuts]` and `[exits]` sections.

use super::fields::Fields;
use super::points::{self, PointIndex};
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Entry, Node};
use crate::variant::limits;
use crate::variant::model::{
    Board, Branch, BranchEnd, Condition, Kind, KindId, Kinds, PathRule, PerSide, Point, Roaming, Side, Track, TrackEnd,
    Travel,
};
use crate::variant::name::{fold, plural};
use crate::variant::phrase::{Phrases, Setting};
use crate::variant::source::Span;

const TRACK_KEYS: [&str; 4] = ["track", "at_end", "exact", "entry"];
const LINK_KEYS: [&str; 3] = ["links", "enters", "may_reverse"];
const OTHER_KEYS: [&str; 6] = ["count", "plural", "start", "steps", "moves_again", "adds_scores"];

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
    let when = |key| fields.get(key).and_then(|node| permission(node, phrases, faults));
    let kind = Kind {
        plural: fields.text("plural").map_or_else(|| plural(&entry.key), |plural| plural.trim().into()),
        free_steps: fields.get("steps").and_then(|steps| read_steps(steps, faults)).unwrap_or_default(),
        moves_again: when("moves_again"),
        adds_scores: when("adds_scores"),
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
fn permission(node: &Node, phrases: &Phrases<'_>, faults: &Faults) -> Option<Vec<Condition>> {
    if node.as_text().is_some_and(|text| ["yes", "no"].contains(&fold(text).as_str())) {
        return faults.fail(&node.span, "this should be true or false", "write true or false, without quotes");
    }
    node.as_flag().map_or_else(|| Some(phrases.conditions(Some(node), Setting::Turn)), |always| always.then(Vec::new))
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
        .require("at_end", "say what happens at the end of the track: at_end = \"laps\", \"bears off\" or \"stays\"")
        .and(fields.choice(
            "at_end",
            &[("laps", TrackEnd::Laps), ("bears off", TrackEnd::BearsOff), ("stays", TrackEnd::Stays)],
        ));
    let counts_start = fields.choice("entry", &[("counts start", true), ("beyond start", false)]).unwrap_or(true);
    let exact = fields.flag("exact").unwrap_or(true);
    (fields.faults.count() == before).then_some(Track { points, at_end: at_end?, exact, counts_start })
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

fn read_steps(node: &Node, faults: &Faults) -> Option<Vec<u8>> {
    let step = |(name, span): (String, Span)| {
        let step = name.parse().ok().filter(|step| (1..=limits::SCORE).contains(step));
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

pub struct BranchReader<'a> {
    pub board: &'a Board,
    pub index: &'a PointIndex,
    pub kinds: &'a [Kind],
    pub phrases: &'a Phrases<'a>,
    pub faults: &'a Faults,
}

impl BranchReader<'_> {
    /// Reads the parts, each marked as an exit or not.
    pub fn read_all(&self, entries: &[(&Entry, bool)]) -> Vec<Branch> {
        let read: Vec<(Branch, PerSide<Vec<Span>>)> =
            entries.iter().filter_map(|&(entry, is_exit)| self.read(entry, is_exit)).collect();
        for (branch, spans) in &read {
            for side in Side::BOTH {
                let others = read.iter().map(|(other, _)| other).filter(|other| other.label.name != branch.label.name);
                let on_others: Vec<Point> =
                    others.flat_map(|other| other.points[side].iter().skip(1).copied()).collect();
                self.check_ends(branch, side, &spans[side], &on_others);
            }
        }
        read.into_iter().map(|(branch, _)| branch).collect()
    }

    fn read(&self, entry: &Entry, is_exit: bool) -> Option<(Branch, PerSide<Vec<Span>>)> {
        let what = format!("the {} `{}`", if is_exit { "exit" } else { "shortcut" }, entry.key);
        let fields = Fields::open(
            entry,
            &what,
            &["white", "black", "both", "piece", "taken", "compulsory", "if", "exact"],
            self.faults,
        )?;
        let nodes = PerSide::from_fn(|side| fields.get(side.name()).or(fields.get("both")));
        if nodes.0.iter().all(Option::is_none) {
            fields.fault(format!("{what} has no points"), "list them for each side, as in white = \"6, 6a, 6b, 16\"");
        }
        let spanned = PerSide::from_fn(|side| {
            match nodes[side].and_then(|node| Some((node, self.index.spanned(node, self.faults)?))) {
                Some((node, points)) if points.len() < 2 => {
                    self.faults.fault(
                        &node.span,
                        format!("{what} needs at least two points"),
                        "begin with the point where it leaves the track",
                    );
                    Vec::new()
                }
                other => other.map(|(_, points)| points).unwrap_or_default(),
            }
        });
        if !is_exit {
            fields.refuse(&["exact"], "is for an exit, and this is a shortcut");
        }
        let names: Vec<(&str, Kinds)> = self
            .kinds
            .iter()
            .enumerate()
            .map(|(id, kind)| (kind.label.name.as_str(), Kinds::Only(KindId::at(id))))
            .collect();
        let branch = Branch {
            label: fields.label(),
            kinds: fields.choice("piece", &names).unwrap_or(Kinds::Any),
            points: PerSide::from_fn(|side| spanned[side].iter().map(|(point, _)| *point).collect()),
            end: if is_exit {
                BranchEnd::Stops { exact: fields.flag("exact").unwrap_or(true) }
            } else {
                BranchEnd::Rejoins
            },
            from_rest: fields.choice("taken", &[("from rest", true), ("in passing", false)]).unwrap_or(true),
            compulsory: fields.flag("compulsory").unwrap_or(false),
            conditions: self.phrases.conditions(fields.get("if"), Setting::Move),
        };
        if branch.compulsory {
            fields.refuse(&["if"], "cannot go with compulsory = true, which leaves no other way to go");
        }
        Some((branch, PerSide::from_fn(|side| spanned[side].iter().map(|(_, span)| span.clone()).collect())))
    }

    /// A branch leaves from a track or from another branch, and a shortcut comes back to the same track.
    fn check_ends(&self, branch: &Branch, side: Side, spans: &[Span], on_others: &[Point]) {
        let ([first, .., last], [first_span, .., last_span]) = (branch.points[side].as_slice(), spans) else { return };
        let users = self.kinds.iter().enumerate().filter(|(id, _)| branch.kinds.includes(KindId::at(*id)));
        let tracks = users.filter_map(|(_, kind)| Some(&kind.track()?.points[side]));
        let leaving: Vec<&Vec<Point>> =
            tracks.filter(|track| track.contains(first) || on_others.contains(first)).collect();
        let (name, owner) = (&branch.label.name, side.title());
        if leaving.is_empty() {
            self.faults.fault(
                first_span,
                format!("`{name}` begins on `{}`, which is not on {owner}'s track", self.board.name(*first)),
                "begin it with the point where it leaves the track",
            );
        } else if branch.end == BranchEnd::Rejoins && !leaving.iter().any(|track| track.contains(last)) {
            let mend = format!(
                "end it on a point of the track; if it is meant to lead away for good, head it [exits.{}]",
                fold(name).replace(' ', "-")
            );
            self.faults.fault(
                last_span,
                format!("the shortcut `{name}` leaves {owner}'s track, and ends on `{}`", self.board.name(*last)),
                mend,
            );
        }
    }
}
