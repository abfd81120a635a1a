//! Intervals and tests over tallies. Every interval is 95%, and the game is the unit of sampling.

mod difference;
mod fit;
mod interval;
mod metric;

pub use difference::{Difference, holm};
pub use fit::{Fit, goodness_of_fit};
pub use interval::{Estimate, quantile, ratio, spread, wilson};
pub use metric::{Metric, UNFINISHED};
