//! What `ablate` takes out, one at a time.

use crate::variant::model::{Backwards, BranchEnd, Kind, MustUse, Stacks, Variant};

/// Each by its path in the file. A game's only win stays, since nothing could end the game without it.
pub fn removable_parts(variant: &Variant) -> Vec<Vec<String>> {
    let rules = variant.rules.iter().map(|rule| vec!["rules", &rule.label.name]);
    let branches = variant.branches.iter().map(|branch| {
        vec![if branch.end == BranchEnd::Rejoins { "shortcuts" } else { "exits" }, branch.label.name.as_str()]
    });
    let wins = variant.wins.iter().filter(|_| variant.wins.len() > 1).map(|win| vec!["wins", &win.label.name]);
    let of_turn = in_use([("moving", variant.turn.may_pass), ("must_use", variant.turn.must_use != MustUse::Any)]);
    let parts = rules.chain(branches).chain(wins).chain(of_turn.map(|key| vec!["turn", key]));
    let parts = parts.chain(variant.kinds.iter().flat_map(of_kind));
    parts.map(|keys| keys.into_iter().map(String::from).collect()).collect()
}

fn of_kind(kind: &Kind) -> impl Iterator<Item = Vec<&str>> {
    let keys = in_use([
        ("backwards", kind.backwards != Backwards::Never),
        ("stacks", kind.stacks != Stacks::Never),
        ("may_stay", kind.may_stay.is_some()),
        ("steps", kind.pace > 1),
    ]);
    keys.map(|key| vec!["pieces", &kind.label.name, key])
}

fn in_use<const KEYS: usize>(keys: [(&'static str, bool); KEYS]) -> impl Iterator<Item = &'static str> {
    keys.into_iter().filter(|(_, is_used)| *is_used).map(|(key, _)| key)
}
