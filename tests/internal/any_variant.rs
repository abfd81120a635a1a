//! Variants put together at random from the whole language.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;

use super::any_text::assert_plays_or_is_refused;
use super::random_games::refereed_game;
use super::support::{for_all, from_text};

/// One of the alternatives, which have `|` between them.
fn one_of(alternatives: &'static str) -> impl Strategy<Value = &'static str> + Clone {
    select(Vec::from_iter(alternatives.split('|').map(str::trim)))
}

fn throw() -> impl Strategy<Value = &'static str> {
    one_of(
        "groups = 2, sticks = 2, scores = { 0 = 3, 1 = 1, 2 = 2 } | groups = 2, dice = 1, faces = [0, 1, 2, 4]
        | dice = 2, faces = [0, 1, 2] | groups = 3, dice = 1, faces = [1, 2]
        | sticks = 1, scores = { F = [1, 1], R = [0, 3] }",
    )
}

fn kind(name: &'static str, counts: std::ops::Range<u8>) -> impl Strategy<Value = String> {
    let track = (
        one_of(
            "track = '1..8' | track = { white = '1..8', black = '8..1' }
            | track = { white = '1..8', black = '5..8, 1..4' }",
        ),
        one_of("laps | bears off | stays"),
        any::<bool>(),
        one_of("counts start | beyond start"),
    );
    let track = track.prop_map(|(track, end, exact, entry)| {
        format!("{track}, at_end = '{end}', exact = {exact}, entry = '{entry}'")
    });
    let links = (one_of("any way | no point twice | never straight back"), any::<bool>())
        .prop_map(|(way, reverse)| format!("links = '{way}', enters = '1, 5', may_reverse = {reverse}"));
    let travel = if name == "stone" { track.boxed() } else { prop_oneof![track, links].boxed() };
    let when = one_of("true | false | false | 'throw is a double' | 'my pieces on the board <= 2'");
    (travel, counts, when.clone(), when, one_of("| | | , steps = '1..2'")).prop_map(
        move |(travel, count, again, adds, more)| {
            format!(
                "pieces.{name} = {{ count = {count}, {travel}, moves_again = {again}, adds_scores = {adds} {more} }}\n"
            )
        },
    )
}

fn condition() -> impl Strategy<Value = &'static str> + Clone {
    one_of(
        "| | | 'pieces there >= 2' | 'my pieces there = 0' | 'opposing kings there >= 1' | 'score > 1'
        | 'scores left = 0' | 'point is not my camp' | 'throw has a 1 or pot < 2'
        | 'my coins <= opposing coins' | 'my pieces on 3 or a > 0'",
    )
}

/// `own` is the point that only this branch has.
fn branch(name: &'static str, own: &'static str) -> impl Strategy<Value = String> {
    let keys = one_of("| , compulsory = true | , if = 'pieces there = 0' | , piece = 'stone'");
    (0..4, 1..=8, 1..=8, one_of("from rest | in passing"), keys).prop_map(move |(form, from, to, taken, keys)| {
        let start = format!("{name} = {{ taken = '{taken}' {keys}, both = '{from}, {own}");
        match form {
            0 => String::new(),
            1 => format!("exits.{start}', exact = {} }}\n", to > 4),
            _ => format!("shortcuts.{start}, {to}' }}\n"),
        }
    })
}

fn rule() -> impl Strategy<Value = String> {
    const OF_COUNTERS: &str =
        "'gain 1 coin' | 'opponent loses 1 coin' | 'double pot' | 'take 1 from pot' | 'free a prisoner'";
    let of_piece = prop_oneof![
        one_of(OF_COUNTERS),
        one_of(
            "'become king' | 'become stone' | 'return to hand' | 'return to hand as stone' | 'bear off' | 'go to 6'
            | 'go forward 2' | 'go back 1' | 'extra turn' | 'end turn' | 'become king', 'go to 2'"
        ),
    ];
    let subject = one_of("piece | stone | king");
    let action = one_of(
        "moves | enters | leaves my camp | passes 3 | passes 2 or 6 or a | passes or lands on 4 | makes a lap | lands
        | lands on 7 or b | lands on opposing camp | lands on opposing piece",
    );
    let capture = one_of("'send it to hand' | 'take prisoner' | 'send it to hand as stone' | 'swap places'");
    let body = prop_oneof![
        4 => (subject.clone(), action.clone(), one_of("do | do | may"), of_piece.clone())
            .prop_map(|(piece, action, verb, effect)| format!("when = '{piece} {action}', {verb} = [{effect}]")),
        2 => (subject.clone(), action).prop_map(|(piece, action)| format!("when = '{piece} {action}', do = 'forbid the move'")),
        2 => (subject.clone(), subject, capture)
            .prop_map(|(piece, victim, effect)| format!("when = '{piece} lands on opposing {victim}', do = {effect}")),
        1 => of_piece.prop_map(|effect| format!("when = 'stone becomes king', do = [{effect}]")),
    ];
    prop_oneof![
        6 => (body, condition()).prop_map(|(body, condition)| format!("{body}, if = [{condition}]")),
        1 => (one_of("any throw | turn ends | turn has no move | turn passes to me"), one_of(OF_COUNTERS))
            .prop_map(|(when, effect)| format!("when = '{when}', do = {effect}")),
    ]
}

fn variant() -> impl Strategy<Value = String> {
    let win = one_of(
        "if = 'my pieces in play = 0' | if = 'my coins >= 9' | if = 'my prisoners >= 2', winner = 'opponent'
        | when = 'king passes 8', if = 'pot = 0' | when = 'turn passes to me', if = 'my pieces on 8 >= 2'",
    );
    let parts = (kind("stone", 1..5), kind("king", 0..3), branch("first", "a"), branch("second", "b, c"));
    (throw(), parts, prop::collection::vec(rule(), 0..7), win).prop_map(
        |(throw, (stone, king, first, second), rules, win)| {
            let rules =
                String::from_iter(rules.iter().enumerate().map(|(n, rule)| format!("rules.r{n} = {{ {rule} }}\n")));
            format!(
                "board.points = '1..8, a..c'\nboard.links.all = ['1..8, 1', '2, a, 4', '6, b, c']\n\
             board.areas.camp = {{ white = '1, 2', black = '7, 8' }}\n\
             counters = {{ coins = {{}}, pot = {{ shared = true, start = 3 }} }}\n\
             throw = {{ {throw} }}\n{stone}{king}{first}{second}{rules}wins.it = {{ {win} }}\n"
            )
        },
    )
}

#[test]
fn a_generated_variant_plays_and_so_does_its_resolved_text() {
    let (cases, accepted) = (600, Cell::new(0));
    for_all(cases, variant(), |text| {
        let result = from_text(&text);
        accepted.set(accepted.get() + u32::from(result.is_ok()));
        assert_plays_or_is_refused(result);
    });
    assert!(accepted.get() > cases / 2, "only {} variants were valid", accepted.get());
}

#[test]
fn a_generated_variant_has_the_plain_generators_moves() {
    let played = Cell::new(0);
    for_all(600, variant(), |text| {
        let Ok(rules) = from_text(&text) else { return };
        for seed in 0..3 {
            played.set(played.get() + refereed_game(&rules, seed, 30, |play| play.assert_consistent()));
        }
    });
    assert!(played.get() > 1000);
}
