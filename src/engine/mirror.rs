//! The sides' symmetry: a position, with the sides exchanged, plays as it did.

use super::compile::Rulebook;
use super::position::{Slot, SlotInfo};
use super::twins::twins;
use crate::variant::model::{Side, Zone};

/// For each slot, the other side's that answers to it.
#[derive(Debug, Clone)]
pub struct Mirror(Vec<Slot>);

impl Mirror {
    /// `None` if the rules treat the sides differently. Who begins is no difference.
    pub fn new(rules: &Rulebook) -> Option<Self> {
        let (twins, slots) = (twins(&rules.variant)?, &rules.slots);
        let image = |slot: Slot| {
            let SlotInfo { side, kind, zone, spot } = slots.info(slot);
            let Some(point) = spot.point() else { return slots.off_board(side.other(), kind, zone) };
            let twin = twins[point.index()];
            // The slots of twin routes are laid out alike. Any other slot is the only one on its point.
            let hand = |side: Side| slots.off_board(side, kind, Zone::Hand).index();
            let same_place = Slot::at(hand(side.other()) + slot.index() - hand(side));
            if slots.info(same_place).spot == twin.into() {
                same_place
            } else {
                slots.at_point(side.other(), kind, twin)
            }
        };
        Some(Self(slots.all().map(image).collect()))
    }

    #[inline]
    pub fn of(&self, slot: Slot) -> Slot {
        self.0[slot.index()]
    }
}
