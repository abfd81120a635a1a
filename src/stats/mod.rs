//! Intervals and tests over tallies. Every interval is 95%, and the game is the unit of sampling.

mod batched;
mod difference;
mod fit;
mod interval;
mod metric;
pub mod observed;
mod options;
mod paired_ratios;
mod paired_shares;
mod ratio;
mod throw_classes;
mod unvaried;

pub use batched::Batched;
pub use difference::{Difference, SIGNIFICANCE, holm, normal_p};
pub use fit::{Fit, goodness_of_fit};
pub use interval::{Estimate, quantile, spread, wilson};
pub use metric::{Metric, UNFINISHED};
pub use options::OptionFigure;
pub use paired_ratios::PairedRatios;
pub use ratio::{delta_method, ratio};
pub use throw_classes::{classes, describe};
pub use unvaried::sign_test;
