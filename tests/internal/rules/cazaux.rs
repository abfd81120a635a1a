//! Cazaux's reconstruction, rule by rule.

use super::{assert_board, chance, ring, scores};
use crate::internal::support::{Black, Scene, White, load};

fn game() -> Scene {
    Scene::new("cazaux")
}

#[test]
fn the_board_is_a_ring_of_twenty_with_four_spokes() {
    let spokes = "1-1a-1b-water 6-6a-6b-water 11-11a-11b-water 16-16a-16b-water";
    assert_board("cazaux", 29, &format!("{} {spokes}", ring(20)));
}

#[test]
fn a_group_scores_one_more_than_its_flat_faces() {
    assert_eq!(scores("cazaux", "RRR RFR"), [1, 2]);
    assert_eq!(scores("cazaux", "FRF FFF"), [3, 4]);
    assert_eq!(chance("cazaux", &[1, 3]), 1.0 / 8.0 * 3.0 / 8.0);
}

#[test]
fn white_starts_and_each_side_has_six_stones_in_hand() {
    let rules = load("cazaux");
    assert_eq!((rules.variant().opening.first_mover, rules.variant().pieces_a_side()), (Some(White), 6));
    game().has(White, "").has(Black, "");
}

#[test]
fn rule_1_entry_counts_the_start_point() {
    game().throw(&[1, 3]).offers("1: hand>1, 3: hand>3");
    game().turn_of(Black).throw(&[1, 3]).offers("1: hand>11, 3: hand>13");
}

#[test]
fn rule_1_read_as_beyond_the_start() {
    let game = Scene::new("cazaux entry=beyond-start");
    game.clone().throw(&[1, 3]).offers("1: hand>2, 3: hand>4");
    game.turn_of(Black).throw(&[1, 3]).offers("1: hand>12, 3: hand>14");
}

#[test]
fn rule_2_both_sides_go_anticlockwise_lap_after_lap() {
    game().white("19").throw(&[1, 3]).reaches("1: 19", "20").reaches("3: 19", "2");
    game().black("19, 9").turn_of(Black).throw(&[1, 3]).reaches("3: 19", "2").reaches("3: 9", "12");
}

#[test]
fn rule_2_any_number_of_a_players_pieces_share_a_point() {
    game().white("3, 3, 3, owl 3").throw(&[3, 3]).play("3: hand>3, 3: hand>3").has(White, "3, 3, 3, 3, 3, owl 3");
}

#[test]
fn rule_3_white_crosses_from_6_and_11_only() {
    let game = game().white("1, 6, 11, 16").throw(&[1, 4]);
    let game = game.reaches("1: 6", "7, 6a").reaches("4: 6", "10, 16b").reaches("4: 11", "15, 1b");
    game.reaches("4: 1", "5").reaches("4: 16", "20");
}

#[test]
fn rule_3_black_crosses_from_16_and_1_only() {
    let game = game().black("1, 6, 11, 16").turn_of(Black).throw(&[1, 4]);
    game.reaches("4: 16", "20, 6b").reaches("4: 1", "5, 11b").reaches("4: 6", "10").reaches("4: 11", "15");
}

#[test]
fn rule_3_a_stone_cannot_cross_in_passing() {
    game().white("5").throw(&[2, 3]).reaches("2: 5", "7").reaches("3: 5", "8");
}

#[test]
fn rule_3_a_stone_cannot_cross_in_the_turn_that_brought_it() {
    game().white("5").throw(&[1, 2]).play("1: 5>6").reaches("2: 6", "8");
    game().white("5, 6").throw(&[1, 2]).play("1: 5>6").reaches("2: 6", "8, 6b");
    let arrived = game().white("5").throw(&[1, 1]).play("1: 5>6, 1: hand>1");
    arrived.next_is(White).throw(&[1, 2]).reaches("2: 6", "8, 6b");
}

#[test]
fn rule_3_a_stone_in_the_water_remembers_its_crossing() {
    let wet = game().white("6, 11").throw(&[3, 3]).play("3: 6>water, 3: 11>water");
    wet.turn_of(White).throw(&[1, 4]).reaches("1: water", "16b, 1b").reaches("4: water", "17, 2");
}

#[test]
fn rule_3_past_the_far_cardinal_point_a_stone_follows_the_ring() {
    game().white("16a").throw(&[1, 3]).reaches("1: 16a", "16").reaches("3: 16a", "18");
    game().black("6a").turn_of(Black).throw(&[1, 3]).reaches("3: 6a", "8");
}

#[test]
fn rule_4_the_scores_go_to_two_different_pieces() {
    game().white("2, 12").throw(&[1, 2]).play("1: 2>3").offers("2: 12>14, 2: hand>2");
    game().white("2, owl 12").throw(&[1, 2]).play("1: 2>3").reaches("2: 3", "");
}

