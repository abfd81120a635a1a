//! Simulates reconstructions of Liubo, and of other lost board games, from rule files.
//!
//! Most people want the `liubo` program. From Rust, [`Simulation`] plays a variant and gives the figures that
//! `liubo run` would write to `summary.csv` and `wins.csv`:
//!
//! ```
//! use liubo::Simulation;
//!
//! let summary = Simulation::new("cazaux", 7).games(2000).players("random").reading("five-stones", "literal").run()?;
//!
//! let turns = summary.metric("turns_mean").expect("every game has a length");
//! println!("{:.1} turns a game, 95% interval {:?}", turns.value, turns.interval);
//! assert!(summary.win_share("five-stones").is_some_and(|share| share.value > 0.5));
//! # Ok::<(), liubo::Error>(())
//! ```

mod archive;
mod by_hand;
mod cache;
mod chance;
mod cli;
mod engine;
mod error;
#[cfg(fuzzing)]
pub mod fuzzing;
mod notation;
mod players;
mod report;
mod sim;
mod simulation;
mod solve;
mod stats;
mod study;
mod variant;
mod watch;
mod workbench;

#[cfg(test)]
#[path = "../tests/internal/mod.rs"]
mod internal;

pub use error::Error;
pub use simulation::{Figure, Simulation, Summary};

/// The whole of the `liubo` program, for its `main`.
#[doc(hidden)]
pub fn command_line() -> std::process::ExitCode {
    cli::main()
}
