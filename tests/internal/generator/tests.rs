//! The generated variants are playable, and use the whole language.

use std::collections::BTreeSet;

use super::variant_text;
use crate::internal::plain::{Plain, play_at_random};
use crate::internal::support::{Chance, White, from_text};
use crate::variant::model::{
    Action, Comparison, Condition, Effect, Event, Location, Quantity, Test, ThrowMark, Variant,
};
use crate::variant::{Choices, Draft};

const SEEDS: u64 = 300;

/// Those that are within the engine's limits too.
fn accepted_variants() -> Vec<Variant> {
    let texts = (0..SEEDS).map(variant_text).filter(|text| from_text(text).is_ok());
    texts.map(|text| Draft::from_text("test.toml", &text).unwrap().resolve(&Choices::default()).unwrap()).collect()
}

/// Asserts that each form is among the items. The list of forms fails to compile unless it is complete.
macro_rules! assert_every_form {
    ($items:expr, $sort:ident: $($form:ident)*) => {
        let seen: BTreeSet<&str> =
            $items.map(|item| match item { $($sort::$form { .. } => stringify!($form),)* }).collect();
        assert_eq!(seen, BTreeSet::from([$(stringify!($form)),*]), "the forms of {}", stringify!($sort));
    };
}

fn assert_every_event(events: &[&Event]) {
    assert_every_form!(events.iter(), Event: Piece Throw NoMove TurnEnds TurnPasses);
    let actions = events.iter().filter_map(|event| if let Event::Piece(_, it) = event { Some(it) } else { None });
    assert_every_form!(actions, Action:
        Moves Enters Leaves Takes Passes PassesOrLands Laps Lands LandsOnOpposing BearsOff Becomes);
}

fn assert_every_condition(conditions: &[&Condition]) {
    let tests = || conditions.iter().flat_map(|condition| &condition.0);
    assert_every_form!(tests(), Test: Compare Throw PointIs);
    let (mut quantities, mut comparisons, mut locations) = (Vec::new(), Vec::new(), Vec::new());
    for test in tests() {
        if let Test::Compare(left, comparison, right) = test {
            quantities.extend([left, right]);
            comparisons.push(comparison);
        }
    }
    for quantity in &quantities {
        if let Quantity::Pieces(_, _, location) = quantity {
            locations.push(location);
        }
    }
    assert_every_form!(quantities.iter(), Quantity: Number Pieces Counter Score ScoresLeft);
    assert_every_form!(comparisons.iter(), Comparison: Less Equal AtMost More Unequal AtLeast);
    assert_every_form!(locations.iter(), Location: InPlay In There On);
}

#[test]
fn the_accepted_variants_use_the_whole_language() {
    let variants = accepted_variants();
    let rules = || variants.iter().flat_map(|variant| &variant.rules);
    let wins = || variants.iter().flat_map(|variant| &variant.wins);
    assert_every_event(&Vec::from_iter(rules().map(|rule| &rule.event)));
    assert_every_event(&Vec::from_iter(wins().flat_map(|win| &win.event)));
    assert_every_condition(&Vec::from_iter(rules().flat_map(|rule| &rule.conditions)));
    assert_every_condition(&Vec::from_iter(wins().flat_map(|win| &win.conditions)));
    assert_every_form!(rules().flat_map(|rule| &rule.effects), Effect:
        Forbid Nothing ExtraTurn EndTurn FreePrisoner Counter Become Leave Jump Capture Swap);
    let marks = variants.iter().flat_map(|variant| &variant.throw_tests).flat_map(|test| &test.0);
    assert_every_form!(marks, ThrowMark: Double Scores Has Totals Shows Pattern Named FallNamed);
}

#[test]
fn most_variants_are_accepted_and_last_dozens_of_moves() {
    let variants = accepted_variants();
    assert!(variants.len() as u64 > SEEDS * 4 / 5, "only {} were accepted", variants.len());
    let moves_made = |variant| play_at_random(&mut Plain::new(variant, White), variant, &mut Chance::new(1), 100);
    let long_games = variants.iter().filter(|variant| moves_made(variant) >= 24).count();
    assert!(long_games > variants.len() * 2 / 3, "only {long_games} games were long");
}
