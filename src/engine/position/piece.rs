//! One side's pieces, by number.

use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{bit_set, index_type};

index_type! {
    /// One of a side's pieces. They are numbered by starting kind, and keep their numbers all game.
    Piece(u8)
}

bit_set! { PieceSet(u16) of Piece }

impl Piece {
    /// Its index in an array with room for the most pieces. The remainder changes nothing, and spares a bounds check.
    #[inline]
    pub fn lane(self) -> usize {
        self.index() % PIECES_A_SIDE
    }
}
