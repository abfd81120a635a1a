//! `greedy-1` and `search-1`. They are released, so nothing here may change a choice. `tests/pinned` holds them to it.

mod census;
mod goals;
mod greedy;
mod judge;
mod ledger;
mod lineup;
mod outlook;
mod reach;
mod search;
mod shelter;
mod standpoint;
mod threats;
mod value;
mod worth;

pub use judge::{Judge, Weights};
pub use search::Searcher;
