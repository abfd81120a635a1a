//! A variant as a tree of keys: reading its files, `extends`, readings and `--set`.

pub mod answered;
pub mod files;
pub mod merge;
pub mod node;
pub mod parse;
pub mod readings;
pub mod set;
pub mod sheet;
pub mod write;
