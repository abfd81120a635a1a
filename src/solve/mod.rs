//! Exact chances, by listing every position between turns. `docs/solving.md` gives the method.
//!
//! Nothing here depends on the number of threads: positions are numbered breadth first, and every sum has a fixed order.

mod estimate;
mod flow;
mod graph;
mod index;
mod listing;
mod refusal;
mod solution;
mod turn;
mod values;
mod watch;

pub use flow::Exact;
pub use refusal::Halt;
pub use solution::{Solution, Wanted};
pub use turn::TurnTree;
pub use watch::{Allowance, Bytes, Task, Work};
