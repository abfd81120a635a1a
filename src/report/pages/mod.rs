//! Web pages. Each is one file that loads nothing.

mod article;
mod fit;
mod frame;
mod leaflet;
mod profile;
mod replay;
mod report;
mod table;

pub use article::{FILE as ARTICLE, article};
pub use frame::{SIGNATURE, figure, page};
pub use leaflet::{boards, leaflet, rules};
pub use replay::replay;
pub use report::report;
