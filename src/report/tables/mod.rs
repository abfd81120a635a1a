//! The one model of a table that every format is written from.

mod cell;
mod columns;
mod frame;
pub mod games;
mod of_a_case;
mod of_a_fit;
mod of_a_study;
mod of_an_audit;
mod rows;
mod table;
pub mod throws;

pub use cell::{Cell, Rounding, Row};
pub use columns::LEADING;
pub use frame::framed;
pub use of_a_case::landings;
pub use table::Table;
