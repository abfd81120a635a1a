//! The plain interpreter against results that were worked out from the reference.

use super::super::support::{Black, Chance, White};
use super::{Need, Outcome, Piece, Plain, PlainMove, Position, Route};
use crate::variant::model::{Pattern, Side, Variant, Zone};
use crate::variant::{Choices, Draft, shipped};

const LINE: &str = "track = '1..12', at_end = 'bears off'";

/// Twelve points and three more off the track, with a die that always gives these scores.
fn variant(scores: &str, parts: &str) -> Variant {
    let text = format!(
        "board.points = '1..15'
        board.links.line = '1..12'
        throw = {{ dice = 1, faces = [1, 1], scores = {{ 1 = [{scores}] }} }}
        counters.tally = {{}}
        wins.home.if = 'my pieces in play = 0'
        {parts}"
    );
    let variant = Draft::from_text("test.toml", &text).and_then(|draft| draft.resolve(&Choices::default()));
    variant.unwrap_or_else(|faults| panic!("the variant was refused:\n{faults}"))
}

/// White's stone is on 1, Black's is on 5, and every throw is a 4.
fn duel(rules: &str) -> Variant {
    variant("4", &format!("pieces.stone = {{ count = 1, start.white = '1', start.black = '5', {LINE} }}\n{rules}"))
}

fn after_throw(variant: &Variant) -> Plain<'_> {
    let mut game = Plain::new(variant, White);
    game.throw(Pattern::at(0));
    game
}

fn after_first_move(variant: &Variant) -> Plain<'_> {
    let mut game = after_throw(variant);
    game.play(&game.moves()[0]);
    game
}

fn places(variant: &Variant, position: &Position, side: Side) -> Vec<String> {
    let place = |piece: &Piece| piece.point.map_or(format!("{:?}", piece.zone), |at| variant.board.name(at).into());
    position.pieces[side].iter().map(place).collect()
}

fn listed(variant: &Variant, game: &Plain<'_>) -> Vec<String> {
    let describe = |listed: &PlainMove| {
        let end = listed.end.map_or("home", |point| variant.board.name(point));
        format!("{:?} #{} to {end} {:?}", listed.scores, listed.piece, listed.mays)
    };
    game.moves().iter().map(describe).collect()
}

#[test]
fn a_ban_on_a_jump_sees_the_score() {
    let variant = duel(
        "rules.jump = { when = 'stone lands on 5', do = 'go to 9' }
        rules.closed = { when = 'stone lands on 9', if = 'score = 4', do = 'forbid the move' }",
    );
    assert_eq!(places(&variant, &after_first_move(&variant).position, White), ["5"]);
}

#[test]
fn a_blocked_jump_on_the_way_does_nothing() {
    let variant = duel(
        "rules.capture = { when = 'piece lands on opposing piece', do = 'send it to hand' }
        rules.jump = { when = 'stone passes 3', do = 'go to 9' }
        rules.closed = { when = 'stone lands on 9', do = 'forbid the move' }",
    );
    let game = after_first_move(&variant);
    assert_eq!(places(&variant, &game.position, White), ["5"]);
    assert_eq!(places(&variant, &game.position, Black), ["Hand"]);
    assert_eq!(game.fired, [2, 0]);
}

#[test]
fn a_jump_to_the_ways_end_lands_there() {
    let variant = duel(
        "rules.capture = { when = 'piece lands on opposing piece', do = 'send it to hand' }
        rules.jump = { when = 'stone passes 3', do = 'go to 5' }",
    );
    assert_eq!(places(&variant, &after_first_move(&variant).position, Black), ["Hand"]);
}

#[test]
fn each_change_of_kind_is_an_event() {
    let variant = duel(&format!(
        "pieces.owl = {{ count = 0, {LINE} }}
        pieces.fish = {{ count = 0, {LINE} }}
        rules.first = {{ when = 'stone passes 2', do = 'become owl' }}
        rules.second = {{ when = 'owl lands on 5', do = 'become fish' }}
        rules.one = {{ when = 'stone becomes owl', do = 'gain 1 tally' }}
        rules.ten = {{ when = 'owl becomes fish', do = 'gain 10 tallies' }}
        rules.hundred = {{ when = 'stone becomes fish', do = 'gain 100 tallies' }}"
    ));
    assert_eq!(after_first_move(&variant).position.counters[White], [11]);
}

#[test]
fn a_moved_piece_and_one_at_rest_part_at_a_fork() {
    let variant = variant(
        "2, 2",
        &format!(
            "pieces.stone = {{ count = 2, start = '1, 3', moves_again = true, {LINE} }}
            shortcuts.fork = {{ both = '3, 13, 14, 9', compulsory = true }}"
        ),
    );
    assert_eq!(listed(&variant, &after_first_move(&variant)), ["[2] #0 to 5 []", "[2] #1 to 14 []"]);
}

