//! A hint.

use std::sync::atomic::AtomicBool;

use super::game::Match;
use crate::players::{Assessor, Contestant, Player, Seat};
use crate::report::words::numbers::percent;

pub struct Hint {
    /// A place among the legal moves.
    pub index: usize,
    pub words: String,
}

impl Match<'_> {
    /// From the opponent if it can tell chances, and otherwise from `search`, which needs no training. `None` once the game is over.
    pub fn hint(&self) -> Option<Hint> {
        let (never, judge, moves) = (AtomicBool::new(false), self.record.seating.judge(), self.moves());
        moves.first()?;
        let (means, adviser) = (self.setup.means(&never), Contestant::from(judge.unwrap_or(Player::SEARCH)));
        let index =
            Seat::new(&adviser, &adviser, means).choose(self.position(), moves, &mut self.stream_of_this_choice());
        let chance = judge.map(|judge| Assessor::new(judge, means).chance_after(self.position(), moves[index]));
        let outlook = chance.map(|chance| format!(" It puts your chance of winning at {}.", percent(chance)));
        let told = self.offers()[index].in_words();
        Some(Hint {
            index,
            words: format!("{adviser} would play move {}: {told}.{}", index + 1, outlook.unwrap_or_default()),
        })
    }
}
