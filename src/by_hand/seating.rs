//! Who sits where.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::error::Error;
use crate::players::{Contestant, Family, Pairing, Player};
use crate::sim::{Case, Setup};
use crate::variant::model::{PerSide, Side};
use crate::variant::name::fold;
use crate::variant::suggestion::suggest;

const HUMAN: &str = "human";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Participant {
    Human,
    Program(Contestant),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seating(pub PerSide<Participant>);

impl Participant {
    fn program(&self) -> Option<&Contestant> {
        if let Self::Program(contestant) = self { Some(contestant) } else { None }
    }

    pub fn versioned(&self) -> String {
        self.program().map_or(HUMAN.into(), Contestant::versioned)
    }
}

impl fmt::Display for Participant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => out.write_str("a person"),
            Self::Program(contestant) => contestant.fmt(out),
        }
    }
}

impl Default for Seating {
    fn default() -> Self {
        Self(PerSide([Participant::Human, Participant::Program(Player::LEARNED.into())]))
    }
}

impl Seating {
    pub fn is_human(&self, side: Side) -> bool {
        self.0[side] == Participant::Human
    }

    /// With White's as player A. A lone program has both seats.
    pub(super) fn programs(&self) -> Option<Pairing> {
        let [white, black] = Side::BOTH.map(|side| self.0[side].program());
        Some(Pairing { a: white.or(black)?.clone(), b: black.or(white)?.clone() })
    }

    /// The strongest player here that can tell chances.
    pub fn judge(&self) -> Option<Player> {
        let players = self.0.0.iter().filter_map(Participant::program).map(|contestant| contestant.player);
        players.filter(|player| matches!(player.family, Family::Learned | Family::Perfect)).max()
    }

    /// What must be trained or solved before they can play.
    pub fn needs(&self, setup: &Arc<Setup>) -> Result<Vec<Case>, Error> {
        let Some(pairing) = self.programs() else { return Ok(Vec::new()) };
        if let Some(habit) = pairing.idle_leanings(setup.variant()).next() {
            let options = setup.variant().options().map(|(_, name)| name);
            let problem = format!("the habit {habit} is about no optional rule of this variant");
            return Err(Error::new(problem, suggest(&habit.rule.to_string(), options)));
        }
        Ok(vec![Case::new(Arc::clone(setup), pairing, None)])
    }

    /// As `--players` takes it, with the versions.
    pub fn versioned(&self) -> String {
        Side::BOTH.map(|side| self.0[side].versioned()).join(",")
    }
}

impl fmt::Display for Seating {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "White is {}, and Black is {}.", self.0[Side::White], self.0[Side::Black])
    }
}

impl FromStr for Seating {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_human = |name: &str| fold(name) == HUMAN;
        let one = |name: &str| match name {
            _ if is_human(name) => Ok(Participant::Human),
            _ => Pairing::both(name.parse::<Contestant>()?).checked().map(|pairing| Participant::Program(pairing.a)),
        };
        let with_a_human = text.split_once(',').filter(|(first, _)| is_human(first));
        let with_a_human = with_a_human.or(text.rsplit_once(',').filter(|(_, last)| is_human(last)));
        Ok(Self(PerSide(match with_a_human {
            Some((white, black)) => [one(white)?, one(black)?],
            None if is_human(text) => [Participant::Human, Participant::Human],
            None => {
                let Pairing { a, b } = text.parse().map_err(|why| format!("{why}\nFor a person, write `{HUMAN}`"))?;
                [a, b].map(Participant::Program)
            }
        })))
    }
}
