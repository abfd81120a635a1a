//! Where a piece can land with one throw.

use std::collections::{BTreeMap, BTreeSet};

use super::outlook::{Occasion, Outlook};
use crate::engine::Game;
use crate::engine::tables::{Slot, Spend, StepId};
use crate::variant::model::{Condition, Pattern, Point};

/// A step that a piece could make.
pub struct Strike {
    pub from: Slot,
    pub id: StepId,
    pub score: u16,
    /// How likely it is that the rules will let the piece spend its scores this way.
    pub likelihood: f64,
}

/// One pattern for each set of throws that the rules treat alike, with the chance of that set.
pub fn distinct_throws(game: &Game) -> Vec<(Pattern, f64)> {
    let mut alike = BTreeMap::new();
    for pattern in game.variant.throw.patterns() {
        alike.entry(game.roll(pattern).meaning()).or_insert((pattern, 0.0)).1 += game.variant.throw.chance(pattern);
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

/// With one score, with the whole throw, or with a second score after a first. An unleashed piece is known to have
/// the position that it needs for that.
pub fn reach(outlook: &Outlook<'_>, slot: Slot, pattern: Pattern, is_unleashed: bool) -> Vec<Strike> {
    const MOST: usize = 256;
    let game = outlook.game;
    let (info, roll) = (game.slots.info(slot), game.roll(pattern));
    let kind = game.variant.kind(info.kind);
    let this_throw = [(pattern, 1.0)];
    let occasion = Occasion::new(0, &this_throw);
    let likelihood = |permission: &Option<Vec<Condition>>| {
        let likelihood = outlook.likelihood(permission.as_ref()?, occasion.moment(info.side, Point::OFF), occasion);
        (likelihood > 0.0).then_some(likelihood)
    };
    let from_rest = |score: u16| game.steps.at_rest(score.into())[slot.index()].iter();
    let strikes = |score, likelihood| from_rest(score).map(move |id| Strike { from: slot, id, score, likelihood });
    let scores: Vec<u16> = roll.scores().iter().copied().filter(|&score| score > 0).collect();
    let mut found: Vec<Strike> = scores.iter().flat_map(|&score| strikes(score, 1.0)).collect();
    if scores.len() > 1
        && let Some(likelihood) = likelihood(&kind.adds_scores)
    {
        found.extend(strikes(roll.distance(Spend::WHOLE) as u16, likelihood));
    }
    let Some(likelihood) = likelihood(&kind.moves_again) else { return found };
    let likelihood = if is_unleashed { 1.0 } else { likelihood };
    let places = (0..scores.len()).flat_map(|first| (0..first).flat_map(move |other| [(first, other), (other, first)]));
    for (first, score) in places.map(|(first, second)| (scores[first], scores[second])).collect::<BTreeSet<_>>() {
        for step in from_rest(first).filter(|&id| outlook.is_possible(id, None)).map(|id| game.steps.step(id)) {
            let goes_on = |id: &StepId| {
                step.came_from == Point::OFF
                    || game.steps.detail(*id).ways.iter().any(|way| way.first_step != step.came_from)
            };
            let onward = game.steps.again(score.into(), step.end).iter().filter(goes_on);
            let room = MOST.saturating_sub(found.len());
            found.extend(onward.map(|id| Strike { from: step.end, id, score, likelihood }).take(room));
        }
    }
    found
}
