//! Where rules meet in a corner. The right result of each is set down in "Play, step by step".

use crate::internal::support::{Black, Scene, White, accepted, from_text};

/// White's stone on 1 is about to move 4.
fn race(more: &str) -> String {
    let game = r#"
        board.points = "1..12"
        throw = { dice = 1, faces = [4, 4] }
        pieces.stone = { count = 1, start = { white = "1", black = "12" }, track = "1..12", at_end = "bears off" }
        counters.tally = {}
        rules.capture = { when = "piece lands on opposing piece", do = "send it to hand" }
        wins.home.if = "my pieces in play = 0"
    "#;
    format!("{game}\n{more}")
}

fn moved(text: &str) -> Scene {
    let scene = Scene::from_text(text).throw(&[4]);
    let only = scene.moves().remove(0);
    scene.play(&only)
}

fn with_black_on_5(more: &str) -> Scene {
    moved(&race(more).replace("black = \"12\"", "black = \"5\""))
}

#[test]
fn a_ban_on_a_jump_sees_the_score() {
    let rules = |score| {
        format!(
            "rules.jump = {{ when = 'stone lands on 5', do = 'go to 9' }}
            rules.closed = {{ when = 'stone lands on 9', if = 'score = {score}', do = 'forbid the move' }}"
        )
    };
    moved(&race(&rules(4))).has(White, "5");
    moved(&race(&rules(0))).has(White, "9");
}

#[test]
fn a_jump_on_the_way_that_is_forbidden_lets_the_move_go_on() {
    let rules = "rules.jump = { when = 'stone passes 3', do = 'go to 9' }
        rules.closed = { when = 'stone lands on 9', do = 'forbid the move' }";
    with_black_on_5(rules).has(White, "5").has(Black, "");
}

#[test]
fn a_jump_on_the_way_to_the_ways_own_end_lands_there() {
    with_black_on_5("rules.jump = { when = 'stone passes 3', do = 'go to 5' }").has(White, "5").has(Black, "");
}

#[test]
fn a_jump_on_the_way_is_made_though_the_way_would_end_at_home() {
    let text =
        race("rules.jump = { when = 'stone passes 11', do = 'go to 2' }").replace("white = \"1\"", "white = \"9\"");
    moved(&text).has(White, "2").goes_on();
}

#[test]
fn a_jumping_piece_is_on_the_board_and_on_no_point() {
    let rules = "rules.jump = { when = 'stone lands on 5', do = 'go to 9' }
        [rules.pay]
        when = 'stone lands on 9'
        if = ['my stones in hand = 0', 'my stones on the board = 1', 'my stones there = 0', 'my stones on 9 = 0']
        do = 'gain 1 tally'";
    moved(&race(rules)).counts(White, "tally", 1);
}

#[test]
fn each_change_of_kind_is_an_event() {
    let rules = "pieces.owl = { count = 0, track = '1..12', at_end = 'bears off' }
        pieces.fish = { count = 0, track = '1..12', at_end = 'bears off' }
        rules.first = { when = 'stone passes 2', do = 'become owl' }
        rules.second = { when = 'owl lands on 5', do = 'become fish' }
        rules.one = { when = 'stone becomes owl', do = 'gain 1 tally' }
        rules.ten = { when = 'owl becomes fish', do = 'gain 10 tallies' }
        rules.hundred = { when = 'stone becomes fish', do = 'gain 100 tallies' }";
    moved(&race(rules)).has(White, "fish 5").counts(White, "tally", 11);
}

#[test]
fn a_win_means_the_point_of_its_own_event() {
    moved(&race("wins.over = { when = 'stone passes any point', if = 'point is 3' }")).won(White, "over");
    moved(&race("wins.over = { when = 'stone passes any point', if = 'point is 5' }")).goes_on();
    let jump = "rules.jump = { when = 'stone lands on 5', do = 'go to 9' }
        wins.there = { when = 'stone lands on 9', if = 'my stones there = 1' }";
    moved(&race(jump)).won(White, "there");
}

#[test]
fn a_piece_that_has_moved_has_the_moves_that_its_fellow_at_rest_lacks() {
    let text = "board.points = '1..14'
        throw = { groups = 2, dice = 1, faces = [2, 2] }
        pieces.stone = { count = 2, start = '1, 3', moves_again = true, track = '1..12', at_end = 'bears off' }
        shortcuts.fork = { both = '3, 13, 14, 9', compulsory = true }
        wins.home.if = 'my pieces in play = 0'";
    Scene::from_text(text).throw(&[2, 2]).play("2: 1>3").offers("2: 3>5, 2: 3>14");
    let optional = text.replace("compulsory = true", "compulsory = false");
    Scene::from_text(&optional).throw(&[2, 2]).play("2: 1>3").offers("2: 3>5, 2: 3>14");
}

