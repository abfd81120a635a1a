//! Which cases fit which claims.

mod names;
mod survivors;
mod verdict;

pub(super) use names::check_names;
pub use survivors::{Agreement, Standing, Survey};
pub use verdict::{Finding, Verdict};
