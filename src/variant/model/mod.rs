//! A checked variant: what the file means, with every name looked up and every list in a fixed order.

mod board;
mod comparison;
mod condition;
mod counter;
mod effect;
mod index;
mod kinds;
mod label;
mod piece;
mod prisoners;
mod rule;
mod side;
mod throw;
mod turn;
mod whole;

pub use board::{Area, Board, Path, Point, PointInfo, PointSet, Shape};
pub use comparison::Comparison;
pub use condition::{Condition, Location, Place, Quantity, Relation, Term, Test};
pub use counter::{AmountId, Change, Counter, CounterId, Payment, Role, Stock};
pub use effect::{Bearing, Effect, Fate, Footprint, Jump, Moves, Needs, Setback, Starter, Writes};
pub(crate) use index::{bit_set, index_type};
pub use kinds::{KindId, KindSet, Kinds, Zone};
pub use label::{Evidence, Label};
pub use piece::{
    Backwards, Branch, BranchEnd, Entering, Kind, PathRule, Roaming, Stacks, Taken, Track, TrackEnd, Travel,
};
pub use rule::{Action, BranchId, BranchSet, Event, Rule, RuleId, RuleSet, Win, WinId, WinSet};
pub use side::{PerSide, Side, Whose};
pub use throw::{
    FLAT, Face, Fall, Lots, NamedThrow, Pattern, ROUND, Score, Throw, ThrowMark, ThrowTest, ThrowTestId, ThrowTestSet,
    digits, read_stick_letters, stick_letters,
};
pub use turn::{MustUse, TurnRules};
pub use whole::{Opening, Reading, ReadingOption, Variant};
