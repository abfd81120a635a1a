//! All the throws that can come before a turn's first move, taken as one event of chance.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;

use super::refusal::Obstacle;
use crate::engine::View;
use crate::variant::limits::SCORES_IN_A_TURN;
use crate::variant::model::{Condition, Pattern, Rule, Writes};

const MOST_CASTS: usize = 20_000;

/// Throws in order. A turn uses as many of them as its rules ask for.
pub type Cast = ArrayVec<Pattern, SCORES_IN_A_TURN>;

/// With their chances. With no throwing again, they are the distinct throws.
pub fn casts(rules: View<'_>) -> Result<Vec<(Cast, f64)>, Obstacle> {
    let (throws, variant) = (rules.distinct_throws(), rules.variant());
    let may_be_followed = |pattern| rules_of(rules, pattern).any(|rule| rule.changes(Writes::FurtherThrow));
    let order_matters = throws.iter().any(|&(it, _)| may_be_followed(it) && does_more_than_score(rules, it));
    let most_throws = SCORES_IN_A_TURN / variant.throw.scores_in_all();
    let (mut whole, mut open) = (Vec::new(), BTreeMap::from([(Cast::new(), 1.0)]));
    while !open.is_empty() {
        for (so_far, chance_so_far) in std::mem::take(&mut open) {
            for &(pattern, chance) in &throws {
                let mut cast = so_far.clone();
                cast.push(pattern);
                if cast.len() == most_throws || !may_be_followed(pattern) {
                    whole.push((cast, chance_so_far * chance));
                    continue;
                }
                if !order_matters {
                    cast.sort_unstable();
                }
                *open.entry(cast).or_insert(0.0) += chance_so_far * chance;
            }
            if !so_far.is_empty() && whole.len() + open.len() > MOST_CASTS {
                return Err(Obstacle::TurnTooWide(MOST_CASTS));
            }
        }
    }
    Ok(whole)
}

/// Those that the throw can set off.
fn rules_of(rules: View<'_>, pattern: Pattern) -> impl Iterator<Item = &Rule> {
    let roll = rules.roll(pattern);
    rules.variant().rules.iter().filter(move |rule| roll.sets_off(&rule.event) && roll.allows(&rule.conditions))
}

fn does_more_than_score(rules: View<'_>, pattern: Pattern) -> bool {
    let is_plain = |rule: &Rule| {
        rule.conditions.iter().flat_map(Condition::quantities).next().is_none()
            && rule.moves().next().is_none()
            && rule.writes().all(|writes| matches!(writes, Writes::FurtherThrow | Writes::NextThrower))
    };
    let mut of_wins = rules.variant().wins.iter().filter_map(|win| win.event.as_ref());
    of_wins.any(|event| rules.roll(pattern).sets_off(event)) || !rules_of(rules, pattern).all(is_plain)
}
