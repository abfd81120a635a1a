//! The Ars Ludorum rules, rule by rule.

use super::{assert_board, ring, scores};
use crate::internal::support::{Black, Scene, White, load};

fn game() -> Scene {
    Scene::new("ars-ludorum")
}

#[test]
fn the_board_under_each_reading() {
    let links = "1-A 5-B 9-C 13-D A-I-D A-II-B B-III-C C-IV-D A-E-X B-F-X C-G-X D-H-X";
    for (option, more) in [("spokes", ""), ("spokes-and-ring", "E-F-G-H-E"), ("eight-ring", "E-B F-C G-D H-A")] {
        assert_board(&format!("ars-ludorum inner-board={option}"), 29, &format!("{} {links} {more}", ring(16)));
    }
}

#[test]
fn rounded_faces_score_and_three_flat_faces_score_four() {
    assert_eq!(scores("ars-ludorum", "FRF RFR"), [1, 2]);
    assert_eq!(scores("ars-ludorum", "RRR FFF"), [3, 4]);
}

#[test]
fn the_higher_throw_starts_with_six_stones_and_two_fish() {
    let rules = load("ars-ludorum");
    assert_eq!((rules.variant().opening.first_mover, rules.variant().pieces_a_side()), (None, 6));
    game().has(White, "").counts(White, "fish", 2).counts(Black, "tallies", 0);
}

#[test]
fn rule_1_white_runs_from_1_and_black_from_9() {
    game().throw(&[1, 3]).offers("1: hand>1, 3: hand>3");
    game().black("16").turn_of(Black).throw(&[1, 3]).offers("1: hand>9, 3: hand>11, 1: 16>1, 3: 16>3");
}

#[test]
fn rule_2_unequal_scores_go_to_different_pieces() {
    game().throw(&[1, 2]).play("1: hand>1").offers("2: hand>2");
    game().white("owl 3").throw(&[1, 2]).play("1: owl 3>4").offers("2: hand>2");
}

#[test]
fn rule_2_a_stone_may_spend_a_double_as_one_move_over_the_half_way_point() {
    let game = game().white("5").black("7").throw(&[2, 2]).offers("2: 5>7, 2: hand>2, 2+2: 5>9, 2+2: hand>4");
    game.clone().play("2+2: 5>9").has(Black, "7").next_is(Black);
    game.play("2: 5>7, 2: 7>9").has(Black, "");
}

#[test]
fn rule_2_the_sum_passes_a_pair_and_is_not_for_an_owl_or_half_a_throw() {
    game().white("5").black("7, 7").throw(&[2, 2]).reaches("2: 5", "").reaches("2+2: 5", "9");
    game().white("owl 3").throw(&[1, 1]).reaches("1+1: owl 3", "").play("1: hand>1").reaches("1+1: hand", "");
}

#[test]
fn rule_2_a_promoted_stone_is_still_the_same_piece() {
    game().white("16").throw(&[1, 2]).play("1: 16>I").offers("2: hand>2");
    game().white("16").throw(&[1, 1]).play("1: 16>I").reaches("1: owl I", "A, D");
}

#[test]
fn rule_3_no_move_ends_on_a_pair() {
    game().white("1").black("2, 2").throw(&[1, 2]).offers("1: hand>1, 2: 1>3");
    game().white("2, owl 2").throw(&[1, 2]).reaches("2: hand", "");
    game().white("owl 3").black("2, owl 2").throw(&[1, 2]).reaches("2: hand", "").reaches("1: owl 3", "4");
}

#[test]
fn rule_4_a_lap_needs_the_step_beyond_the_last_point() {
    let white = game().white("15").throw(&[1, 2]);
    white.clone().play("1: 15>16").counts(White, "tallies", 0);
    white.play("2: 15>1").counts(White, "tallies", 1).counts(Black, "tallies", 0);
    let black = game().black("8, 16").turn_of(Black).throw(&[1, 2]);
    black.play("2: 16>2").counts(Black, "tallies", 0).play("1: 8>9").counts(Black, "tallies", 1);
}

