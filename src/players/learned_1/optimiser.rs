//! Turns gradients into changes of the weights, by Adam (Kingma and Ba). A row that no lesson touched is left alone.

use super::crew::share_out;
use super::lessons::Gradient;
use super::network::Network;
use super::vector::{UNITS, Vector};

const ROWS_IN_A_TASK: usize = 32;
/// What a step keeps of each running mean.
const KEPT_OF_MEAN: f32 = 0.9;
const KEPT_OF_SQUARE: f32 = 0.99;
/// A weight whose gradient is far below this hardly moves.
const FAINT: f32 = 0.01;

/// One row's running means of its gradient and of that squared.
#[derive(Clone)]
struct Memory {
    mean: Vector,
    square: Vector,
    /// What is left in `square` of its first value, 0.
    unfilled: f32,
}

pub struct Optimiser(Vec<Memory>);

impl Optimiser {
    pub fn new(network: &Network) -> Self {
        Self(vec![Memory { mean: Vector::ZERO, square: Vector::ZERO, unfilled: 1.0 }; network.weights.len()])
    }

    pub fn step(&mut self, network: &mut Network, gradients: &[&Gradient], rate: f32) {
        let tasks = network.weights.chunks_mut(ROWS_IN_A_TASK).zip(self.0.chunks_mut(ROWS_IN_A_TASK));
        share_out(tasks.enumerate(), |(nth, (rows, memories))| {
            step_rows(nth * ROWS_IN_A_TASK, rows, memories, gradients, rate);
        });
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn step_rows(first: usize, rows: &mut [Vector], memories: &mut [Memory], gradients: &[&Gradient], rate: f32) {
    for (place, (row, memory)) in (first..).zip(rows.iter_mut().zip(memories)) {
        let (mut total, mut is_touched) = (Vector::ZERO, false);
        for gradient in gradients {
            if let Some(part) = gradient.row(place) {
                total.add(part);
                is_touched = true;
            }
        }
        if !is_touched {
            continue;
        }
        memory.unfilled = (memory.unfilled * KEPT_OF_SQUARE).max(1e-9);
        let fill = 1.0 / (1.0 - memory.unfilled);
        for unit in 0..UNITS {
            // It keeps the means above the tiny numbers on which processors are slow.
            let slope = total.0[unit] + 1e-12;
            memory.mean.0[unit] = KEPT_OF_MEAN * memory.mean.0[unit] + (1.0 - KEPT_OF_MEAN) * slope;
            memory.square.0[unit] = KEPT_OF_SQUARE * memory.square.0[unit] + (1.0 - KEPT_OF_SQUARE) * slope * slope;
            row.0[unit] += rate * memory.mean.0[unit] / ((memory.square.0[unit] * fill).sqrt() + FAINT);
        }
    }
}