#[test]
fn the_kind_that_fewer_rules_name_is_freed_first() {
    let variant = variant(
        "4",
        &format!(
            "pieces.alpha = {{ count = 1, start.white = '1', start.black = '5', {LINE} }}
            pieces.zeta = {{ count = 1, start.white = '1', start.black = '5', {LINE} }}
            rules.take = {{ when = 'piece lands on opposing piece', do = 'take prisoner' }}
            rules.pay = {{ when = 'alpha bears off', do = 'gain 1 tally' }}
            rules.free = {{ when = 'turn passes to me', do = 'free a prisoner' }}
            wins.home.when = 'any throw'"
        ),
    );
    let game = after_first_move(&variant);
    let zones: Vec<Zone> = game.position.pieces[Black].iter().map(|piece| piece.zone).collect();
    assert_eq!(zones, [Zone::Prison, Zone::Hand]);
}

#[test]
fn moves_go_by_score_and_then_count_their_mays_in_binary() {
    let variant = variant(
        "2, 1",
        &format!(
            "pieces.stone = {{ count = 2, adds_scores = true, {LINE} }}
            rules.late = {{ when = 'stone lands on 3', may = 'gain 1 tally' }}
            rules.soon = {{ when = 'stone passes 2', may = 'gain 1 tally' }}"
        ),
    );
    let whole_throw = ["[]", "[1]", "[0]", "[1, 0]"].map(|mays| format!("[1, 2] #0 to 3 {mays}"));
    let moves = listed(&variant, &after_throw(&variant));
    assert_eq!(moves[..2], ["[1] #0 to 1 []", "[2] #0 to 2 []"]);
    assert_eq!(moves[2..], whole_throw);
}

#[test]
fn shortcuts_that_run_together_are_one_route() {
    let variant = variant(
        "2",
        &format!(
            "pieces.stone = {{ count = 1, start = '1', {LINE} }}
            shortcuts.left.both = '1, 13, 15, 9'
            shortcuts.right.both = '1, 14, 15, 9'"
        ),
    );
    assert_eq!(listed(&variant, &after_throw(&variant)), ["[2] #0 to 3 []", "[2] #0 to 15 []"]);
    assert_eq!(after_first_move(&variant).position.pieces[White][0].route, Some(Route::Track(2)));
}

#[test]
fn a_second_move_may_not_undo_the_last_step() {
    let variant = variant("1, 1", "pieces.owl = { count = 1, start = '5', links = 'any way', moves_again = true }");
    assert_eq!(listed(&variant, &after_first_move(&variant)), ["[1] #0 to 3 []"]);
}

#[test]
fn a_win_is_tested_after_the_move_at_the_point_of_its_event() {
    let variant = duel(
        "rules.pay = { when = 'stone lands', do = 'gain 1 tally' }
        wins.past = { when = 'stone passes any point', if = ['point is 3', 'my tallies = 1'], winner = 'opponent' }",
    );
    assert_eq!(after_first_move(&variant).outcome, Some(Outcome::Won { winner: Black, win: 1 }));
}

#[test]
fn a_loop_that_needs_two_ifs_is_an_endless_chain() {
    let variant = duel(
        "rules.on = { when = 'stone lands on 5', if = 'score = 4', do = 'go forward 2' }
        rules.back = { when = 'stone lands on 5', if = 'score = 4', do = 'go back 1' }
        rules.again = { when = 'stone lands on 6', do = 'go back 1' }",
    );
    assert_eq!(after_first_move(&variant).outcome, Some(Outcome::EndlessChain));
}

/// Plays at random for at most so many throws, and says how many moves were made.
pub fn play_at_random(game: &mut Plain<'_>, variant: &Variant, chance: &mut Chance, throws: usize) -> usize {
    let mut moves_made = 0;
    for _ in 0..throws {
        if game.need() == Need::Throw {
            game.throw(chance.throw(&variant.throw));
        }
        while game.need() == Need::Choice {
            let moves = game.moves();
            game.play(&moves[chance.below(moves.len())]);
            moves_made += 1;
        }
    }
    moves_made
}

#[test]
fn every_shipped_variant_is_played_to_its_end() {
    for name in shipped::names() {
        let variant = Draft::open(name).unwrap().resolve(&Choices::default()).unwrap();
        let mut game = Plain::new(&variant, White);
        play_at_random(&mut game, &variant, &mut Chance::new(1), 5000);
        assert!(matches!(game.outcome, Some(Outcome::Won { .. } | Outcome::Drawn { .. })), "{name}: {game:?}");
    }
}
