//! Solving, from the estimate to the figures.

use super::allowance::Allowance;
use super::casts::casts;
use super::estimate::{estimate, smaller_setting};
use super::listing::{Explorer, Listing};
use super::refusal::{Halt, Obstacle};
use super::size::{NARROW_BUNDLE, Size, WIDE_BUNDLE, Wanted};
use super::solution::Solution;
use super::workings::Workings;
use super::{keeping, pausing};
use crate::engine::{Rulebook, ShortKeys};
use crate::watch::Task;

pub fn solve(rules: &Rulebook, wanted: Wanted, allowance: Allowance<'_>) -> Result<Solution, Halt> {
    let (variant, memory) = (&rules.variant, allowance.memory);
    // From inside the pool, the threads are handed their work far sooner.
    rayon::scope(|_| recall_or_solve(rules, wanted, allowance))
        .map_err(|why| why.explained(variant, memory, || smaller_setting(variant, wanted, memory)))
}

fn recall_or_solve(rules: &Rulebook, wanted: Wanted, allowance: Allowance<'_>) -> Result<Solution, Obstacle> {
    // The estimate can be too high, so a near thing is tried.
    const DOUBT: f64 = 1.5;
    let expected = estimate(rules, wanted)?;
    let size = expected.size();
    if !(Size { bytes: size.bytes / DOUBT, ..size }).is_within(allowance.memory) {
        return Err(Obstacle::TooLarge(size));
    }
    let keys = ShortKeys::new(rules).ok_or(Obstacle::KeyTooLong)?;
    let explorer = Explorer { rules, keys: &keys, throws: casts(rules.view())?, expected, allowance };
    if let Some(solution) = keeping::recall(&explorer) {
        return Ok(solution);
    }
    let solve_layers =
        if expected.bundle() == NARROW_BUNDLE { solve_layers::<NARROW_BUNDLE> } else { solve_layers::<WIDE_BUNDLE> };
    let solution = solve_layers(&explorer, explorer.list()?)?;
    keeping::keep(&explorer, &solution);
    allowance.watch.show(Task::Settling, 1.0);
    Ok(solution)
}

fn solve_layers<const BUNDLE: usize>(
    explorer: &Explorer<'_>,
    Listing { index, layers }: Listing,
) -> Result<Solution, Obstacle> {
    let mut workings: Workings<BUNDLE> =
        pausing::recall(explorer, &index).unwrap_or_else(|| Workings::unknown(explorer, &index));
    let solved_before = workings.first_solved;
    for layer in layers.into_iter().rev().filter(|layer| layer.start < solved_before) {
        let added = workings.add_layer(explorer, &index, layer);
        if matches!(added, Err(Obstacle::Stopped)) && workings.first_solved < solved_before {
            pausing::keep(explorer, &index, &mut workings);
        }
        added?;
    }
    pausing::forget(explorer, &index);
    Ok(workings.into_solution(explorer, index))
}
