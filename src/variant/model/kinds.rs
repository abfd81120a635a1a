//! What sort a piece is, and where it can be.

use super::index::{bit_set, index_type};

index_type! {
    /// A kind of piece. Kinds are numbered in the order of their names.
    KindId(u8)
}

bit_set! { KindSet(u8) of KindId }

/// One kind of piece, or every kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kinds {
    Any,
    Only(KindId),
}

impl Kinds {
    #[inline]
    pub fn includes(self, kind: KindId) -> bool {
        self == Self::Any || self == Self::Only(kind)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Zone {
    Hand,
    Board,
    /// Borne off.
    Home,
    /// Held by the opponent.
    Prison,
}
