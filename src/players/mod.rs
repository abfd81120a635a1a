//! Choosing a move, in any variant, from its rules alone.
//!
//! A released version of a player never changes its play. Each version has a folder of its own, and sees the rules only
//! through `engine::View`.

mod assessor;
mod chooser;
mod contestant;
mod habit;
mod knowledge;
mod learned_1;
mod learner;
mod pairing;
mod player;
mod rule_name;
mod schooling;
mod seat;
mod v1;

pub use assessor::Assessor;
pub use chooser::Means;
pub use contestant::Contestant;
pub use habit::{Carelessness, Leaning, Stance};
pub use knowledge::Knowledge;
pub use learned_1::Network;
pub use learner::Learner;
pub use pairing::Pairing;
pub use player::{Effort, Family, Player, TrainingNumber};
pub use rule_name::RuleName;
pub use schooling::Schooling;
pub use seat::Seat;
