//! A player's habits as data, and how they are written.

use std::fmt;

use super::rule_name::{EQUALS_SIGNS, HOW_TO_BRACKET, RuleName};
use crate::variant::suggestion::nearest;

const CARELESS: &str = "careless";
const FORMS: &str = "write +never=RULE, +always=RULE or +careless=N";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stance {
    Never,
    Always,
}

/// A habit about one optional rule.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leaning {
    pub stance: Stance,
    pub rule: RuleName,
}

/// How many moves in a hundred are made at random.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Carelessness(pub usize);

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Habits {
    pub carelessness: Option<Carelessness>,
    /// As they were written. Where two pull different ways, the earlier prevails.
    pub leanings: Vec<Leaning>,
}

impl Stance {
    pub const BOTH: [Self; 2] = [Self::Never, Self::Always];

    fn word(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Always => "always",
        }
    }
}

impl Carelessness {
    pub const OUT_OF: usize = 100;

    fn read(text: &str) -> Result<Self, String> {
        let moves = text.strip_suffix('%').unwrap_or(text).trim().parse().ok();
        moves.filter(|moves| *moves <= Self::OUT_OF).map(Self).ok_or_else(|| {
            "`careless` counts moves in a hundred: write a whole number from 0 to 100, as in +careless=10".into()
        })
    }
}

impl Habits {
    /// `text` is what follows one `+`.
    pub(super) fn add(&mut self, text: &str) -> Result<(), String> {
        let (word, value) = text.split_once(EQUALS_SIGNS).unwrap_or((text, ""));
        let (word, value) = (word.trim().to_lowercase(), value.trim());
        match Stance::BOTH.into_iter().find(|stance| stance.word() == word) {
            Some(_) if value.is_empty() => Err(format!("`{word}` needs a rule's name, as in +{word}=promotion")),
            Some(stance) => self.add_leaning(Leaning { stance, rule: value.parse()? }),
            None if word == CARELESS => self.add_carelessness(Carelessness::read(value)?),
            None => Err(self.refusal_of(&word)),
        }
    }

    fn add_leaning(&mut self, leaning: Leaning) -> Result<(), String> {
        if let Some(earlier) = self.leanings.iter().find(|earlier| earlier.rule == leaning.rule) {
            return Err(format!("`{earlier}` and `{leaning}` are about the same rule: keep one of them"));
        }
        self.leanings.push(leaning);
        Ok(())
    }

    fn add_carelessness(&mut self, carelessness: Carelessness) -> Result<(), String> {
        match self.carelessness.replace(carelessness) {
            Some(_) => Err("`careless` is given twice for one player: give it once".into()),
            None => Ok(()),
        }
    }

    fn refusal_of(&self, word: &str) -> String {
        let problem = match word {
            "" => "a `+` has no habit after it".into(),
            _ => format!("there is no habit `{word}`"),
        };
        match nearest(word, Stance::BOTH.map(Stance::word).into_iter().chain([CARELESS])) {
            Some(meant) => format!("{problem}: did you mean `{meant}`?"),
            None if self.leanings.is_empty() => format!("{problem}: {FORMS}"),
            // The `+` may be a part of the last rule's name.
            None => format!("{problem}: {FORMS}. {HOW_TO_BRACKET}"),
        }
    }
}

impl fmt::Display for Leaning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}={}", self.stance.word(), self.rule)
    }
}

/// Each with its `+`, to follow a player's name.
impl fmt::Display for Habits {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.leanings.iter().try_for_each(|leaning| write!(out, "+{leaning}"))?;
        self.carelessness.map_or(Ok(()), |Carelessness(moves)| write!(out, "+{CARELESS}={moves}"))
    }
}
