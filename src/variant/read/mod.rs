//! A resolved tree of keys to a checked [`Variant`].

mod board;
mod branches;
mod counters;
mod drawing;
pub mod fields;
mod pieces;
mod points;
mod rules;
mod throw;
mod turn;

use fields::{Fields, is_good_name, parts};
use points::PointIndex;

use super::diagnostic::Faults;
use super::document::node::{Entry, Node, Table};
use super::document::parse;
use super::limits;
use super::model::{Condition, Kind, Label, NamedThrow, Quantity, Role, Throw, Variant};
use super::name::{fold, natural_key};
use super::phrase::{Phrases, Setting, Vocabulary};
use super::source::{Layout, Source};

const KEYS: [&str; 18] = [
    "name",
    "description",
    "caveat",
    "extends",
    "remove",
    "format",
    "board",
    "throw",
    "opening",
    "turn",
    "named_throws",
    "pieces",
    "shortcuts",
    "exits",
    "counters",
    "rules",
    "wins",
    "readings",
];

/// Reads as much as it can, so that all faults are found at once. The caller fills in the readings.
pub fn variant(root: &Entry, faults: &Faults) -> Option<Variant> {
    let fields = Fields::open(root, "this variant", &KEYS, faults)?;
    fields.refuse(&["extends", "remove", "format"], "can stand only at the top of a file");
    let section = |key: &str, most: usize| parts(fields.get(key), key, most, faults);
    let required = |key: &str, mend: &str| {
        let mend = format!("{mend}, or build on a variant with `extends` (`liubo list` names them)");
        fields.require(key, &mend).and(fields.entry(key))
    };
    if fields.was_misspelt("extends") {
        return None;
    }
    // Nothing has been inherited, so every other fault would only follow from this one.
    if let Some(stray) = root.node.as_table().and_then(stray_extends) {
        return faults.fail(
            &stray.key_span,
            "`extends` is below a heading, where it has no effect",
            "move this line to the top of the file, above every [heading]",
        );
    }
    let board = required("board", "add a [board]").and_then(|entry| board::read(entry, faults));
    let mut throw = required("throw", "add a [throw]").and_then(|entry| throw::read(entry, faults));
    for key in ["pieces", "wins"] {
        if let Some(entry) = required(key, &format!("add a [{key}.NAME]"))
            .filter(|entry| entry.node.as_table().is_some_and(|table| table.entries().is_empty()))
        {
            faults.fault(&entry.key_span, format!("this variant has no {key}"), format!("add a [{key}.NAME]"));
        }
    }
    let opening = turn::read_opening(fields.entry("opening"), root, faults);
    let turn = turn::read_turn(fields.entry("turn"), root, faults);
    let (kind_entries, counter_entries) = (section("pieces", limits::KINDS), section("counters", limits::COUNTERS));
    let counters: Vec<_> = counter_entries.iter().filter_map(|entry| counters::read(entry, faults)).collect();
    let branch_entries =
        branch_entries(section("shortcuts", limits::SHORTCUTS), section("exits", limits::SHORTCUTS), faults);
    // Without these, every phrase would be reported as well, for no fault of its own.
    let board = board.filter(|_| !kind_entries.is_empty() && counters.len() == counter_entries.len())?;
    let mut vocabulary = Vocabulary::new(&board, &kind_entries, &counter_entries, &branch_entries, faults);

    vocabulary.add_faces(throw.as_ref());
    let named_entries = section("named_throws", limits::THROW_TESTS);
    let named = read_named_throws(&named_entries, &mut vocabulary, throw.as_ref(), faults);
    throw = throw.filter(|_| named.len() == named_entries.len()).map(|throw| Throw { named, ..throw });
    vocabulary.set_throw_names(throw.as_ref());

    let phrases = Phrases::new(&vocabulary, throw.as_ref(), faults);
    let index = PointIndex::new(&board.points);
    let kinds: Vec<Kind> =
        kind_entries.iter().filter_map(|entry| pieces::read_kind(entry, &index, &phrases, faults)).collect();
    let mut branches = Vec::new();
    if kinds.len() == kind_entries.len() {
        check_piece_count(&kinds, faults);
        branches = branches::BranchReader { board: &board, index: &index, kinds: &kinds, phrases: &phrases, faults }
            .read_all(&branch_entries);
    }
    let rules = rules::by_priority(
        section("rules", limits::RULES).into_iter().filter_map(|entry| rules::read_rule(entry, &phrases, faults)),
    );
    let wins = rules::by_priority(
        section("wins", limits::WINS).into_iter().filter_map(|entry| rules::read_win(entry, &phrases, faults)),
    );
    let throw_tests = phrases.throw_tests();
    let register = phrases.into_register();
    let name =
        fields.get("name").and_then(|name| name.name(faults).filter(|text| is_good_name(text, &name.span, faults)));

    let mut variant = Variant {
        label: Label { name: name.unwrap_or_default(), ..fields.label() },
        description: fields.text("description").unwrap_or_default(),
        caveat: fields.text("caveat").filter(|caveat| !caveat.trim().is_empty()),
        board,
        throw: throw?,
        opening: opening?,
        turn: turn?,
        kinds,
        branches,
        counters,
        rules,
        wins,
        throw_tests,
        amounts: register.amounts,
        readings: Vec::new(),
        changes: Vec::new(),
        resolved: String::new(),
        warnings: Vec::new(),
    };
    register.roles.into_iter().for_each(|role| counters::add_for(role, &mut variant));
    if !faults.any() {
        counters::warn_of_missing_rounds(&variant, faults);
        turn::check_scores_to_be_used(&variant, faults);
    }
    Some(variant)
}