#[test]
fn rule_5_a_lap_may_end_on_the_refuge_and_earns_one_tally() {
    let white = game().white("15").throw(&[1, 4]).reaches("1: 15", "16").reaches("4: 15", "3, I");
    white.play("4: 15>I").has(White, "owl I").counts(White, "tallies", 1);
    game().black("8").turn_of(Black).throw(&[1, 4]).reaches("4: 8", "12, III").play("1: 8>III").has(Black, "owl III");
    game().white("12").throw(&[3, 3]).reaches("3+3: 12", "2, I");
}

#[test]
fn rule_5_needs_no_owl_and_an_empty_refuge() {
    game().white("16, owl 5").throw(&[1, 2]).reaches("1: 16", "1");
    game().white("16").black("owl I").throw(&[1, 2]).reaches("1: 16", "1");
}

#[test]
fn rule_5_is_open_when_the_ordinary_point_is_full() {
    game().white("16").black("2, 2").throw(&[1, 2]).reaches("2: 16", "I");
}

#[test]
fn rule_5_read_as_an_exact_count() {
    Scene::new("ars-ludorum promotion-count=exact")
        .white("15")
        .throw(&[2, 3])
        .reaches("2: 15", "1, I")
        .reaches("3: 15", "2");
}

#[test]
fn rule_5_read_as_earning_no_tally() {
    let game = Scene::new("ars-ludorum promotion-tally=none").white("15, 16").throw(&[2, 3]);
    game.play("2: 15>I")
        .has(White, "owl I, 16")
        .counts(White, "tallies", 0)
        .play("3: 16>3")
        .counts(White, "tallies", 1);
}

#[test]
fn rule_6_the_owl_roams_without_stepping_back_or_lapping() {
    game().white("owl I").throw(&[1, 2]).reaches("2: owl I", "1, E, II, 13, H, IV");
    game()
        .white("owl 16")
        .throw(&[1, 2])
        .reaches("2: owl 16", "14, 2, A")
        .play("2: owl 16>2")
        .counts(White, "tallies", 0);
}

#[test]
fn rule_6_the_owl_may_come_round_a_loop_but_not_end_where_it_began() {
    let game = Scene::new("ars-ludorum inner-board=spokes-and-ring").white("owl E").throw(&[3, 4]);
    assert!(game.moves().contains(&"4: owl E>A".into()), "E, F, X, E, A");
    assert!(!game.moves().iter().any(|text| text.ends_with("owl E>E")));
}

#[test]
fn rule_6_the_second_move_of_a_double_may_not_reverse_the_first() {
    game().white("owl 2").throw(&[1, 1]).play("1: owl 2>1").reaches("1: owl 1", "16, A");
}

#[test]
fn rule_6_nothing_is_barred_if_the_last_step_could_have_been_either() {
    // A reaches C in four steps through II and B, I and D, or the water.
    let game = game().white("owl A").throw(&[4, 4]).play("4: owl A>C");
    game.reaches("4: owl C", "6, 12, 4, 14, A, X, B, D");
}

#[test]
fn rule_7_an_owl_on_a_refuge_is_safe() {
    game()
        .white("owl A")
        .black("owl II")
        .throw(&[1, 2])
        .reaches("1: owl A", "1, I, E")
        .reaches("2: owl A", "2, 16, B, D, X");
}

#[test]
fn rule_8_the_owl_takes_a_fish_and_returns_to_hand_as_a_stone() {
    let game = game().white("owl E").throw(&[1, 2]).play("1: owl E>X");
    game.has(White, "").counts(White, "tallies", 2).counts(White, "fish", 1);
}

