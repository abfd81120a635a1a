//! Charts and boards, as SVG. Nothing in them is told by colour alone.

pub mod board;
mod canvas;
mod case_chart;
mod catalogue;
mod chances;
mod curves;
mod dots;
mod fonts;
mod format;
mod layout;
mod lengths;
mod of_a_case;
mod of_a_study;
mod of_every_case;
mod pdf;
mod pieces;
mod png;
mod routes;
mod scale;
mod sheet;
mod style;
mod wear;

pub use canvas::WIDTH;
pub use catalogue::all;
pub use chances::through_games;
pub use fonts::Fonts;
pub use format::Format;
pub use lengths::Histogram;
pub use sheet::{About, Figure};
pub use style::Style;
