//! The Game of the Goose, by the Dutch rules.

use crate::internal::support::{Black, Scene, White};

fn with(white: &str, black: &str) -> Scene {
    Scene::new("goose").only(White, white).only(Black, black)
}

/// Throws, and makes the only move.
fn go(game: Scene, score: i8) -> Scene {
    let game = game.throw(&[score]);
    let only = game.moves().concat();
    game.play(&only)
}

fn ends_on(from: &str, score: i8, end: &str) {
    go(with(from, "1"), score).has(White, end);
}

#[test]
fn a_pawn_counts_back_from_63_and_wins_on_it() {
    with("60", "1").throw(&[6]).has(White, "60").next_is(Black);
    ends_on("60", 5, "61");
    go(with("60", "1"), 3).won(White, "home");
}

#[test]
fn a_goose_moves_the_score_again_the_way_that_the_pawn_is_going() {
    ends_on("2", 3, "8");
    ends_on("10", 4, "22");
    ends_on("57", 10, "49");
    ends_on("62", 5, "49");
    ends_on("51", 8, "51");
    ends_on("53", 6, "61");
}

#[test]
fn a_first_nine_goes_by_its_dice() {
    with("0", "0").throw_faces(&["4", "5"]).play("9: 0>9").has(White, "53");
    with("0", "0").throw_faces(&["6", "3"]).play("9: 0>9").has(White, "26");
}

#[test]
fn the_bridge_the_maze_and_death_move_a_pawn() {
    ends_on("2", 4, "12");
    ends_on("40", 2, "30");
    ends_on("56", 2, "0");
}

#[test]
fn the_inn_costs_a_turn() {
    go(go(go(with("17", "1"), 2), 2).next_is(Black), 4).next_is(White);
}

#[test]
fn a_pawn_waits_in_the_well_until_the_other_takes_its_place() {
    let rescued = go(with("31", "29").throw(&[7]).next_is(Black), 2).has(Black, "31");
    go(rescued, 2).has(White, "33").throw(&[7]).has(Black, "31").next_is(White);
}

#[test]
fn a_pawn_that_would_end_on_the_other_stays_and_nothing_happens_to_it() {
    go(with("2", "12"), 4).has(White, "2");
    go(with("56", "0"), 2).has(White, "56");
    go(go(with("17", "19"), 2).has(White, "17"), 2).next_is(White);
    go(go(with("19", "21"), 2).has(White, "19"), 3).next_is(White);
}

#[test]
fn one_in_the_well_and_one_in_prison_is_a_draw() {
    go(with("29", "52"), 2).drawn("both-stuck");
}
