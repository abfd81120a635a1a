//! Payments, rounds, draws and missed turns.

use super::race_with;
use crate::internal::support::{Black, Scene, White};

const COUNTERS: &str = "counters.tallies.start = 5\ncounters.stake = { shared = true, start = 2, resets = true }\n";

fn on_landing_on_3(effects: &str) -> Scene {
    let round = "rules.round = { when = 'man lands on 12', do = 'start a new round' }";
    race_with(&format!("{COUNTERS}{round}\nrules.three = {{ when = 'man lands on 3', do = {effects} }}"))
}

fn after_landing_on_3(game: Scene) -> Scene {
    game.throw(&[3, 4]).play("3: hand>3")
}

#[test]
fn a_payment_sees_the_effects_before_it() {
    let paid = after_landing_on_3(on_landing_on_3("['double stake', 'opponent pays stake tallies']"));
    paid.counts(White, "tallies", 9).counts(Black, "tallies", 1);
}

#[test]
fn nobody_pays_more_than_they_hold_or_than_the_other_can() {
    after_landing_on_3(on_landing_on_3("'pay 7 tallies'")).counts(White, "tallies", 0).counts(Black, "tallies", 10);
    let full = on_landing_on_3("'pay 3 tallies'").with(Black, "tallies", 999_999);
    after_landing_on_3(full).counts(White, "tallies", 4).counts(Black, "tallies", 1_000_000);
}

#[test]
fn a_pot_is_filled_and_emptied() {
    let filled = after_landing_on_3(on_landing_on_3("['pay 1 tally to stake', 'opponent pays 2 tallies to stake']"));
    filled.counts(White, "stake", 5).counts(White, "tallies", 4).counts(Black, "tallies", 3);
    after_landing_on_3(on_landing_on_3("'take 9 tallies from stake'")).counts(White, "tallies", 7);
}

#[test]
fn a_new_round_puts_back_the_pieces_and_only_the_counters_that_reset() {
    let game = on_landing_on_3("['double stake', 'gain the score tallies', 'extra turn', 'start a new round']");
    let again = after_landing_on_3(game.white("7").black("9, home")).has(White, "").has(Black, "");
    again.counts(White, "stake", 2).counts(White, "tallies", 8).next_is(Black);
}

#[test]
fn a_rule_says_who_begins_the_round() {
    after_landing_on_3(on_landing_on_3("'start a new round with me first'")).next_is(White);
    after_landing_on_3(on_landing_on_3("'start a new round with white first'").turn_of(Black)).next_is(White);
}

#[test]
fn a_match_can_end_after_so_many_rounds_with_the_pieces_as_they_stood() {
    let round = "rules.round = { when = 'man lands on 3', do = 'start a new round' }";
    let game = race_with(&format!("{round}\nwins.match.if = ['rounds played >= 2', 'my men on 3 = 1']"));
    after_landing_on_3(after_landing_on_3(game).next_is(Black)).won(Black, "match");
}

#[test]
fn a_game_can_be_drawn_after_so_many_turns() {
    let game = race_with("wins.time = { if = 'turns played >= 2', winner = 'nobody' }");
    let turn = |game: Scene| game.throw(&[1, 2]).play("1: hand>1").goes_on().play("2: hand>2");
    turn(turn(game).next_is(Black)).drawn("time");
}

#[test]
fn a_missed_turn_cancels_an_extra_one_and_two_players_miss_theirs_together() {
    let next_after = |effects: &str| after_landing_on_3(on_landing_on_3(effects)).play("4: hand>4");
    next_after("'opponent misses a turn'").next_is(White);
    next_after("['extra turn', 'lose a turn']").next_is(Black);
    next_after("['miss a turn', 'opponent misses a turn']").next_is(Black).counts(White, "turns to miss", 0);
}

#[test]
fn a_counter_keeps_its_name_against_the_words_of_the_language() {
    let counters = "counters.turn.start = 3\ncounters.'turns played' = { shared = true, start = 7 }";
    let rule = "rules.three = { when = 'man lands on 3', if = 'turns played = 7', do = 'lose a turn' }";
    let game = after_landing_on_3(race_with(&format!("{counters}\n{rule}")));
    game.counts(White, "turn", 2).play("4: hand>4").next_is(Black);
}
