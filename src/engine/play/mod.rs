//! Playing a game on a compiled variant.

mod chain;
mod choices;
mod conditions;
mod counting;
mod crossings;
mod effects;
mod fates;
mod game;
mod handing_over;
mod journey;
mod judging;
mod legality;
mod list;
mod making;
mod moves;
mod must_use;
mod observer;
mod pooling;
mod preview;
mod turns;
mod wins;

pub use conditions::Context;
pub use game::{Game, Need, Participants};
pub use list::{Move, MoveList};
pub use observer::{Observer, Unobserved};
pub use preview::{Preview, Shift};
