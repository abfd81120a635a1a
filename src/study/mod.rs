//! A run or a study is a list of cases. The commands only build that list, and share everything after it.

pub mod audit;
mod build;
mod cases;
mod claims;
mod examination;
pub mod fit;
mod flags;
mod grid;
mod habits;
mod in_common;
mod influence;
mod memory;
mod preparing;
mod questions;
mod removable;
mod request;
mod results;
mod schedule;
mod summary;
mod trial;
mod values;

pub use build::tests;
pub use cases::{Kind, Study};
pub use claims::{Figure, Test, Tests};
pub use examination::examine;
pub use flags::{Flag, FlagKind};
pub use in_common::{InCommon, Trait};
pub use preparing::prepare;
pub use questions::{Answer, Effect, Question, Weight};
pub use request::Request;
pub use results::{CaseResult, Comparison, Results};
pub use schedule::{HIGHEST_SEED, MOST_GAMES, MOST_TURNS, Schedule, Shard, USUAL_GAMES, USUAL_MAX_TURNS};
pub use summary::SummaryMetric;
pub use trial::trial;
pub use values::Variation;
