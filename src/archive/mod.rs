//! Run folders: recording a run whole or not at all, and resuming, merging and reproducing it.

mod command;
mod compare;
mod contents;
pub mod corrections;
mod destination;
mod games_log;
mod manifest;
mod merge;
mod order;
mod page;
mod recording;
mod reproduce;
mod stored;

pub use destination::{Replace, write_whole};
pub use manifest::{Options, VERSION};
pub use merge::merge;
pub use order::{Begun, Order};
pub use page::save_page;
pub use recording::{Published, Start};
pub use reproduce::{Verdict, reproduce};
pub use stored::Stored;
