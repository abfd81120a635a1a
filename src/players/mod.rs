//! Choosing a move, in any variant, from its rules alone.
//!
//! A released version of a player never changes its play. Each version has a folder of its own, and sees the rules only
//! through `engine::View`.

mod chooser;
mod pairing;
mod player;
mod v1;

pub use chooser::{Chooser, Knowledge};
pub use pairing::Pairing;
pub use player::Player;
