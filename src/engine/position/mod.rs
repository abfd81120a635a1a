//! Where everything stands at one moment of a game. Nothing here knows a rule.

mod army;
#[cfg(test)]
mod check;
mod crowd;
mod piece;
mod pool;
mod slots;
mod spot;
mod state;
mod turn;

pub use army::{Army, KindSets, KindsIndex, ZoneMask};
#[cfg(test)]
pub use check::Flaw;
pub use crowd::Crowd;
pub use piece::{Piece, PieceSet};
pub use pool::Pool;
pub use slots::{Heading, Slot, SlotInfo, Slots};
pub use spot::Spot;
pub use state::{Arrival, Finish, Position, Stage};
pub use turn::{ScoreSet, Spend};
