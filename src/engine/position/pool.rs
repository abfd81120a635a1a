//! The scores of a turn that can have several throws.

use crate::variant::limits::SCORES_IN_A_TURN;
use crate::variant::model::Score;

/// Spent or not, and each 0 too.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pool {
    scores: [Score; SCORES_IN_A_TURN],
    held: u8,
}

impl Pool {
    /// Ascending.
    pub fn scores(&self) -> &[Score] {
        &self.scores[..self.held.into()]
    }

    pub fn has_room_for(&self, scores: usize) -> bool {
        usize::from(self.held) + scores <= SCORES_IN_A_TURN
    }

    /// Adds all of them, or none if they do not fit.
    pub fn add(&mut self, scores: &[i16]) {
        if !self.has_room_for(scores.len()) {
            return;
        }
        for &score in scores {
            self.scores[usize::from(self.held)] = score as Score;
            self.held += 1;
        }
        self.scores[..self.held.into()].sort_unstable();
    }
}
