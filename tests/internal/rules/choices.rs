//! What a player may and must do: passing, staying, duties, and the ways that pieces go.

use super::{chance, race_with};
use crate::internal::support::{Black, White};

const CAPTURE: &str = "rules.capture = { when = 'man lands on opposing man', do = 'send it to hand' }\n";

#[test]
fn a_pass_loses_the_rest_of_the_throw_and_is_not_a_turn_with_no_move() {
    let game = race_with("turn.moving = 'optional'\nwins.stuck = { when = 'turn has no move', winner = 'opponent' }");
    game.clone().throw(&[1, 2]).offers("1: hand>1, 2: hand>2, pass").play("pass").has(White, "").next_is(Black);
    game.clone().throw(&[1, 2]).play("1: hand>1, pass").has(White, "1").next_is(Black);
    game.white("12, 12, 12").throw(&[2, 3]).won(Black, "stuck");
}

#[test]
fn a_piece_may_stay_only_with_a_score_that_could_capture() {
    let game = race_with(&format!("{CAPTURE}pieces.man.may_stay = 'opposing pieces within reach >= 1'"));
    let thrown = game.white("3, 8, home").black("5").throw(&[2, 4]);
    let thrown = thrown.offers("2: 3>5, 2: 8>10, 4: 3>7, 4: 8>12, 2: 3 stays");
    thrown.play("2: 3 stays").offers("4: 8>12").has(Black, "5");
}

#[test]
fn a_capture_that_is_forbidden_is_not_within_reach() {
    let ban = "rules.safe = { when = 'man lands on opposing man on 5', do = 'forbid the move' }";
    let game = race_with(&format!("{ban}\npieces.man.may_stay = 'opposing pieces within reach >= 1'"));
    game.white("3, home, home").black("5").throw(&[2, 4]).offers("4: 3>7");
}

#[test]
fn a_duty_leaves_only_the_moves_that_do_it() {
    let duty = "rules.capture = { when = 'man lands on opposing man', do = ['must', 'send it to hand'] }";
    let game = race_with(&format!("{duty}\nturn.moving = 'optional'")).white("3").black("5");
    game.clone().throw(&[2, 4]).offers("2: 3>5");
    game.throw(&[1, 1]).offers("1: 3>4, 1: hand>1, pass");
}

#[test]
fn most_scores_alone_does_not_ask_for_the_higher() {
    let game = |duty: &str| race_with(&format!("turn.must_use = '{duty}'")).white("3, home, home").throw(&[1, 4]);
    game("most scores").offers("1: 3>4, 4: 3>7");
    game("most scores, then highest").offers("4: 3>7");
}

#[test]
fn a_piece_that_may_go_backward_has_both_moves() {
    race_with("pieces.man.backwards = 'may'").white("3").throw(&[2, 3]).reaches("2: 3", "1, 5").reaches("3: 3", "6");
    race_with("pieces.man = { backwards = 'may', at_end = 'laps' }").white("3").throw(&[3, 3]).reaches("3: 3", "6, 12");
}

#[test]
fn a_step_back_follows_only_a_shortcut_that_the_piece_could_have_taken() {
    let other_kind = "pieces.king = { count = 0, track = '1..12', at_end = 'laps' }";
    let routes = "board.points = '1..12, a, b, c'\nshortcuts.x.both = '2, a, c, 7'\nshortcuts.y.both = '4, b, c, 7'";
    let game = race_with(&format!("{routes}\npieces.man = {{ track = '3..12', backwards = 'may' }}\n{other_kind}"));
    game.white("c").throw(&[1, 1]).reaches("1: c", "7, b");
}

#[test]
fn a_multiple_of_the_score_holds_from_hand_too() {
    race_with("pieces.man.steps = 'twice the score'").white("1").throw(&[3, 3]).offers("3: 1>7, 3: hand>6");
}

#[test]
fn a_piece_can_take_those_that_it_passes() {
    let game = race_with("rules.eat = { when = 'man passes opposing man', do = 'take prisoner' }");
    game.white("2").black("3, 5, 6").throw(&[4, 4]).play("4: 2>6").has(Black, "6, prison, prison");
}

#[test]
fn two_pieces_can_make_a_block() {
    let block = "when = 'man passes opposing man', if = 'opposing men there >= 2', do = 'forbid the move'";
    let game = race_with(&format!("rules.block = {{ {block} }}")).white("2, 6, home").black("4, 4, 7");
    game.throw(&[2, 3]).offers("2: 2>4, 2: 6>8, 3: 6>9");
}

#[test]
fn a_piece_that_is_hit_can_be_sent_back() {
    let game = race_with("rules.push = { when = 'man lands on opposing man', do = 'send it back 3' }");
    game.white("5").black("2, 7").throw(&[2, 2]).play("2: 5>7, 2: hand>2").has(Black, "2, 4");
}

#[test]
fn a_jump_can_go_by_the_score_or_a_counter() {
    let rule =
        |jump: &str| format!("counters.luck.start = 2\nrules.leap = {{ when = 'man lands on 3', do = '{jump}' }}");
    for (jump, end) in [("go forward the score", "6"), ("go back my luck", "1"), ("go on twice my luck plus 1", "8")] {
        race_with(&rule(jump)).throw(&[3, 4]).play("3: hand>3").has(White, end);
    }
}

#[test]
fn a_rule_can_ask_who_is_ahead() {
    let game = race_with("rules.last-first = { when = 'man moves', if = 'my men ahead = 0', do = 'forbid the move' }");
    game.white("2, 2, 6").throw(&[1, 1]).offers("1: 2>3");
}

#[test]
fn unlike_sticks_have_their_own_chances() {
    let sticks = "throw = { sticks = 2, flat_chance = [0.25, 0.5], scores = { RR = 1, RF = 2, FR = 3, FF = 4 } }";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sticks.toml");
    std::fs::write(&path, format!("extends = 'royal-ur'\n{sticks}")).unwrap();
    assert_eq!([1, 2, 3, 4].map(|score| chance(path.to_str().unwrap(), &[score])), [0.375, 0.375, 0.125, 0.125]);
}

#[test]
fn any_score_can_put_a_piece_on_its_start() {
    race_with("pieces.man.entry = 'on start'").white("2").throw(&[3, 4]).offers("3: 2>5, 3: hand>1, 4: 2>6, 4: hand>1");
}
