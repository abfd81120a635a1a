//! A player as data, and its name.

use std::fmt;
use std::str::FromStr;

use crate::variant::diagnostic::suggest;

/// From the weakest to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Random,
    Greedy,
    Search,
    Perfect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    /// What a name with no version means, for good.
    One = 1,
}

/// How much work a player does. It is never a time, so that games reproduce.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player {
    pub family: Family,
    pub version: Version,
    /// The usual one, for a family that takes none.
    pub effort: Effort,
}

impl Family {
    const ALL: [Self; 4] = [Self::Random, Self::Greedy, Self::Search, Self::Perfect];

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
            Self::Perfect => "perfect",
        }
    }

    fn takes_effort(self) -> bool {
        match self {
            Self::Random | Self::Greedy | Self::Perfect => false,
            Self::Search => true,
        }
    }
}

impl Effort {
    const USUAL: Self = Self(100);
    const MOST: u32 = 1_000_000;
}

impl Player {
    pub const RANDOM: Self = Self::usual(Family::Random);
    pub const GREEDY: Self = Self::usual(Family::Greedy);
    pub const SEARCH: Self = Self::usual(Family::Search);
    pub const PERFECT: Self = Self::usual(Family::Perfect);

    const fn usual(family: Family) -> Self {
        Self { family, version: Version::One, effort: Effort::USUAL }
    }

    /// With its version, as `run.toml` records it.
    pub fn versioned(self) -> String {
        self.named(&format!("-{}", self.version as u8))
    }

    fn named(self, version: &str) -> String {
        let effort = if self.family.takes_effort() { format!(":{}", self.effort.0) } else { String::new() };
        format!("{}{version}{effort}", self.family.name())
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.version {
            Version::One => out.write_str(&self.named("")),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let (name, effort) =
            text.split_once(':').map_or((text.as_str(), None), |(name, effort)| (name.trim(), Some(effort)));
        let family = Family::ALL.into_iter().find(|family| family.name() == name.strip_suffix("-1").unwrap_or(name));
        let family = family.ok_or_else(|| {
            format!("there is no player `{name}` in this release: {}", suggest(name, Family::ALL.map(Family::name)))
        })?;
        match effort {
            None => Ok(Self::usual(family)),
            Some(effort) if family.takes_effort() => Ok(Self { effort: effort.parse()?, ..Self::usual(family) }),
            Some(_) => Err(format!("only `search` takes an effort: write `{name}` alone")),
        }
    }
}

impl FromStr for Effort {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let effort = text.trim().parse().ok().filter(|effort| (1..=Self::MOST).contains(effort));
        effort
            .map(Self)
            .ok_or_else(|| format!("the effort must be a whole number from 1 to {}, as in search:50", Self::MOST))
    }
}
