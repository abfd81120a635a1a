//! One game, told step by step.

mod narrator;
mod step;
mod story;

pub use story::Transcript;
