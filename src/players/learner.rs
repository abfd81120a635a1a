//! What a set of weights is for.

use super::contestant::Contestant;
use super::player::{Family, Player};

/// With the rules, it decides the weights. Those that others start from or play against come first in order.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Learner {
    pub player: Player,
    /// Whom a challenger is trained to beat.
    pub rival: Option<Contestant>,
}

impl Learner {
    /// `None` for a player that does not learn.
    pub fn of(player: Player, opponent: &Contestant) -> Option<Self> {
        match player.family {
            Family::Random | Family::Greedy | Family::Search | Family::Perfect => None,
            Family::Learned => Some(Self { player, rival: None }),
            Family::Challenger => Some(Self { player, rival: Some(opponent.clone()) }),
        }
    }

    /// A challenger begins as its rival, if that has learned, and otherwise as the `learned` of its own effort.
    pub fn forerunner(&self) -> Option<Self> {
        let rival = self.rival.as_ref()?.player;
        let player =
            if rival.family == Family::Learned { rival } else { Player { family: Family::Learned, ..self.player } };
        Some(Self { player, rival: None })
    }
}