/// Conditions that stand outside a variant, read with its words. They can speak of its pieces and counters.
pub fn conditions_in(variant: &Variant, list: &Node) -> Result<Vec<Condition>, Faults> {
    let (faults, own) = (Faults::default(), Faults::default());
    let root = parse::parse(&Source::new("variant", variant.resolved.clone(), Layout::Text), &own).unwrap_or_default();
    let [kinds, counters] = ["pieces", "counters"].map(|key| parts(root.get(key), key, usize::MAX, &own));
    let mut vocabulary = Vocabulary::new(&variant.board, &kinds, &counters, &[], &own);
    vocabulary.add_faces(Some(&variant.throw));
    vocabulary.set_throw_names(Some(&variant.throw));
    let phrases = Phrases::new(&vocabulary, Some(&variant.throw), &faults);
    let conditions = phrases.conditions(Some(list), Setting::AnyTime);
    let is_not_counted = |quantity: &Quantity| {
        let Quantity::Counter(_, id) = quantity else { return false };
        variant.counters.get(id.index()).is_none_or(|counter| counter.role != Role::Declared)
    };
    if conditions.iter().flat_map(Condition::quantities).any(is_not_counted) {
        faults.fault(
            &list.span,
            "`ever` cannot speak of the turns or the rounds played",
            "for the length of the games, use a `figure` such as \"turns_p95\" or \"rounds_mean\"",
        );
    }
    if faults.any() { Err(faults) } else { Ok(conditions) }
}

/// An `extends` under a section's heading, or under a part's.
fn stray_extends(root: &Table) -> Option<&Entry> {
    fn inner(table: &Table) -> impl Iterator<Item = &Table> {
        table.entries().iter().filter_map(|entry| entry.node.as_table())
    }
    let below_headings = inner(root).chain(inner(root).flat_map(inner));
    below_headings.filter_map(|table| table.entry("extends")).find(|entry| entry.node.as_text().is_some())
}

/// Shortcuts and exits in one list, by name, each marked as an exit or not.
fn branch_entries<'a>(shortcuts: Vec<&'a Entry>, exits: Vec<&'a Entry>, faults: &Faults) -> Vec<(&'a Entry, bool)> {
    let mut all: Vec<(&Entry, bool)> =
        shortcuts.into_iter().map(|entry| (entry, false)).chain(exits.into_iter().map(|entry| (entry, true))).collect();
    all.sort_by_cached_key(|(entry, _)| natural_key(&entry.key));
    for pair in all.windows(2).filter(|pair| fold(&pair[0].0.key) == fold(&pair[1].0.key)) {
        faults.fault(
            &pair[1].0.key_span,
            format!("`{}` names both a shortcut and an exit", pair[1].0.key),
            "rename one of them",
        );
    }
    if let Some((extra, _)) = all.get(limits::SHORTCUTS) {
        faults.fault(
            &extra.key_span,
            format!("there are more shortcuts and exits than the limit of {}", limits::SHORTCUTS),
            "take some out",
        );
    }
    all
}

fn check_piece_count(kinds: &[Kind], faults: &Faults) {
    let total: usize = kinds.iter().map(|kind| usize::from(kind.count)).sum();
    let Some(most) = kinds.iter().max_by_key(|kind| kind.count) else { return };
    if total > limits::PIECES_A_SIDE {
        faults.fault(
            &most.label.span,
            format!("each side has {total} pieces, and the limit is {}", limits::PIECES_A_SIDE),
            "lower a `count`",
        );
    } else if total == 0 {
        faults.fault(&most.label.span, "the sides have no pieces to play with", "raise a `count` above 0");
    }
}

/// They may use the score table's names, but not each other's. A phrase that can be read without any names is read so,
/// since `double` meant equal scores here before those names could be used.
fn read_named_throws(
    entries: &[&Entry],
    vocabulary: &mut Vocabulary,
    throw: Option<&Throw>,
    faults: &Faults,
) -> Vec<NamedThrow> {
    let read = |entry: &Entry, vocabulary: &Vocabulary, faults: &Faults| {
        rules::read_named_throw(entry, &Phrases::new(vocabulary, throw, faults), faults)
    };
    let without_names =
        |entry: &&Entry| read(entry, vocabulary, &Faults::default()).and_then(|_| read(entry, vocabulary, faults));
    let plain: Vec<Option<NamedThrow>> = entries.iter().map(without_names).collect();
    vocabulary.set_throw_names(throw);
    plain
        .into_iter()
        .zip(entries)
        .filter_map(|(plain, entry)| plain.or_else(|| read(entry, vocabulary, faults)))
        .collect()
}
