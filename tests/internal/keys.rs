//! The key: equal exactly for positions that play alike, and the same as its text.
//!
//! Two positions play alike if they look the same, and every throw and move leads to positions that do so too.

use std::collections::{BTreeMap, HashMap};

use super::generator::{elaborate_variant_text, variant_text};
use super::support::{Chance, Play, Rules, Standing, from_text, load, notation};
use crate::engine::{Flaw, Piece, Position, ShortKeys};
use crate::variant::model::{CounterId, Pattern, Side};
use crate::variant::shipped;

/// What a person at the board sees. It owes nothing to the key.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Sight {
    pieces: [Vec<Standing>; 2],
    counters: [Vec<i32>; 2],
    /// Who is to act, with their unspent scores.
    next: Option<(Side, Vec<i8>)>,
    finish: Option<(Option<Side>, usize)>,
}

fn sight(play: &Play) -> Sight {
    let view = play.view();
    let mut pieces = view.pieces.0;
    pieces.iter_mut().for_each(|pieces| pieces.sort_unstable());
    let next = (view.finish.is_none() && !play.is_endless()).then(|| (view.mover, play.unspent()));
    Sight { pieces, counters: view.counters.0, next, finish: view.finish }
}

/// What is seen now, and all that can follow: after each throw, or after the moves in any order.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Future(Sight, Vec<Future>);

fn future(play: &Play, throws: &[Pattern], turns: u32) -> Future {
    let after = |turns: u32, step: &dyn Fn(&mut Play)| {
        let mut next = play.clone();
        step(&mut next);
        future(&next, throws, turns)
    };
    let mut following = Vec::from_iter((0..play.offers().len()).map(|offer| after(turns, &|next| next.play(offer))));
    following.sort();
    if play.needs_a_throw() && turns > 0 {
        following.extend(throws.iter().map(|&pattern| after(turns - 1, &|next| next.throw(pattern))));
    }
    Future(sight(play), following)
}

const MOST_SCORES: usize = 2;

fn visited(rules: &Rules, games: u64, turns: usize) -> Vec<Play> {
    let mut all = Vec::new();
    for seed in 0..games {
        let (mut play, mut chance) = (rules.start(Side::White), Chance::new(seed));
        for _ in 0..turns {
            match play.offers().len() {
                0 if play.needs_a_throw() => play.throw(chance.throw(&rules.variant().throw)),
                0 => break,
                moves => play.play(chance.below(moves)),
            }
            // The ways to play more scores are too many to compare.
            if play.unspent().len() <= MOST_SCORES
                || rules.variant().most_scores_in_a_turn() == rules.variant().throw.scores_in_all()
            {
                all.push(rules.at(play.position));
            }
        }
    }
    all
}

fn every_variant() -> impl Iterator<Item = Rules> {
    let generated = (0..40).map(variant_text).chain((0..30).map(elaborate_variant_text));
    shipped::names().into_iter().map(load).chain(generated.filter_map(|text| from_text(&text).ok()))
}

fn some_throws(rules: &Rules) -> Vec<Pattern> {
    let mut chance = Chance::new(0);
    Vec::from_iter((0..2).map(|_| chance.throw(&rules.variant().throw)))
}

/// Read back from its text, a position has its pieces renumbered, the plainest throw, and no stale field.
#[test]
fn a_position_read_from_its_text_has_the_same_key_and_plays_alike() {
    for rules in every_variant() {
        let throws = some_throws(&rules);
        for play in visited(&rules, 2, 60).iter().step_by(5) {
            let again =
                rules.at(notation::read(rules.book(), &play.text()).unwrap_or_else(|| panic!("{}", play.text())));
            assert_eq!((again.key(), again.text()), (play.key(), play.text()));
            let is_shallow = rules.variant().most_scores_in_a_turn() == rules.variant().throw.scores_in_all();
            let turns = u32::from(play.needs_a_throw() && is_shallow);
            assert!(future(&again, &throws, turns) == future(play, &throws, turns), "{}", play.text());
        }
    }
}

/// Whether some game that is played alike from both comes to a difference.
fn part_ways(one: &Play, other: &Play) -> bool {
    let after_each_move = |play: &Play| {
        let mut all = vec![play.clone(); play.offers().len()];
        all.iter_mut().enumerate().for_each(|(offer, next)| next.play(offer));
        all.sort_by_cached_key(sight);
        all
    };
    (0..40).any(|seed| {
        let (mut both, mut chance) = ([one.clone(), other.clone()], Chance::new(seed));
        for _ in 0..100 {
            let following = both.each_ref().map(after_each_move);
            if sight(&both[0]) != sight(&both[1]) || !following[0].iter().map(sight).eq(following[1].iter().map(sight))
            {
                return true;
            }
            if both[0].needs_a_throw() {
                let pattern = chance.throw(&one.rules.variant().throw);
                both.iter_mut().for_each(|play| play.throw(pattern));
            } else if !following[0].is_empty() {
                let index = chance.below(following[0].len());
                both = following.map(|mut all| all.swap_remove(index));
            }
        }
        false
    })
}

