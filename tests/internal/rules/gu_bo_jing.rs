//! The Old Book of Bo as a modern account retells it, and what was invented to complete it.

use crate::internal::support::{Black, Scene, White, load};

const DRAW_TWO: &str = "1: owl 12>water, 2: owl 12>water";

fn game() -> Scene {
    Scene::new("gu-bo-jing")
}

#[test]
fn six_pieces_a_side_on_twelve_paths_and_the_water_with_two_fish() {
    let rules = load("gu-bo-jing");
    assert_eq!((rules.variant().pieces_a_side(), rules.variant().board.points.len()), (6, 13));
    game().counts(White, "fish", 2);
}

#[test]
fn a_piece_is_stood_upright_at_its_own_end_only() {
    game().white("10, 5").throw(&[1, 6]).play("1: 5>6, 6: 10>12").has(White, "6, owl 12");
    game().black("11, 5").turn_of(Black).throw(&[1, 1]).play("1: 5>6, 1: 11>12").has(Black, "12, owl 6");
}

#[test]
fn only_an_upright_piece_enters_the_water() {
    game().white("11, owl 12").throw(&[2, 3]).reaches("2: 11", "12").reaches("2: owl 12", "water");
}

#[test]
fn a_fish_earns_two_tallies_and_a_second_in_a_row_three() {
    let game = game().white("owl 12, owl 12").throw(&[1, 2]).play("1: owl 12>water").counts(White, "tallies", 2);
    game.counts(White, "fish", 1).play("2: owl 12>water").counts(White, "tallies", 5).has(White, "");
}

#[test]
fn the_opponents_fish_breaks_the_row() {
    let game = game().white("owl 12, owl 12").black("owl 6").throw(&[1, 2]).play("1: owl 12>water, 2: hand>2");
    let game = game.throw(&[1, 2]).play("1: owl 6>water, 2: hand>8").counts(Black, "tallies", 2);
    game.throw(&[1, 2]).play("1: owl 12>water").counts(White, "tallies", 4).fired("double-draw", 0);
}

#[test]
fn both_fish_without_a_win_are_the_double_draw() {
    let game = game().white("owl 12, owl 12");
    game.clone().throw(&[1, 2]).play(DRAW_TWO).fired("double-draw", 1).goes_on();
    game.with(White, "tallies", 1).throw(&[1, 2]).play(DRAW_TWO).fired("double-draw", 0).won(White, "tallies");
}

#[test]
fn the_fish_are_restocked_or_drawn_once() {
    let emptied = |spec| Scene::new(spec).white("owl 12, owl 12").black("owl 6").throw(&[1, 2]).play(DRAW_TWO);
    emptied("gu-bo-jing").counts(White, "fish", 2).throw(&[1, 2]).reaches("1: owl 6", "water");
    emptied("gu-bo-jing fish=once").counts(White, "fish", 0).throw(&[1, 2]).reaches("1: owl 6", "");
}

#[test]
fn nobody_wins_if_the_fish_are_drawn_once() {
    assert!(load("gu-bo-jing fish=once").games().iter().all(|game| game.end.finish.is_none()));
}
