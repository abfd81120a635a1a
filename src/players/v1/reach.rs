//! Where a piece can land with one throw.

use std::collections::{BTreeMap, BTreeSet};

use super::outlook::{Occasion, Outlook};
use crate::engine::{Path, Slot, Spot, View};
use crate::variant::model::{Condition, Pattern};

/// A move that a piece could make.
pub struct Strike<'a> {
    pub from: Slot,
    pub path: Path<'a>,
    pub score: i16,
    /// How likely it is that the rules will let the piece spend its scores this way.
    pub likelihood: f64,
}

/// One pattern for each set of throws that the rules treat alike, with the chance of that set.
pub fn distinct_throws(rules: View<'_>) -> Vec<(Pattern, f64)> {
    let mut alike = BTreeMap::new();
    for pattern in rules.variant().throw.patterns() {
        alike.entry(rules.roll(pattern).meaning()).or_insert((pattern, 0.0)).1 += rules.variant().throw.chance(pattern);
    }
    alike.into_values().collect()
}

/// Only so many throws are kept, to bound the work. Their chances are scaled to add up to 1.
pub fn likeliest(mut throws: Vec<(Pattern, f64)>) -> Vec<(Pattern, f64)> {
    const MOST: usize = 64;
    throws.retain(|(_, chance)| *chance > 0.0);
    throws.sort_by(|a, b| b.1.total_cmp(&a.1));
    throws.truncate(MOST);
    let kept: f64 = throws.iter().map(|(_, chance)| chance).sum();
    throws.into_iter().map(|(pattern, chance)| (pattern, chance / kept)).collect()
}

/// With one score, with the whole throw, or with a second score after a first. A piece that `moves_twice` is known to
/// have the position that it needs for that.
pub fn reach<'a>(outlook: &Outlook<'a>, slot: Slot, pattern: Pattern, moves_twice: bool) -> Vec<Strike<'a>> {
    const MOST: usize = 256;
    let rules = outlook.rules;
    let (info, roll) = (rules.slots().info(slot), rules.roll(pattern));
    let kind = rules.variant().kind(info.kind);
    let this_throw = [(pattern, 1.0)];
    let occasion = Occasion::new(0, &this_throw);
    let likelihood = |permission: &Option<Vec<Condition>>| {
        let likelihood =
            outlook.likelihood(permission.as_ref()?, occasion.context(info.side, Spot::OFF_BOARD), occasion);
        (likelihood > 0.0).then_some(likelihood)
    };
    let strikes =
        |score, likelihood| rules.paths(slot, score).map(move |path| Strike { from: slot, path, score, likelihood });
    let scores: Vec<i16> = roll.scores().iter().copied().filter(|&score| score > 0).collect();
    let mut found: Vec<Strike<'a>> = scores.iter().flat_map(|&score| strikes(score, 1.0)).collect();
    if scores.len() > 1
        && let Some(likelihood) = likelihood(&kind.adds_scores)
    {
        found.extend(strikes(roll.total(), likelihood));
    }
    let Some(likelihood) = likelihood(&kind.moves_again) else { return found };
    let likelihood = if moves_twice { 1.0 } else { likelihood };
    for (first, score) in ordered_pairs(&scores) {
        for earlier in rules.paths(slot, first).filter(|path| path.is_ever_open(None)) {
            let onward = earlier.onward(score).map(|path| Strike { from: earlier.end(), path, score, likelihood });
            found.extend(onward.take(MOST.saturating_sub(found.len())));
        }
    }
    found
}

/// Each score, with each other that could follow it.
fn ordered_pairs(scores: &[i16]) -> BTreeSet<(i16, i16)> {
    let places = (0..scores.len()).flat_map(|first| (0..first).flat_map(move |other| [(first, other), (other, first)]));
    places.map(|(first, second)| (scores[first], scores[second])).collect()
}
