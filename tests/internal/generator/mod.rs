//! Small variants, made from a seed, that between them use the whole rule language.
//!
//! Rules drawn one by one seldom meet in a corner, so most variants also get a few that are written to meet.

mod tests;
mod words;
mod writer;

pub use writer::variant_text;
