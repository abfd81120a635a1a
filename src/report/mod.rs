//! Results as tables, words, figures and pages, and the run folder that holds them.

pub mod csv;
mod figures;
pub mod folder;
pub mod pages;
pub mod tables;
pub mod terminal;
pub mod transcript;
pub mod words;
mod workbook;
