//! Sweeps until the values settle, with Anderson's acceleration.
//!
//! In a long game each sweep mends only a small share of the error. So after every few sweeps, the last few changes
//! are mixed in whatever way cancels most of the latest, and the values leap to match. Plain sweeps have the last word.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::graph::{Graph, Turn};
use super::pace::Pace;
use super::refusal::Obstacle;

const SWEEPS_TO_A_LEAP: usize = 3;
const REMEMBERED: usize = 4;
const VALUES_IN_A_TASK: usize = 1 << 14;

/// When to stop.
#[derive(Clone, Copy)]
pub struct Goal {
    pub change: f64,
    pub most_leaps: usize,
}

pub fn settle<const LANES: usize>(
    graph: &Graph,
    values: &mut [[f64; LANES]],
    goal: Goal,
    pace: &mut Pace<'_>,
    work_out: impl Fn(Turn<'_>, &[[f64; LANES]]) -> [f64; LANES] + Sync,
) -> Result<(), Obstacle> {
    let (mut histories, mut before) = ([(); LANES].map(|()| History::default()), Vec::new());
    for _ in 0..goal.most_leaps {
        values[graph.nodes.clone()].par_iter().copied().collect_into_vec(&mut before);
        for _ in 0..SWEEPS_TO_A_LEAP {
            if pace.swept(graph.sweep(values, &work_out))? <= goal.change {
                return Ok(());
            }
        }
        let values = &mut values[graph.nodes.clone()];
        for (lane, history) in histories.iter_mut().enumerate() {
            let changes = values.par_iter().zip(&before).map(|(new, old)| (new[lane] - old[lane]) as f32).collect();
            values.par_iter_mut().zip(history.leap(changes)).for_each(|(value, leap)| value[lane] += f64::from(*leap));
        }
    }
    Ok(())
}

/// Changes are small beside the values, so half the digits are enough for them.
type Changes = Vec<f32>;

#[derive(Default)]
struct History {
    /// What the last few sweeps changed, and then the leap that followed.
    last: Option<(Changes, Changes)>,
    /// From each such group of sweeps to the next: how their changes differed, and how the values after them did.
    differences: VecDeque<(Changes, Changes)>,
    /// The least sum of squared changes so far.
    least: Option<f64>,
}

impl History {
    /// How far to leap, after sweeps that made these changes.
    fn leap(&mut self, changes: Changes) -> &[f32] {
        const SETBACK: f64 = 100.0;
        let size = dot(&changes, &changes);
        if self.least.is_some_and(|least| size > SETBACK * least) {
            *self = Self::default();
        }
        self.least = Some(self.least.map_or(size, |least| least.min(size)));
        if let Some((mut in_changes, mut in_values)) = self.last.take() {
            in_changes.par_iter_mut().zip(&changes).for_each(|(old, new)| *old = new - *old);
            in_values.par_iter_mut().zip(&changes).for_each(|(leap, change)| *leap += change);
            self.differences.push_back((in_changes, in_values));
        }
        let mut leap = vec![0.0; changes.len()];
        for ((_, in_values), share) in self.differences.iter().zip(self.best_mix(&changes)) {
            leap.par_iter_mut().zip(in_values).for_each(|(leap, more)| *leap -= share as f32 * more);
        }
        if self.differences.len() == REMEMBERED {
            self.differences.pop_front();
        }
        &self.last.insert((changes, leap)).1
    }

    /// By least squares. Empty if the differences are too alike to tell.
    fn best_mix(&self, changes: &[f32]) -> Vec<f64> {
        const DAMPING: f64 = 1e-8;
        let basis = || self.differences.iter().map(|(in_changes, _)| in_changes.as_slice());
        let equation = |own: &[f32]| basis().chain([changes]).map(|other| dot(own, other)).collect();
        let mut equations: Vec<Vec<f64>> = basis().map(equation).collect();
        let count = equations.len();
        (0..count).for_each(|nth| equations[nth][nth] *= 1.0 + DAMPING);
        for nth in 0..count {
            let pivot = equations[nth].clone();
            for other in (0..count).filter(|&other| other != nth) {
                let factor = equations[other][nth] / pivot[nth];
                equations[other].iter_mut().zip(&pivot).for_each(|(own, pivot)| *own -= factor * pivot);
            }
        }
        let mix: Vec<f64> = (0..count).map(|nth| equations[nth][count] / equations[nth][nth]).collect();
        if mix.iter().all(|share| share.abs() < 1.0 / DAMPING) { mix } else { Vec::new() }
    }
}

fn dot(one: &[f32], other: &[f32]) -> f64 {
    const RUNNING_SUMS: usize = 8;
    let of_task = |(one, other): (&[f32], &[f32])| {
        let mut sums = [0.0; RUNNING_SUMS];
        for (one, other) in one.chunks(RUNNING_SUMS).zip(other.chunks(RUNNING_SUMS)) {
            for (sum, (one, other)) in sums.iter_mut().zip(one.iter().zip(other)) {
                *sum += f64::from(*one) * f64::from(*other);
            }
        }
        sums.iter().sum::<f64>()
    };
    let sums: Vec<f64> =
        one.par_chunks(VALUES_IN_A_TASK).zip(other.par_chunks(VALUES_IN_A_TASK)).map(of_task).collect();
    sums.iter().sum()
}
