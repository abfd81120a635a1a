//! Exact chances, by listing every position between turns. `docs/solving.md` gives the method.
//!
//! Every value is the mover's. Nothing here depends on the number of threads, since every sum has a fixed order.

mod acceleration;
mod allowance;
mod casts;
mod estimate;
mod graph;
mod index;
mod keeping;
mod linking;
mod listing;
mod pace;
mod pausing;
mod phases;
mod prospects;
mod refusal;
mod size;
mod solution;
mod solver;
mod turn;
mod values;
mod workings;

pub use allowance::{Allowance, Bytes};
pub use prospects::Exact;
pub use refusal::Halt;
pub use size::Wanted;
pub use solution::Solution;
pub use solver::solve;
pub use turn::TurnTree;
