//! What `check`, `run` and `readings` say of rules that are valid, but are hardly what their writer meant.

use crate::support::*;

/// A race of one pawn each, with these lines added.
fn desk_with(track: &str, faces: &str, more: &str) -> Desk {
    let desk = Desk::new();
    let text = format!(
        "throw = {{ dice = 1, faces = {faces} }}
        pieces.pawn = {{ count = 1, track = {track}, at_end = 'bears off', exact = {} }}
        wins.home.if = 'my pawns in play = 0'
        {more}",
        faces == "[2, 3]"
    );
    desk.write("mine.toml", &text);
    desk
}

fn checked(more: &str) -> String {
    desk_with("'1..12'", "[1, 2, 3]", &format!("board.points = '1..12, a'\n{more}")).ok("check mine.toml").err
}

#[test]
fn a_dead_position_is_blamed_on_the_rules() {
    let desk = desk_with("'1..3'", "[2, 3]", "board.points = '1..3'");
    let run = desk.ok("run mine.toml --games 400 --seed 7 --max-turns 50 --out out");
    assert_says(&run.out, "In each of them no throw can move any piece again");
    assert_says(&run.err, "such as White's pawn on 3, Black's pawn on 3");
    for text in [run.out, run.err, desk.read("out/report.html")] {
        assert!(!text.contains("stalling") && !text.contains("higher --max-turns"), "{text}");
    }
}

#[test]
fn pieces_that_move_for_ever_with_no_win_to_come_are_told_from_a_long_game() {
    let desk = desk_with(
        "'1..3'",
        "[2, 3]",
        "board.points = '1..3'\nrules.back = { when = 'pawn bears off', do = 'return to hand' }",
    );
    desk.edit("mine.toml", "exact = true", "exact = false");
    assert_says(&desk.ok("run mine.toml --games 20 --seed 7").out, "In each of them no win can come any more");
    assert!(!desk.ok("run race.toml --games 20 --seed 7 --max-turns 9").out.contains("would not help"));
}

#[test]
fn a_rule_that_strands_a_piece_is_named() {
    let swap =
        "board.points = 'w1, b1, 1..4'\nrules.swap = { when = 'pawn lands on opposing pawn', do = 'swap places' }";
    let desk = desk_with("{ white = 'w1, 1..4', black = 'b1, 1..4' }", "[1, 2]", swap);
    let warning = desk.ok("check mine.toml").err;
    assert_says(&warning, "the rule `swap` leaves a piece where it can never move again");
    assert_says(&warning, "which is off its track");
    assert_says(
        &checked("rules.away = { when = 'pawn lands on 5', do = 'go to a' }"),
        "pawn on a, which is off its track",
    );
}

#[test]
fn a_piece_with_no_links_to_move_along_is_named() {
    let owl =
        "pieces.owl = { count = 0, links = 'any way' }\nrules.up = { when = 'pawn lands on 5', do = 'become owl' }";
    assert_says(&checked(owl), "`owl` can never move on the board: it moves along links, and the board has no links");
    assert_says(&checked(&format!("{owl}\nboard.links.few = '1, 2'")), "owl on 5, which has no links");
}

#[test]
fn a_rule_and_a_win_that_look_alike_and_disagree_are_named() {
    let twins = |condition: &str| {
        checked(&format!(
            "rules.see = {{ when = 'pawn lands on 5', if = '{condition}', do = 'count it' }}
            wins.five = {{ when = 'pawn lands on 5', if = '{condition}' }}"
        ))
    };
    assert_says(&twins("pawns there >= 1"), "the rule `see` and the win `five` have the same `when` and `if`");
    assert_eq!(twins("score = 2"), "");
}

#[test]
fn counting_that_splits_a_route_is_named() {
    let fork = "shortcuts.side = { both = '3, a, 5', taken = 'in passing' }\nrules.see.do = 'count it'";
    assert_says(
        &checked(&format!("{fork}\nrules.see.when = 'pawn passes 4'")),
        "the rule `see` only counts, yet it changes the game",
    );
    assert_eq!(checked(&format!("{fork}\nrules.see.when = 'pawn lands on 5'")), "");
}

#[test]
fn a_win_that_both_players_often_meet_at_once_is_named() {
    let shared = "counters.clock.shared = true
        rules.tick = { when = 'turn ends', do = 'add 1 to clock' }
        wins.time.if = 'clock >= 11'";
    assert_says(&checked(shared), "both players meet the win `time` at once");
}

#[test]
fn prisoners_that_only_their_names_put_in_order_are_named() {
    let two_kinds = "pieces.rook = { count = 1, track = '1..12', at_end = 'bears off' }
        rules.take = { when = 'piece lands on opposing piece', do = 'take prisoner' }
        rules.free = { when = 'piece lands on 4', do = 'free a prisoner' }";
    assert_says(&checked(two_kinds), "frees `pawn` before `rook` only because of their names");
}

