//! Whether a position is one that play could leave.

use super::army::Army;
use super::slots::Slots;
use super::state::{Position, Stage, crowds_of};
use crate::variant::model::{Side, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// The side has too few pieces, too many, or one in the other side's slot.
    Pieces(Side),
    /// What is kept beside the side's slots does not follow from them.
    Bookkeeping(Side),
    Crowds,
    CounterOutOfRange,
    /// Between turns, something is left of the last one.
    StaleTurn,
}

impl Position {
    pub fn check(&self, variant: &Variant, slots: &Slots) -> Result<(), Flaw> {
        let require = |holds: bool, flaw: Flaw| if holds { Ok(()) } else { Err(flaw) };
        for side in Side::BOTH {
            let (army, own_slots) = (&self.armies[side], slots.of_side(side));
            let pieces = army.all().iter().map(|piece| army.slot(piece));
            let are_its_own = pieces.clone().all(|slot| own_slots.contains(&slot.index()));
            require(are_its_own && army.all().len() == variant.pieces_a_side(), Flaw::Pieces(side))?;
            require(*army == Army::new(slots, pieces, army.counters), Flaw::Bookkeeping(side))?;
        }
        require(self.crowds == crowds_of(&self.armies), Flaw::Crowds)?;
        for (owner, counter) in variant.each_stock() {
            let range = 0..=variant.counters[counter.index()].most;
            require(range.contains(&self.counter(owner, counter)), Flaw::CounterOutOfRange)?;
        }
        let turn = &self.turn;
        let is_blank =
            turn.unspent.is_empty() && turn.moved.is_empty() && !turn.has_earned_extra_turn && turn.new_round.is_none();
        require(self.stage != Stage::Throwing || is_blank, Flaw::StaleTurn)
    }
}
