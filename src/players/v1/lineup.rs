//! What it means for a piece to be where it is, for each of a side's pieces.

use super::census::Census;
use super::value::Value;
use crate::engine::{Army, CrowdBanSet, Piece, Slot};

/// What some pieces add up to.
#[derive(Debug, Clone, Copy, Default)]
pub struct Totals {
    pub worth: Value,
    pub census: Census,
}

/// What it means for a piece to be in one slot.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
pub struct Berth {
    pub totals: Totals,
    /// Where its row of threats begins.
    pub row: u32,
    /// In the rows of the other side.
    pub place: u16,
    /// The crowd bans that every attacker meets there.
    pub shelter: CrowdBanSet,
}

/// By slot, and then an empty one for a lane with no piece.
#[derive(Debug)]
pub struct Berths(Box<[Berth]>);

/// Each piece has a lane. Lanes are treated alike, so that the compiler can keep them in vector registers.
pub struct Lineup<'a, const LANES: usize>(pub [&'a Berth; LANES]);

impl Totals {
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self { worth: self.worth + other.worth, census: self.census + other.census }
    }

    #[inline]
    pub fn less(self, other: Self) -> Self {
        Self { worth: self.worth - other.worth, census: self.census - other.census }
    }
}

impl Berths {
    pub fn new(by_slot: impl Iterator<Item = Berth>) -> Self {
        Self(by_slot.chain([Berth::default()]).collect())
    }

    #[inline]
    pub fn of(&self, slot: Slot) -> &Berth {
        let last = self.0.len().checked_sub(1).expect("there is always the empty one");
        &self.0[slot.index().min(last)]
    }

    #[inline(always)]
    pub fn lineup<const LANES: usize>(&self, army: &Army) -> Lineup<'_, LANES> {
        let mut berths = [self.of(Slot(0)); LANES];
        for (lane, berth) in berths.iter_mut().enumerate() {
            *berth = self.of(army.slot(Piece::at(lane)));
        }
        Lineup(berths)
    }
}

impl<const LANES: usize> Lineup<'_, LANES> {
    #[inline]
    pub fn totals(&self) -> Totals {
        self.0.iter().fold(Totals::default(), |totals, berth| totals.plus(berth.totals))
    }
}
