//! Seeded games, played on all cores into whole-number tallies that merge exactly.

mod blocks;
mod measure;
mod recorder;
mod table;
mod tally;

pub use blocks::{Block, Blocks, Case};
pub use measure::Measure;
pub use table::{Seeding, Setup, Table};
pub use tally::{Cross, Moments, Tally};
