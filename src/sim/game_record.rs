//! What is kept of one game.

use super::profile::Profile;
use crate::engine::Finish;
use crate::variant::model::Side;

#[derive(Debug, Clone, Copy)]
pub struct GameRecord {
    pub turns: u32,
    pub moves: u32,
    /// The legal moves that were on offer, over all its moves.
    pub choices: u64,
    /// Moves that were picked from two or more.
    pub real_choices: u32,
    pub turns_with_no_move: u32,
    pub captures: u32,
    pub rounds: u32,
    pub points_used: u8,
    pub points_in_all: u8,
    pub first_mover: Side,
    pub seat_of_a: Side,
    pub finish: Option<Finish>,
    pub profile: Option<Profile>,
}

impl GameRecord {
    pub fn is_finished(&self) -> bool {
        self.finish.is_some()
    }

    pub fn has_a_winner(&self) -> bool {
        self.finish.is_some_and(|finish| finish.winner.is_some())
    }

    pub fn is_drawn(&self) -> bool {
        self.finish.is_some_and(|finish| finish.winner.is_none())
    }

    pub fn is_won_by(&self, side: Side) -> bool {
        self.finish.is_some_and(|finish| finish.winner == Some(side))
    }
}
