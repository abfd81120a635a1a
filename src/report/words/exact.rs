//! The exact figures of a solved variant.

use super::lists::listed;
use super::numbers::{percent, whole};
use crate::study::CaseResult;

/// Nothing, unless the case is one of `solve`.
pub fn sentences(case: CaseResult<'_>) -> Vec<String> {
    let Some((positions, exact)) = case.exact() else { return Vec::new() };
    let balance = format!(
        "Exactly, over all {} positions and with no turn limit, the first mover wins {:.4}% of games.",
        whole(positions),
        100.0 * exact.first_mover_win_share
    );
    let length = match exact.turns_mean {
        Some(turns) => format!("A game lasts {turns:.3} turns on average."),
        None => format!("Play never ends in {} of games, so there is no mean length.", percent(exact.unfinished_share)),
    };
    let wins = case.variant.wins.iter().zip(&exact.win_shares);
    let wins: Vec<String> = wins.map(|(win, share)| format!("{} in {}", win.label.name, percent(*share))).collect();
    let mix = (wins.len() > 1).then(|| format!("Games end by {}.", listed(&wins, "and")));
    [balance, length].into_iter().chain(mix).chain(["The figures below are from simulated games.".into()]).collect()
}
