//! The four variants that are made from the Chinese texts.

use crate::internal::support::{Black, Scene, White, load};

#[test]
fn a_piece_is_stood_upright_and_then_draws_a_fish_for_two_tallies() {
    Scene::new("old-book").white("10").throw(&[4]).play("4: 10>12").has(White, "owl 12");
    let drawn = Scene::new("old-book").white("owl 12").throw(&[3]).play("3: owl 12>water").has(White, "fisher water");
    drawn.counts(White, "tallies", 2).counts(White, "fish", 1).counts(White, "catch", 1);
}

fn black_has_drawn(spec: &str, fish: i32) -> Scene {
    Scene::new(spec).white("2").black("fisher 4").with(Black, "catch", fish).with(White, "fish", 2 - fish)
}

#[test]
fn a_turned_fish_gains_three_tallies_and_two_are_a_great_win() {
    let turned = |fish| black_has_drawn("old-book", fish).throw(&[2]).play("2: 2>4");
    turned(1)
        .counts(White, "tallies", 3)
        .counts(White, "fish", 2)
        .counts(Black, "catch", 0)
        .has(Black, "")
        .next_is(Black);
    turned(2).counts(White, "tallies", 6).won(White, "both-fish-turned");
}

#[test]
fn the_highest_throw_can_turn_the_fish_in_place_of_a_capture() {
    black_has_drawn("old-book turning=by-throw", 2).throw(&[4]).won(White, "both-fish-turned");
    black_has_drawn("old-book turning=by-throw die=with-a-blank", 2).throw(&[3]).won(White, "both-fish-turned");
    black_has_drawn("old-book turning=by-throw", 2).throw(&[2]).play("2: 2>4").counts(Black, "catch", 2);
}

#[test]
fn a_fisher_that_comes_home_wins_only_with_both_fish() {
    let home = |own, other| {
        let game = Scene::new("old-book").white("fisher 1").with(White, "catch", own).with(Black, "catch", other);
        game.with(White, "fish", 0).throw(&[1]).play("1: fisher 1>home")
    };
    home(2, 0).won(White, "both-fish-home");
    home(1, 1).counts(White, "fish", 2).counts(Black, "catch", 0).next_is(Black);
}

#[test]
fn the_nine_stations_go_in_the_order_of_the_slips() {
    for spec in ["nine-stations", "nine-stations route=there-and-back"] {
        let rules = load(spec);
        let (board, track) = (&rules.variant().board, rules.variant().kinds[1].track().unwrap());
        for side in [White, Black] {
            let stations: String = track.points[side].iter().filter_map(|&it| board.name(it).chars().nth(1)).collect();
            assert_eq!(stations, "高長詘曲張張道揭廉方方廉揭道張張曲詘長高");
        }
    }
}

#[test]
fn the_square_makes_an_owl_whose_capture_wins_and_a_pair_can_bar_the_way() {
    let game = |spec| Scene::new(spec).white("南揭");
    game("nine-stations").throw(&[2, 2]).play("2: 南揭>南方").has(White, "owl 南方");
    game("nine-stations").black("owl 北方").throw(&[3, 3]).play("3: 南揭>北方").won(White, "owl-captured");
    game("nine-stations blocking=pairs").black("南廉, 南廉").throw(&[1, 2]).offers("1: hand>南高, 2: hand>南長");
}

#[test]
fn one_die_gives_one_move_a_turn() {
    Scene::new("one-die").throw(&[4]).play("4: hand>4").next_is(Black);
    Scene::new("one-die faces=six").throw(&[6]).offers("6: hand>6");
}

#[test]
fn the_owl_may_stay_when_it_could_eat_or_at_any_time() {
    let stays = |spec| {
        let moves = Scene::new(spec).white("owl 3").black("5").throw(&[1, 2]).moves();
        moves.into_iter().filter(|it| it.ends_with("stays")).collect::<Vec<_>>()
    };
    assert_eq!(stays("holding-owl"), ["2: owl 3 stays"]);
    assert_eq!(stays("holding-owl holding=any-time").len(), 2);
}
