//! Laying one tree over another, and addressing a part by its dotted path.

use super::node::{Entry, Node, Table, Value};
use super::write::inline;
use crate::variant::diagnostic::Faults;
use crate::variant::name::fold;

pub const PROVENANCE: [&str; 3] = ["evidence", "source", "note"];

/// Setting a key of one group takes out the inherited keys of the other, which could not stand with it.
const RIVALS: [(&[&str], &[&str]); 3] = [
    (&["do"], &["may"]),
    (&["track"], &["links", "enters", "may_reverse"]),
    (&["sticks"], &["dice", "faces", "chances"]),
];

/// The evidence and source that a changed part takes, if the change itself gives none.
#[derive(Default)]
pub struct Attribution(pub Vec<Entry>);

impl Attribution {
    /// A part that has been changed is no longer what its old source describes.
    fn apply(&self, part: &mut Table) {
        if part.get("evidence").is_some() {
            for key in PROVENANCE {
                part.take(key);
            }
            self.0.iter().for_each(|entry| part.insert(entry.clone()));
        }
    }
}

/// Tables merge key by key. Anything else replaces what was there. Returns whether anything changed.
pub fn overlay(base: &mut Table, over: Table, attribution: &Attribution) -> bool {
    drop_rivals(base, &over);
    let (provenance, entries): (Vec<Entry>, Vec<Entry>) = over
        .into_entries()
        .into_iter()
        .partition(|entry| PROVENANCE.contains(&fold(&entry.key).as_str()) && entry.node.as_text().is_some());
    let mut changed = false;
    for entry in entries {
        // Naming some points, or drawing them, leaves a board as its source has it.
        let matters = !["areas", "drawing"].contains(&fold(&entry.key).as_str());
        changed |= matters
            & match base.entry_mut(&entry.key) {
                Some(old) => {
                    // Messages point at the last file to give the key, since that is the one the user can mend.
                    old.key_span = entry.key_span;
                    overlay_node(&mut old.node, entry.node, attribution)
                }
                None => {
                    base.insert(entry);
                    true
                }
            };
    }
    if changed {
        attribution.apply(base);
    }
    provenance.into_iter().for_each(|entry| base.insert(entry));
    changed
}

pub fn overlay_node(base: &mut Node, over: Node, attribution: &Attribution) -> bool {
    match (&mut base.value, over.value) {
        (Value::Table(table), Value::Table(more)) if !more.is_whole => overlay(table, more, attribution),
        (_, value) => {
            let over = Node { value, span: over.span };
            let changed = inline(base) != inline(&over);
            *base = over;
            changed
        }
    }
}

fn drop_rivals(base: &mut Table, over: &Table) {
    for (one, other) in RIVALS {
        let is_set = |table: &Table, keys: &[&str]| table.get(keys[0]).is_some();
        for (set, rivals) in [(one, other), (other, one)] {
            if is_set(over, set) && is_set(base, rivals) && !is_set(base, set) {
                let with_them: &[&str] = match rivals[0] {
                    "track" => &["at_end", "at_start", "exact", "entry", "backwards"],
                    "sticks" => &["flat_chance", "scores"],
                    "dice" => &["scores"],
                    _ => &[],
                };
                for key in rivals.iter().chain(with_them) {
                    base.take(key);
                }
            }
        }
    }
}

/// How far a dotted path leads into a tree.
pub struct Trail<'a> {
    /// The keys that were found, as the tree spells them.
    pub found: Vec<String>,
    /// The table in which the trail ends, unless it ends at a plain value.
    pub table: Option<&'a Table>,
    /// The rest of the path. Empty if all of it was found.
    pub missing: &'a str,
}

