//! Counters, and the ways in which they change.

use super::{Label, Whose, index_type};

index_type! {
    /// A counter. The declared ones are numbered in the order of their names, and any others follow.
    CounterId(u8)
}

index_type! {
    /// One of the amounts that a variant's effects work out in play.
    AmountId(u16)
}

#[derive(Debug, Clone)]
pub struct Counter {
    pub label: Label,
    pub role: Role,
    pub shared: bool,
    pub start: i32,
    pub most: i32,
    /// Whether it goes back to its start at each new round.
    pub resets: bool,
}

/// What the language itself counts is kept in counters too, so that keys, the solver and the players all see it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Declared,
    TurnsToMiss,
    TurnsPlayed,
    RoundsPlayed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Add(i32),
    Set(i32),
    Double,
    Gain(AmountId),
    Lose(AmountId),
    SetTo(AmountId),
}

impl Change {
    #[inline]
    pub fn applied_to(self, value: i32, reckon: impl FnOnce(AmountId) -> i32) -> i32 {
        match self {
            Self::Add(number) => value + number,
            Self::Set(number) => number,
            Self::Double => value * 2,
            Self::Gain(amount) => value.saturating_add(reckon(amount)),
            Self::Lose(amount) => value.saturating_sub(reckon(amount)),
            Self::SetTo(amount) => reckon(amount),
        }
    }

    pub fn amount(self) -> Option<AmountId> {
        match self {
            Self::Add(_) | Self::Set(_) | Self::Double => None,
            Self::Gain(amount) | Self::Lose(amount) | Self::SetTo(amount) => Some(amount),
        }
    }
}

/// One player's counter, or with no owner a shared one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stock {
    pub owner: Option<Whose>,
    pub counter: CounterId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Payment {
    pub from: Stock,
    pub to: Stock,
    pub amount: AmountId,
}
