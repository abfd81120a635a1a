//! Seeded games, played on all cores into whole-number tallies that merge exactly.

mod by_measure;
mod case;
mod deadlock;
mod game_record;
mod measure;
mod probing;
mod profile;
mod profiler;
mod recorder;
mod refusals;
mod series;
mod setup;
mod sitting;
mod sums;
mod tally;
mod traffic;

pub use case::{Case, Probes};
pub use deadlock::{Deadlock, DeadlockFinder};
pub use measure::{Exists, Measure, Method};
pub use probing::chances_in;
pub use profile::{CERTAIN, CalibrationBin};
pub use profiler::for_side;
pub use refusals::EndlessChain;
pub use series::{Block, Series};
pub use setup::Setup;
pub use sitting::{Seeding, Sitting};
pub use sums::{Cross, Moments};
pub use tally::{BATCHES, Batch, CounterTally, OptionTally, Tally};
