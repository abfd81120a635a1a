//! Tracks, links, shortcuts and exits.

use super::race;
use crate::internal::support::{Black, White};

#[test]
fn the_end_of_a_track() {
    for (keys, by_two, by_four) in [
        ("at_end = 'laps'", "1", "3"),
        ("at_end = 'bears off'", "home", ""),
        ("at_end = 'bears off', exact = false", "home", "home"),
        ("at_end = 'stays'", "", ""),
        ("at_end = 'stays', exact = false", "12", "12"),
    ] {
        let game = race(&format!("pieces.stone = {{ {keys} }}")).white("11").throw(&[2, 4]);
        game.reaches("2: 11", by_two).reaches("4: 11", by_four);
    }
}

#[test]
fn a_move_cannot_end_where_it_began() {
    race("pieces.stone = { at_end = 'stays', exact = false }").white("12").throw(&[1, 2]).reaches("1: 12", "");
    race("pieces.stone = { at_end = 'laps', track = '1..4' }").white("2").throw(&[4, 1]).reaches("4: 2", "");
}

#[test]
fn pieces_share_points_and_a_zero_moves_nothing() {
    race("").black("2").throw(&[0, 2]).offers("2: hand>2").play("2: hand>2").has(Black, "2").next_is(Black);
}

#[test]
fn pieces_without_a_start_point_start_in_hand() {
    race("pieces.stone.start = '4, 4'")
        .has(White, "4, 4")
        .has(Black, "4, 4")
        .throw(&[1, 0])
        .offers("1: 4>5, 1: hand>1");
}

#[test]
fn a_track_may_visit_a_point_twice() {
    let game =
        race("pieces.stone = { track = '1, 2, 3, 2, 4' }").white("2, 3").throw(&[1, 1]).play("1: 3>2, 1: hand>1");
    game.turn_of(White).throw(&[1, 0]).reaches("1: 2", "3, 4");
}

#[test]
fn the_three_ways_to_follow_links() {
    for (way, ends) in [("no point twice", "5"), ("never straight back", "5, 2"), ("any way", "5, a, b, 2, 3")] {
        let game = race(&format!("board.links.loop = '2, a, b, 2'\npieces.king.links = '{way}'"));
        game.white("king 1").throw(&[4, 0]).reaches("4: king 1", ends);
    }
}

#[test]
fn a_second_move_reverses_the_first_only_if_allowed() {
    for (allowed, ends) in [(false, "7"), (true, "5, 7")] {
        let game = race(&format!("pieces.king = {{ links = 'any way', moves_again = true, may_reverse = {allowed} }}"));
        game.white("king 5").throw(&[1, 1]).play("1: king 5>6").reaches("1: king 6", ends);
    }
}

#[test]
fn the_ban_on_reversing_goes_by_the_links_and_not_by_what_rules_forbid() {
    let game = race(
        "board.links.loop = '5, a, 7'
         pieces.king = { links = 'no point twice', moves_again = true }
         rules.closed = { when = 'king passes a', do = 'forbid the move' }",
    );
    game.white("king 5").throw(&[2, 1]).play("2: king 5>7").reaches("1: king 7", "6, 8, a");
}

#[test]
fn two_routes_are_two_moves_only_if_different_rules_fire() {
    let game = race(
        "shortcuts.side = { both = '2, a, 4' }
         rules.toll = { when = 'stone passes a', if = 'pot >= 1', do = 'take 1 from pot' }",
    );
    game.clone().white("2").throw(&[2, 0]).reaches("2: 2", "4, 4");
    game.with(White, "pot", 0).white("2").throw(&[2, 0]).reaches("2: 2", "4");
}

#[test]
fn a_compulsory_shortcut_is_the_only_way() {
    let game = |taken| race(&format!("shortcuts.cut = {{ both = '3, a, 9', compulsory = true, taken = '{taken}' }}"));
    game("from rest").white("2, 3").throw(&[3, 0]).reaches("3: 3", "10").reaches("3: 2", "5");
    game("in passing").white("2, 3").throw(&[3, 0]).reaches("3: 3", "10").reaches("3: 2", "9");
}

#[test]
fn a_shortcut_may_be_for_one_side_one_kind_or_on_conditions() {
    let game = race("shortcuts.cut = { white = '3, a, 9', piece = 'king', if = 'pieces there = 0' }");
    game.clone()
        .white("3, king 3")
        .black("9")
        .throw(&[1, 2])
        .reaches("1: 3", "4")
        .reaches("1: king 3", "4, a")
        .reaches("2: king 3", "5");
    game.black("king 3").turn_of(Black).throw(&[1, 0]).reaches("1: king 3", "4");
}

#[test]
fn a_shortcut_may_leave_another() {
    let game = race("shortcuts = { outer.both = '2, a, b, c, 6', inner.both = 'b, d, 11' }");
    game.white("2, b").throw(&[2, 3]).reaches("3: 2", "5, c").reaches("2: b", "6, 11");
}

#[test]
fn a_shortcut_that_rejoins_behind_makes_a_lap_only_on_a_track_that_laps() {
    for (at_end, laps) in [("laps", 1), ("bears off", 0)] {
        let game = race(&format!(
            "pieces.stone.at_end = '{at_end}'
             shortcuts.back.both = '9, a, 2'
             rules.lap = {{ when = 'stone makes a lap', do = 'count it' }}
             rules.turn = {{ when = 'stone takes back', do = 'count it' }}"
        ));
        game.white("9").throw(&[3, 0]).play("3: 9>3").fired("lap", laps).fired("turn", 1);
    }
}

#[test]
fn a_piece_stops_part_way_along_an_exit_and_for_good_at_its_end() {
    let game =
        race("exits.out.both = '5, a, b, c'").white("5").throw(&[2, 4]).reaches("4: 5", "9").play("2: 5>b, 4: hand>4");
    let game = game.turn_of(White).throw(&[1, 2]).reaches("2: b", "").play("1: b>c, 2: 4>6");
    game.turn_of(White).throw(&[1, 0]).reaches("1: c", "");
}

#[test]
fn the_whole_throw_as_one_move() {
    let game = race("pieces.stone.adds_scores = true");
    game.clone().throw(&[1, 3]).offers("1: hand>1, 3: hand>3, 1+3: hand>4");
    game.throw(&[0, 3]).offers("3: hand>3");
}

#[test]
fn a_piece_that_left_the_board_does_not_move_again() {
    let game =
        race("pieces.stone.moves_again = true\nrules.pit = { when = 'stone lands on 5', do = 'return to hand' }");
    game.white("4, home, home").throw(&[1, 2]).play("1: 4>5").next_is(Black);
}
