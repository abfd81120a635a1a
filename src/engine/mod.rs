//! A variant compiled to lookup tables, and the play of a game on them. No I/O, text or randomness.

mod conditions;
mod effects;
mod moves;
mod play;
mod position;
pub mod tables;
mod turns;

pub use conditions::Moment;
pub use moves::{Move, MoveList};
pub use position::{KindsKey, Piece, PieceSet, Position, Victory, ZonesKey};
pub use tables::{Game, Slot};
pub use turns::{Observer, Participants, Unobserved};
