//! Whether a player can be beaten, and whether its figures have settled. `docs/audit.md` gives the method.

mod cases;
mod duels;
mod settling;

pub use cases::add_cases;
pub use duels::{Duel, StandOff, duels, stand_off};
pub use settling::{Settling, Spread, TOLERANCE_OF_A_MEAN, TOLERANCE_OF_A_SHARE, Verdict, Yardsticks};