#[test]
fn rule_8_the_owl_passes_the_water_and_stops_there_only_for_a_fish() {
    let game = game().white("owl E");
    game.clone().throw(&[1, 2]).play("2: owl E>G").counts(White, "fish", 2);
    game.with(White, "fish", 0).throw(&[1, 2]).reaches("1: owl E", "A").reaches("2: owl E", "1, I, II, F, G, H");
}

#[test]
fn rule_8_the_returned_stone_rests_though_another_may_enter() {
    game().white("owl E").throw(&[1, 1]).play("1: owl E>X").offers("1: hand>1");
    game().white("owl E, 3, 3, 7, 7, 9").throw(&[1, 1]).play("1: owl E>X").reaches("1: hand", "").reaches("1: 9", "10");
}

#[test]
fn rule_9_the_first_score_of_a_double_may_take_both_fish() {
    let game = game().white("owl E").throw(&[1, 1]).reaches("1: owl E", "A, X, X +both-fish");
    game.play("1: owl E>X +both-fish")
        .counts(White, "tallies", 3)
        .counts(White, "fish", 0)
        .has(White, "")
        .next_is(Black);
}

#[test]
fn rule_9_needs_a_double_its_first_score_and_both_fish() {
    let game = game().white("owl E");
    game.clone().throw(&[1, 2]).reaches("1: owl E", "A, X");
    game.clone().throw(&[1, 1]).play("1: hand>1").reaches("1: owl E", "A, X");
    game.with(White, "fish", 1).throw(&[1, 1]).reaches("1: owl E", "A, X");
}

#[test]
fn there_are_no_extra_turns() {
    game().white("16, 16").throw(&[4, 4]).play("4: 16>4, 4: 16>I").next_is(Black);
}

#[test]
fn a_stone_sends_a_stone_to_hand_and_an_owl_takes_it_for_good() {
    game().black("2").throw(&[1, 2]).play("2: hand>2").has(Black, "");
    let taken = game().white("owl 3").black("2, 8").throw(&[1, 2]).play("1: owl 3>2, 2: hand>2");
    taken.throw(&[1, 2]).play("1: 8>9").has(Black, "9, prison");
}

#[test]
fn either_piece_wins_by_taking_the_owl() {
    let game = game().white("owl 3").black("owl 2").throw(&[1, 2]);
    game.clone().play("2: hand>2").won(White, "owl-captured");
    game.play("1: owl 3>2").won(White, "owl-captured");
}

#[test]
fn an_owl_taken_by_an_owl_read_as_one_more_prisoner() {
    let game = Scene::new("ars-ludorum owl-takes-owl=prisoner").white("owl 3").black("owl 2");
    game.clone().throw(&[1, 2]).play("1: owl 3>2").has(Black, "owl prison").goes_on();
    game.clone().throw(&[1, 2]).play("2: hand>2").won(White, "owl-captured");
    game.black("prison, prison, prison, prison").throw(&[1, 2]).play("1: owl 3>2").won(White, "prisoners");
}

#[test]
fn five_prisoners_win() {
    let game = game().white("owl 2").black("3, 4, prison, prison, prison").throw(&[1, 1]);
    game.play("1: owl 2>3").goes_on().play("1: owl 3>4").won(White, "prisoners");
}

#[test]
fn six_tallies_or_more_win() {
    let laps = game().white("16, 16").with(White, "tallies", 4).throw(&[1, 2]);
    laps.play("1: 16>1").goes_on().play("2: 16>2").won(White, "tallies");
    game().white("owl E").with(White, "tallies", 5).throw(&[1, 2]).play("1: owl E>X").won(White, "tallies");
}

#[test]
fn taking_the_owl_comes_before_the_other_wins() {
    let game = game().white("16, owl 2").black("owl 1, prison, prison, prison, prison").with(White, "tallies", 5);
    game.clone().throw(&[1, 2]).play("1: 16>1").won(White, "owl-captured");
    game.throw(&[1, 2]).play("1: owl 2>1").won(White, "owl-captured");
}
