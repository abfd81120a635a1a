//! A checked variant: what the file means, with every name looked up and every list in a fixed order.

mod board;
mod comparison;
mod effect;
mod index;
mod kinds;
mod label;
mod piece;
mod prisoners;
mod rule;
mod side;
mod throw;
mod whole;

pub use board::*;
pub use comparison::*;
pub use effect::*;
pub(crate) use index::{bit_set, index_type};
pub use kinds::*;
pub use label::*;
pub use piece::*;
pub use rule::*;
pub use side::*;
pub use throw::*;
pub use whole::*;
