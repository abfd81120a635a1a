//! `learned-1` and `challenger-1`. `docs/learning.md` gives the method.
//!
//! Training is the same to the bit everywhere. It uses only `+ - × ÷` and square roots of 32-bit numbers, every sum has
//! a fixed order, and work is counted in positions and never in time.

mod appraiser;
mod crew;
mod inputs;
mod lessons;
mod network;
mod optimiser;
mod planner;
mod pupil;
mod syllabus;
mod training;
mod vector;

pub use network::Network;
pub use planner::Planner;
pub use pupil::Rival;
pub use training::Training;
