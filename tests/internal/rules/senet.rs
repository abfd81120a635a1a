//! Senet, by Kendall's rules.

use crate::internal::support::{Black, Scene, White};

fn with(white: &str, black: &str) -> Scene {
    Scene::new("senet").only(White, white).only(Black, black)
}

fn pawns(game: Scene, side: crate::variant::model::Side, on_the_board: &str) -> Scene {
    let home = ", home".repeat(7 - on_the_board.split(',').count());
    game.has(side, &format!("{on_the_board}{home}"))
}

#[test]
fn the_pawns_start_in_turn_and_three_scores_throw_again() {
    let start = Scene::new("senet").has(White, "2, 4, 6, 8, 10, 12, 14").has(Black, "1, 3, 5, 7, 9, 11, 13");
    let thrown = start.throw(&[1]).throw(&[4]).throw(&[5]).throws_again_with(&[1, 4, 5]).throw(&[2]);
    thrown.play("1: 14>15, 4: 15>19, 5: 19>24, 2: 24>26").next_is(Black);
}

#[test]
fn a_pawn_swaps_with_a_lone_opponent_and_never_lands_on_its_own_side() {
    let swapped = with("5, 7", "9").throw(&[2]).offers("2: 7>9").play("2: 7>9");
    pawns(pawns(swapped, White, "5, 9"), Black, "7");
}

#[test]
fn a_neighbour_on_either_side_protects() {
    with("7, 8, 20", "9, 10").throw(&[2]).offers("2: 20>22");
}

#[test]
fn every_pawn_must_stop_on_26() {
    with("23, 24", "1").throw(&[3]).offers("3: 23>26");
    with("26", "1").throw(&[5]).throw(&[3]).offers("3: 26>29, 5: 26>home");
}

#[test]
fn the_last_squares_need_their_own_scores() {
    with("28, 29, 30", "1").throw(&[1]).throw(&[2]).offers("1: 30>home, 2: 29>home, 2: 30>home");
    with("28, 29", "1").throw(&[4]).throw(&[3]).offers("3: 28>home");
    with("30", "1").throw(&[3]).play("3: 30>home").won(White, "all-home");
}

#[test]
fn a_pawn_that_is_hit_on_the_last_squares_goes_into_the_water_if_there_is_room() {
    pawns(with("26", "29").throw(&[3]).play("3: 26>29"), Black, "27");
    with("26, 1", "27, 29").throw(&[1]).throw(&[3]).offers("1: 1>2, 3: 1>4");
}

#[test]
fn a_pawn_in_the_water_moves_before_any_other() {
    let fallen = with("26, 3", "28, 29").only(Black, "1").throw(&[1]).throw(&[4]).throw(&[2]).play("1: 26>27");
    pawns(fallen.clone().offers("2: 27>29, 4: 27>home").play("4: 27>home").offers("2: 3>5"), White, "3");
    pawns(fallen.play("2: 27>29").next_is(Black), White, "3, 15");
}

#[test]
fn the_way_out_of_the_water_needs_only_15_to_be_empty() {
    pawns(with("27, 30", "28, 29").throw(&[2]).play("2: 27>29"), White, "15, 30");
    with("27, 3", "15").throw(&[2]).next_is(Black);
}

#[test]
fn a_pawn_goes_back_only_when_nothing_can_go_forward() {
    let stuck = with("25, 28", "23").throw(&[2]).offers("2: 25>23").play("2: 25>23");
    pawns(stuck, Black, "25");
    with("25", "1").throw(&[4]).throw(&[3]).offers("3: 25>22, 4: 25>21").play("4: 25>21").offers("3: 21>24");
    with("2", "4, 5").throw(&[2]).next_is(Black);
}
