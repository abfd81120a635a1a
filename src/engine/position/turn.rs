//! The turn that is under way.

use super::piece::PieceSet;
use super::pool::Pool;
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{Pattern, Point, Side, bit_set, index_type};

index_type! {
    /// What a move spends: the score in one place of the throw, lowest score first, or else the whole throw.
    Spend(u8)
}

bit_set! {
    /// Some of a throw's scores.
    ScoreSet(u16) of Spend
}

impl Spend {
    pub const COUNT: usize = u16::BITS as usize;
    pub const WHOLE: Self = Self(Self::COUNT as u8 - 1);

    #[inline]
    pub fn scores(self) -> ScoreSet {
        // Looking it up is quicker than telling `WHOLE` from the rest.
        const SCORES: [u16; Spend::COUNT] = {
            let (mut scores, mut place) = ([u16::MAX; Spend::COUNT], 0);
            while place < Spend::WHOLE.index() {
                scores[place] = 1 << place;
                place += 1;
            }
            scores
        };
        ScoreSet(SCORES[self.index() % Self::COUNT])
    }
}

/// Between turns, `pattern`, `pool` and `came_from` are stale, and the rest are empty.
///
/// The two sets stand at odd half-words. The compiler would otherwise read one together with its neighbour, and a read
/// that spans two recent writes stalls the processor.
#[derive(Debug, Clone, Copy, Default)]
#[repr(C, align(4))]
pub struct Turn {
    pub has_earned_extra_turn: bool,
    /// Who is to begin a new round once it has ended.
    pub(in crate::engine) new_round: Option<Side>,
    pub unspent: ScoreSet,
    /// Of its last throw.
    pub pattern: Pattern,
    /// The mover's pieces that have moved. After a pass it is all of them.
    pub moved: PieceSet,
    /// For each of those, the point that its last step came from, if there is just one.
    pub(in crate::engine) came_from: [Option<Point>; PIECES_A_SIDE],
    /// Only an elaborate turn has one. Any other's scores are those of its pattern.
    pub(in crate::engine) pool: Pool,
}
