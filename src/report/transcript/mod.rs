//! One game, told step by step.

mod first_moves;
mod narrator;
mod step;
mod story;

pub use first_moves::first_moves;
pub use step::{Placed, Snapshot};
pub use story::Transcript;
