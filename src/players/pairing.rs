//! The two players of a case.

use std::fmt;
use std::str::FromStr;

use super::player::Player;
use crate::variant::model::Side;

/// Who plays a case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pairing {
    pub a: Player,
    pub b: Player,
}

impl Pairing {
    pub const fn both(player: Player) -> Self {
        Self { a: player, b: player }
    }

    pub fn differ(self) -> bool {
        self.a != self.b
    }

    pub fn anyone_thinks(self) -> bool {
        self != Self::both(Player::RANDOM)
    }

    /// Different players swap seats each game, with A as White in the odd ones.
    pub fn seat_of_a(self, game: u64) -> Side {
        if self.differ() && game.is_multiple_of(2) { Side::Black } else { Side::White }
    }

    /// As `--players` takes it.
    pub fn as_option(self) -> String {
        if self.differ() { format!("{},{}", self.a, self.b) } else { self.a.to_string() }
    }
}

impl fmt::Display for Pairing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.differ() { write!(out, "{} vs {}", self.a, self.b) } else { self.a.fmt(out) }
    }
}

impl FromStr for Pairing {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split([',', '，']).collect::<Vec<_>>()[..] {
            [both] => Ok(Self::both(both.parse()?)),
            [a, b] => Ok(Self { a: a.parse()?, b: b.parse()? }),
            _ => Err("a game has two players: name one for both seats, or two with a comma between".into()),
        }
    }
}
