//! What a player must do with a turn's scores.

use super::Label;

#[derive(Debug, Clone)]
pub struct TurnRules {
    pub label: Label,
    pub may_pass: bool,
    pub must_use: MustUse,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MustUse {
    Any,
    MostScores,
    MostScoresThenHighest,
}