#[test]
fn steps_that_are_lost_at_an_end_cannot_be_spent_on_an_exit_there() {
    let text = "board.points = '1..4, a, b'
        throw = { dice = 1, faces = [3, 3] }
        pieces.stone = { count = 1, start = '3', track = '1..4', at_end = 'stays', exact = false }
        exits.out = { both = '4, a, b', taken = 'in passing' }
        wins.out.when = 'stone lands on b'";
    Scene::from_text(text).throw(&[3]).offers("3: 3>4, 3: 3>b");
}

#[test]
fn which_prisoner_is_freed_does_not_follow_the_names() {
    for paid in ["alpha", "zulu"] {
        let text = |effect: &str| {
            format!(
                "board.points = '1..12'
                throw = {{ dice = 1, faces = [1, 1] }}
                pieces.{paid} = {{ count = 1, track = '1..12', at_end = 'laps' }}
                pieces.other = {{ count = 1, track = '1..12', at_end = 'laps' }}
                pieces.stone = {{ count = 2, track = '1..12', at_end = 'laps' }}
                counters.coins = {{}}
                rules.free = {{ when = 'any throw', do = ['{effect}', 'end turn', 'extra turn'] }}
                rules.pay = {{ when = '{paid} makes a lap', do = 'gain 1 coin' }}
                wins.rich.if = 'my coins >= 3'"
            )
        };
        let captive =
            |effect: &str| Scene::from_text(&text(effect)).white(&format!("{paid} prison, other prison, prison"));
        let freed_once = captive("free a prisoner").throw(&[1]).has(White, &format!("{paid} prison, other prison"));
        freed_once.throw(&[1]).has(White, &format!("{paid} prison, other hand"));
        captive(&format!("free a {paid}")).throw(&[1]).has(White, &format!("{paid} hand, other prison, prison"));
    }
}

#[test]
fn a_named_throw_can_use_the_names_of_the_score_table() {
    let text = "board.points = '1..12'
        throw = { sticks = 2, scores = { 0 = { scores = [3], name = 'black' }, 1 = 1, 2 = { scores = [2], name = 'white' } } }
        named_throws.noble.when = 'throw is black or white'
        pieces.stone = { count = 2, track = '1..12', at_end = 'bears off' }
        rules.again = { when = 'throw is noble', do = 'extra turn' }
        wins.home.if = 'my pieces in play = 0'";
    Scene::from_text(text).throw(&[3]).play("3: hand>3").next_is(White).throw(&[1]).play("1: 3>4").next_is(Black);
}

#[track_caller]
fn assert_is_a_loop(text: &str, rules: &str) {
    let message = from_text(text).err().expect("a refusal").to_string();
    assert!(message.contains(&format!("{rules} can set each other off for ever")), "{message}");
}

#[test]
fn a_loop_is_found_by_where_all_of_a_landings_jumps_lead() {
    let rules = "rules.a = { when = 'stone lands on 3', do = 'go forward 2' }
        rules.b = { when = 'stone lands on 3', do = 'go back 1' }
        rules.c = { when = 'stone lands on 4', do = 'go back 1' }";
    assert_is_a_loop(&race(rules), "`a`, `b` and `c`");
    assert_is_a_loop(
        &race(&rules.replace("do = 'go forward 2'", "if = 'score = 2', do = 'go forward 2'")),
        "`a`, `b` and `c`",
    );
}

#[test]
fn jumps_that_must_end_are_no_loop() {
    let out_and_back = race("rules.hop = { when = 'stone lands on 3 or 5', do = 'go forward 2' }");
    moved(&out_and_back.replace("track = \"1..12\"", "track = \"1..12, 11..1\"")).has(White, "7");
    let there_and_back = "rules.a = { when = 'stone lands on 5', do = 'go to 9' }
        rules.b = { when = 'stone lands on 9', do = 'go to 5' }";
    assert_is_a_loop(&race(there_and_back), "`a` and `b`");
    accepted(from_text(&race(&format!(
        "{there_and_back}\nrules.c = {{ when = 'stone lands on 9', do = 'forbid the move' }}"
    ))));
    accepted(from_text(&race(&format!(
        "{there_and_back}\nrules.c = {{ when = 'stone lands on 9', do = 'go to 10' }}"
    ))));
}

#[test]
fn a_name_in_the_score_table_does_not_hide_the_word_double() {
    let rules = accepted(from_text(
        "board.points = '1..12'
        throw = { groups = 2, dice = 1, faces = [1, 2, 3], scores = { 2 = { scores = [4], name = 'double' } } }
        pieces.stone = { count = 2, track = '1..12', at_end = 'bears off' }
        wins.home.if = 'my pieces in play = 0'
        named_throws.pair.when = 'throw is double'",
    ));
    let throw = &rules.variant().throw;
    assert_eq!(throw.patterns().filter(|&pattern| throw.names(pattern).contains(&"pair")).count(), 3);
}
