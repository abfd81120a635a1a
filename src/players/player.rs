//! A player as data, and its name.

use std::fmt;
use std::str::FromStr;

use crate::variant::suggestion::suggest;

/// From the weakest to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Random,
    Greedy,
    Search,
    Learned,
    Challenger,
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

/// Trainings with different numbers are independent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TrainingNumber(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player {
    pub family: Family,
    pub version: Version,
    /// The usual one, for a family that takes none, as is the next.
    pub effort: Effort,
    pub training: TrainingNumber,
}

impl Family {
    const ALL: [Self; 6] = [Self::Random, Self::Greedy, Self::Search, Self::Learned, Self::Challenger, Self::Perfect];

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
            Self::Learned => "learned",
            Self::Challenger => "challenger",
            Self::Perfect => "perfect",
        }
    }

    fn takes_effort(self) -> bool {
        match self {
            Self::Random | Self::Greedy | Self::Perfect => false,
            Self::Search | Self::Learned | Self::Challenger => true,
        }
    }

    fn learns(self) -> bool {
        matches!(self, Self::Learned | Self::Challenger)
    }
}

impl Effort {
    pub const USUAL: Self = Self(100);
    pub const MOST: u32 = 1_000_000;
}

impl TrainingNumber {
    const FIRST: Self = Self(1);
    pub const MOST: u32 = 1_000_000;
}

impl Player {
    pub const RANDOM: Self = Self::usual(Family::Random);
    pub const GREEDY: Self = Self::usual(Family::Greedy);
    pub const SEARCH: Self = Self::usual(Family::Search);
    pub const LEARNED: Self = Self::usual(Family::Learned);
    pub const CHALLENGER: Self = Self::usual(Family::Challenger);
    pub const PERFECT: Self = Self::usual(Family::Perfect);

    const fn usual(family: Family) -> Self {
        Self { family, version: Version::One, effort: Effort::USUAL, training: TrainingNumber::FIRST }
    }

    /// With its version, as `run.toml` records it.
    pub fn versioned(self) -> String {
        self.named(&format!("-{}", self.version as u8))
    }

    fn named(self, version: &str) -> String {
        let effort = if self.family.takes_effort() { format!(":{}", self.effort.0) } else { String::new() };
        let training =
            if self.training == TrainingNumber::FIRST { String::new() } else { format!("#{}", self.training.0) };
        format!("{}{version}{effort}{training}", self.family.name())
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
        let (rest, training) = split_at(&text, '#');
        let (name, effort) = split_at(rest, ':');
        let family = Family::ALL.into_iter().find(|family| family.name() == name.strip_suffix("-1").unwrap_or(name));
        let family = family.ok_or_else(|| {
            format!("there is no player `{name}` in this release: {}", suggest(name, Family::ALL.map(Family::name)))
        })?;
        if effort.is_some() && !family.takes_effort() {
            return Err(format!("only `search`, `learned` and `challenger` take an effort: write `{name}` alone"));
        }
        if training.is_some() && !family.learns() {
            return Err(format!("`{name}` is not trained, so it takes no `#`: write `{rest}` alone"));
        }
        Ok(Self {
            effort: effort.map_or(Ok(Effort::USUAL), str::parse)?,
            training: training.map_or(Ok(TrainingNumber::FIRST), str::parse)?,
            ..Self::usual(family)
        })
    }
}

/// What comes before the sign, and what comes after it if it is there.
fn split_at(text: &str, sign: char) -> (&str, Option<&str>) {
    text.split_once(sign).map_or((text, None), |(before, after)| (before.trim(), Some(after)))
}

impl FromStr for TrainingNumber {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().parse().ok().filter(|number| (1..=Self::MOST).contains(number));
        number.map(Self).ok_or_else(|| {
            format!("after `#` comes the training's number, from 1 to {}, as in learned#2 or learned:25#2", Self::MOST)
        })
    }
}

impl FromStr for Effort {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let effort = text.trim().parse().ok().filter(|effort| (1..=Self::MOST).contains(effort));
        effort.map(Self).ok_or_else(|| {
            format!("the effort must be a whole number from 1 to {}, as in search:50 or learned:25", Self::MOST)
        })
    }
}
