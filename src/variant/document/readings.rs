//! Readings: choosing an option for each open question, and making its changes.

use std::collections::BTreeMap;

use super::merge::{self, Attribution};
use super::node::{Entry, Table, Value};
use crate::variant::diagnostic::Faults;
use crate::variant::limits;
use crate::variant::model::{Reading, ReadingOption};
use crate::variant::name::fold;
use crate::variant::read::fields::{Fields, parts};
use crate::variant::shipped::BUILT_IN;
use crate::variant::source::Span;

const CHANGES: [&str; 2] = ["replace", "set"];

fn options_mut(reading: &mut Table) -> impl Iterator<Item = &mut Table> {
    reading.table_mut("options").into_iter().flat_map(Table::tables_mut)
}

/// The `set` and `replace` tables of every option.
pub fn changes_mut(root: &mut Table, mut visit: impl FnMut(&mut Table)) {
    let readings = root.table_mut("readings").into_iter().flat_map(Table::tables_mut);
    readings.flat_map(options_mut).for_each(|option| changes_of(option, &mut visit));
}

fn changes_of(option: &mut Table, mut visit: impl FnMut(&mut Table)) {
    for key in CHANGES {
        option.table_mut(key).into_iter().for_each(&mut visit);
    }
}

/// What an option replaces whole: each is a section and a name in it, with where it says so.
fn replaced(option: &Table) -> Vec<(Vec<String>, Span)> {
    let sections = option.table("replace").into_iter().flat_map(Table::entries);
    let of_section = |section: &Entry| match section.node.as_table() {
        Some(parts) => Vec::from_iter(
            parts.entries().iter().map(|part| (vec![fold(&section.key), fold(&part.key)], part.key_span.clone())),
        ),
        None => vec![(vec![fold(&section.key)], section.key_span.clone())],
    };
    sections.flat_map(of_section).collect()
}

/// The keys that an option changes, folded, each with where it says so.
pub(super) fn touched(option: &Table) -> Vec<(Vec<String>, Span)> {
    let set = option.table("set").map(merge::leaves).unwrap_or_default();
    let removed = option.get("remove").into_iter().flat_map(|removals| removals.items());
    let removed = removed.filter_map(|path| Some((path.as_text()?.split('.').map(fold).collect(), path.span.clone())));
    set.into_iter().map(|(path, entry)| (path, entry.key_span.clone())).chain(removed).chain(replaced(option)).collect()
}

/// A removed part takes with it what the readings said about it, and any reading that said nothing else.
pub fn forget(root: &mut Table, removed: &[String]) {
    let Some(readings) = root.table_mut("readings") else { return };
    let folded: Vec<String> = removed.iter().map(|key| fold(key)).collect();
    for name in readings.keys().map(String::from).collect::<Vec<_>>() {
        let Some(reading) = readings.table_mut(&name) else { continue };
        let (mut was_about_it, mut says_more) = (false, false);
        for option in options_mut(reading) {
            for (path, _) in touched(option) {
                was_about_it |= path.starts_with(&folded);
                says_more |= !path.starts_with(&folded);
            }
            changes_of(option, |changes| _ = merge::take_path(changes, removed, &Attribution::default()));
            if let Some(removals) = option.get_mut("remove") {
                let is_kept = |text: &str| !text.split('.').map(fold).collect::<Vec<_>>().starts_with(&folded);
                removals.value = Value::List(
                    removals.items().iter().filter(|path| path.as_text().is_none_or(is_kept)).cloned().collect(),
                );
            }
        }
        if was_about_it && !says_more {
            readings.take(&name);
        }
    }
}

/// Checks the readings, and returns them with their defaults chosen.
pub fn read(root: &Table, faults: &Faults) -> Vec<Reading> {
    let mut readings = Vec::new();
    let mut setters: BTreeMap<Vec<String>, &str> = BTreeMap::new();
    let mut options_in_all = 0;
    for entry in parts(root.get("readings"), "readings", limits::NAMED_PARTS, faults) {
        let what = format!("the reading `{}`", entry.key);
        let Some(fields) = Fields::open(entry, &what, &["question", "default", "options"], faults) else { continue };
        let listed = parts(
            fields.require("options", "add a heading such as [readings.NAME.options.OPTION] for each answer"),
            "options",
            limits::NAMED_PARTS,
            faults,
        );
        options_in_all += listed.len();
        if options_in_all > limits::NAMED_PARTS {
            faults.fault(
                &entry.key_span,
                format!("the readings have more options than the limit of {}", limits::NAMED_PARTS),
                "take some out",
            );
            break;
        }
        let mut options: Vec<ReadingOption> = listed.iter().filter_map(|option| read_option(option, faults)).collect();
        for (path, span) in listed.iter().filter_map(|option| option.node.as_table()).flat_map(touched) {
            let within = setters
                .range(path.clone()..)
                .take_while(|(other, _)| other.starts_with(&path))
                .map(|(_, reading)| reading);
            let around = (1..path.len()).filter_map(|length| setters.get(&path[..length]));
            if let Some(other) = around.chain(within).find(|reading| **reading != entry.key) {
                let problem = format!(
                    "the readings `{other}` and `{}` both change `{}`",
                    entry.key,
                    path.join(".").replace(' ', "-")
                );
                faults.fault(
                    &span,
                    problem,
                    "let only one of them change it, or make them one reading with more options",
                );
            }
            setters.insert(path, &entry.key);
        }
        let (question, note) = (fields.text("question"), fields.label().note);
        let Some(default) = fields.require("default", "name one of its options, as in default = \"literal\"") else {
            continue;
        };
        let wanted = default.name(faults).unwrap_or_default();
        match options.iter().position(|option| fold(&option.label.name) == fold(&wanted)) {
            Some(place) => {
                options[..=place].rotate_right(1);
                readings.push(Reading { name: entry.key.clone(), question, note, options, chosen: 0 });
            }
            None => faults.fault(
                &default.span,
                format!("{what} has no option `{wanted}`"),
                faults.suggest(&wanted, listed.iter().map(|option| option.key.as_str())),
            ),
        }
    }
    readings
}

