//! Results and rules as text for a terminal. The caller strips the styles where they are not wanted.

mod cases;
mod rules;
mod summary;
mod text;

pub use rules::{explain, observed, throws};
pub use summary::summary;
pub use text::{aligned, bullet, printable, wrapped};
