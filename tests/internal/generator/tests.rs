//! The generated variants are playable, and use the whole language.

use std::collections::BTreeSet;

use super::{elaborate_variant_text, variant_text};
use crate::internal::plain::{Plain, play_at_random};
use crate::internal::support::{Chance, White, from_text};
use crate::variant::model::{
    Action, Backwards, Bearing, Change, Comparison, Condition, Effect, Event, Jump, Location, MustUse, Quantity,
    Relation, Role, Stacks, Starter, Taken, Test, ThrowMark, TrackEnd, Variant,
};
use crate::variant::{Choices, Draft};

const SEEDS: u64 = 300;

/// Those that are within the engine's limits too.
fn accepted_variants(text_of: fn(u64) -> String) -> Vec<Variant> {
    let texts = (0..SEEDS).map(text_of).filter(|text| from_text(text).is_ok());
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
        Moves Enters Leaves Takes Passes PassesOrLands Laps Lands LandsOnOpposing PassesOpposing PassesOrLandsOnOpposing
        Overshoots BearsOff Becomes);
}

fn assert_every_condition(conditions: &[&Condition]) {
    let tests = || conditions.iter().flat_map(|condition| &condition.0);
    assert_every_form!(tests(), Test: Compare Throw PointIs MoveIsFrom);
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
    assert_every_form!(quantities.iter(), Quantity: Number Pieces Counter Score ScoresLeft Sum);
    assert_every_form!(comparisons.iter(), Comparison: Less Equal AtMost More Unequal AtLeast);
    assert_every_form!(locations.iter(), Location: InPlay In There On Around);
}

fn assert_every_effect(effects: &[Effect]) {
    assert_every_form!(effects.iter(), Effect:
        Forbid Must Nothing ExtraTurn ThrowAgain RepeatScores EndTurn NewRound FreePrisoner Counter Pay Become Leave
        Jump Capture Swap Send);
    let (mut jumps, mut changes, mut starters) = (Vec::new(), Vec::new(), Vec::new());
    for effect in effects {
        match effect {
            Effect::Jump(jump) => jumps.push(jump),
            Effect::Counter(_, _, change) => changes.push(change),
            Effect::NewRound(starter) => starters.push(starter),
            _ => {}
        }
    }
    assert_every_form!(jumps.iter(), Jump: To By Reckoned ToOrigin);
    let bearings = jumps.iter().filter_map(|jump| if let Jump::Reckoned(it, _) = jump { Some(it) } else { None });
    assert_every_form!(bearings, Bearing: Forward Back Onward);
    assert_every_form!(changes.iter(), Change: Add Set Double Gain Lose SetTo);
    assert_every_form!(starters.iter(), Starter: Player Side);
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Send(Jump::To(_)))));
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Send(Jump::By(_)))));
}

#[test]
fn the_elaborate_variants_use_every_phrase() {
    let variants = accepted_variants(elaborate_variant_text);
    let rules = || variants.iter().flat_map(|variant| &variant.rules);
    let wins = || variants.iter().flat_map(|variant| &variant.wins);
    assert_every_event(&Vec::from_iter(rules().map(|rule| &rule.event)));
    assert_every_event(&Vec::from_iter(wins().flat_map(|win| &win.event)));
    assert_every_condition(&Vec::from_iter(rules().flat_map(|rule| &rule.conditions)));
    assert_every_condition(&Vec::from_iter(wins().flat_map(|win| &win.conditions)));
    assert_every_effect(&Vec::from_iter(rules().flat_map(|rule| rule.effects.clone())));
    let marks = variants.iter().flat_map(|variant| &variant.throw_tests).flat_map(|test| &test.0);
    assert_every_form!(marks, ThrowMark: Double Scores Has Totals Shows Pattern Named FallNamed);
    let relations = variants.iter().flat_map(Variant::quantities).filter_map(|quantity| match quantity {
        Quantity::Pieces(_, _, Location::Around(relation)) => Some(relation),
        _ => None,
    });
    assert_every_form!(relations, Relation: NextTo OnOrNextTo Behind Ahead WithinReach);
}

#[test]
fn the_elaborate_variants_use_every_key() {
    let variants = accepted_variants(elaborate_variant_text);
    let kinds = || variants.iter().flat_map(|variant| &variant.kinds);
    let tracks = || kinds().filter_map(|kind| kind.track());
    let counters = || variants.iter().flat_map(|variant| &variant.counters);
    let branches = variants.iter().flat_map(|variant| &variant.branches);
    assert_every_form!(kinds().map(|kind| kind.backwards), Backwards: Never May LastResort);
    assert_every_form!(kinds().map(|kind| kind.stacks), Stacks: Never May Must);
    assert_every_form!(tracks().map(|track| track.at_end), TrackEnd: Laps BearsOff Stays Bounces);
    assert_every_form!(branches.map(|branch| branch.taken), Taken: FromRest FromTheFork InPassing);
    assert_every_form!(counters().map(|counter| counter.role), Role: Declared TurnsToMiss TurnsPlayed RoundsPlayed);
    assert_every_form!(variants.iter().map(|it| it.turn.must_use), MustUse: Any MostScores MostScoresThenHighest);
    assert!(kinds().any(|kind| kind.pace > 1) && kinds().any(|kind| kind.may_stay.is_some()));
    assert!(tracks().any(|track| track.goes_round_backward && track.at_end != TrackEnd::Laps));
    assert!(tracks().any(|track| !track.goes_round_backward && track.at_end == TrackEnd::Laps));
    assert!(counters().any(|counter| counter.resets && counter.role == Role::Declared));
    assert!(variants.iter().any(|variant| variant.turn.may_pass));
    assert!(variants.iter().any(|variant| !variant.throw.flat_chances.is_empty()));
    assert!(variants.iter().flat_map(|it| &it.throw.falls).flat_map(|fall| &fall.scores).any(|&score| score < 0));
    assert!(variants.iter().flat_map(|variant| &variant.wins).any(|win| win.winner.is_none()));
}

#[test]
fn most_variants_are_accepted_and_last_dozens_of_moves() {
    for text_of in [variant_text, elaborate_variant_text] {
        let variants = accepted_variants(text_of);
        assert!(variants.len() as u64 > SEEDS * 4 / 5, "only {} were accepted", variants.len());
        let moves_made = |variant| play_at_random(&mut Plain::new(variant, White), variant, &mut Chance::new(1), 100);
        let long_games = variants.iter().filter(|variant| moves_made(variant) >= 24).count();
        assert!(long_games > variants.len() * 2 / 3, "only {long_games} games were long");
    }
}
