//! The Royal Game of Ur, by Finkel's rules.

use super::chance;
use crate::internal::support::{Black, Scene, White};

fn game() -> Scene {
    Scene::new("royal-ur")
}

#[test]
fn four_two_sided_dice_give_one_score() {
    assert_eq!([0, 1, 2, 3, 4].map(|score| chance("royal-ur", &[score]) * 16.0), [1.0, 4.0, 6.0, 4.0, 1.0]);
}

#[test]
fn a_zero_is_a_turn_with_no_move() {
    game().white("8").throw(&[0]).has(White, "8").next_is(Black);
}

#[test]
fn a_score_enters_a_piece_on_that_private_cell() {
    game().throw(&[3]).offers("3: hand>w3").play("3: hand>w3").throw(&[3]).offers("3: hand>b3");
}

#[test]
fn the_shared_cells_run_the_same_way_for_both() {
    game().white("w4, 11").throw(&[2]).reaches("2: w4", "6").reaches("2: 11", "w13");
    game().black("b4, 11").turn_of(Black).throw(&[2]).reaches("2: b4", "6").reaches("2: 11", "b13");
}

#[test]
fn a_cell_holds_one_piece() {
    game().white("w2, w4").throw(&[2]).offers("2: w4>6");
}

#[test]
fn landing_on_the_opponent_sends_it_to_hand() {
    game().white("5").black("6, 7").throw(&[2]).play("2: 5>7").has(Black, "6").next_is(Black);
}

#[test]
fn only_cells_4_8_and_14_give_an_extra_turn() {
    for (side, private) in [(White, "w"), (Black, "b")] {
        let cell = |n: usize| if (5..=12).contains(&n) { n.to_string() } else { format!("{private}{n}") };
        for to in 2..=14 {
            let game = if side == White { game().white(&cell(to - 1)) } else { game().black(&cell(to - 1)) };
            let next = if [4, 8, 14].contains(&to) { side } else { side.other() };
            game.turn_of(side).throw(&[1]).play(&format!("1: {}>{}", cell(to - 1), cell(to))).next_is(next);
        }
    }
}

#[test]
fn a_piece_on_a_rosette_cannot_be_taken_but_can_be_passed() {
    game().white("6, 7").black("8").throw(&[2]).reaches("2: 6", "").reaches("2: 7", "9");
}

#[test]
fn bearing_off_needs_the_exact_score() {
    game()
        .white("w13, w14")
        .throw(&[2])
        .reaches("2: w14", "")
        .play("2: w13>home")
        .has(White, "w14, home")
        .next_is(Black);
}

#[test]
fn the_seventh_piece_home_wins() {
    let game = game().white("w14, home, home, home, home, home");
    game.clone().throw(&[1]).play("1: w14>home").goes_on();
    game.white("home").throw(&[1]).play("1: w14>home").won(White, "all-home");
}
