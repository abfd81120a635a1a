//! Results as tables, words, figures and pages. It only presents: it writes no file.

pub mod csv;
pub mod figures;
mod overview;
pub mod pages;
mod provenance;
pub mod tables;
pub mod terminal;
pub mod transcript;
pub mod words;
pub mod workbook;

pub use provenance::{CommandLine, Provenance};