/// The first with a few that share its key, and with one of each other key.
fn pairs_to_try(alike: &[Play]) -> Vec<(&Play, &Play)> {
    let (same, others): (Vec<&Play>, Vec<&Play>) = alike[1..].iter().partition(|it| it.key() == alike[0].key());
    let one_of_each: BTreeMap<_, _> = others.into_iter().map(|it| (it.key(), it)).collect();
    same.into_iter().take(3).chain(one_of_each.into_values()).map(|it| (&alike[0], it)).collect()
}

/// Random games come to positions that look the same. Within a turn of a generated variant only the first half is
/// asked: a mark on a piece can happen to bar nothing, and the key does not look ahead to find that out. Nor does it find
/// out that two routes through a point never part, as at Yut's centre, or that a fall which a rule asks about no longer
/// matters, as in the Goose.
#[test]
fn positions_that_look_the_same_have_one_key_exactly_when_they_play_alike() {
    let (mut met_again, mut told_apart) = (0, 0);
    for (nth, rules) in every_variant().enumerate() {
        let mut by_sight: BTreeMap<Sight, Vec<Play>> = BTreeMap::new();
        let mut sights = HashMap::new();
        for play in visited(&rules, 100, 30) {
            assert_eq!(*sights.entry(play.key()).or_insert_with(|| sight(&play)), sight(&play));
            by_sight.entry(sight(&play)).or_default().push(play);
        }
        for (first, other) in by_sight.values().flat_map(|alike| pairs_to_try(alike)) {
            let alike_in_this_turn = future(first, &[], 0) == future(other, &[], 0);
            let both = || format!("{}\n{}\n{}", rules.variant().resolved, first.text(), other.text());
            assert_eq!(first.key() == other.key(), first.text() == other.text(), "{}", both());
            if first.key() == other.key() {
                met_again += 1;
                assert!(alike_in_this_turn, "{}", both());
            } else if !first.text().contains("centre#")
                && !other.text().contains("centre#")
                && (rules.variant().label.name != "goose" || first.is_between_turns())
                && (nth < shipped::names().len() || (nth < shipped::names().len() + 35 && first.is_between_turns()))
            {
                told_apart += 1;
                assert!(!alike_in_this_turn || part_ways(first, other), "{}", both());
            }
        }
    }
    println!("{met_again} pairs with one key, and {told_apart} with two");
    assert!(met_again > 0 && told_apart > 0);
}

#[test]
fn a_short_key_holds_the_whole_of_a_position_between_turns() {
    let mut packed = 0;
    for rules in every_variant() {
        let Some(keys) = ShortKeys::new(rules.book()) else { continue };
        for play in visited(&rules, 2, 60).iter().filter(|play| play.is_between_turns()) {
            let again = rules.at(keys.unpack(rules.book(), keys.pack(&play.position)));
            assert_eq!(keys.pack(&again.position), keys.pack(&play.position));
            if !keys.has_mirror() || play.position.mover == Side::White {
                assert_eq!(again.key(), play.key());
            }
            packed += 1;
        }
    }
    assert!(packed > 0);
}

#[test]
fn the_text_of_a_position_is_fixed() {
    let rules = load("ars-ludorum");
    let text = "owl@A*1 stone:hand stone:hand stone:prisoner stone@3 stone@3 | \
        stone:hand stone:hand stone:hand stone:hand stone@9 stone@2 | fish=1 tallies=2 tallies=0 | white moves 2 of 9";
    let play = rules.at(notation::read(rules.book(), text).unwrap());
    assert_eq!(play.text(), text);
    assert_eq!((play.unspent(), play.view().counters.0), (vec![2], [vec![1, 2], vec![1, 0]]));
    for (right, wrong) in
        [("owl@A", "owl@Z"), (" stone@9", ""), ("fish=1", "fish=-1"), ("2 of 9", "3 of 9"), ("of 9", "of 64")]
    {
        assert!(notation::read(rules.book(), &text.replace(right, wrong)).is_none(), "{wrong}");
    }
}

#[test]
fn a_position_finds_its_own_flaws() {
    let rules = load("ars-ludorum");
    let (book, start) = (rules.book(), rules.book().start(Side::White));
    assert_eq!(book.check(&start), Ok(()));
    let flaw_after = |spoil: &dyn Fn(&mut Position)| {
        let mut position = start;
        spoil(&mut position);
        book.check(&position).unwrap_err()
    };
    let blacks_slot = start.armies[Side::Black].slot(Piece(0));
    assert_eq!(flaw_after(&|it| it.put(&book.slots, Side::White, Piece(0), blacks_slot)), Flaw::Pieces(Side::White));
    assert_eq!(flaw_after(&|it| it.set_counter(None, CounterId(0), -1)), Flaw::CounterOutOfRange);
    assert_eq!(flaw_after(&|it| it.turn.has_earned_extra_turn = true), Flaw::StaleTurn);
    let entered = visited(&rules, 1, 2).remove(1).position.armies[Side::White];
    assert_eq!(flaw_after(&|it| it.armies[Side::White] = entered), Flaw::Crowds);
}
