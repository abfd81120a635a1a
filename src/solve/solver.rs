//! Solving, from the estimate to the figures.

use super::allowance::Allowance;
use super::casts::casts;
use super::estimate::{estimate, smaller_setting};
use super::graph::Node;
use super::keeping;
use super::linking::link;
use super::listing::{Explorer, Listing};
use super::pace::Pace;
use super::prospects::Prospects;
use super::refusal::{Halt, Obstacle};
use super::size::{NARROW_BUNDLE, Size, WIDE_BUNDLE, Wanted};
use super::solution::{Figures, Solution};
use super::values::Values;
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
    let (positions, wanted) = (index.keys().len(), explorer.expected.wanted);
    let draws = explorer.rules.variant.draws();
    let unknown = || Prospects::<BUNDLE>::unknown(positions, explorer.expected.wins, draws);
    let mut values = Values::unknown(positions, draws);
    let (mut perfect, mut random) = (wanted.perfect.then(unknown), wanted.random.then(unknown));
    let stages = 1 + Values::STAGES + perfect.iter().chain(&random).map(Prospects::stages).sum::<usize>();
    for layer in layers.into_iter().rev() {
        let share_after = |place: usize| 1.0 - place as f64 / positions as f64;
        let pace = &mut Pace::new(explorer.allowance.watch, share_after(layer.end)..share_after(layer.start), stages);
        let graph = link(explorer, &index, layer, pace)?;
        if let Some(prospects) = &mut random {
            prospects.add_layer(&graph, pace)?;
        }
        let best = values.add_layer(graph, pace)?;
        if let Some(prospects) = &mut perfect {
            let chosen = best.narrowed(|ends| values.keep_chosen(ends, &index));
            drop(best);
            prospects.add_layer(&chosen, pace)?;
        }
    }
    let starts: Vec<Node> = explorer.starts().filter_map(|key| index.find(key)).collect();
    let [perfect, random] = [perfect, random].map(|prospects| Some(prospects?.figures(&starts)));
    Ok(Solution { keys: explorer.keys.clone(), index, values, figures: Figures { perfect, random } })
}