#[test]
fn a_loop_that_shows_only_in_play_is_an_error() {
    let hidden = "board.points = '1..12'
        rules.a = { when = 'pawn lands on 3', if = 'score > 0', do = 'go forward 2' }
        rules.b = { when = 'pawn lands on 3', if = 'score > 0', do = 'go back 1' }
        rules.c = { when = 'pawn lands on 4', do = 'go back 1' }";
    let desk = desk_with("'1..12'", "[1, 2, 3]", hidden);
    assert_says(&desk.exits(2, "check mine.toml").err, "is part of a chain that does not end");
    for command in ["run", "compare race.toml"] {
        desk.refuses(&format!("{command} mine.toml {QUICK}"), &["is part of a chain that does not end", "mine.toml:"]);
    }
}

#[test]
fn a_trial_of_slow_rules_is_bounded_by_its_work() {
    let kinds = (0..8).map(|n| format!("pieces.k{n} = {{ count = 2, track = '1..128', at_end = 'laps' }}\n"));
    let rules = (0..4).map(|n| format!("rules.r{n} = {{ when = 'piece moves', may = 'gain 1 tally' }}\n"));
    let head = "board.points = '1..128'\nthrow = { groups = 2, dice = 1, faces = [1, 2, 3] }\ncounters.tally = {}\n";
    let desk = Desk::new();
    desk.write(
        "slow.toml",
        &format!("{head}wins.never.if = 'my pieces = 0'\n{}", String::from_iter(kinds.chain(rules))),
    );
    assert_says(&desk.ok("check slow.toml").err, "no trial game was finished in the work that a trial may take");
}

#[test]
fn a_range_of_points_that_is_varied_gets_a_warning_with_the_quotes_that_it_needs() {
    let desk = Desk::new();
    let sweep = |values: &str| {
        let mut command = desk.command(&format!("sweep race.toml {QUICK} --out out --force --vary"));
        Outcome::from(command.arg(format!("pieces.runner.track={values}")).output().unwrap()).err
    };
    assert_says(&sweep("1..8"), "--vary \"pieces.runner.track='1..8'\"");
    assert_eq!(sweep("'1..8','1..4, 9'"), "");
    assert_eq!(desk.manifest("out")["cases"].as_array().unwrap().len(), 2);
}

#[test]
fn no_result_names_an_option_that_was_not_played() {
    let desk = Desk::new();
    desk.write("mine.toml", "extends = 'cazaux'\npieces.stone.entry = 'beyond start'\n");
    desk.ok(&format!("run cazaux --reading entry=beyond-start {QUICK} --out chosen"));
    for changed in ["mine.toml", "cazaux --set 'pieces.stone.entry=beyond start'"] {
        let run = desk.ok(&format!("run {changed} {QUICK} --out out --force"));
        assert_eq!(desk.digest("out"), desk.digest("chosen"));
        for text in [run.out, desk.read("out/report.html"), desk.read("out/run.toml"), desk.read("out/variant.toml")] {
            assert!(!text.contains("counts-start") && text.contains("against-owl"), "{text}");
        }
        desk.refuses(&format!("run {changed} --reading entry=counts-start"), &["entry=counts-start cannot be played"]);
        desk.ok(&format!("check {changed} --reading entry=beyond-start"));
        let study = desk.ok(&format!("readings {changed} --players random --games 5 --out study --force"));
        assert_says(&study.err, "the reading `entry` is left out");
        assert_says(&study.out, "12 cases");
    }
    desk.ok("new full.toml --from mine.toml --full");
    assert!(!desk.read("full.toml").contains("counts-start"));
}

#[test]
fn a_note_answers_no_reading_and_taking_a_rule_out_does() {
    let desk = Desk::new();
    desk.write("noted.toml", "extends = 'gu-bo-jing'\nrules.restock.note = 'See page 4.'\n");
    assert_says(&desk.ok(&format!("run noted.toml --reading fish=restocked {QUICK} --out out")).out, "fish=restocked");
    desk.ok("ablate gu-bo-jing --players random --games 5 --out study");
    for case in desk.manifest("study")["cases"].as_array().unwrap() {
        let has_the_rule = case["values"][0].as_str() != Some("rules.restock");
        assert_eq!(case["readings"].get("fish").is_some(), has_the_rule, "{case}");
    }
}

#[test]
fn scores_that_no_piece_can_take_are_pointed_out() {
    assert_says(&checked("rules.again = { when = 'throw is 3', do = 'throw again' }"), "add moves_again = true");
}

#[test]
fn warnings_that_are_too_many_to_show_are_said_to_be_there() {
    let idle_rules = |count: usize| {
        let rule = |nth| format!("rules.idle-{nth} = {{ when = 'pawn lands on a', do = 'extra turn' }}\n");
        (1..=count).map(rule).collect::<String>()
    };
    assert_says(&checked(&idle_rules(50)), "There are more warnings");
    assert!(!checked(&idle_rules(5)).contains("There are more warnings"));
}
