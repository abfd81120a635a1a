//! A variant made ready for its players.

use super::refusals;
use crate::chance::Dice;
use crate::engine::Rulebook;
use crate::players::Knowledge;
use crate::solve::{Allowance, Halt, Solution, Wanted};
use crate::variant::diagnostic::Faults;
use crate::variant::model::{Side, Variant};

/// Everything that is worked out once for a variant, whoever plays it.
#[derive(Debug)]
pub struct Setup {
    pub rules: Rulebook,
    pub(super) dice: Dice,
    pub(super) knowledge: Knowledge,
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

    pub fn solution(&self) -> Option<&Solution> {
        self.knowledge.solution.get()
    }

    pub fn solve(&self, wanted: Wanted, allowance: Allowance<'_>) -> Result<&Solution, Halt> {
        let solution = Solution::new(&self.rules, wanted, allowance)?;
        Ok(self.knowledge.solution.get_or_init(|| solution))
    }

    pub fn variant(&self) -> &Variant {
        &self.rules.variant
    }
}
