//! A variant compiled to lookup tables, and the play of a game on them. No I/O, text or randomness.

mod conditions;
mod effects;
mod list;
mod moves;
mod play;
mod position;
mod scrutiny;
pub mod tables;
mod turns;

pub use conditions::Moment;
pub use list::{Move, MoveList};
pub use position::{Army, KindsKey, Piece, PieceSet, Position, Victory, ZonesKey};
pub use tables::{Game, Slot};
pub use turns::{Observer, Participants, Unobserved};
