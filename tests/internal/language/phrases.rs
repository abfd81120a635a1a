//! Events, conditions, effects and wins.

use super::race;
use crate::internal::support::{Black, Scene, White};

fn rule(when: &str, effects: &str) -> Scene {
    race(&format!("rules.it = {{ when = '{when}', do = [{effects}] }}"))
}

#[test]
fn the_events_of_a_move() {
    for (when, times) in [
        ("stone moves", 2),
        ("king moves", 0),
        ("piece enters", 1),
        ("stone leaves 5", 1),
        ("stone leaves 6", 0),
        ("stone passes 5 or 6 or 7 or 8", 2),
        ("stone passes any point", 3),
        ("stone lands", 2),
        ("stone lands on 7 or 8", 1),
        ("stone passes or lands on 7 or 8", 2),
        ("stone lands on opposing stone", 2),
        ("stone lands on opposing piece on 2", 0),
        ("stone bears off", 0),
    ] {
        rule(when, "'count it'").white("5").black("8, 8").throw(&[3, 2]).play("3: 5>8, 2: hand>2").fired("it", times);
    }
    rule("stone bears off", "'count it'").white("12").throw(&[1, 0]).play("1: 12>home").fired("it", 1);
}

#[test]
fn the_events_of_a_turn() {
    let game = race(
        "rules.a = { when = 'any throw', do = 'gain 1 coin' }
         rules.b = { when = 'turn has no move', do = 'gain 10 coins' }
         rules.c = { when = 'turn ends', do = 'gain 100 coins' }
         rules.d = { when = 'turn passes to me', do = 'gain 1000 coins' }
         rules.e = { when = 'throw is 1-1', do = 'extra turn' }",
    );
    game.clone().throw(&[0, 0]).counts(White, "coins", 111).counts(Black, "coins", 1000);
    let game = game.throw(&[1, 1]).counts(White, "coins", 1).play("1: hand>1, 1: hand>1");
    game.counts(White, "coins", 101).counts(Black, "coins", 0).next_is(White);
}

#[test]
fn tests_of_the_throw() {
    for (test, holds, fails) in [
        ("is 4-1", "RRR FFF", "FFF FFF"),
        ("is a double", "FRR RRF", "FRR RFF"),
        ("is FFRFFR", "FFR FFR", "FRF FFR"),
        ("shows 5 flat", "FFR FFF", "FFF FFF"),
        ("shows at least 4 round", "RRR RRF", "RRR FFF"),
        ("has a 4", "RRR FFF", "FFR FFR"),
        ("totals 7", "FFR FFF", "FFF FFF"),
        ("totals at least 7", "FFF FFF", "FFR FFR"),
        ("is 1-2 or 4-4", "FFF FFF", "RRR FFF"),
    ] {
        let game =
            Scene::from_text(&format!("extends = 'cazaux'\nrules.it = {{ when = 'throw {test}', do = 'count it' }}"));
        game.clone().throw_as(holds).fired("it", 1);
        game.throw_as(fails).fired("it", 0);
    }
}

#[test]
fn what_conditions_count() {
    let holds = |condition: &str| {
        let game = race(&format!("rules.it = {{ when = 'stone lands', if = '{condition}', do = 'count it' }}"));
        let game = game.white("2, king 5").black("5, home, prison").with(White, "coins", 4).with(Black, "coins", 7);
        game.throw(&[3, 1]).play("3: 2>5")
    };
    for (quantity, value) in [
        ("my stones", 2),
        ("opposing pieces", 1),
        ("pieces", 4),
        ("my pieces on the board", 2),
        ("my stones in hand", 1),
        ("opposing stones home", 1),
        ("stones on 2 or 5", 2),
        ("pieces there", 2),
        ("my stones there", 0),
        ("my prisoners", 1),
        ("opposing prisoners", 0),
        ("my coins", 4),
        ("opposing coins", 7),
        ("pot", 3),
        ("score", 3),
        ("scores left", 1),
    ] {
        holds(&format!("{quantity} = {value}")).fired("it", 1);
    }
    // Whether the pot of 3 compares so with 2, 3 and 4.
    for (signs, results) in [
        (["=", "is"], [0, 1, 0]),
        (["!=", "is not"], [1, 0, 1]),
        (["<", "is less than"], [0, 0, 1]),
        (["<=", "is at most"], [0, 1, 1]),
        ([">", "is more than"], [1, 0, 0]),
        ([">=", "is at least"], [1, 1, 0]),
    ] {
        for (sign, (number, times)) in signs.iter().flat_map(|sign| (2..).zip(results).map(move |case| (sign, case))) {
            holds(&format!("pot {sign} {number}")).fired("it", times);
        }
    }
    holds("my coins < opposing coins").fired("it", 1);
    holds("point is 4 or throw is not 1-3").fired("it", 0);
    holds("point is 4 or throw has a 1").fired("it", 1);
}

