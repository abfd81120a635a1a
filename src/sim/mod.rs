//! Seeded games, played on all cores into whole-number tallies that merge exactly.

mod by_measure;
mod game_record;
mod measure;
mod recorder;
mod series;
mod table;
mod tally;

pub use measure::{Measure, Method};
pub use series::{Block, Case, Series};
pub use table::{Seeding, Setup, Table};
pub use tally::{Cross, Moments, Tally};
