//! A checked variant: what the file means, with every name looked up and every list in a fixed order.

mod board;
mod comparison;
mod effect;
mod index;
mod kinds;
mod label;
mod piece;
mod prisoners;
mod rule;
mod side;
mod throw;
mod whole;

pub use board::{Area, Board, Point, PointInfo, PointSet, Shape};
pub use comparison::Comparison;
pub use effect::{Change, CounterId, Effect, Fate, Footprint, Jump, Moves, Needs, Setback, Writes};
pub(crate) use index::{bit_set, index_type};
pub use kinds::{KindId, KindSet, Kinds, Zone};
pub use label::{Evidence, Label};
pub use piece::{Branch, BranchEnd, Kind, PathRule, Roaming, Track, TrackEnd, Travel};
pub use rule::{
    Action, BranchId, BranchSet, Condition, Counter, Event, Location, Place, Quantity, Rule, RuleId, RuleSet, Test,
    Win, WinId, WinSet,
};
pub use side::{PerSide, Side, Whose};
pub use throw::{
    FLAT, Face, Fall, Lots, NamedThrow, Pattern, Throw, ThrowMark, ThrowTest, ThrowTestId, ThrowTestSet, digits,
    read_stick_letters, stick_letters,
};
pub use whole::{Opening, Reading, ReadingOption, Variant};
