//! What holds at every position of seeded random games, in every shipped variant under every single reading.

use super::lockstep::play_both;
use super::support::{Play, View, every_reading, load};
use crate::variant::model::{Side, Zone};
use crate::variant::shipped::YARDSTICKS;

const WITH_SEVERAL_OWLS: [&str; 5] =
    ["liubo-lab", "gu-bo-jing", "old-book", "nine-stations", "holding-owl owls=several"];

fn in_every_variant(inspect: impl Fn(&str, &Play)) {
    for spec in every_reading() {
        let rules = load(&spec);
        let played = (0..20).map(|seed| play_both(&rules, seed, 150, |play| inspect(&spec, play)));
        let played: usize = played.map(|moves| moves.unwrap_or_else(|difference| panic!("{spec}: {difference}"))).sum();
        assert!(played > 100, "{spec} made only {played} moves");
    }
}

/// The most pieces that one point can hold: of both sides, and of one side.
fn room(spec: &str) -> (usize, usize) {
    match spec.split(' ').next().unwrap() {
        "royal-ur" | "senet" => (1, 1),
        "goose" => (2, 1),
        "backgammon" => (15, 15),
        "ars-ludorum" | "liubo-lab" => (2, 2),
        "gu-bo-jing" => (12, 6),
        _ => (6, 6),
    }
}

fn assert_pieces_are_conserved(spec: &str, play: &Play, view: &View) {
    let kinds = &play.rules.variant().kinds;
    let pieces_a_side = match spec {
        "goose" => 1,
        "yut" | "chupu" => 4,
        "royal-ur" | "senet" => 7,
        "backgammon" => 15,
        _ => 6,
    };
    for side in Side::BOTH {
        let pieces = &view.pieces[side];
        assert_eq!(pieces.len(), pieces_a_side, "{spec}");
        let bears_off = YARDSTICKS.contains(&spec) || spec.starts_with("nine-stations");
        assert!(bears_off || pieces.iter().all(|piece| piece.zone != Zone::Home), "{spec}");
        let owls = pieces.iter().filter(|piece| kinds[piece.kind.index()].label.name == "owl");
        if spec.starts_with("born-owl") {
            assert_eq!(owls.count(), 1, "{spec}");
        } else if !WITH_SEVERAL_OWLS.iter().any(|name| spec.starts_with(name)) {
            assert!(owls.filter(|owl| owl.zone != Zone::Prison).count() <= 1, "{spec}: {view:?}");
        }
    }
    assert_eq!(play.rules.book().check(&play.position), Ok(()), "{spec}");
}

fn assert_no_point_is_over_full(spec: &str, play: &Play, view: &View) {
    for point in play.rules.variant().board.all_points() {
        let [white, black] =
            Side::BOTH.map(|side| view.pieces[side].iter().filter(|it| it.point == Some(point)).count());
        assert!(white + black <= room(spec).0 && white.max(black) <= room(spec).1, "{spec}: {view:?}");
        let may_mix = spec.starts_with("liubo-lab") || spec.starts_with("gu-bo-jing") || spec == "goose";
        assert!(may_mix || white.min(black) == 0, "{spec}: {view:?}");
    }
}

#[test]
fn every_position_is_sound_and_the_plain_interpreter_agrees() {
    in_every_variant(|spec, play| {
        let view = play.view();
        assert_pieces_are_conserved(spec, play, &view);
        assert_no_point_is_over_full(spec, play, &view);
        if view.finish.is_some() {
            assert!(play.offers().is_empty() && !play.needs_a_throw(), "{spec} goes on after a win");
        }
    });
}

#[test]
fn the_game_loop_stops_at_the_win_and_at_the_limit() {
    for spec in every_reading() {
        let rules = load(&spec);
        for seed in 0..10 {
            let game = rules.random_game(seed, 2000);
            let can_jam = spec.ends_with("blocking=pairs");
            assert!(can_jam || game.end.finish.is_none() == spec.ends_with("fish=once"), "{spec}, seed {seed}");
            assert_eq!(rules.random_game(seed, game.turns), game, "{spec}, seed {seed}");
            let cut_short = rules.random_game(seed, game.turns - 1);
            assert_eq!((cut_short.turns, cut_short.end.finish), (game.turns - 1, None), "{spec}, seed {seed}");
        }
    }
}
