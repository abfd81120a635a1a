//! Set positions for the shipped variants. What they expect comes from the sources' rules.

mod ars_ludorum;
mod backgammon;
mod cazaux;
mod choices;
mod chupu;
mod corners;
mod from_the_texts;
mod general;
mod goose;
mod gu_bo_jing;
mod hypotheses;
mod liubo_lab;
mod royal_ur;
mod senet;
mod stakes;
mod yut;

use super::support::{Scene, load, saved};
use crate::variant::Choices;

const RACE: &str = "
board.points = '1..12'
throw = { groups = 2, dice = 1, faces = [1, 2, 3, 4] }
pieces.man = { count = 3, plural = 'men', track = '1..12', at_end = 'bears off' }
wins.home.if = 'my men in play = 0'
";

/// A plain race with two dice, with these lines laid over it.
fn race_with(changes: &str) -> Scene {
    let changed = format!("extends = 'race'\n{changes}");
    Scene::of(&saved(&[("changed.toml", changed.as_bytes()), ("race.toml", RACE.as_bytes())], &Choices::default()))
}

/// The scores of a fall of the sticks, such as `FRF RRR`.
fn scores(spec: &str, letters: &str) -> Vec<i8> {
    use crate::variant::model::{Pattern, read_stick_letters};
    let throw = load(spec).variant().throw.clone();
    throw.scores(Pattern::at(read_stick_letters(letters, throw.lots_in_all()).unwrap()))
}

/// The chance of these scores, in this order.
fn chance(spec: &str, scores: &[i8]) -> f64 {
    let throw = load(spec).variant().throw.clone();
    throw.patterns().filter(|&pattern| throw.scores(pattern) == scores).map(|pattern| throw.chance(pattern)).sum()
}

/// Asserts a board's size, and that its links are exactly those of these chains.
#[track_caller]
fn assert_board(spec: &str, points: usize, chains: &str) {
    let board = load(spec).variant().board.clone();
    let link = |a: &str, b: &str| format!("{}-{}", a.min(b), a.max(b));
    let mut found: Vec<String> = board.links().map(|(a, b)| link(board.name(a), board.name(b))).collect();
    let mut wanted = Vec::new();
    for chain in chains.split_whitespace() {
        wanted.extend(chain.split('-').collect::<Vec<_>>().windows(2).map(|pair| link(pair[0], pair[1])));
    }
    found.sort();
    wanted.sort();
    assert_eq!((board.points.len(), found), (points, wanted));
}

fn ring(points: usize) -> String {
    (1..=points).map(|point| format!("{point}-")).collect::<String>() + "1"
}
