//! What a piece is worth in each slot: the progress towards a win that it can expect to make from there.

use std::collections::BTreeMap;

use super::outlook::{Forecast, Occasion, Outlook};
use super::reach::likeliest;
use crate::engine::{Path, Slot, View};
use crate::variant::model::Pattern;

/// What a gain is worth for each move that it lies ahead.
const PATIENCE: f64 = 0.87;
const ROUNDS: usize = 60;

pub struct Worth {
    /// By slot, in wins.
    pub of_slot: Vec<f64>,
    /// What a turn usually gains.
    pub of_turn: f64,
}

/// One score: its share of all the scores that are thrown, and the throws that give it.
struct Supply {
    score: i16,
    share: f64,
    throws: Vec<(Pattern, f64)>,
}

fn supplies(rules: View<'_>, throws: &[(Pattern, f64)]) -> Vec<Supply> {
    let (in_a_throw, mut by_score) = (rules.variant().throw.scores_in_all(), BTreeMap::<i16, Vec<_>>::new());
    for &(pattern, chance) in throws {
        for &score in &rules.roll(pattern).scores()[..in_a_throw] {
            by_score.entry(score).or_default().push((pattern, chance / in_a_throw as f64));
        }
    }
    let supply = |(score, throws): (i16, Vec<(Pattern, f64)>)| Supply {
        score,
        share: throws.iter().map(|(_, chance)| chance).sum(),
        throws: likeliest(throws),
    };
    by_score.into_iter().map(supply).collect()
}

/// Value iteration for a piece alone on the board, which makes its best move with each score that it can use.
pub fn worth(outlook: &Outlook<'_>, throws: &[(Pattern, f64)], chance_of_a_victim: f64) -> Worth {
    let (rules, slots, supplies) = (outlook.rules, outlook.rules.slots(), supplies(outlook.rules, throws));
    let forecasts = |slot: Slot, supply: &Supply| -> Vec<Forecast> {
        let occasion = Occasion::new(supply.score, &supply.throws);
        let forecast = |path: Path<'_>| {
            let (mut forecast, opponent) = (outlook.forecast(slot, path, occasion), slots.info(slot).side.other());
            // It may find one of the pieces that the opponent starts with where it lands.
            let Some(point) = path.spot().point().filter(|_| chance_of_a_victim > 0.0) else { return forecast };
            for (kind, details) in rules.variant().each_kind() {
                let share = f64::from(details.count) / rules.variant().pieces_a_side() as f64;
                let victim = slots.at_point(opponent, kind, point);
                forecast.gain += chance_of_a_victim * share * outlook.blow(slot, path, victim, occasion).gain;
            }
            forecast
        };
        rules.paths(slot, supply.score).filter(|path| path.is_ever_open(None)).map(forecast).collect()
    };
    let choices: Vec<Vec<(f64, Vec<Forecast>)>> = slots
        .all()
        .map(|slot| supplies.iter().map(|supply| (supply.share, forecasts(slot, supply))).collect())
        .collect();
    let mut worth = Worth { of_slot: vec![0.0; slots.count()], of_turn: 0.0 };
    for _ in 0..ROUNDS {
        let value = |forecast: &Forecast| {
            forecast.gain + worth.of_slot[forecast.end.index()] + forecast.extra_turns * worth.of_turn
        };
        let of_slot = |(choices, &unmoved): (&Vec<(f64, Vec<Forecast>)>, &f64)| {
            // A score that it cannot use goes to another piece, so waiting for a better one costs nothing.
            let best = |forecasts: &[Forecast]| {
                forecasts.iter().map(value).reduce(f64::max).map_or(unmoved, |best| PATIENCE * best)
            };
            choices.iter().map(|(share, forecasts)| share * best(forecasts)).sum::<f64>().clamp(-1.0, 1.0)
        };
        worth.of_slot = choices.iter().zip(&worth.of_slot).map(of_slot).collect();
        let active: Vec<f64> = worth.of_slot.iter().copied().filter(|worth| *worth > 0.0).collect();
        worth.of_turn = (1.0 - PATIENCE) * rules.variant().throw.scores_in_all() as f64 * active.iter().sum::<f64>()
            / active.len().max(1) as f64;
    }
    worth
}
