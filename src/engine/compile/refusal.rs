//! Why a variant cannot be compiled.

/// A limit that only shows when a variant's parts are put together. Each holds the limit that was passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TooLarge {
    Places(usize),
    StepsToListRoutes(usize),
    Ways(usize),
    Rules { in_all: usize, optional: usize },
    ThrowTests(usize),
}
