//! Counts of everything that can follow a position, over all throws and moves. They pin each shipped variant.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::plain::{Need, Plain};
use super::support::{Chance, Play, load};
use crate::engine::{self, Game, Position, Unobserved};
use crate::variant::model::{Pattern, Side, Variant};
use crate::variant::shipped;

/// The first pattern for each set of scores and names.
fn distinct_throws(variant: &Variant) -> Vec<Pattern> {
    let mut first = BTreeMap::new();
    for pattern in variant.throw.patterns() {
        let mut scores = variant.throw.scores(pattern);
        scores.sort_unstable();
        first.entry((scores, variant.throw.names(pattern))).or_insert(pattern);
    }
    first.into_values().collect()
}

/// The ways to take `depth` more steps, where a step is a throw or a move. A game that ends sooner counts once.
fn perft(game: &mut Game<'_>, position: Position, throws: &[Pattern], depth: u32) -> u64 {
    game.go_on_from(&position);
    let (ways, is_throw) = match game.need() {
        engine::Need::Throw if depth > 0 => (throws.len(), true),
        engine::Need::Choice(moves) if depth > 0 => (moves.len(), false),
        _ => return 1,
    };
    let after = |way: usize| {
        game.go_on_from(&position);
        if is_throw { game.throw(throws[way], &mut Unobserved) } else { game.choose(way, &mut Unobserved) }.unwrap();
        perft(game, *game.position(), throws, depth - 1)
    };
    if depth == 1 { ways as u64 } else { (0..ways).map(after).sum() }
}

fn plain_perft(plain: &Plain<'_>, throws: &[Pattern], depth: u32) -> u64 {
    let after = |step: &dyn Fn(&mut Plain<'_>)| {
        let mut next = plain.clone();
        step(&mut next);
        plain_perft(&next, throws, depth - 1)
    };
    match plain.need() {
        Need::Throw if depth > 0 => throws.iter().map(|&pattern| after(&|next| next.throw(pattern))).sum(),
        Need::Choice if depth > 0 => plain.moves().iter().map(|chosen| after(&|next| next.play(chosen))).sum(),
        _ => 1,
    }
}

/// The start, and the position before every eighth turn of a seeded game.
fn positions<'a>(mut play: Play, mut plain: Plain<'a>) -> Vec<(Play, Plain<'a>)> {
    let (mut chance, mut found, throw) = (Chance::new(1), Vec::new(), play.rules.variant().throw.clone());
    for turn in 0..=32 {
        if !play.needs_a_throw() {
            break;
        }
        found.extend((turn % 8 == 0).then(|| (play.clone(), plain.clone())));
        let pattern = chance.throw(&throw);
        play.throw(pattern);
        plain.throw(pattern);
        while !play.offers().is_empty() {
            let index = chance.below(play.offers().len());
            play.play(index);
            plain.play(&plain.moves()[index]);
        }
    }
    found
}

#[test]
fn the_counts_of_each_shipped_variant_never_change() {
    for name in shipped::names() {
        let (rules, mut table) = (load(name), String::new());
        let (throws, mut game) = (distinct_throws(rules.variant()), rules.book().view().game());
        for (play, plain) in positions(rules.start(Side::White), Plain::new(rules.variant(), Side::White)) {
            let counts = Vec::from_iter((1..=5).map(|depth| perft(&mut game, play.position, &throws, depth)));
            assert_eq!(counts[2], plain_perft(&plain, &throws, 3), "{name}: {}", play.text());
            writeln!(table, "{}\n    {counts:?}", play.text()).unwrap();
        }
        insta::with_settings!({ snapshot_path => "../perft", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, table);
        });
    }
}
