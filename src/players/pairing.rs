//! The two players of a case.

use std::fmt;
use std::str::FromStr;

use super::contestant::Contestant;
use super::habit::Leaning;
use super::learner::Learner;
use super::player::{Family, Player};
use super::rule_name::{COMMAS, HOW_TO_BRACKET, split_around_names};
use crate::variant::model::{Side, Variant};

/// Who plays a case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pairing {
    pub a: Contestant,
    pub b: Contestant,
}

impl Pairing {
    pub fn both(contestant: impl Into<Contestant>) -> Self {
        let contestant = contestant.into();
        Self { a: contestant.clone(), b: contestant }
    }

    pub fn differ(&self) -> bool {
        self.a != self.b
    }

    pub fn anyone_thinks(&self) -> bool {
        self.a.thinks() || self.b.thinks()
    }

    pub fn has(&self, player: Player) -> bool {
        self.a.player == player || self.b.player == player
    }

    /// Player A's and player B's.
    pub fn learners(&self) -> [Option<Learner>; 2] {
        [Learner::of(self.a.player, &self.b), Learner::of(self.b.player, &self.a)]
    }

    /// Refuses a challenger that has nobody to train against.
    pub fn checked(self) -> Result<Self, String> {
        if [&self.a, &self.b].iter().all(|seat| seat.player.family == Family::Challenger) {
            return Err(
                "a challenger trains to beat one other player: name that too, as in \"challenger,greedy\"".into()
            );
        }
        Ok(self)
    }

    /// The habits of either player that are about no optional rule of this variant.
    pub fn idle_leanings(&self, variant: &Variant) -> impl Iterator<Item = &Leaning> {
        let leanings = self.a.habits.leanings.iter().chain(&self.b.habits.leanings);
        leanings.filter(|leaning| leaning.rule.option_in(variant).is_none())
    }

    /// Different players swap seats each game, with A as White in the odd ones.
    pub fn seat_of_a(&self, game: u64) -> Side {
        if self.differ() && game.is_multiple_of(2) { Side::Black } else { Side::White }
    }

    /// As `--players` takes it.
    pub fn as_option(&self) -> String {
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
        let pieces = split_around_names(text, COMMAS);
        let a: Contestant = pieces[0].parse()?;
        let b = match pieces[1..] {
            [] => Ok(a.clone()),
            [b] => b.parse(),
            _ => Err("a game has two players: name one for both seats, or two with a comma between".into()),
        };
        match b {
            Ok(b) => Self { a, b }.checked(),
            Err(why) if a.habits.leanings.is_empty() => Err(why),
            // The comma may be a part of a rule's name.
            Err(why) => Err(format!("{why}\n{HOW_TO_BRACKET}")),
        }
    }
}
