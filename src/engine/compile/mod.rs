//! Compiles a variant once, so that a move needs no allocation, hashing or text.

mod crowd_bans;
mod elaboration;
mod guards;
mod loops;
mod rails;
mod refusal;
mod rolls;
mod routes;
mod rulebook;
mod step;
mod step_builder;
mod steps;
mod surroundings;
mod trails;
mod triggers;
mod waiting;
mod watched;

pub use crowd_bans::{BansByCrowd, CrowdBanSet};
pub use guards::{Check, Count, Deed, Guard};
pub use refusal::TooLarge;
pub use rolls::Roll;
pub use routes::{Outset, Readiness};
pub use rulebook::Rulebook;
pub use step::{Detail, MOST_OPTIONS, Manner, Scrutiny, Step, TriggerSet, Way};
pub use steps::{MOST_STEPS, Span, StepId};
pub use triggers::{Clause, Happening, OptionSet, Trigger};
pub use waiting::Waiting;
