//! What a command asks for, and the players that follow from it.

use super::cases::Kind;
use super::values::Variation;
use crate::players::{Contestant, Effort, Family, Pairing, Player};
use crate::variant::Choices;
use crate::variant::diagnostic::Faults;

#[derive(Debug, Clone)]
pub struct Request {
    pub kind: Kind,
    /// Names or paths. Only `compare` and `fit` have more than one.
    pub variants: Vec<String>,
    pub choices: Choices,
    pub variations: Vec<Variation>,
    /// Of an audit's trainings.
    pub effort: Option<Effort>,
    /// Empty for the default.
    pub pairings: Vec<Pairing>,
    /// A name or a path, for a `fit`.
    pub claims: Option<String>,
    pub is_profiled: bool,
    pub counts_traffic: bool,
    pub seconds_a_turn: Option<f64>,
}

impl Request {
    pub fn new(kind: Kind, variants: Vec<String>, choices: Choices, pairings: Vec<Pairing>) -> Self {
        Self {
            kind,
            variants,
            choices,
            variations: Vec::new(),
            effort: None,
            pairings,
            claims: None,
            is_profiled: false,
            counts_traffic: false,
            seconds_a_turn: None,
        }
    }

    /// The best judge that is at hand without more solving or training, and otherwise `learned`.
    pub(super) fn judge_of(&self, pairing: &Pairing) -> Player {
        if self.kind == Kind::Solve || pairing.has(Player::PERFECT) {
            return Player::PERFECT;
        }
        let learned = [pairing.b.player, pairing.a.player].into_iter().filter(|it| it.family == Family::Learned);
        learned.max_by_key(|player| player.effort).unwrap_or(Player::LEARNED)
    }

    pub(super) fn pairings(&self) -> Result<Vec<Pairing>, Faults> {
        if let Some(twice) =
            self.pairings.iter().enumerate().find(|(place, pairing)| self.pairings[..*place].contains(pairing))
        {
            return Err(Faults::one(None, format!("--players {} is given twice", twice.1.as_option()), "give it once"));
        }
        if self.kind == Kind::Solve {
            return self.pairings_to_solve();
        }
        if self.kind != Kind::Skill {
            return Ok(if self.pairings.is_empty() {
                vec![Pairing::both(Player::GREEDY)]
            } else {
                self.pairings.clone()
            });
        }
        let (mut pairs, singles): (Vec<Pairing>, Vec<Pairing>) =
            self.pairings.iter().cloned().partition(Pairing::differ);
        let mut rungs: Vec<Contestant> = singles.into_iter().map(|single| single.a).collect();
        if self.pairings.is_empty() {
            rungs = [Player::RANDOM, Player::GREEDY, Player::SEARCH].map(Contestant::from).into();
        } else if rungs.len() == 1 {
            return Err(Faults::one(
                None,
                format!("`{}` has nobody to play against", rungs[0]),
                "give --players once for each rung of the ladder, or name a pair, as in --players greedy,random",
            ));
        }
        rungs.sort_by(Contestant::by_strength);
        for (high, stronger) in rungs.iter().enumerate() {
            for weaker in &rungs[..high] {
                let pair = Pairing { a: stronger.clone(), b: weaker.clone() };
                if !pairs.contains(&pair) {
                    pairs.push(pair);
                }
            }
        }
        Ok(pairs)
    }

    fn pairings_to_solve(&self) -> Result<Vec<Pairing>, Faults> {
        let solvable = [Player::PERFECT, Player::RANDOM].map(Pairing::both);
        if let Some(other) = self.pairings.iter().find(|pairing| !solvable.contains(pairing)) {
            return Err(Faults::one(
                None,
                format!("there are exact figures for `perfect` and for `random`, and none for `{other}`"),
                "leave out --players. To play `perfect` against another, use `liubo run`",
            ));
        }
        Ok(if self.pairings.is_empty() { solvable.into() } else { self.pairings.clone() })
    }
}
