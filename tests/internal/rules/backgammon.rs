//! Backgammon, without the doubling cube.

use crate::internal::support::{Black, Scene, White};

fn with(white: &str, black: &str) -> Scene {
    Scene::new("backgammon").only(White, white).only(Black, black)
}

#[test]
fn the_opening_position_has_its_known_moves() {
    Scene::new("backgammon").throw(&[6, 5]).offers("5: 13>8, 5: 8>3, 6: 24>18, 6: 13>7, 6: 8>2");
}

#[test]
fn a_double_is_played_four_times_and_one_man_may_take_it_all() {
    let thrice = with("24", "1").throw(&[3, 3]).play("3: 24>21, 3: 21>18, 3: 18>15");
    thrice.play("3: 15>12").next_is(Black);
}

#[test]
fn two_men_close_a_point_and_a_single_one_is_hit() {
    let hit = with("20, 10", "17, 17, 7").throw(&[3, 3]).offers("3: 10>7").play("3: 10>7");
    hit.has(Black, &format!("17, 17{}", ", home".repeat(12)));
}

#[test]
fn a_man_in_hand_must_enter_first() {
    with("hand, 10", "23, 23").throw(&[1, 2]).offers("1: hand>24");
    with("hand, 10", "23, 23, 24, 24").throw(&[1, 2]).next_is(Black);
    with("10", "hand").turn_of(Black).throw(&[1, 1]).offers("1: hand>1");
}

#[test]
fn bearing_off_waits_until_every_man_is_home() {
    with("7, 2", "24").throw(&[2, 2]).offers("2: 7>5").play("2: 7>5").offers("2: 5>3, 2: 2>home");
}

#[test]
fn a_higher_score_bears_off_only_the_farthest_man() {
    with("4, 2, 2", "24").throw(&[6, 5]).offers("5: 4>home, 6: 4>home");
    with("6, 2, 2", "24").throw(&[4, 4]).offers("4: 6>2");
}

#[test]
fn both_scores_must_be_played_if_they_can_be() {
    // After 24>23 no 6 can be played, so the 1 must be left to the other man.
    with("24, 10", "18, 18, 17, 17, 4, 4").throw(&[6, 1]).offers("1: 10>9");
}

#[test]
fn if_only_one_can_be_played_it_is_the_higher() {
    with("24", "15, 15").throw(&[6, 3]).offers("6: 24>18").play("6: 24>18").next_is(Black);
}

#[test]
fn a_sequence_that_wins_counts_as_spending_both() {
    with("3", "24").throw(&[6, 1]).offers("1: 3>2, 6: 3>home");
}

#[test]
fn the_three_wins_go_by_how_far_the_loser_has_come() {
    let against = |last: &str| with("1", &format!("{}{last}", "19, ".repeat(14))).throw(&[2, 1]).play("1: 1>home");
    against("home").won(White, "single");
    against("7").won(White, "gammon");
    against("6").won(White, "backgammon");
    against("hand").won(White, "backgammon");
}
