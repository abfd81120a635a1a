//! What holds at every position of seeded random games, in every shipped variant under every single reading.

use super::plain_moves::Referee;
use super::support::{Chance, Offer, Play, Rules, Scene, View, every_reading, load};
use crate::variant::model::{Side, Zone};

/// Plays one game, and calls `inspect` after each throw, move and end of a turn. It compares each list of moves with
/// the plain generator's, and returns how many moves were played.
pub fn refereed_game(rules: &Rules, seed: u64, most_turns: usize, mut inspect: impl FnMut(&Play)) -> usize {
    let (variant, mut chance) = (rules.variant(), Chance::new(seed));
    let mut play = rules.start(Side::BOTH[seed as usize % 2]);
    let (mut referee, mut played) = (Referee::new(variant, play.view()), 0);
    for _ in 0..most_turns {
        let pattern = chance.throw(&variant.throw);
        play.begin_turn(pattern);
        referee.threw(pattern, play.view());
        loop {
            inspect(&play);
            let (offers, plain) = (play.offers(), referee.moves(&play.unspent()));
            let (mut found, mut wanted) = (offers.clone(), Vec::from_iter(plain.iter().map(|it| it.offer.clone())));
            found.sort();
            wanted.sort();
            if found != wanted {
                let moves = Scene::from(play.clone()).moves();
                let extra = |all: &[Offer], other: &[Offer]| {
                    let count = |list: &[Offer], offer| list.iter().filter(|it| **it == offer).count();
                    Vec::from_iter(all.iter().filter(|&it| count(all, it.clone()) > count(other, it.clone())).cloned())
                };
                let (surplus, missing) = (extra(&found, &wanted), extra(&wanted, &found));
                panic!("{}, seed {seed}: {moves:?}\nsurplus {surplus:?}\nmissing {missing:?}", variant.label.name);
            }
            assert_in_order(&offers);
            // Twins look alike from outside, so the referee could not tell which route the piece had taken.
            let has_twin = |index: usize| offers.iter().filter(|other| **other == offers[index]).count() > 1;
            let choices: Vec<usize> = (0..offers.len()).filter(|&index| !has_twin(index)).collect();
            if offers.is_empty() {
                break;
            } else if choices.is_empty() {
                return played;
            }
            let index = choices[chance.below(choices.len())];
            play.play(index);
            referee.played(plain.iter().find(|it| it.offer == offers[index]).unwrap(), play.view());
            played += 1;
        }
        play.end_turn();
        inspect(&play);
        if play.view().victory.is_some() {
            break;
        }
    }
    played
}

/// By score, with the whole throw last; then by piece; then by end point; then declined before taken.
fn assert_in_order(offers: &[Offer]) {
    let key = |offer: &Offer| (offer.scores.len(), offer.scores[0], offer.piece, offer.end);
    assert!(offers.is_sorted_by_key(key), "{offers:?}");
    for same_end in offers.chunk_by(|a, b| key(a) == key(b)) {
        assert!(same_end[0].options.is_empty(), "{offers:?}");
    }
}

fn in_every_variant(inspect: impl Fn(&str, &Play)) {
    for spec in every_reading() {
        let rules = load(&spec);
        let played: usize = (0..30).map(|seed| refereed_game(&rules, seed, 150, |play| inspect(&spec, play))).sum();
        assert!(played > 100, "{spec} made only {played} moves");
    }
}

/// The most pieces that one point can hold: of both sides, and of one side.
fn room(spec: &str) -> (usize, usize) {
    match spec.split(' ').next().unwrap() {
        "royal-ur" => (1, 1),
        "ars-ludorum" | "liubo-lab" => (2, 2),
        "gu-bo-jing" => (12, 6),
        _ => (6, 6),
    }
}

fn assert_pieces_are_conserved(spec: &str, play: &Play, view: &View) {
    let kinds = &play.rules.variant().kinds;
    for side in Side::BOTH {
        let pieces = &view.pieces[side];
        assert_eq!(pieces.len(), if spec == "royal-ur" { 7 } else { 6 }, "{spec}");
        assert!(spec == "royal-ur" || pieces.iter().all(|piece| piece.zone != Zone::Home), "{spec}");
        let owls = pieces.iter().filter(|piece| kinds[piece.kind.index()].label.name == "owl");
        if spec.starts_with("born-owl") {
            assert_eq!(owls.count(), 1, "{spec}");
        } else if !spec.starts_with("liubo-lab") && !spec.starts_with("gu-bo-jing") {
            assert!(owls.filter(|owl| owl.zone != Zone::Prison).count() <= 1, "{spec}: {view:?}");
        }
    }
    play.assert_consistent();
}

fn assert_no_point_is_over_full(spec: &str, play: &Play, view: &View) {
    for point in play.rules.variant().board.all_points() {
        let [white, black] = Side::BOTH.map(|side| view.pieces[side].iter().filter(|it| it.point == point).count());
        assert!(white + black <= room(spec).0 && white.max(black) <= room(spec).1, "{spec}: {view:?}");
        let may_mix = spec.starts_with("liubo-lab") || spec.starts_with("gu-bo-jing");
        assert!(may_mix || white.min(black) == 0, "{spec}: {view:?}");
    }
}

#[test]
fn every_position_is_sound_and_has_the_plain_generators_moves() {
    in_every_variant(|spec, play| {
        let view = play.view();
        assert_pieces_are_conserved(spec, play, &view);
        assert_no_point_is_over_full(spec, play, &view);
        if view.victory.is_some() {
            let mut later = play.clone();
            later.end_turn();
            assert_eq!((later.view(), play.offers()), (view, vec![]), "{spec} goes on after a win");
        }
    });
}

#[test]
fn the_game_loop_stops_at_the_win_and_at_the_limit() {
    for spec in every_reading() {
        let rules = load(&spec);
        for seed in 0..10 {
            let game = rules.random_game(seed, 2000);
            assert_eq!(game.end.victory.is_none(), spec.ends_with("fish=once"), "{spec}, seed {seed}");
            assert_eq!(rules.random_game(seed, game.turns), game, "{spec}, seed {seed}");
            let cut_short = rules.random_game(seed, game.turns - 1);
            assert_eq!((cut_short.turns, cut_short.end.victory), (game.turns - 1, None), "{spec}, seed {seed}");
        }
    }
}
