//! The run folder: writing it whole or not at all, and reading it back.

mod contents;
mod destination;
mod games_log;
mod manifest;
mod merge;
mod recording;
mod reproduce;
mod stored;

pub use destination::{Destination, Replace, fresh_path, write_whole};
pub use manifest::{Manifest, Options, VERSION};
pub use merge::merge;
pub use recording::{Recording, Start, find_unfinished};
pub use reproduce::reproduce;
pub use stored::Stored;
