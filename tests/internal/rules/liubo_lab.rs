//! Carnegie Mellon's Liubo Lab.

use super::{assert_board, scores};
use crate::internal::support::{Black, Scene, White};

fn game() -> Scene {
    Scene::new("liubo-lab")
}

#[test]
fn the_board_has_four_like_quarters() {
    let quarter =
        |k: usize| format!("L#-P#-Q#-L{} P#-N#-Q# L#-a#-b#-c#-d#-pond ", (k + 1) % 4).replace('#', &k.to_string());
    assert_board("liubo-lab", 33, &(0..4).map(quarter).collect::<String>());
}

#[test]
fn the_throw_is_that_of_ars_ludorum_and_goes_to_two_pieces() {
    assert_eq!([scores("liubo-lab", "FRF RFR"), scores("liubo-lab", "RRR FFF")], [[1, 2], [3, 4]]);
    game().white("b0").throw(&[1, 1]).play("1: b0>c0").offers("1: hand>P0, 1: hand>P3");
}

#[test]
fn the_entry_point_is_the_first_step() {
    game().throw(&[1, 2]).reaches("1: hand", "P0, P3").reaches("2: hand", "L0, Q0, L3, Q3");
    game().turn_of(Black).throw(&[1, 2]).reaches("1: hand", "P1, P2");
}

#[test]
fn no_point_is_visited_twice_in_one_move() {
    game().white("owl P1").throw(&[3, 4]).reaches("4: owl P1", "L0, c1, Q2, b2, N2, P2, a2");
}

#[test]
fn nobody_passes_or_lands_on_a_blockade() {
    game().white("b0").black("c0, owl c0").throw(&[1, 2]).reaches("1: b0", "a0").reaches("2: b0", "L0");
    game().white("b0, c0, c0").throw(&[1, 2]).reaches("1: b0", "a0").reaches("2: b0", "L0");
    game().white("b0, c0").black("c0").throw(&[1, 2]).reaches("2: b0", "L0, d0");
}

#[test]
fn any_number_of_birds_become_owls_on_or_over_the_pond() {
    game().white("d0, d0, owl a0").throw(&[1, 2]).play("1: d0>pond, 2: d0>d2").has(White, "owl pond, owl d2, owl a0");
}

#[test]
fn only_an_owl_enters_a_nest_and_only_the_opponents() {
    game()
        .white("P1, owl P2, owl P0")
        .throw(&[1, 2])
        .reaches("1: P1", "L1, Q1")
        .reaches("1: owl P2", "L2, Q2, N2")
        .reaches("1: owl P0", "L0, Q0");
    game()
        .black("owl P2, owl P3")
        .turn_of(Black)
        .throw(&[1, 2])
        .reaches("1: owl P2", "L2, Q2")
        .reaches("1: owl P3", "L3, Q3, N3");
}

#[test]
fn an_owl_on_or_over_a_nest_scores_two_and_is_a_bird_again() {
    let game = game().white("owl P1").throw(&[1, 2]);
    game.clone().play("1: owl P1>N1").has(White, "N1").counts(White, "points", 2);
    game.play("2: owl P1>Q1").has(White, "Q1").counts(White, "points", 2);
}

#[test]
fn unlike_kinds_capture_and_what_is_taken_returns_as_a_bird() {
    game().white("owl a0").black("b0").throw(&[1, 2]).play("1: owl a0>b0").has(Black, "").counts(White, "points", 1);
    game().white("a0").black("owl b0").throw(&[1, 2]).play("1: a0>b0").has(Black, "").counts(White, "points", 3);
}

#[test]
fn like_kinds_share_a_point() {
    let game = game().white("a0, owl a1").black("b0, owl c1").throw(&[1, 2]).play("1: a0>b0, 2: owl a1>c1");
    game.has(Black, "b0, owl c1").counts(White, "points", 0);
}

#[test]
fn a_third_piece_takes_the_opposing_one_of_a_mixed_pair() {
    for third in ["a0", "owl a0"] {
        for (pair, points) in [("b0", 1), ("owl b0", 3)] {
            let game = game().white(third).white(pair).black(pair).throw(&[1, 2]);
            game.play(&format!("1: {third}>b0")).has(Black, "").counts(White, "points", points);
        }
    }
}

#[test]
fn six_points_win() {
    let raid = |points| game().white("owl P1").with(White, "points", points).throw(&[1, 2]).play("1: owl P1>N1");
    raid(3).goes_on();
    raid(4).won(White, "points");
}
