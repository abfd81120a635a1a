//! One game, told step by step.

mod first_moves;
mod narrator;
mod step;
mod story;

pub use first_moves::first_moves;
pub use narrator::Narrator;
pub use step::{Placed, Snapshot, Step, Told};
pub use story::Transcript;