pub fn follow<'a>(root: &'a Table, path: &'a str) -> Trail<'a> {
    let mut trail = Trail { found: Vec::new(), table: Some(root), missing: path.trim() };
    while let Some(table) = trail.table.filter(|_| !trail.missing.is_empty()) {
        // A name may itself hold a dot, so each possible end of the key is tried.
        let rest = trail.missing;
        let ends = rest.match_indices('.').map(|(at, _)| at).take(8).chain([rest.len()]);
        let Some((end, entry)) =
            ends.into_iter().find_map(|end| Some((end, table.entry(rest[..end].trim().trim_matches('"'))?)))
        else {
            break;
        };
        trail.found.push(entry.key.clone());
        trail.table = entry.node.as_table();
        trail.missing = rest.get(end + 1..).unwrap_or_default();
    }
    trail
}

impl Trail<'_> {
    /// Reports the first key of the path that was not found.
    pub fn report(&self, path: &str, at: &crate::variant::source::Span, faults: &Faults) {
        let key = self.missing.split('.').next().unwrap_or_default();
        let start = path.trim_end().len() - self.missing.len();
        let within = if self.found.is_empty() { "this variant".into() } else { format!("`{}`", self.found.join(".")) };
        let known = self.table.into_iter().flat_map(Table::keys);
        faults.fault(
            &at.narrowed(path, start..start + key.len()),
            format!("{within} has no `{key}`"),
            faults.suggest(key, known),
        );
    }
}

/// Takes out the part that `path` names, and returns its keys.
pub fn remove(root: &mut Table, path: &Node, attribution: &Attribution, faults: &Faults) -> Option<Vec<String>> {
    let Some(text) = path.as_text().filter(|text| !text.trim().is_empty()) else {
        return faults.fail(
            &path.span,
            "`remove` takes the names of parts",
            "write, for example, remove = [\"rules.promotion\"]",
        );
    };
    let trail = follow(root, text);
    if !trail.missing.is_empty() {
        let sections = root
            .entries()
            .iter()
            .filter(|section| section.node.as_table().is_some_and(|parts| parts.get(text).is_some()));
        match sections.map(|section| &section.key).next() {
            Some(section) => faults.fault(
                &path.span,
                format!("`{text}` needs its section in front"),
                format!("write \"{section}.{text}\""),
            ),
            None => trail.report(text, &path.span, faults),
        }
        return None;
    }
    let keys = trail.found;
    take_path(root, &keys, attribution);
    Some(keys)
}

/// Takes out whatever stands at `keys`, and says whether anything did.
pub fn take_path(table: &mut Table, keys: &[String], attribution: &Attribution) -> bool {
    let taken = match keys {
        [] => false,
        [last] => table.take(last).is_some(),
        [first, rest @ ..] => table.table_mut(first).is_some_and(|inner| take_path(inner, rest, attribution)),
    };
    if taken && keys.last().is_some_and(|last| !PROVENANCE.contains(&fold(last).as_str())) {
        attribution.apply(table);
    }
    taken
}

/// A tree that holds only `leaf`, under `keys`.
pub fn nested(keys: &[&str], mut leaf: Entry) -> Table {
    let mut table = Table::default();
    for key in keys.iter().rev() {
        let span = leaf.key_span.clone();
        let mut inner = Table::default();
        inner.insert(leaf);
        leaf = Entry::made(key, Value::Table(inner), &span);
    }
    table.insert(leaf);
    table
}

/// Lets `"a.b" = 1` mean `a.b = 1` among a reading's changes.
pub fn expand_dotted_keys(changes: &mut Table) {
    for mut entry in std::mem::take(changes).into_entries() {
        let path = std::mem::take(&mut entry.key);
        let mut keys: Vec<&str> = path.splitn(8, '.').collect();
        entry.key = keys.pop().unwrap_or_default().into();
        overlay(changes, nested(&keys, entry), &Attribution::default());
    }
}

/// The folded path of every value in a tree that replaces another, with its entry.
pub fn leaves(table: &Table) -> Vec<(Vec<String>, &Entry)> {
    let mut found = Vec::new();
    for entry in table.entries() {
        match entry.node.as_table().filter(|inner| !inner.is_whole) {
            Some(inner) => found
                .extend(leaves(inner).into_iter().map(|(path, leaf)| ([vec![fold(&entry.key)], path].concat(), leaf))),
            None => found.push((vec![fold(&entry.key)], entry)),
        }
    }
    found
}
