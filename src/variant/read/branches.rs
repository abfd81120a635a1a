//! The `[shortcuts]` and `[exits]` sections.

use super::fields::Fields;
use super::points::PointIndex;
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::Entry;
use crate::variant::model::{Board, Branch, BranchEnd, Kind, KindId, Kinds, PerSide, Point, Side, Taken};
use crate::variant::name::fold;
use crate::variant::phrase::{Phrases, Setting};
use crate::variant::source::Span;

const TAKEN: [(&str, Taken); 3] =
    [("from rest", Taken::FromRest), ("from the fork", Taken::FromTheFork), ("in passing", Taken::InPassing)];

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
            taken: fields.choice("taken", &TAKEN).unwrap_or(Taken::FromRest),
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
