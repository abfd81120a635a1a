//! The engine and the plain interpreter, played against each other position by position.

use rayon::prelude::*;

use super::any_text::assert_plays_or_is_refused;
use super::generator::{elaborate_variant_text, variant_text};
use super::plain::{self, Outcome, Plain, PlainMove};
use super::support::{Chance, Deed, Offer, Play, Rules, Standing, View, from_text, load};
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
        finish: match plain.outcome {
            Some(Outcome::Won { winner, win }) => Some((Some(winner), win)),
            Some(Outcome::Drawn { win }) => Some((None, win)),
            Some(Outcome::EndlessChain) | None => None,
        },
    }
}

fn offer(listed: &PlainMove) -> Offer {
    Offer {
        scores: listed.scores.clone(),
        deed: match listed.deed {
            plain::Deed::Move => Deed::Move,
            plain::Deed::MoveOfStack => Deed::MoveOfStack,
            plain::Deed::Stay => Deed::Stay,
            plain::Deed::Pass => Deed::Pass,
        },
        is_backward: listed.is_backward,
        piece: listed.piece,
        end: listed.end,
        options: listed.mays.clone(),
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
    let plain_unspent = if plain.outcome.is_some() { Vec::new() } else { plain.position.unspent.clone() };
    let is_between_turns = plain.outcome.is_none() && plain.position.throw.is_none();
    differ("the rules that fired", &play.fired, &plain.fired)
        .or_else(|| differ("the positions", play.view(), view(plain, &play.rules)))
        .or_else(|| {
            differ("the routes", Vec::from_iter(pairs.iter().map(in_one_slot)), pairs.iter().map(alike).collect())
        })
        .or_else(|| differ("the unspent scores", play.unspent(), plain_unspent))
        .or_else(|| differ("the ends of the turn", play.is_between_turns(), is_between_turns))
        .or_else(|| differ("the moves", play.offers().as_slice(), plain_offers))
}

/// Plays one random game in both, and calls `inspect` at each position. Returns how many moves were made.
pub fn play_both(
    rules: &Rules,
    seed: u64,
    most_throws: usize,
    mut inspect: impl FnMut(&Play),
) -> Result<usize, String> {
    let (variant, mut chance, first_mover) = (rules.variant(), Chance::new(seed), Side::BOTH[seed as usize % 2]);
    let (mut play, mut plain) = (rules.start(first_mover), Plain::new(variant, first_mover));
    let (mut throws, mut moves_made, mut last_step) = (0, 0, None);
    loop {
        let moves = plain.moves();
        if let Some(difference) = difference(&play, &plain, &Vec::from_iter(moves.iter().map(offer))) {
            let before = last_step.map(|(before, step): (Play, String)| format!("{}\nafter {step}", before.text()));
            return Err(format!("game {seed}, from {}\nto {}\n{difference}", before.unwrap_or_default(), play.text()));
        }
        inspect(&play);
        play.fired.clear();
        plain.fired.clear();
        if play.needs_a_throw() && throws < most_throws {
            let pattern = chance.throw(&variant.throw);
            last_step = Some((play.clone(), format!("{pattern:?}")));
            play.throw(pattern);
            plain.throw(pattern);
            throws += 1;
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

/// Returns how many moves were made, which is 0 for a variant that is refused.
fn play_text(text: &str, games: u64) -> Result<usize, String> {
    let Ok(rules) = from_text(text) else { return Ok(0) };
    (0..games).map(|game| play_both(&rules, game, 60, |_| {})).sum()
}

/// The variant without each line that the two can differ without, and how they then differ.
fn pared_down(text: &str) -> String {
    // Taking out a line changes the course of each game, so it needs more games to find the difference again.
    let difference = |lines: &[&str]| play_text(&lines.join("\n"), 40).err();
    let mut lines = Vec::from_iter(text.lines());
    for index in (0..lines.len()).rev() {
        let fewer = [&lines[..index], &lines[index + 1..]].concat();
        if difference(&fewer).is_some() {
            lines = fewer;
        }
    }
    format!("{}\n{}", lines.join("\n"), difference(&lines).unwrap_or_default())
}

/// Returns how many moves were made.
fn play_generated(text_of: fn(u64) -> String, seeds: impl IntoParallelIterator<Item = u64>) -> usize {
    let outcomes: Vec<Result<usize, u64>> =
        seeds.into_par_iter().map(|seed| play_text(&text_of(seed), 2).map_err(|_| seed)).collect();
    let differing = Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.err()));
    let described = |&seed: &u64| format!("variant {seed}, pared down:\n{}", pared_down(&text_of(seed)));
    let first_few = Vec::from_iter(differing.iter().take(3).map(described));
    assert!(differing.is_empty(), "these variants differ: {differing:?}\n\n{}", first_few.join("\n\n"));
    outcomes.into_iter().flatten().sum()
}

#[test]
fn the_two_agree_on_generated_variants() {
    assert!(play_generated(variant_text, 0..600) > 40_000);
    // These come to corners that only the long run found.
    assert!(play_generated(variant_text, [926, 2711, 6035, 12_015, 14_549, 15_890]) > 0);
}

#[test]
fn the_two_agree_on_elaborate_variants() {
    assert!(play_generated(elaborate_variant_text, 0..400) > 25_000);
}

#[test]
fn the_two_agree_on_whole_games_of_the_known_races() {
    ["yut", "chupu", "senet", "backgammon", "goose"].into_par_iter().for_each(|name| {
        let (rules, mut finished) = (load(name), 0);
        for seed in 0..4 {
            let played = play_both(&rules, seed, 5000, |play| finished += usize::from(play.view().finish.is_some()));
            played.unwrap_or_else(|difference| panic!("{name}: {difference}"));
        }
        assert_eq!(finished, 4, "{name}");
    });
}

/// `cargo test --lib a_million -- --ignored --nocapture`
#[test]
#[ignore = "the long form of the tests on generated variants"]
fn the_two_agree_on_a_million_moves() {
    for (sort, text_of) in [("simple", variant_text as fn(u64) -> String), ("elaborate", elaborate_variant_text)] {
        let moves = play_generated(text_of, 0..20_000);
        println!("{moves} moves of {sort} variants");
        assert!(moves > 1_000_000);
    }
}

#[test]
fn a_generated_variant_plays_and_so_does_its_resolved_text() {
    let results = Vec::from_iter((0..300).map(|seed| from_text(&variant_text(seed))));
    assert!(results.iter().flatten().count() > 240);
    results.into_iter().for_each(assert_plays_or_is_refused);
    (0..150).map(|seed| from_text(&elaborate_variant_text(seed))).for_each(assert_plays_or_is_refused);
}
