//! Playing a game on a compiled variant.

mod chain;
mod conditions;
mod effects;
mod game;
mod journey;
mod judging;
mod legality;
mod list;
mod making;
mod moves;
mod observer;
mod turns;
mod wins;

pub use conditions::Context;
pub use game::{Game, Need, Participants};
pub use list::{Move, MoveList};
pub use observer::{Observer, Unobserved};
