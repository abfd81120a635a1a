//! The weights that judge a position between turns.

use super::inputs::{Inputs, Row};
use super::vector::{BLOCKS, Total, Vector, add, subtract};
use crate::chance::Stream;
use crate::engine::View;
use crate::variant::model::Side;

/// The log of the odds that a side wins. Play that never ends counts as half a win.
pub type Odds = f32;

/// Tables of rows, one after another. There is one table for each sort of mover that needs its own.
#[derive(Debug, Clone)]
pub struct Network {
    pub(super) inputs: Inputs,
    pub(super) weights: Vec<Vector>,
}

/// The rows of one table.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    /// The place of its first row in the network.
    pub offset: usize,
    rows: &'a [Vector],
}

/// One side's chance of winning less its chance of losing.
pub fn lead(odds: Odds) -> f32 {
    // The platform's `exp` is not the same everywhere. This is (1 + x/32)³².
    let ratio = (0..5).fold(1.0 + odds.abs().min(30.0) / 32.0, |power: f32, _| power * power);
    ((ratio - 1.0) / (ratio + 1.0)).copysign(odds)
}

impl Network {
    pub(super) fn untrained(rules: View<'_>, stream: &mut Stream) -> Self {
        const SMALL: f32 = 0.1;
        let inputs = Inputs::new(rules);
        let mut draw_row = |place: usize| match Row::at(place % inputs.rows) {
            Row::BIAS => Vector([SMALL; _]),
            Row::OUTPUT => Vector(std::array::from_fn(|unit| if unit % 2 == 0 { SMALL } else { -SMALL })),
            _ => Vector(std::array::from_fn(|_| (stream.below(2001) as f32 / 1000.0 - 1.0) * SMALL)),
        };
        let weights = (0..Self::rows_for_a_player(&inputs)).map(&mut draw_row).collect();
        Self { inputs, weights }
    }

    fn rows_for_a_player(inputs: &Inputs) -> usize {
        inputs.rows * if inputs.sides_are_alike { 1 } else { 2 }
    }

    /// Those of a `learned` player of this variant.
    pub fn bytes_for(rules: View<'_>) -> usize {
        Self::rows_for_a_player(&Inputs::new(rules)) * size_of::<Vector>()
    }

    /// With tables of their own for a rival's turns, which begin as copies.
    pub(super) fn with_rival(&self) -> Self {
        Self { inputs: self.inputs.clone(), weights: self.weights.repeat(2) }
    }

    /// For `me`, when `mover` is about to throw.
    #[inline]
    pub(super) fn table(&self, me: Side, mover: Side) -> Table<'_> {
        let (rows, for_a_player) = (self.inputs.rows, Self::rows_for_a_player(&self.inputs));
        let is_rivals = mover != me && self.weights.len() > for_a_player;
        let is_blacks = mover == Side::Black && !self.inputs.sides_are_alike;
        self.table_at(usize::from(is_rivals) * for_a_player + usize::from(is_blacks) * rows)
    }

    #[inline]
    pub(super) fn table_at(&self, offset: usize) -> Table<'_> {
        Table { offset, rows: &self.weights[offset..offset + self.inputs.rows] }
    }

    /// Little-endian 32-bit numbers, row by row.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
    }

    /// `None` unless they are weights for such a variant and such a player.
    pub fn from_bytes(rules: View<'_>, has_rival: bool, bytes: &[u8]) -> Option<Self> {
        let inputs = Inputs::new(rules);
        let rows = Self::rows_for_a_player(&inputs) * if has_rival { 2 } else { 1 };
        let as_row = |row: &[u8]| Vector(std::array::from_fn(|unit| f32::from_le_bytes(row.as_chunks().0[unit])));
        let weights: Vec<Vector> = bytes.chunks_exact(size_of::<Vector>()).map(as_row).collect();
        let is_sound = bytes.len() == rows * size_of::<Vector>()
            && weights.iter().flat_map(|row| row.0).all(|weight| weight.abs() < 1e6);
        is_sound.then_some(Self { inputs, weights })
    }
}

impl<'a> Table<'a> {
    #[inline]
    pub fn row(self, row: Row) -> &'a Vector {
        &self.rows[row.index()]
    }

    #[inline(always)]
    pub fn sums(self, rows: &[Row]) -> Vector {
        let mut sums = Vector::ZERO;
        for nth in 0..BLOCKS {
            let mut block = [0.0; _];
            for &row in rows {
                add(&mut block, self.row(row).block(nth));
            }
            sums.0.as_chunks_mut().0[nth] = block;
        }
        sums
    }

    /// As `odds`, once some rows are taken from the sums and others added. A block at a time, they stay in registers.
    #[inline(always)]
    pub fn odds_after(self, sums: &Vector, lost: &[Row], gained: &[Row]) -> Odds {
        let mut total = Total::ZERO;
        for nth in 0..BLOCKS {
            let mut block = *sums.block(nth);
            for &row in lost {
                subtract(&mut block, self.row(row).block(nth));
            }
            for &row in gained {
                add(&mut block, self.row(row).block(nth));
            }
            total.add(&block, self.row(Row::OUTPUT).block(nth));
        }
        total.value()
    }

    /// For the mover.
    #[inline(always)]
    pub fn odds(self, sums: &Vector) -> Odds {
        self.odds_after(sums, &[], &[])
    }
}
