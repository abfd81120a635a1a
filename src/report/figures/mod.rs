//! Charts and boards, as SVG. Nothing in them is told by colour alone.

pub mod board;
mod canvas;
mod catalogue;
mod chances;
mod curves;
mod dots;
mod layout;
mod lengths;
mod png;

pub use catalogue::{Figure, all};
pub use lengths::Histogram;
pub use png::Fonts;
