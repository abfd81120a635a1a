//! How many pieces stand on a point.

use crate::variant::model::Side;

/// How many pieces of each side stand on a point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Crowd(u16);

const BITS: u32 = 5;

impl Crowd {
    /// The length of an array with an entry for each.
    pub const COUNT: usize = 1 << (2 * BITS);

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    #[inline]
    fn unit(side: Side) -> u16 {
        1 + ((1 << BITS) - 1) * side as u16
    }

    #[inline]
    pub fn of(side: Side, own: usize, opposing: usize) -> Self {
        Self(own as u16 * Self::unit(side) + opposing as u16 * Self::unit(side.other()))
    }

    /// For `has_any`: the pieces of one side.
    pub fn mask(side: Side) -> Self {
        Self(((1 << BITS) - 1) * Self::unit(side))
    }

    #[inline]
    pub fn has_any(self, mask: Self) -> bool {
        self.0 & mask.0 != 0
    }

    #[inline]
    pub fn add(&mut self, other: Self) {
        self.0 += other.0;
    }

    #[inline]
    pub fn remove(&mut self, other: Self) {
        self.0 -= other.0;
    }

    #[inline]
    pub fn count(self, side: Side) -> u16 {
        (self.0 >> (BITS * side as u32)) & ((1 << BITS) - 1)
    }
}
