//! Web pages. Each is one file that loads nothing.

mod fit;
mod frame;
mod leaflet;
mod profile;
mod replay;
mod report;

pub use frame::SIGNATURE;
pub use leaflet::leaflet;
pub use replay::replay;
pub use report::report;
