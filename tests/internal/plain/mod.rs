//! A second interpreter of the rule language, written from `docs/language.md` alone, to play against the engine.
//!
//! It is meant to be read beside the reference, so it walks step by step and clones freely. It uses the model's data,
//! but none of the model's helpers that decide play: a fault in shared code would be a fault that both agree on.

mod choices;
mod conditions;
mod deeds;
mod effects;
mod events;
mod jumps;
mod moves;
mod moving;
mod position;
mod relations;
mod routes;
mod tests;
mod throws;
mod turn;
mod ways;
mod wins;

pub use deeds::{Deed, PlainMove};
pub use position::{Piece, Position};
pub use routes::Route;
pub use tests::play_at_random;
pub use turn::{Need, Plain};
pub use wins::Outcome;
