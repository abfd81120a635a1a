//! A variant made ready for its players.

use std::sync::atomic::AtomicBool;

use super::refusals;
use crate::chance::{Dice, Stream};
use crate::engine::Rulebook;
use crate::players::{Knowledge, Means};
use crate::variant::diagnostic::Faults;
use crate::variant::model::{Side, Variant};

/// Everything that is worked out once for a variant, whoever plays it.
#[derive(Debug)]
pub struct Setup {
    pub rules: Rulebook,
    pub dice: Dice,
    pub knowledge: Knowledge,
}

impl Setup {
    pub fn new(variant: Variant) -> Result<Self, Faults> {
        let setup = Self::as_stored(variant)?;
        setup.rules.endless_loop().map_or(Ok(()), |rules| Err(refusals::endless_loop(setup.variant(), rules)))?;
        Ok(setup)
    }

    /// An earlier release may have run a variant whose loop it did not see. Its folder must still open.
    pub fn as_stored(variant: Variant) -> Result<Self, Faults> {
        let rules = Rulebook::new(&variant).map_err(|limit| refusals::too_large(&variant, limit))?;
        let start = rules.start(Side::White);
        let won_already = rules.standing_wins_for(Side::White, &start) | rules.standing_wins_for(Side::Black, &start);
        match won_already.first() {
            Some(win) => Err(refusals::won_at_the_start(&variant, win)),
            None => Ok(Self { dice: Dice::new(&variant.throw), rules, knowledge: Knowledge::default() }),
        }
    }

    pub fn means<'a>(&'a self, stop: &'a AtomicBool) -> Means<'a> {
        Means { rules: self.rules.view(), dice: &self.dice, knowledge: &self.knowledge, stop }
    }

    /// The toss is drawn in every variant, so that adding an opening throw moves no other throw.
    #[inline]
    pub fn first_mover(&self, throws: &mut Stream) -> Side {
        let toss = Side::BOTH[throws.below(2)];
        self.variant().opening.first_mover.unwrap_or(toss)
    }

    pub fn variant(&self) -> &Variant {
        &self.rules.variant
    }
}
