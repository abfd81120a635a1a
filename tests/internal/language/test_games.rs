//! Two made-up race games, which use only what the reference describes.

use crate::internal::lockstep::play_both;
use crate::internal::support::{Black, Scene, White, load};

const FORKED: &str = "tests/games/forked-track.toml";
const OPPOSITE: &str = "tests/games/opposite-ways.toml";

#[test]
fn both_games_finish_and_have_the_plain_generators_moves() {
    for rules in [FORKED, OPPOSITE].map(load) {
        assert!(rules.variant().warnings.is_empty());
        for seed in 0..30 {
            assert!(play_both(&rules, seed, 200, |_| {}).unwrap() > 0);
            assert!(rules.random_game(seed, 2000).end.finish.is_some());
        }
    }
}

#[test]
fn a_runner_chooses_its_road_at_the_fork() {
    Scene::new(FORKED).white("2").throw(&[4]).offers("4: 2>6, 4: 2>h3, 4: hand>4, 4: hand>h1");
}

#[test]
fn the_roads_join_again() {
    Scene::new(FORKED).white("h4, 6").throw(&[3]).reaches("3: h4", "8").reaches("3: 6", "9");
}

#[test]
fn only_the_high_road_is_safe() {
    let game = Scene::new(FORKED).white("3").black("4, h1").throw(&[1]);
    game.clone().play("1: 3>4").has(Black, "h1");
    game.play("1: 3>h1").has(Black, "4, h1");
}

#[test]
fn the_ford_sweeps_a_runner_back_unless_a_fellow_is_in_the_way() {
    Scene::new(FORKED).white("4").black("2").throw(&[1]).play("1: 4>5").has(White, "2").has(Black, "");
    Scene::new(FORKED).white("4, 2").throw(&[1]).play("1: 4>5").has(White, "5, 2");
}

#[test]
fn any_score_large_enough_brings_the_last_runner_home() {
    Scene::new(FORKED).white("9, home, home").throw(&[4]).play("4: 9>home").won(White, "all-home");
}

#[test]
fn the_sides_start_at_the_ends_and_run_towards_each_other() {
    assert_eq!(load(OPPOSITE).variant().opening.first_mover, Some(Black));
    let game = Scene::new(OPPOSITE).has(White, "1, 1, 2").has(Black, "12, 12, 11");
    game.clone().throw(&[3, 3]).offers("3: 1>4, 3: 2>5");
    game.turn_of(Black).throw(&[3, 3]).offers("3: 12>9, 3: 11>8");
}

#[test]
fn a_lone_man_is_jostled_and_goes_on_in_his_own_direction() {
    let game = Scene::new(OPPOSITE).throw(&[3, 2]).play("3: 2>5, 2: 5>7").throw(&[1, 3]).play("1: 11>10, 3: 10>7");
    game.has(White, "1, 1, 10").has(Black, "12, 12, 7").throw(&[1, 1]).reaches("1: 10", "11");
}

#[test]
fn two_men_are_a_wall_outside_their_camp() {
    let game = Scene::new(OPPOSITE).throw(&[3, 2]).play("3: 2>5, 2: 5>7").throw(&[3, 3]).play("3: 12>9, 3: 12>9");
    game.throw(&[1, 3]).reaches("1: 7", "8").reaches("3: 7", "");
}

#[test]
fn a_man_bears_off_only_once_all_have_reached_the_far_camp() {
    let run = |game: Scene, moves| game.turn_of(Black).throw(&[3, 3]).play(moves);
    let game = ["3: 12>9, 3: 9>6", "3: 12>9, 3: 9>6", "3: 6>3, 3: 6>3"].into_iter().fold(Scene::new(OPPOSITE), run);
    let game = game.turn_of(Black).throw(&[3, 3]).reaches("3: 3", "").play("3: 11>8, 3: 8>5");
    game.turn_of(Black).throw(&[2, 3]).reaches("3: 3", "").play("2: 5>3").offers("3: 3>home");
}

#[test]
fn a_player_who_cannot_move_loses() {
    let run = |game: Scene, (side, scores, moves): (_, [i8; 2], _)| game.turn_of(side).throw(&scores).play(moves);
    let turns =
        [(White, [3, 3], "3: 1>4, 3: 1>4"), (Black, [3, 3], "3: 12>9, 3: 9>6"), (Black, [2, 3], "2: 11>9, 3: 9>6")];
    let game = turns.into_iter().fold(Scene::new(OPPOSITE), run);
    run(game, (White, [1, 1], "1: 2>3, 1: 3>4")).turn_of(White).throw(&[2, 3]).won(Black, "walled-in");
}