#[test]
fn counters_change_and_stay_between_zero_and_their_most() {
    for (effect, mine, theirs, pot) in [
        ("gain 2 coins", 6, 4, 3),
        ("lose 9 coins", 0, 4, 3),
        ("opponent gains 1 coin", 4, 5, 3),
        ("opponent loses 1 coin", 4, 3, 3),
        ("add 9 to pot", 4, 4, 10),
        ("take 1 from opposing coins", 4, 3, 3),
        ("set my coins to 2", 2, 4, 3),
        ("double pot", 4, 4, 6),
    ] {
        let game = rule("any throw", &format!("'{effect}'")).with(White, "coins", 4).with(Black, "coins", 4);
        let game = game.turn_of(Black).throw(&[1, 2]);
        game.counts(Black, "coins", mine).counts(White, "coins", theirs).counts(White, "pot", pot);
    }
}

#[test]
fn what_can_happen_to_the_moving_piece() {
    for (effect, after) in [
        ("become king", "king 5"),
        ("return to hand as king", "king hand"),
        ("bear off", "home"),
        ("go to 9", "9"),
        ("go forward 3", "8"),
        ("go back 3", "2"),
        ("go back 5", "5"),
        ("go forward 8", "5"),
    ] {
        rule("stone lands on 5", &format!("'{effect}'")).white("4").throw(&[1, 0]).play("1: 4>5").has(White, after);
    }
}

#[test]
fn what_can_happen_to_the_opposing_piece() {
    for (effect, after) in
        [("send it to hand as king", "king hand"), ("take prisoner as king", "king prison"), ("swap places", "2")]
    {
        let game = rule("stone lands on opposing stone", &format!("'{effect}'")).white("2").black("5");
        game.throw(&[3, 0]).play("3: 2>5").has(Black, after).has(White, "5");
    }
    rule("stone lands on opposing stone", "'swap places'").black("3").throw(&[3, 0]).play("3: hand>3").has(Black, "");
}

#[test]
fn the_first_rule_to_take_a_piece_keeps_it() {
    let game = race(
        "rules.a = { when = 'stone lands on opposing stone', do = 'send it to hand' }
         rules.b = { when = 'stone lands on opposing stone', do = 'take prisoner', priority = 1 }",
    );
    game.black("3").throw(&[3, 0]).play("3: hand>3").has(Black, "prison").fired("a", 0);
}

#[test]
fn ending_the_turn_loses_the_unspent_scores() {
    rule("stone enters", "'end turn'").throw(&[1, 2]).play("1: hand>1").next_is(Black);
    rule("throw is a double", "'end turn'").throw(&[2, 2]).has(White, "").next_is(Black);
}

#[test]
fn a_jump_causes_a_landing_at_which_nothing_is_offered() {
    let game = race(
        "rules.ladder = { when = 'stone lands on 2', do = 'go to 6' }
         rules.snake = { when = 'stone lands on 6', if = 'my pieces there = 0', do = 'go back 1' }
         rules.capture = { when = 'stone lands on opposing stone', do = 'send it to hand' }
         rules.crown = { when = 'stone lands on 5', may = 'become king' }",
    );
    game.black("2, 5, 6").throw(&[2, 0]).offers("2: hand>2").play("2: hand>2").has(White, "5").has(Black, "");
}

#[test]
fn becoming_is_an_event() {
    let game = race(
        "rules.crown = { when = 'stone lands on 2', do = ['become king', 'gain 1 coin'] }
         rules.reward = { when = 'stone becomes king', if = 'my coins = 1', do = 'go forward 4' }",
    );
    game.throw(&[2, 0]).play("2: hand>2").has(White, "king 6");
}

