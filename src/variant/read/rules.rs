//! The `[rules]`, `[wins]` and `[named_throws]` sections.

use super::fields::Fields;
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::Entry;
use crate::variant::model::{Effect, Event, NamedThrow, Rule, Whose, Win};
use crate::variant::name::fold;
use crate::variant::phrase::{Phrases, Setting};

/// A part that states no priority comes after those that state a lower one.
const USUAL_PRIORITY: i64 = 100;

/// Sorts parts that are already in the order of their names.
pub fn by_priority<T>(parts: impl Iterator<Item = (i64, T)>) -> Vec<T> {
    let mut parts: Vec<(i64, T)> = parts.collect();
    parts.sort_by_key(|(priority, _)| *priority);
    parts.into_iter().map(|(_, part)| part).collect()
}

fn priority(fields: &Fields<'_>) -> i64 {
    fields.whole("priority", 0..=1000).unwrap_or(USUAL_PRIORITY)
}

pub fn read_rule(entry: &Entry, phrases: &Phrases<'_>, faults: &Faults) -> Option<(i64, Rule)> {
    let fields =
        Fields::open(entry, &format!("the rule `{}`", entry.key), &["when", "if", "do", "may", "priority"], faults)?;
    let (label, priority) = (fields.label(), priority(&fields));
    let event =
        fields.require("when", "say when it applies, as in when = \"turn ends\"").and_then(|when| phrases.event(when));
    let conditions = phrases.conditions(fields.get("if"), event.as_ref().map_or(Setting::Move, Setting::of));
    let (list, optional) = match (fields.get("do"), fields.entry("may")) {
        (Some(list), None) if !list.items().is_empty() => (list, false),
        (None, Some(may)) if !may.node.items().is_empty() => {
            if event.as_ref().is_some_and(|event| !event.is_part_of_move()) {
                faults.fault(
                    &may.key_span,
                    "a player can choose only as part of a move, so this rule cannot use `may`",
                    "use `do`, or a `when` in which a piece moves or lands",
                );
            }
            (&may.node, true)
        }
        (Some(list), None) => {
            let mend = format!(
                "say what happens; to take an inherited rule out, write remove = [\"rules.{}\"] at the top",
                entry.key
            );
            return faults.fail(&list.span, format!("{} does nothing", fields.what), mend);
        }
        _ => {
            fields.fault(
                format!("{} needs either `do` or `may`", fields.what),
                "say what happens, as in do = [\"extra turn\"]",
            );
            return None;
        }
    };
    let effects = phrases.effects(list, event.as_ref());
    if effects.contains(&Effect::Forbid) && (optional || effects.len() > 1) {
        faults.fault(
            &list.span,
            "a move that is forbidden can do nothing else",
            "write do = [\"forbid the move\"] in a rule of its own",
        );
    }
    if effects.contains(&Effect::Must) && optional {
        faults.fault(&list.span, "what a player must do cannot be optional", "write `do` in place of `may`");
    }
    Some((priority, Rule { label, event: event?, conditions, effects, optional }))
}

pub fn read_win(entry: &Entry, phrases: &Phrases<'_>, faults: &Faults) -> Option<(i64, Win)> {
    let fields =
        Fields::open(entry, &format!("the win `{}`", entry.key), &["when", "if", "winner", "priority"], faults)?;
    if fold(&entry.key) == "unfinished" {
        faults.fault(
            &entry.key_span,
            "the reports use `unfinished` for games that reach the turn limit",
            "give this win another name",
        );
    }
    if fields.get("when").is_none() && fields.get("if").is_none_or(|list| list.items().is_empty()) {
        fields.fault(
            format!("{} needs `when` or `if`", fields.what),
            "say what wins, as in if = [\"my prisoners >= 6\"]",
        );
    }
    let event = fields.get("when").map(|when| phrases.event(when));
    let setting = match &event {
        None => Setting::AnyTime,
        Some(event) => event.as_ref().map_or(Setting::Move, Setting::of),
    };
    let winners = [("me", Some(Whose::Mine)), ("opponent", Some(Whose::Opposing)), ("nobody", None)];
    let win = Win {
        label: fields.label(),
        event: event.flatten(),
        conditions: phrases.conditions(fields.get("if"), setting),
        winner: fields.choice("winner", &winners).unwrap_or(Some(Whose::Mine)),
    };
    Some((priority(&fields), win))
}

pub fn read_named_throw(entry: &Entry, phrases: &Phrases<'_>, faults: &Faults) -> Option<NamedThrow> {
    let fields = Fields::open(entry, &format!("the named throw `{}`", entry.key), &["when"], faults)?;
    let label = fields.label();
    let when = fields.require("when", "say which throws have this name, as in when = \"throw shows 5 flat\"")?;
    match phrases.event(when)? {
        Event::Throw(Some(test)) => Some(NamedThrow { label, test: phrases.throw_tests()[test.index()].clone() }),
        _ => faults.fail(
            &when.span,
            "this does not describe a throw",
            "write, for example, when = \"throw shows 5 flat\"",
        ),
    }
}
