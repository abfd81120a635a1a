//! What a piece is worth in each slot: the progress towards a win that it can expect to make from there.

use std::collections::BTreeMap;

use super::outlook::{Forecast, Outlook};
use crate::engine::tables::Slot;
use crate::variant::model::{KindId, Throw, Zone};

/// What a gain is worth for each move that it lies ahead.
const PATIENCE: f64 = 0.92;
const CHANCE_OF_A_VICTIM: f64 = 0.07;
const ROUNDS: usize = 60;

pub struct Worth {
    /// By slot, in wins.
    pub of_slot: Vec<f64>,
    /// What a turn usually gains.
    pub of_turn: f64,
}

/// Each score, with its share of all the scores that are thrown.
pub fn score_shares(throw: &Throw) -> BTreeMap<usize, f64> {
    let mut shares = BTreeMap::new();
    for pattern in throw.patterns() {
        for score in throw.scores(pattern) {
            *shares.entry(score.into()).or_default() += throw.chance(pattern) / throw.scores_in_all() as f64;
        }
    }
    shares
}

/// Value iteration for a piece alone on the board, which is given every score and always makes its best move.
pub fn worth(outlook: &Outlook<'_>) -> Worth {
    let (game, slots) = (outlook.game, &outlook.game.slots);
    let shares = score_shares(&game.variant.throw);
    let forecasts = |slot: Slot, score: usize| -> Vec<Forecast> {
        let steps = game.steps.at_rest(score)[slot.index()].iter().filter(|&id| outlook.is_possible(id, None));
        let forecast = |id| {
            let (mut forecast, end) = (outlook.forecast(slot, id), slots.info(game.steps.step(id).end));
            // It may find one of the pieces that the opponent starts with where it lands.
            for (kind, details) in game.variant.kinds.iter().enumerate().filter(|_| end.zone == Zone::Board) {
                let share = f64::from(details.count) / game.variant.pieces_a_side() as f64;
                forecast.gain += CHANCE_OF_A_VICTIM
                    * share
                    * outlook.blow(slot, id, slots.at_point(end.side.other(), KindId::at(kind), end.point)).gain;
            }
            forecast
        };
        steps.map(forecast).collect()
    };
    let choices: Vec<Vec<(f64, Vec<Forecast>)>> = slots
        .all()
        .map(|slot| shares.iter().map(|(&score, &share)| (share, forecasts(slot, score))).collect())
        .collect();
    let mut worth = Worth { of_slot: vec![0.0; slots.count()], of_turn: 0.0 };
    for _ in 0..ROUNDS {
        let value = |forecast: &Forecast| {
            forecast.gain + worth.of_slot[forecast.end.index()] + forecast.extra_turns * worth.of_turn
        };
        let of_slot = |(choices, &unmoved): (&Vec<(f64, Vec<Forecast>)>, &f64)| {
            let best = |forecasts: &[Forecast]| forecasts.iter().map(value).reduce(f64::max).unwrap_or(unmoved);
            (PATIENCE * choices.iter().map(|(share, forecasts)| share * best(forecasts)).sum::<f64>()).clamp(-1.0, 1.0)
        };
        worth.of_slot = choices.iter().zip(&worth.of_slot).map(of_slot).collect();
        let active: Vec<f64> = worth.of_slot.iter().copied().filter(|worth| *worth > 0.0).collect();
        worth.of_turn = (1.0 - PATIENCE) * game.variant.throw.scores_in_all() as f64 * active.iter().sum::<f64>()
            / active.len().max(1) as f64;
    }
    worth
}
