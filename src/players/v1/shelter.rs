//! Which of a side's pieces no attacker may land on.

use wide::u8x16;

use super::judge::Judge;
use super::lineup::Lineup;
use crate::engine::{Army, CrowdBanSet, Piece, PieceSet, Position, Preview, Shift, View};
use crate::variant::model::Side;

#[derive(Clone, Copy, Default)]
pub struct Shelter {
    pub sheltered: PieceSet,
    /// By piece, the crowd bans that would shelter it.
    bans: u8x16,
}

impl Shelter {
    #[inline(always)]
    pub fn new<const LANES: usize>(
        judge: &Judge,
        rules: View<'_>,
        position: &Position,
        side: Side,
        lineup: &Lineup<'_, LANES>,
    ) -> Self {
        if !judge.has_shelter {
            return Self::default();
        }
        let (army, mut bans, mut in_force) = (&position.armies[side], [0; _], [0; _]);
        for lane in 0..LANES {
            bans[lane] = lineup.0[lane].shelter.0;
            in_force[lane] = rules.crowd_bans_at(position, army.spot(Piece::at(lane)), side.other()).0;
        }
        let bans = u8x16::new(bans);
        Self { sheltered: meeting(bans, u8x16::new(in_force)), bans }
    }

    /// The pieces that are sheltered once `army` has made a quiet move.
    #[inline(always)]
    pub fn after(&self, judge: &Judge, preview: Preview<'_>, army: &Army, shift: Shift<'_>) -> PieceSet {
        if !judge.has_shelter {
            return PieceSet::EMPTY;
        }
        let [at_origin, at_end] = preview.crowd_bans_after(shift);
        let (left, joined) = (army.on(army.spot(shift.piece)), army.on(shift.spot()));
        let others = (self.sheltered - left - joined) | (left & self.by(at_origin)) | (joined & self.by(at_end));
        let moved = PieceSet::of(shift.piece);
        (others - moved) | moved.only_if(judge.berths.of(shift.slot()).shelter.meets(at_end))
    }

    /// The pieces that these bans would shelter.
    #[inline]
    fn by(&self, bans: CrowdBanSet) -> PieceSet {
        meeting(self.bans, u8x16::splat(bans.0))
    }
}

/// The pieces for which two sets of bans have one in common.
#[inline]
fn meeting(one: u8x16, other: u8x16) -> PieceSet {
    PieceSet(!(one & other).simd_eq(u8x16::ZERO).to_bitmask() as u16)
}
