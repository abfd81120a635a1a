//! What holds in every variant, unless it says otherwise.

use crate::internal::support::{Black, Scene, White, accepted, from_text, load};

const FIVE_PRISONERS: &str = "prison, prison, prison, prison, prison";

#[test]
fn the_player_picks_which_score_goes_first() {
    let game = Scene::new("cazaux").throw(&[3, 2]);
    game.clone().play("2: hand>2, 3: 2>5").has(White, "5");
    game.play("3: hand>3, 2: 3>5").has(White, "5");
}

#[test]
fn a_player_need_not_pick_an_order_that_plays_both_scores() {
    // The stone in hand cannot enter on the pair, so the 2 has only the stone on 5 to go to.
    let game = Scene::new("ars-ludorum").white("5").black("2, 2").throw(&[1, 2]);
    game.clone().play("2: 5>7").offers("1: hand>1");
    game.play("1: 5>6").next_is(Black);
}

#[test]
fn a_turn_with_no_legal_move_passes() {
    Scene::new("ars-ludorum").black("1, 1, 2, 2").throw(&[1, 2]).has(White, "").next_is(Black);
}

#[test]
fn equal_scores_and_interchangeable_stones_give_one_move() {
    Scene::new("cazaux").white("3, 3, 3").throw(&[2, 2]).offers("2: 3>5, 2: hand>2");
}

#[test]
fn two_routes_to_one_point_are_one_move() {
    let moves = Scene::new("ars-ludorum").white("owl A").throw(&[4, 1]).moves();
    assert_eq!(moves.iter().filter(|text| *text == "4: owl A>C").count(), 1);
}

#[test]
fn taking_and_declining_are_two_moves_even_when_the_move_wins() {
    let game = Scene::new("cazaux").white("6b").black("owl water").throw(&[1, 2]);
    game.reaches("1: 6b", "water, water +promotion").play("1: 6b>water").won(White, "owl-captured");
}

#[test]
fn pieces_pass_over_all_others() {
    Scene::new("cazaux")
        .black("1, 2, 2, owl 3")
        .throw(&[4, 1])
        .play("4: hand>4")
        .has(Black, "1, 2, 2, owl 3")
        .goes_on();
}

#[test]
fn another_stone_on_the_point_reached_may_still_move() {
    Scene::new("cazaux").white("2, 3").throw(&[1, 2]).play("1: 2>3, 2: 3>5").has(White, "3, 5");
    Scene::new("cazaux").white("3, 4").throw(&[1, 2]).play("1: hand>1").reaches("2: 1", "").reaches("2: 3", "5");
}

#[test]
fn a_win_ends_the_game_in_mid_turn() {
    let game = Scene::new("cazaux").white("owl 2").black("3").black(FIVE_PRISONERS).throw(&[1, 1]);
    game.play("1: owl 2>3").won(White, "prisoners");
}

/// One piece each, which goes round for ever.
fn endless(more: &str) -> String {
    let game = r#"
        board.points = "1..4"
        throw = { sticks = 1, scores = { 0 = 0, 1 = 1 } }
        pieces.stone = { count = 1, track = "1..4", at_end = "laps" }
        counters.turns = {}
        rules.count = { when = "turn ends", do = "gain 1 turn" }
        wins.never.if = "my stones = 0"
    "#;
    format!("{game}\n{more}")
}

#[test]
fn extra_turns_and_turns_with_no_move_count_towards_the_limit() {
    let game =
        accepted(from_text(&endless("rules.again = { when = 'any throw', do = 'extra turn' }"))).random_game(1, 50);
    assert!(game.choices.len() < 50, "some throws were 0");
    assert_eq!((game.turns, game.end.finish, game.end.counters.0), (50, None, [vec![50], vec![0]]));
}

#[test]
fn a_win_as_the_sticks_change_hands_adds_no_turn_and_beats_the_limit() {
    let rules = accepted(from_text(&endless("wins.late = { when = 'turn passes to me', if = 'opposing turns = 3' }")));
    for limit in [5, 100] {
        let game = rules.random_game(1, limit);
        assert_eq!((game.turns, game.end.finish), (5, Some((Some(Black), 0))));
    }
    assert_eq!(rules.random_game(1, 4).end.finish, None);
}

#[test]
fn readings_and_wins_have_their_published_names_and_order() {
    let cazaux = "entry=counts-start five-stones=against-owl lone-stone=alone-on-board promotion=optional";
    let ars = "inner-board=spokes owl-takes-owl=wins promotion-count=any promotion-tally=earned";
    for (name, defaults, wins) in [
        ("cazaux", cazaux, "owl-captured prisoners five-stones"),
        ("ars-ludorum", ars, "owl-captured prisoners tallies"),
        ("gu-bo-jing", "fish=restocked", "tallies"),
    ] {
        let rules = load(name);
        assert_eq!(rules.variant().readings_in_force().join(" "), defaults);
        assert_eq!(rules.variant().wins.iter().map(|win| &*win.label.name).collect::<Vec<_>>().join(" "), wins);
    }
}