#[test]
fn rule_4_a_stone_alone_on_the_board_may_take_both() {
    game().throw(&[1, 2]).play("1: hand>1").offers("2: 1>3, 2: hand>2");
}

#[test]
fn rule_4_read_as_last_in_play() {
    let game = Scene::new("cazaux lone-stone=last-in-play");
    game.clone().throw(&[1, 2]).play("1: hand>1").offers("2: hand>2");
    game.white("2, prison, prison, prison, prison, prison").throw(&[1, 2]).play("1: 2>3").offers("2: 3>5");
}

#[test]
fn rule_5_reaching_or_passing_the_start_frees_one_prisoner() {
    for (from, step, to) in [("20", 1, "1"), ("19", 3, "2"), ("1a", 1, "1"), ("1b", 3, "2")] {
        let game = game().white(&format!("{from}, prison, prison")).throw(&[step, 2]);
        game.play(&format!("{step}: {from}>{to}")).has(White, &format!("{to}, prison"));
    }
    let black = game().black("10, 20, 11a, prison, prison").turn_of(Black).throw(&[1, 2]);
    black.clone().play("1: 20>1").has(Black, "10, 1, 11a, prison, prison");
    black.play("1: 10>11, 2: 11a>12").has(Black, "11, 20, 12");
}

#[test]
fn rule_5_entering_and_the_first_crossing_are_not_laps() {
    let game = game().white("16a, prison").throw(&[1, 2]).play("1: hand>1, 2: 16a>17");
    game.has(White, "1, 17, prison").next_is(Black);
}

#[test]
fn rule_5_the_other_score_may_enter_the_freed_prisoner() {
    let game = game().white("20, prison, prison, prison, prison, prison").throw(&[1, 2]).reaches("2: hand", "");
    game.play("1: 20>1").reaches("2: hand", "2");
}

#[test]
fn rule_6_a_stone_that_ends_in_the_water_may_be_promoted() {
    let game =
        game().white("6").throw(&[3, 4]).reaches("3: 6", "9, water, water +promotion").reaches("4: 6", "10, 16b");
    game.clone().play("3: 6>water").has(White, "water");
    game.play("3: 6>water +promotion").has(White, "owl water");
}

#[test]
fn rule_6_read_as_forced() {
    let game = Scene::new("cazaux promotion=forced").white("6");
    game.clone().throw(&[3, 4]).reaches("3: 6", "9, water").play("3: 6>water").has(White, "owl water");
    game.white("owl 2").throw(&[3, 4]).play("3: 6>water").has(White, "water, owl 2");
}

#[test]
fn rule_6_a_player_has_one_owl_at_most() {
    game().white("6, owl 2").throw(&[3, 4]).reaches("3: 6", "9, water");
    game().white("6").black("owl 2").throw(&[3, 4]).reaches("3: 6", "9, water, water +promotion");
}

#[test]
fn rule_6_a_promoted_stone_captures_as_a_stone_and_then_moves_as_an_owl() {
    let promoted = game().white("6, 2").black("water, 1b").throw(&[3, 1]).play("3: 6>water +promotion");
    promoted.has(Black, "1b").play("1: owl water>1b").has(Black, "prison");
    game().white("6").black("owl water").throw(&[3, 1]).play("3: 6>water +promotion").won(White, "owl-captured");
}

#[test]
fn rule_6_a_player_who_has_lost_the_owl_may_promote_again() {
    let game = game().white("6, owl 13").black("owl 14").turn_of(Black).throw(&[1, 2]);
    game.play("1: owl 14>13, 2: hand>12").throw(&[3, 1]).reaches("3: 6", "9, water, water +promotion");
}

#[test]
fn rule_7_the_owl_goes_either_way_and_turns_but_never_steps_back() {
    game().white("owl 5").throw(&[2, 4]).reaches("2: owl 5", "3, 7, 6a").reaches("4: owl 5", "1, 9, water");
    game().white("owl 6b").throw(&[1, 2]).reaches("1: owl 6b", "6a, water").reaches("2: owl 6b", "6, 1b, 11b, 16b");
}

#[test]
fn rule_7_the_owl_makes_no_laps() {
    let game = game().white("owl 20, prison").throw(&[2, 3]).play("2: owl 20>2, 3: hand>3");
    game.has(White, "owl 2, 3, prison").next_is(Black);
}

#[test]
fn rule_8_the_owl_may_take_both_scores_but_not_reverse() {
    game().white("owl 4, 12").throw(&[2, 1]).play("2: owl 4>6").reaches("1: owl 6", "7, 6a");
    game().white("6").throw(&[3, 1]).play("3: 6>water +promotion").reaches("1: owl water", "1b, 11b, 16b");
}

