//! Choosing a move, in any variant, from its rules alone.
//!
//! A released version of a player never changes its play. A better one gets the next version number.

mod goals;
mod greedy;
mod judge;
mod outlook;
mod reach;
mod search;
mod standpoint;
mod threats;
mod worth;

use std::fmt;
use std::str::FromStr;

pub use judge::{Judge, Temper};
pub use search::Searcher;

use crate::variant::diagnostic::suggest;
use crate::variant::model::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Player {
    Random,
    Greedy,
    /// With its effort: hundreds of positions judged for each choice.
    Search(u32),
}

impl Player {
    pub const USUAL_EFFORT: u32 = 100;
    const MOST_EFFORT: u32 = 1_000_000;

    /// With its version, as `run.toml` records it.
    pub fn versioned(self) -> String {
        match self {
            Self::Search(effort) => format!("search-1:{effort}"),
            _ => format!("{self}-1"),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => out.write_str("random"),
            Self::Greedy => out.write_str("greedy"),
            Self::Search(effort) => write!(out, "search:{effort}"),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let (name, effort) =
            text.split_once(':').map_or((text.as_str(), None), |(name, effort)| (name.trim(), Some(effort.trim())));
        match (name.strip_suffix("-1").unwrap_or(name), effort) {
            ("random", None) => Ok(Self::Random),
            ("greedy", None) => Ok(Self::Greedy),
            ("search", None) => Ok(Self::Search(Self::USUAL_EFFORT)),
            ("search", Some(effort)) => {
                let effort = effort.parse().ok().filter(|effort| (1..=Self::MOST_EFFORT).contains(effort));
                effort.map(Self::Search).ok_or_else(|| {
                    format!("the effort must be a whole number from 1 to {}, as in search:50", Self::MOST_EFFORT)
                })
            }
            ("random" | "greedy", Some(_)) => Err(format!("only `search` takes an effort: write `{name}` alone")),
            _ => Err(format!(
                "there is no player `{name}` in this release: {}",
                suggest(name, ["random", "greedy", "search"])
            )),
        }
    }
}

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
        self != Self::both(Player::Random)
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
