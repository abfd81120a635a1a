//! Yut, in its modern form.

use super::{chance, scores};
use crate::internal::support::{Black, Scene, White};

fn game() -> Scene {
    Scene::new("yut")
}

#[test]
fn the_marked_stick_alone_scores_one_back() {
    assert_eq!(["FRRR", "RFRR", "RRRR", "FFFF"].map(|fall| scores("yut", fall)[0]), [-1, 1, 5, 4]);
    assert_eq!([-1, 1, 2, 3, 4, 5].map(|score| chance("yut", &[score]) * 16.0), [1.0, 3.0, 6.0, 4.0, 1.0, 1.0]);
}

#[test]
fn a_four_or_a_five_throws_again_and_one_horse_may_take_every_score() {
    let thrown = game().throw(&[5]).throws_again_with(&[5]).throw(&[4]).throws_again_with(&[4, 5]).throw(&[2]);
    let thrown = thrown.offers("2: hand>2, 4: hand>4, 5: hand>5");
    thrown.play("4: hand>4, 2: 4>6, 5: 6>11").has(White, "11").next_is(Black);
}

#[test]
fn the_twelfth_throw_is_the_last() {
    let eleven = (0..11).fold(game(), |game, _| game.throw(&[4]));
    eleven.throws_again_with(&[4; 11]).throw(&[4]).offers("4: hand>4");
}

#[test]
fn horses_on_one_point_move_as_one() {
    game().white("3, 3, 7").throw(&[1]).offers("1: 3>>4, 1: 7>8, 1: hand>1").play("1: 3>>4").has(White, "4, 4, 7");
}

#[test]
fn a_move_from_a_corner_or_the_centre_must_turn() {
    game().white("5, 10, centre").throw(&[2]).reaches("2: 5", "a2").reaches("2: 10", "b2").reaches("2: centre", "b4");
    game().throw(&[5]).throw(&[3]).play("5: hand>5").reaches("3: 5", "centre");
}

#[test]
fn a_move_that_passes_a_fork_goes_straight_on() {
    game().white("4, a2, b2").throw(&[2]).reaches("2: 4", "6").reaches("2: a2", "a3").reaches("2: b2", "b3");
}

#[test]
fn horses_that_reach_the_centre_by_both_diagonals_are_one_stack() {
    let met = game().white("a2, b1, home, home").throw(&[1]).play("1: a2>centre").turn_of(White);
    met.throw(&[2]).play("2: b1>centre").turn_of(White).throw(&[1]).offers("1: centre>>b3");
}

#[test]
fn a_horse_bears_off_beyond_20_with_any_score() {
    game().white("a4, b4, 20").throw(&[3]).reaches("3: a4", "17").reaches("3: b4", "home").reaches("3: 20", "home");
    game().white("b4").throw(&[1]).play("1: b4>20").has(White, "20");
    game().white("19, 19, home, home").throw(&[3]).play("3: 19>>home").won(White, "all-home");
}

#[test]
fn one_back_follows_the_ring_or_the_diagonal() {
    game().white("1, 15, 20, a1").throw(&[-1]).offers("-1: 1>20, -1: 15>14, -1: 20>19, -1: a1>5");
    game().white("centre, a3, b3").throw(&[-1]).offers("-1: centre>a2, -1: centre>b2, -1: a3>centre, -1: b3>centre");
    game().throw(&[-1]).next_is(Black);
}

#[test]
fn a_capture_sends_the_whole_stack_to_hand_and_earns_one_turn() {
    game().white("8").black("7, 7").throw(&[-1]).play("-1: 8>7").has(Black, "").next_is(White);
    let twice = game().black("4, 6").throw(&[4]).throw(&[2]).play("4: hand>4, 2: 4>6").next_is(White);
    twice.throw(&[1]).play("1: 6>7").next_is(Black);
}
