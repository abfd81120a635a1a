//! Set positions for the shipped variants. What they expect comes from the sources' rules.

mod ars_ludorum;
mod cazaux;
mod corners;
mod general;
mod gu_bo_jing;
mod hypotheses;
mod liubo_lab;
mod royal_ur;

use super::support::load;

/// The scores of a fall of the sticks, such as `FRF RRR`.
fn scores(spec: &str, letters: &str) -> Vec<u8> {
    use crate::variant::model::{Pattern, read_stick_letters};
    let throw = load(spec).variant().throw.clone();
    throw.scores(Pattern::at(read_stick_letters(letters, throw.lots_in_all()).unwrap()))
}

/// The chance of these scores, in this order.
fn chance(spec: &str, scores: &[u8]) -> f64 {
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
