//! Rules and results in plain English, for the terminal and the pages alike.

mod audit;
mod effects;
pub mod exact;
pub mod findings;
pub mod fit;
pub mod leaflet;
pub mod lists;
pub mod numbers;
pub mod observed;
mod phrases;
pub mod profile;
mod study_findings;

pub use lists::{capitalised, listed, listed_briefly};
pub use phrases::with_article;
pub use study_findings::of_group as study_findings;
