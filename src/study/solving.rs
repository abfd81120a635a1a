//! Solves the variants that a study needs solved, and gives their exact figures.

use super::cases::{Kind, Study};
use super::results::CaseResult;
use crate::players::{Pairing, Player};
use crate::sim::Case;
use crate::solve::{Allowance, Bytes, Exact, Halt, Wanted};

impl Study {
    /// It must come before any game. The solutions are all kept, so they share the memory.
    pub fn solve(&self, mut allowance: Allowance<'_>) -> Result<(), Halt> {
        let wanted = if self.kind == Kind::Solve { Wanted::Figures } else { Wanted::Play };
        let needs_it = |case: &&Case| wanted == Wanted::Figures || case.pairing.has(Player::PERFECT);
        for case in self.cases.iter().filter(needs_it).filter(|case| case.setup.solution().is_none()) {
            let kept = case.setup.solve(wanted, allowance)?.bytes();
            allowance.memory = Bytes(allowance.memory.0.saturating_sub(kept.0));
        }
        Ok(())
    }
}

impl<'a> CaseResult<'a> {
    /// The number of positions and the figures of these players, in the results of `solve`.
    pub fn exact(&self) -> Option<(u64, &'a Exact)> {
        let figures = self.setup.solution()?.figures.as_ref()?;
        let is_perfect = *self.pairing == Pairing::both(Player::PERFECT);
        Some((figures.positions, if is_perfect { &figures.perfect } else { &figures.random }))
    }
}
