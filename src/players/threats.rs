//! What each piece threatens to take with the next throw, worked out once for a variant.

use std::collections::BTreeMap;

use super::judge::{Value, value};
use super::outlook::Outlook;
use super::worth::Worth;
use crate::engine::tables::{Slot, Spend, StepId};
use crate::engine::{Game, Moment};
use crate::variant::model::{Pattern, PerSide, Point, Zone};

/// The captures that are weighed, over all attackers.
const MOST_WORK: usize = 4_000_000;

/// The tables `Judge::threat` and `Judge::shelter`.
pub fn threats(outlook: &Outlook<'_>, worth: &Worth) -> (Vec<Value>, Vec<u8>) {
    let (game, count) = (outlook.game, outlook.game.slots.count());
    let (mut threat, mut shelter) = (vec![0; count * count], vec![u8::MAX; count]);
    let (throws, standing) = (distinct_throws(game), standing(game));
    for attacker in game.slots.all() {
        let (mut expected, victims) = (vec![0.0; count], &standing[game.slots.info(attacker).side.other()]);
        // Only a huge variant reaches this. Its pieces then overlook their least likely throws.
        let mut work_left = MOST_WORK / count;
        for &(pattern, chance) in &throws {
            let mut worst: BTreeMap<Slot, f64> = BTreeMap::new();
            for (from, id) in reach(game, attacker, pattern) {
                let step = game.steps.step(id);
                work_left = work_left.saturating_sub(1);
                for &victim in victims[step.point.index()].iter().take(work_left) {
                    let loss = worst.entry(victim).or_default();
                    *loss = loss.max(cost(outlook, worth, from, id, victim));
                    shelter[victim.index()] &= step.bans;
                    work_left -= 1;
                }
            }
            worst.into_iter().for_each(|(victim, loss)| expected[victim.index()] += chance * loss);
            if work_left == 0 {
                break;
            }
        }
        for (cell, expected) in threat[attacker.index()..].iter_mut().step_by(count).zip(expected) {
            *cell = value(expected);
        }
    }
    (threat, shelter)
}

/// Each side's slots, by point.
fn standing(game: &Game) -> PerSide<Vec<Vec<Slot>>> {
    let mut standing = PerSide::from_fn(|_| vec![Vec::new(); Point::OFF.index() + 1]);
    for (slot, info) in
        game.slots.all().map(|slot| (slot, game.slots.info(slot))).filter(|(_, info)| info.zone == Zone::Board)
    {
        standing[info.side][info.point.index()].push(slot);
    }
    standing
}

/// What a capture costs the victim's owner, in wins.
fn cost(outlook: &Outlook<'_>, worth: &Worth, from: Slot, id: StepId, victim: Slot) -> f64 {
    let blow = outlook.blow(from, id, victim);
    let setback = blow.setback.map_or(0.0, |(end, sureness)| {
        sureness * (worth.of_slot[victim.index()] - worth.of_slot[end.index()]).max(0.0)
    });
    (blow.gain + setback).min(1.0)
}

/// One pattern for each set of scores, with the chance of that set. Only the likeliest are kept, to bound the work.
fn distinct_throws(game: &Game) -> Vec<(Pattern, f64)> {
    const MOST: usize = 64;
    let mut by_scores = BTreeMap::new();
    for pattern in game.variant.throw.patterns() {
        by_scores.entry(game.roll(pattern).scores()).or_insert((pattern, 0.0)).1 += game.variant.throw.chance(pattern);
    }
    let mut throws: Vec<(Pattern, f64)> = by_scores.into_values().collect();
    throws.sort_by(|a, b| b.1.total_cmp(&a.1));
    throws.truncate(MOST);
    let kept: f64 = throws.iter().map(|(_, chance)| chance).sum();
    throws.into_iter().map(|(pattern, chance)| (pattern, chance / kept)).collect()
}

/// The steps that one piece can make with a throw, each with the slot that it is made from: with one score, with
/// the whole throw, or with a second score after a first.
fn reach(game: &Game, slot: Slot, pattern: Pattern) -> Vec<(Slot, StepId)> {
    const MOST: usize = 256;
    let (info, roll) = (game.slots.info(slot), game.roll(pattern));
    let kind = game.variant.kind(info.kind);
    let mut position = game.start(info.side);
    position.pattern = pattern;
    let allows = |permission: &Option<Vec<_>>| {
        permission.as_ref().is_some_and(|conditions| game.holds(conditions, &position, Moment::of_turn(&position)))
    };
    let scores: Vec<usize> = roll.scores().iter().filter(|&&score| score > 0).map(|&score| score.into()).collect();
    let from_rest = |distance: usize| game.steps.at_rest(distance)[slot.index()].iter();
    let mut found: Vec<(Slot, StepId)> =
        scores.iter().flat_map(|&score| from_rest(score)).map(|id| (slot, id)).collect();
    if scores.len() > 1 && allows(&kind.adds_scores) {
        found.extend(from_rest(roll.distance(Spend::WHOLE)).map(|id| (slot, id)));
    }
    if let ([a, b, ..], true) = (&scores[..], allows(&kind.moves_again)) {
        for first in [(*a, *b), (*b, *a)]
            .into_iter()
            .flat_map(|(first, second)| from_rest(first).map(move |id| (game.steps.step(id), second)))
        {
            let (step, second) = first;
            let goes_on = |id: &StepId| {
                step.came_from == Point::OFF
                    || game.steps.detail(*id).ways.iter().any(|way| way.first_step != step.came_from)
            };
            found.extend(
                game.steps
                    .again(second, step.end)
                    .iter()
                    .filter(goes_on)
                    .map(|id| (step.end, id))
                    .take(MOST.saturating_sub(found.len())),
            );
        }
    }
    found
}
