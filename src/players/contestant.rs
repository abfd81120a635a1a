//! A player together with its habits.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::habit::Habits;
use super::player::Player;
use super::rule_name::{PLUS_SIGNS, split_around_names};

/// One side of a pairing, such as `greedy+never=promotion`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contestant {
    pub player: Player,
    pub habits: Habits,
}

impl Contestant {
    /// With its player's version, as `run.toml` records it.
    pub fn versioned(&self) -> String {
        format!("{}{}", self.player.versioned(), self.habits)
    }

    /// Whether it likes some moves better than others.
    pub fn thinks(&self) -> bool {
        self.player != Player::RANDOM || !self.habits.leanings.is_empty()
    }

    /// From the weakest to the strongest. A habit is taken for a handicap.
    pub fn by_strength(&self, other: &Self) -> Ordering {
        self.player.cmp(&other.player).then_with(|| other.habits.cmp(&self.habits))
    }
}

impl From<Player> for Contestant {
    fn from(player: Player) -> Self {
        Self { player, habits: Habits::default() }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.player, self.habits)
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut pieces = split_around_names(text, PLUS_SIGNS).into_iter();
        let player: Player = pieces.next().unwrap_or(text).parse()?;
        let mut habits = Habits::default();
        pieces.try_for_each(|habit| habits.add(habit))?;
        Ok(Self { player, habits })
    }
}
