//! The engine and the plain interpreter, played against each other position by position.

use rayon::prelude::*;

use super::any_text::assert_plays_or_is_refused;
use super::generator::variant_text;
use super::plain::{Outcome, Plain, PlainMove};
use super::support::{Chance, Offer, Play, Rules, Standing, View, from_text};
use crate::engine::Piece;
use crate::variant::model::{CounterId, PerSide, Side};

fn view(plain: &Plain<'_>, rules: &Rules) -> View {
    let position = &plain.position;
    let standings =
        |side| position.pieces[side].iter().map(|it| Standing { kind: it.kind, zone: it.zone, point: it.point });
    let counters = |side: Side| {
        let all = rules.variant().counters.iter().enumerate();
        all.map(|(id, counter)| position.counter((!counter.shared).then_some(side), CounterId::at(id))).collect()
    };
    View {
        pieces: PerSide::from_fn(|side| standings(side).collect()),
        counters: PerSide::from_fn(counters),
        mover: position.mover,
        finish: if let Some(Outcome::Won { winner, win }) = plain.outcome { Some((winner, win)) } else { None },
    }
}

/// The first way in which the two differ.
fn difference(play: &Play, plain: &Plain<'_>, plain_offers: &[Offer]) -> Option<String> {
    fn differ<T: PartialEq + std::fmt::Debug>(what: &str, engine: T, plain: T) -> Option<String> {
        (engine != plain).then(|| format!("{what} differ\nengine: {engine:?}\nplain:  {plain:?}"))
    }
    let is_endless = matches!(plain.outcome, Some(Outcome::EndlessChain));
    if play.is_endless() || is_endless {
        return differ("the endless chains", play.is_endless(), is_endless);
    }
    let pairs = Vec::from_iter(Side::BOTH.into_iter().flat_map(|side| {
        (0..play.rules.variant().pieces_a_side()).flat_map(move |a| (0..a).map(move |b| (side, a, b)))
    }));
    let in_one_slot = |&(side, a, b): &(Side, usize, usize)| {
        play.position.armies[side].slot(Piece::at(a)) == play.position.armies[side].slot(Piece::at(b))
    };
    let alike = |&(side, a, b): &(Side, usize, usize)| {
        let [a, b] = [a, b].map(|piece| &plain.position.pieces[side][piece]);
        (a.kind, a.zone, a.point, &a.route) == (b.kind, b.zone, b.point, &b.route)
    };
    let plain_unspent = if plain_offers.is_empty() { Vec::new() } else { plain.position.unspent.clone() };
    differ("the rules that fired", &play.fired, &plain.fired)
        .or_else(|| differ("the positions", play.view(), view(plain, &play.rules)))
        .or_else(|| {
            differ("the routes", Vec::from_iter(pairs.iter().map(in_one_slot)), pairs.iter().map(alike).collect())
        })
        .or_else(|| differ("the unspent scores", play.unspent(), plain_unspent))
        .or_else(|| differ("the moves", play.offers().as_slice(), plain_offers))
}

/// Plays one random game in both, and calls `inspect` at each position. Returns how many moves were made.
pub fn play_both(rules: &Rules, seed: u64, most_turns: usize, mut inspect: impl FnMut(&Play)) -> Result<usize, String> {
    let (variant, mut chance, first_mover) = (rules.variant(), Chance::new(seed), Side::BOTH[seed as usize % 2]);
    let (mut play, mut plain) = (rules.start(first_mover), Plain::new(variant, first_mover));
    let (mut turns, mut moves_made, mut last_step) = (0, 0, None);
    loop {
        let moves = plain.moves();
        let offer = |it: &PlainMove| Offer {
            scores: it.scores.clone(),
            piece: it.piece,
            end: it.end,
            options: it.mays.clone(),
        };
        if let Some(difference) = difference(&play, &plain, &Vec::from_iter(moves.iter().map(offer))) {
            let before = last_step.map(|(before, step): (Play, String)| format!("{}\nafter {step}", before.text()));
            return Err(format!("game {seed}, from {}\nto {}\n{difference}", before.unwrap_or_default(), play.text()));
        }
        inspect(&play);
        play.fired.clear();
        plain.fired.clear();
        if play.needs_a_throw() && turns < most_turns {
            let pattern = chance.throw(&variant.throw);
            last_step = Some((play.clone(), format!("{pattern:?}")));
            play.throw(pattern);
            plain.throw(pattern);
            turns += 1;
        } else if !moves.is_empty() {
            let index = chance.below(moves.len());
            last_step = Some((play.clone(), format!("{:?}", offer(&moves[index]))));
            play.play(index);
            plain.play(&moves[index]);
            moves_made += 1;
        } else {
            return Ok(moves_made);
        }
    }
}

/// Returns how many moves were made.
fn play_generated(seeds: impl IntoParallelIterator<Item = u64>) -> usize {
    let of_variant = |seed: u64| {
        let text = variant_text(seed);
        let Ok(rules) = from_text(&text) else { return Ok(0) };
        let moves = (0..2).map(|game| play_both(&rules, game, 60, |_| {})).sum::<Result<usize, String>>();
        moves.map_err(|difference| format!("variant {seed}:\n{text}\n{difference}"))
    };
    let outcomes: Vec<Result<usize, String>> = seeds.into_par_iter().map(of_variant).collect();
    let mut differences = Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.clone().err()));
    differences.sort_by_key(String::len);
    assert!(
        differences.is_empty(),
        "{} variants differ. The shortest:\n{}",
        differences.len(),
        differences[..differences.len().min(3)].join("\n\n")
    );
    outcomes.into_iter().flatten().sum()
}

#[test]
fn the_two_agree_on_generated_variants() {
    assert!(play_generated(0..600) > 40_000);
    // These come to corners that only the long run found.
    assert!(play_generated([926, 2711, 6035, 12_015, 14_549, 15_890]) > 0);
}

/// `cargo test --lib a_million -- --ignored --nocapture`
#[test]
#[ignore = "the long form of the test above"]
fn the_two_agree_on_a_million_moves() {
    let moves = play_generated(0..20_000);
    println!("{moves} moves");
    assert!(moves > 1_000_000);
}

#[test]
fn a_generated_variant_plays_and_so_does_its_resolved_text() {
    let results = Vec::from_iter((0..300).map(|seed| from_text(&variant_text(seed))));
    assert!(results.iter().flatten().count() > 240);
    results.into_iter().for_each(assert_plays_or_is_refused);
}
