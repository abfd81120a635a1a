//! `--set KEY=VALUE`: one change from the command line.

use std::path::Path;

use super::files::Loader;
use super::merge::{self, Attribution};
use super::node::{Entry, Table};
use super::parse::parse_value;
use crate::variant::diagnostic::Faults;
use crate::variant::name::fold;
use crate::variant::source::Span;

/// What messages call the text of a change.
pub const SOURCE: &str = "--set";

/// Tables whose keys are the user's own names. A mistyped key there would silently add a part.
const NAME_TABLES: [&str; 12] = [
    "rules",
    "wins",
    "pieces",
    "counters",
    "shortcuts",
    "exits",
    "named throws",
    "board.points",
    "board.links",
    "board.areas",
    "board.drawing",
    "throw.scores",
];

/// A file may leave these out, since each of their keys has a default.
const OPTIONAL_SECTIONS: [&str; 2] = ["opening", "turn"];

pub fn apply(root: &mut Table, key: &str, value: &str, faults: &Faults) {
    let whole = Span::of_text(SOURCE, &format!("{key}={value}"));
    let key_span = Span::new(&whole.source, 0..key.len());
    let node = parse_value(value.trim(), &Span::new(&whole.source, key.len() + 1..whole.range.end), faults);
    let trail = merge::follow(root, key);
    let within = trail.found.iter().map(|key| fold(key)).collect::<Vec<_>>().join(".");
    if key.split('.').next().is_some_and(|section| fold(section.trim().trim_matches('"')) == "readings") {
        return faults.fault(
            &key_span,
            "`--set` comes after the readings, and cannot change them",
            "use --reading NAME=OPTION",
        );
    }
    let mut keys: Vec<&str> = trail.found.iter().map(String::as_str).collect();
    if !trail.missing.is_empty() {
        let added: Vec<&str> = trail.missing.split('.').collect();
        let adds_whole_part = node.as_table().is_some() && added.len() <= 2;
        let adds_key = added.len() == 1 && !NAME_TABLES.contains(&within.as_str());
        let adds_section = within.is_empty() && added.len() == 2 && OPTIONAL_SECTIONS.contains(&added[0]);
        if trail.table.is_none() || !(adds_whole_part || adds_key || adds_section) {
            return trail.report(key, &key_span, faults);
        }
        keys.extend(added);
    }
    let Some(last) = keys.pop() else {
        return faults.fault(&whole, "`--set` needs a key", "write, for example, --set throw.flat_chance=0.6");
    };
    let mut change = merge::nested(&keys, Entry::new(last, &key_span, node));
    Loader::new(faults).read_tables(&mut change, Some(Path::new("")));
    merge::overlay(root, change, &Attribution::default());
}