#[test]
fn rule_8_the_owl_may_reverse_in_a_later_turn_even_an_extra_one() {
    let game = game().white("owl 2").throw(&[1, 1]).play("1: owl 2>3, 1: owl 3>4");
    game.next_is(White).throw(&[1, 2]).reaches("1: owl 4", "3, 5");
}

#[test]
fn only_the_lowest_and_highest_doubles_give_an_extra_turn() {
    for (a, b) in (1..=4).flat_map(|a| (1..=4).map(move |b| (a, b))) {
        let next = if [(1, 1), (4, 4)].contains(&(a, b)) { White } else { Black };
        game().throw(&[a, b]).play(&format!("{a}: hand>{a}, {b}: hand>{b}")).next_is(next);
    }
}

#[test]
fn a_lap_or_a_promotion_gives_an_extra_turn() {
    game().white("20").throw(&[2, 3]).play("2: 20>2, 3: hand>3").next_is(White);
    game().white("6").throw(&[2, 3]).play("3: 6>water +promotion, 2: hand>2").next_is(White);
    game().white("6").throw(&[2, 3]).play("3: 6>water, 2: hand>2").next_is(Black);
}

#[test]
fn several_causes_give_one_extra_turn() {
    let game = game().white("20, 6b").throw(&[1, 1]).play("1: 20>1, 1: 6b>water +promotion").next_is(White);
    game.throw(&[2, 3]).play("2: hand>2, 3: hand>3").next_is(Black);
}

#[test]
fn a_stone_sends_all_the_stones_that_it_lands_on_to_hand() {
    game().black("3, 3, 3, 2").throw(&[3, 1]).play("3: hand>3").has(Black, "2").has(White, "3");
}

#[test]
fn a_stone_that_takes_the_owl_wins() {
    game().black("owl 3, 3").throw(&[3, 1]).play("3: hand>3").won(White, "owl-captured");
}

#[test]
fn an_owl_takes_stones_prisoner_and_sends_an_owl_to_hand_as_a_stone() {
    game().white("owl 2").black("owl 3, 3, 3").throw(&[1, 2]).play("1: owl 2>3").has(Black, "prison, prison").goes_on();
}

#[test]
fn six_prisoners_win_and_five_do_not() {
    let game = game().white("owl 2").black("3, 5, prison, prison, prison, prison").throw(&[1, 2]);
    game.play("1: owl 2>3").goes_on().play("2: owl 3>5").won(White, "prisoners");
}

/// White enters a fifth stone, and Black replies without touching it.
fn five_stones(reading: &str, black: &str) -> Scene {
    Scene::new(&format!("cazaux five-stones={reading}"))
        .white("7, 7, 7, 7")
        .black(black)
        .throw(&[2, 3])
        .play("2: hand>2")
}

const REPLY: &str = "2: hand>12, 3: hand>13";

#[test]
fn five_stones_win_against_an_owl_when_the_sticks_come_back() {
    let waiting = |black| five_stones("against-owl", black).play("3: 7>10").next_is(Black).throw(&[2, 3]);
    waiting("owl 18").play(REPLY).won(White, "five-stones");
    waiting("18").play(REPLY).next_is(White);
    waiting("owl 20").play("2: owl 20>2, 3: hand>13").next_is(White);
}

#[test]
fn five_stones_do_not_win_before_an_extra_turn_or_beside_an_owl() {
    game().white("7, 7, 7, 7").black("owl 18").throw(&[1, 1]).play("1: hand>1, 1: 7>8").next_is(White);
    for reading in ["against-owl", "literal", "held"] {
        let game = Scene::new(&format!("cazaux five-stones={reading}")).white("7, 7, 7, 7, 7, owl 8").black("owl 18");
        game.turn_of(Black).throw(&[2, 3]).play(REPLY).next_is(White);
    }
}

#[test]
fn five_stones_read_as_held_need_no_opposing_owl() {
    five_stones("held", "").play("3: 7>10").next_is(Black).throw(&[2, 3]).play(REPLY).won(White, "five-stones");
}

#[test]
fn five_stones_read_literally_win_at_once_and_for_either_player() {
    five_stones("literal", "").won(White, "five-stones");
    let game = Scene::new("cazaux five-stones=literal").white("owl 2").black("owl 3, 9, 9, 9, 9, 9");
    game.clone().throw(&[1, 2]).play("1: owl 2>3").won(Black, "five-stones");
    let both = Scene::new("cazaux five-stones=literal").white("7, 7, 7, 7").black("9, 9, 9, 9, 9");
    both.throw(&[1, 2]).play("1: hand>1").won(White, "five-stones");
}
