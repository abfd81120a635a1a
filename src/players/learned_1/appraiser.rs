//! Judges the positions of one turn by how they differ from its start.

use super::inputs::Row;
use super::network::{Network, Odds};
use super::vector::Vector;
use crate::engine::{Finish, Position, Stage};
use crate::variant::model::{PerSide, Side};

const REMEMBERED_BITS: u32 = 10;

pub struct Appraiser {
    origin: Position,
    me: Side,
    /// The origin's, by who would be to throw.
    sums: PerSide<Vector>,
    has_sums: PerSide<bool>,
    /// The rows that a position has lost and gained.
    changes: [Vec<Row>; 2],
    /// Two moves in either order often lead to one position. So odds are kept, by a hash of the changes.
    remembered: Box<[(Tag, Odds); 1 << REMEMBERED_BITS]>,
    /// How many origins there have been.
    origins: u64,
}

/// The number of an origin, and the hash of some changes from it.
type Tag = (u64, u64);

#[inline]
fn scrambled(number: u64) -> u64 {
    let product = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

impl Appraiser {
    pub fn new(origin: &Position) -> Self {
        Self {
            origin: *origin,
            me: Side::White,
            sums: PerSide([Vector::ZERO; 2]),
            has_sums: PerSide([false; 2]),
            changes: Default::default(),
            remembered: Box::new([((0, 0), 0.0); _]),
            origins: 0,
        }
    }

    #[inline]
    pub fn begin_at(&mut self, origin: &Position, me: Side) {
        self.origin = *origin;
        self.me = me;
        self.has_sums = PerSide([false; 2]);
        self.origins += 1;
    }

    /// Mine. A turn that is under way is judged as if it ended there.
    #[inline(always)]
    pub fn odds(&mut self, network: &Network, position: &Position) -> Odds {
        let mover = match position.stage {
            Stage::Throwing | Stage::ThrowingAgain => position.mover,
            Stage::Moving => position.mover.other_if(!position.turn.has_earned_extra_turn),
            Stage::Finished(Finish { winner: Some(side), .. }) => {
                return if side == self.me { Odds::MAX } else { Odds::MIN };
            }
            Stage::Finished(Finish { winner: None, .. }) | Stage::Endless(_) => return 0.0,
        };
        let table = network.table(self.me, mover);
        if !std::mem::replace(&mut self.has_sums[mover], true) {
            self.changes[0].clear();
            network.inputs.list(&self.origin, mover, &mut self.changes[0]);
            self.sums[mover] = table.sums(&self.changes[0]);
        }
        self.changes.iter_mut().for_each(Vec::clear);
        network.inputs.list_changes([&self.origin, position], mover, &mut self.changes);
        let [lost, gained] = &self.changes;
        let hash_of = |rows: &[Row]| rows.iter().fold(0, |sum, row| scrambled(row.0.into()).wrapping_add(sum));
        let hash = scrambled(hash_of(gained).wrapping_sub(hash_of(lost)) ^ mover as u64);
        let (tag, odds) = &mut self.remembered[(hash >> (u64::BITS - REMEMBERED_BITS)) as usize];
        if std::mem::replace(tag, (self.origins, hash)) != (self.origins, hash) {
            let for_mover = table.odds_after(&self.sums[mover], lost, gained);
            *odds = if mover == self.me { for_mover } else { -for_mover };
        }
        *odds
    }
}
