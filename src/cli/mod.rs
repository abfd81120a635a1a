//! The command line: arguments and messages. The commands that simulate share their files, and each other has its own.

mod check;
mod commands;
mod console;
mod dialogue;
mod explain;
mod list;
mod merge;
mod new;
mod open;
mod opening;
mod options;
mod play;
mod preparing;
mod replay;
mod reproduce;
mod review;
mod signals;
mod simulate;
mod status;
mod throws;
mod wildcards;

pub use commands::main;
