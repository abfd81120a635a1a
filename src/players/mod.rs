//! Choosing a move, in any variant, from its rules alone.
//!
//! A released version of a player never changes its play. Each version has a folder of its own, and sees the rules only
//! through `engine::View`.

mod chooser;
mod contestant;
mod habit;
mod pairing;
mod player;
mod rule_name;
mod seat;
mod v1;

pub use chooser::{Chooser, Knowledge};
pub use contestant::Contestant;
pub use habit::Leaning;
pub use pairing::Pairing;
pub use player::Player;
pub use rule_name::RuleName;
pub use seat::Seat;