fn read_option(entry: &Entry, faults: &Faults) -> Option<ReadingOption> {
    let keys = ["meaning", "set", "replace", "remove"];
    let fields = Fields::open(entry, &format!("the option `{}`", entry.key), &keys, faults)?;
    for (key, example) in [("set", "throw.flat_chance = 0.6"), ("replace", "throw.scores = { 0 = 4, 1 = 1 }")] {
        if let Some(changes) = fields.get(key).filter(|changes| changes.as_table().is_none()) {
            let mend = format!("write, for example, {key}.{example}");
            faults.fault(&changes.span, format!("`{key}` needs the key that it changes"), mend);
        }
    }
    Some(ReadingOption { label: fields.label(), meaning: fields.text("meaning") })
}

/// Applies a `--reading NAME=OPTION`.
pub fn choose(readings: &mut [Reading], name: &str, option: &str, faults: &Faults) {
    let span = Span::of_text("--reading", &format!("{name}={option}"));
    let Some(place) = readings.iter().position(|reading| fold(&reading.name) == fold(name)) else {
        let mend = faults.suggest(name, readings.iter().map(|reading| reading.name.as_str()));
        return faults.fault(
            &Span::new(&span.source, 0..name.len()),
            format!("this variant has no reading `{name}`"),
            mend,
        );
    };
    let reading = &mut readings[place];
    let names = || reading.options.iter().map(|option| option.label.name.as_str());
    match names().position(|known| fold(known) == fold(option)) {
        Some(chosen) => reading.chosen = chosen,
        None => {
            let problem = format!("the reading `{}` has no option `{option}`", reading.name);
            faults.fault(
                &Span::new(&span.source, name.len() + 1..span.range.end),
                problem,
                faults.suggest(option, names()),
            );
        }
    }
}

/// Makes the chosen options' changes. Each reading stays behind as a record of its answer.
pub fn apply(root: &mut Table, readings: &[Reading], faults: &Faults) {
    let Some(mut all) = root.take("readings") else { return };
    for reading in readings {
        let Some(table) = all.node.as_table_mut().and_then(|all| all.table_mut(&reading.name)) else { continue };
        let Some(mut chosen) =
            table.table_mut("options").and_then(|options| options.take(&reading.chosen().label.name))
        else {
            continue;
        };
        if let Some(option) = chosen.node.as_table_mut() {
            warn_of_overruled_keys(root, option, reading, faults);
            let attribution =
                Attribution(["evidence", "source"].iter().filter_map(|key| option.entry(key).cloned()).collect());
            for path in option.take("remove").iter().flat_map(|removals| removals.node.items()) {
                merge::remove(root, path, &attribution, faults);
            }
            for (path, _) in replaced(option) {
                merge::take_path(root, &path, &attribution);
            }
            for changes in CHANGES.into_iter().filter_map(|key| option.take(key)) {
                if let Value::Table(changes) = changes.node.value {
                    merge::overlay(root, changes, &attribution);
                }
            }
        }
        let span = chosen.key_span.clone();
        table.insert(Entry::made("default", Value::Text(chosen.key.clone()), &span));
        table.insert(Entry::made("options", Value::Table(merge::nested(&[], chosen)), &span));
    }
    root.insert(all);
}

/// An inherited reading comes after `extends`, so it can undo what the user's own file says.
fn warn_of_overruled_keys(root: &Table, option: &Table, reading: &Reading, faults: &Faults) {
    for (path, set_at) in touched(option) {
        let Some((last, within)) = path.split_last() else { continue };
        let written = within.iter().try_fold(root, |table, key| table.table(key)).and_then(|table| table.entry(last));
        let is_built_in = |span: &Span| span.source.name.ends_with(BUILT_IN);
        if let Some(written) = written.filter(|written| is_built_in(&set_at) && !is_built_in(&written.key_span)) {
            let problem = format!("the reading {}={} overrules this", reading.name, reading.chosen().label.name);
            faults.warn(
                &written.key_span,
                problem,
                format!("to keep your own, add remove = [\"readings.{}\"] at the top of the file", reading.name),
            );
        }
    }
}