#[test]
fn a_change_of_kind_counts_from_the_next_event_but_not_for_bans() {
    let game = race(
        "rules.crown = { when = 'stone passes or lands on 2', do = 'become king' }
         rules.royal = { when = 'king lands', do = 'count it' }
         rules.ban = { when = 'king lands on 3', do = 'forbid the move' }",
    );
    game.throw(&[2, 3]).play("2: hand>2").fired("royal", 0).play("3: hand>3").fired("royal", 1);
}

#[test]
fn a_piece_that_leaves_the_board_on_its_way_never_lands() {
    let game = race(
        "rules.pit = { when = 'stone passes 2', do = 'return to hand' }
         rules.capture = { when = 'stone lands on opposing stone', do = 'send it to hand' }",
    );
    game.black("3").throw(&[3, 0]).play("3: hand>3").has(White, "").has(Black, "3");
}

#[test]
fn a_moves_rules_are_judged_before_it_and_take_effect_in_order() {
    let game = race(
        "rules.a = { when = 'stone lands', if = 'my coins = 0', do = 'gain 1 coin' }
         rules.b = { when = 'stone lands', if = 'my coins = 0', do = 'double my coins' }
         rules.c = { when = 'stone lands', if = 'my coins > 0', do = 'gain 100 coins' }
         rules.d = { when = 'stone lands', do = 'gain 2 coins', priority = 99 }
         rules.e = { when = 'stone enters', do = 'set my coins to 5', priority = 999 }",
    );
    game.throw(&[1, 0]).play("1: hand>1").counts(White, "coins", (5 + 2 + 1) * 2);
}

#[test]
fn each_may_is_a_choice_of_its_own() {
    let game = race(
        "rules.a = { when = 'piece lands', may = 'gain 1 coin' }
         rules.b = { when = 'stone enters', may = 'become king' }",
    );
    game.throw(&[1, 0]).reaches("1: hand", "1, 1 +a, 1 +b, 1 +b +a");
}

#[test]
fn a_win_can_go_to_the_opponent() {
    race("wins.stuck = { when = 'turn has no move', winner = 'opponent' }").throw(&[0, 0]).won(Black, "stuck");
    let game = race("wins.pit = { if = 'my stones on 3 >= 1', winner = 'opponent' }");
    game.turn_of(Black).throw(&[3, 1]).play("3: hand>3").won(White, "pit");
}

#[test]
fn a_win_with_an_event_is_tested_after_its_effects_and_only_then() {
    let game = race(
        "rules.pay = { when = 'stone lands', do = 'gain 1 coin' }
         wins.rich = { when = 'stone lands on 2', if = 'my coins >= 1' }",
    );
    game.clone().throw(&[1, 2]).play("2: hand>2").won(White, "rich");
    game.throw(&[1, 2]).play("1: hand>1").goes_on();
}

#[test]
fn of_two_wins_the_lowest_priority_counts_and_then_the_first_name() {
    let game = |priority| {
        race(&format!("wins.a.when = 'stone enters'\nwins.b = {{ when = 'stone moves', priority = {priority} }}"))
    };
    game(100).throw(&[1, 2]).play("1: hand>1").won(White, "a");
    game(99).throw(&[1, 2]).play("1: hand>1").won(White, "b");
}

#[test]
fn a_win_with_no_event_is_not_tested_between_the_rules_of_one_move() {
    let game = race(
        "rules.a = { when = 'stone lands', do = 'gain 1 coin' }
         rules.b = { when = 'stone lands', do = 'lose 1 coin' }
         wins.rich.if = 'my coins >= 1'",
    );
    game.throw(&[1, 2]).play("1: hand>1").goes_on();
}

#[test]
fn a_win_with_no_event_is_tested_after_the_rules_of_a_throw() {
    let game =
        race("rules.gift = { when = 'throw is 1-1', do = 'opponent gains 1 coin' }\nwins.rich.if = 'my coins >= 1'");
    game.throw(&[1, 1]).won(Black, "rich");
}

#[test]
fn a_may_that_a_move_meets_twice_gives_one_move_for_each_result() {
    let game = race("rules.toll = { when = 'stone passes 1 or 2', may = 'gain 1 coin' }").throw(&[3, 0]);
    assert_eq!(game.moves().len(), 3, "no coin, one coin or two: {:?}", game.moves());
}
