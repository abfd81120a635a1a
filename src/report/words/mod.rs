//! Rules and results in plain English, for the terminal and the pages alike.

mod audit;
mod effects;
pub mod exact;
pub mod findings;
pub mod fit;
pub mod flags;
pub mod leaflet;
pub mod lists;
pub mod methods;
pub mod metrics;
pub mod numbers;
pub mod observed;
mod phrases;
pub mod profile;
pub mod questions;
pub mod story;

pub use lists::{capitalised, listed, listed_briefly};
pub use phrases::with_article;
