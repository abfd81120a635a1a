//! How habits steer a player's choices. Published runs depend on the words that are drawn here.

use super::chooser::{Chooser, Means};
use super::contestant::Contestant;
use super::habit::{Carelessness, Leaning, Stance};
use super::learner::Learner;
use crate::chance::Stream;
use crate::engine::{Move, Position, View};
use crate::variant::model::RuleId;

/// A contestant, made ready for one variant.
pub struct Seat<'a> {
    rules: View<'a>,
    chooser: Chooser<'a>,
    /// Those of its leanings whose rules are optional in this variant.
    leanings: Vec<(Stance, RuleId)>,
    /// `None` for a player that is never careless, which spends no word on it.
    carelessness: Option<Carelessness>,
}

impl<'a> Seat<'a> {
    pub fn new(contestant: &Contestant, opponent: &Contestant, means: Means<'a>) -> Self {
        let (Contestant { player, habits }, rules) = (contestant, means.rules);
        let in_force = |leaning: &Leaning| Some((leaning.stance, leaning.rule.option_in(rules.variant())?));
        Self {
            rules,
            chooser: Chooser::new(*player, Learner::of(*player, opponent).as_ref(), means),
            leanings: habits.leanings.iter().filter_map(in_force).collect(),
            carelessness: habits.carelessness.filter(|carelessness| carelessness.0 > 0),
        }
    }

    /// Whether each of its choices is one even draw among all the moves.
    pub fn only_draws(&self) -> bool {
        matches!(self.chooser, Chooser::Random) && !self.has_habits()
    }

    /// Returns an index into `moves`.
    #[inline(never)]
    pub fn choose(&mut self, position: &Position, moves: &[Move], stream: &mut Stream) -> usize {
        if self.has_habits() {
            return self.choose_by_habit(position, moves, stream);
        }
        self.chooser.choose(position, moves, stream)
    }

    #[inline]
    fn has_habits(&self) -> bool {
        !self.leanings.is_empty() || self.carelessness.is_some()
    }

    #[inline(never)]
    fn choose_by_habit(&mut self, position: &Position, moves: &[Move], stream: &mut Stream) -> usize {
        let is_on_offer = |&(_, rule): &(Stance, RuleId)| moves.iter().any(|&legal| self.rules.takes(legal, rule));
        if !self.leanings.iter().any(is_on_offer) {
            return self.choose_among(position, moves, stream);
        }
        let places = self.places_left(moves);
        let left: Vec<Move> = places.iter().map(|&place| moves[place]).collect();
        places[self.choose_among(position, &left, stream)]
    }

    pub(super) fn work_of_choosing(&self, moves: usize) -> u64 {
        self.chooser.work_of_choosing(moves)
    }

    /// Each leaning narrows the moves in turn, unless it would leave none.
    fn places_left(&self, moves: &[Move]) -> Vec<usize> {
        let mut places: Vec<usize> = (0..moves.len()).collect();
        for &(stance, rule) in &self.leanings {
            let suits = |&place: &usize| self.rules.takes(moves[place], rule) == (stance == Stance::Always);
            if places.iter().any(suits) {
                places.retain(suits);
            }
        }
        places
    }

    fn choose_among(&mut self, position: &Position, moves: &[Move], stream: &mut Stream) -> usize {
        let slips = self.carelessness.is_some_and(|carelessness| stream.below(Carelessness::OUT_OF) < carelessness.0);
        if slips { stream.below(moves.len()) } else { self.chooser.choose(position, moves, stream) }
    }
}
