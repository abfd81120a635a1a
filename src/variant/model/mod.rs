//! A checked variant: what the file means, with every name looked up and every list in a fixed order.

mod board;
mod piece;
mod rule;
mod throw;

use std::ops::{Index, IndexMut};

pub use board::*;
pub use piece::*;
pub use rule::*;
pub use throw::*;

use super::diagnostic::Diagnostic;
use super::source::Span;

#[derive(Debug, Clone)]
pub struct Variant {
    pub label: Label,
    pub description: String,
    /// A reservation that every summary, page and figure repeats.
    pub caveat: Option<String>,
    pub board: Board,
    pub throw: Throw,
    pub opening: Opening,
    pub kinds: Vec<Kind>,
    /// Shortcuts and exits together, by name.
    pub branches: Vec<Branch>,
    pub counters: Vec<Counter>,
    /// By priority, then by name.
    pub rules: Vec<Rule>,
    /// By priority, then by name.
    pub wins: Vec<Win>,
    pub throw_tests: Vec<ThrowTest>,
    pub readings: Vec<Reading>,
    /// The `--set` options that were applied, as typed.
    pub changes: Vec<String>,
    /// The whole variant as one TOML file that runs by itself.
    pub resolved: String,
    pub warnings: Vec<Diagnostic>,
}

impl Variant {
    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    pub fn pieces_a_side(&self) -> usize {
        self.kinds.iter().map(|kind| usize::from(kind.count)).sum()
    }

    /// Such as `entry=counts-start`, one for each reading.
    pub fn readings_in_force(&self) -> Vec<String> {
        self.readings.iter().map(|reading| format!("{}={}", reading.name, reading.chosen().label.name)).collect()
    }
}

/// What every part has: its name, its place in the file, and what it rests on.
#[derive(Debug, Clone)]
pub struct Label {
    pub name: String,
    pub span: Span,
    pub evidence: Option<Evidence>,
    pub source: Option<String>,
    pub note: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Attested,
    Reconstructed,
    Inferred,
    Invented,
}

impl Evidence {
    pub const ALL: [Self; 4] = [Self::Attested, Self::Reconstructed, Self::Inferred, Self::Invented];

    pub fn name(self) -> &'static str {
        match self {
            Self::Attested => "attested",
            Self::Reconstructed => "reconstructed",
            Self::Inferred => "inferred",
            Self::Invented => "invented",
        }
    }
}

#[derive(Debug, Clone)]
pub struct Opening {
    pub label: Label,
    /// `None` when the higher opening throw starts.
    pub first_mover: Option<Side>,
}

/// A question that the sources leave open.
#[derive(Debug, Clone)]
pub struct Reading {
    pub name: String,
    pub question: Option<String>,
    pub note: Option<String>,
    /// The default first, then by name.
    pub options: Vec<ReadingOption>,
    pub chosen: usize,
}

impl Reading {
    pub fn chosen(&self) -> &ReadingOption {
        &self.options[self.chosen]
    }
}

#[derive(Debug, Clone)]
pub struct ReadingOption {
    pub label: Label,
    pub meaning: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    /// It needs no branch.
    #[inline]
    pub fn other_if(self, changes: bool) -> Self {
        std::hint::select_unpredictable(changes, self.other(), self)
    }

    /// As files and tables spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }

    /// As a sentence spells it.
    pub fn title(self) -> &'static str {
        match self {
            Self::White => "White",
            Self::Black => "Black",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PerSide<T>(pub [T; 2]);

impl<T> PerSide<T> {
    pub fn from_fn(make: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(make))
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// Declares a small `Copy` type that stands for one entry of a list.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident($width:ty)) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $width);

        impl $name {
            /// The limits on a variant keep every index within the type's width.
            #[inline]
            #[allow(dead_code, reason = "not every such type is made from an index")]
            pub const fn at(index: usize) -> Self {
                debug_assert!(index <= <$width>::MAX as usize);
                Self(index as $width)
            }

            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}
pub(crate) use index_type;

/// The places of the set bits, lowest first.
#[inline(always)]
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest: u64 = set.into();
    std::iter::from_fn(move || {
        let lowest = std::num::NonZero::new(rest)?.trailing_zeros();
        rest &= rest - 1;
        Some(lowest as usize)
    })
}

#[inline]
pub fn wide_bits(set: u128) -> impl Iterator<Item = usize> {
    bits(set as u64).chain(bits((set >> 64) as u64).map(|bit| bit + 64))
}
