//! Small variants, made from a seed, that between them use the whole rule language.
//!
//! Rules drawn one by one seldom meet in a corner, so most variants also get a few that are written to meet.

mod corners;
mod elaborate;
mod elaborate_words;
mod tests;
mod words;
mod writer;

pub use writer::{elaborate_variant_text, variant_text};
