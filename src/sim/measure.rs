//! What is kept of one game, and the means and shares that are made from it.

use crate::engine::Victory;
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
    pub points_used: u8,
    pub points_in_all: u8,
    pub first_mover: Side,
    pub seat_of_a: Side,
    pub victory: Option<Victory>,
}

/// A figure that is one sum over games divided by another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Turns,
    Moves,
    Choices,
    FirstMoverWins,
    Unfinished,
    FinishedTurns,
    FinishedFirstMoverWins,
    PlayerAWins,
    FinishedPlayerAWins,
    NoMoveTurns,
    RealChoices,
    Captures,
    Coverage,
}

impl Measure {
    /// Stored tallies are in this order, so a new measure goes at the end.
    pub const ALL: [Self; 13] = [
        Self::Turns,
        Self::Moves,
        Self::Choices,
        Self::FirstMoverWins,
        Self::Unfinished,
        Self::FinishedTurns,
        Self::FinishedFirstMoverWins,
        Self::PlayerAWins,
        Self::FinishedPlayerAWins,
        Self::NoMoveTurns,
        Self::RealChoices,
        Self::Captures,
        Self::Coverage,
    ];

    /// What one game adds above the line, and below it.
    #[inline(always)]
    pub fn parts(self, game: &GameRecord) -> (u64, u64) {
        let finished = u64::from(game.victory.is_some());
        let won_by = |side: Side| u64::from(game.victory.map(|victory| victory.side) == Some(side));
        match self {
            Self::Turns => (game.turns.into(), 1),
            Self::Moves => (game.moves.into(), 1),
            Self::Choices => (game.choices, game.moves.into()),
            Self::FirstMoverWins => (won_by(game.first_mover), 1),
            Self::Unfinished => (1 - finished, 1),
            Self::FinishedTurns => (u64::from(game.turns) * finished, finished),
            Self::FinishedFirstMoverWins => (won_by(game.first_mover), finished),
            Self::PlayerAWins => (won_by(game.seat_of_a), 1),
            Self::FinishedPlayerAWins => (won_by(game.seat_of_a), finished),
            Self::NoMoveTurns => (game.turns_with_no_move.into(), game.turns.into()),
            Self::RealChoices => (game.real_choices.into(), game.moves.into()),
            Self::Captures => (game.captures.into(), 1),
            Self::Coverage => (game.points_used.into(), game.points_in_all.into()),
        }
    }
}
