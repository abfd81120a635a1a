//! The `[counters]` section, and the counters that the language keeps for itself.

use super::fields::Fields;
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::Entry;
use crate::variant::limits;
use crate::variant::model::{Counter, CounterId, Label, Quantity, Role, Test, Variant};

pub fn read(entry: &Entry, faults: &Faults) -> Option<Counter> {
    let keys = ["start", "shared", "most", "resets", "plural"];
    let fields = Fields::open(entry, &format!("the counter `{}`", entry.key), &keys, faults)?;
    fields.text("plural");
    let most = fields.whole("most", 1..=limits::COUNTER_VALUE.into()).unwrap_or(limits::COUNTER_VALUE.into());
    let start = fields.whole("start", 0..=most).unwrap_or(0);
    Some(Counter {
        label: fields.label(),
        role: Role::Declared,
        shared: fields.flag("shared").unwrap_or(false),
        start: start as i32,
        most: most as i32,
        resets: fields.flag("resets").unwrap_or(false),
    })
}

/// Adds the counter that comes next.
pub fn add_for(role: Role, variant: &mut Variant) {
    let highest = highest_that_matters(variant, CounterId::at(variant.counters.len()));
    let (name, most) = match role {
        Role::TurnsToMiss => ("turns to miss", limits::TURNS_TO_MISS),
        Role::TurnsPlayed => ("turns played", highest),
        Role::RoundsPlayed => ("rounds played", highest),
        Role::Declared => return,
    };
    let label = Label { name: name.into(), span: variant.label.span.clone(), evidence: None, source: None, note: None };
    let is_a_players = role == Role::TurnsToMiss;
    variant.counters.push(Counter { label, role, shared: !is_a_players, start: 0, most, resets: is_a_players });
}

/// A count that is only compared with numbers can stop just past the highest, which leaves fewer positions to solve.
fn highest_that_matters(variant: &Variant, counter: CounterId) -> i32 {
    let counted = Quantity::Counter(None, counter);
    let tests = variant.conditions().flat_map(|condition| &condition.0);
    let bounds = tests.filter_map(|test| match test {
        Test::Compare(left, _, Quantity::Number(number)) if *left == counted => Some(number + 1),
        _ => None,
    });
    let bounds: Vec<i32> = bounds.collect();
    let has_other_uses = variant.quantities().filter(|&quantity| *quantity == counted).count() > bounds.len();
    let highest = bounds.into_iter().max().filter(|_| !has_other_uses);
    highest.unwrap_or(limits::COUNTER_VALUE).clamp(1, limits::COUNTER_VALUE)
}

pub fn warn_of_missing_rounds(variant: &Variant, faults: &Faults) {
    let needs_rounds = |it: &&Counter| it.role == Role::RoundsPlayed || (it.role == Role::Declared && it.resets);
    for counter in variant.counters.iter().filter(needs_rounds).filter(|_| !variant.has_rounds()) {
        faults.warn(
            &counter.label.span,
            format!("`{}` waits for a new round, and no rule starts one", counter.label.name),
            "add \"start a new round\" to the effects of a rule",
        );
    }
}
