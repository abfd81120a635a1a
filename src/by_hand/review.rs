//! Goes through a game with a judge, and parts each change in White's chance into the throws' and the moves'.

use std::sync::atomic::AtomicBool;

use super::game::{Match, Record};
use crate::error::Error;
use crate::players::{Assessor, Player};
use crate::report::transcript::{Snapshot, Told};
use crate::sim::for_side;
use crate::variant::model::Side;

/// A move that gives up less of the chance than this is as good as the best.
const NOTICEABLE: f64 = 0.005;

pub struct Verdict {
    pub turn: u32,
    pub side: Side,
    pub before: Snapshot,
    pub played: Told,
    /// `None` if the move was as good as any.
    pub better: Option<Told>,
    /// What the throws since the last move did to White's chance, if played at their best.
    pub luck: f64,
    /// Of the mover's chance.
    pub cost: f64,
    /// White's, after the move.
    pub chance: f64,
}

pub struct Review {
    pub judge: Player,
    /// White's, before the first throw, as is the next at the end.
    pub first_chance: f64,
    pub last_chance: f64,
    pub verdicts: Vec<Verdict>,
}

impl Review {
    /// `judge` must be ready for the game's rules.
    pub fn of(game: &Match<'_>, judge: Player) -> Result<Self, Error> {
        let (never, setup) = (AtomicBool::new(false), game.setup);
        let mut assessor = Assessor::new(judge, setup.means(&never));
        let mut again = Match::new(setup, Record { choices: Vec::new(), ..game.record.clone() })?;
        let first_chance = assessor.chance(Side::White, &setup.rules.start(game.first_mover));
        let (mut so_far, mut verdicts) = (first_chance, Vec::new());
        for &index in &game.record.choices {
            let (side, offers) = (again.position().mover, again.offers());
            let chances = chances_of_moves(&again, &mut assessor);
            let best =
                (0..chances.len()).fold(index, |best, next| if chances[next] > chances[best] { next } else { best });
            let cost = chances[best] - chances[index];
            let (luck, chance) = (for_side(side, chances[best]) - so_far, for_side(side, chances[index]));
            let (played, better) = (offers[index].clone(), (cost >= NOTICEABLE).then(|| offers[best].clone()));
            verdicts.push(Verdict {
                turn: again.turns,
                side,
                before: again.snapshot(),
                played,
                better,
                luck,
                cost,
                chance,
            });
            so_far = chance;
            again.choose(index)?;
        }
        let last_chance = match chances_of_moves(game, &mut assessor).into_iter().reduce(f64::max) {
            Some(best) => for_side(game.position().mover, best),
            None => assessor.chance(Side::White, game.position()),
        };
        Ok(Self { judge, first_chance, last_chance, verdicts })
    }

    pub fn cost_to(&self, side: Side) -> f64 {
        self.verdicts.iter().filter(|verdict| verdict.side == side).map(|verdict| verdict.cost).sum()
    }

    /// To White, from all the throws.
    pub fn luck(&self) -> f64 {
        let after_the_last_move = self.last_chance - self.verdicts.last().map_or(self.first_chance, |it| it.chance);
        self.verdicts.iter().map(|verdict| verdict.luck).sum::<f64>() + after_the_last_move
    }

    /// The costliest first.
    pub fn mistakes(&self) -> Vec<&Verdict> {
        let mut mistakes: Vec<&Verdict> = self.verdicts.iter().filter(|verdict| verdict.better.is_some()).collect();
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes
    }

    /// White's, at the start and after each turn.
    pub fn chances(&self, turns: u32) -> Vec<f64> {
        let after =
            |turn: u32| self.verdicts.iter().rfind(|it| it.turn <= turn).map_or(self.first_chance, |it| it.chance);
        (0..turns).map(after).chain([self.last_chance]).collect()
    }
}

fn chances_of_moves(game: &Match<'_>, assessor: &mut Assessor<'_>) -> Vec<f64> {
    game.moves().iter().map(|&legal| assessor.chance_after(game.position(), legal)).collect()
}
