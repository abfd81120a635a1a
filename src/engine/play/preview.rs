//! What a quiet move would do, told without making it.
//!
//! A quiet move takes one piece to a point, and may earn an extra turn. It sets off no other rule and no win, even if it
//! ends the turn. Most moves are quiet.

use super::conditions::Context;
use super::list::Move;
use crate::engine::compile::{CrowdBanSet, Rulebook};
use crate::engine::position::{Arrival, Piece, Position, ScoreSet, Slot, Spot};

/// The moves of one position.
#[derive(Clone, Copy)]
pub struct Preview<'a> {
    rules: &'a Rulebook,
    position: &'a Position,
    /// Whether nothing would come of ending the turn after a quiet move.
    turn_ends_quietly: bool,
}

/// A quiet move.
#[derive(Clone, Copy)]
pub struct Shift<'a> {
    pub piece: Piece,
    arrival: &'a Arrival,
    pub scores_left: ScoreSet,
    /// By this move or an earlier one of the turn.
    pub has_earned_extra_turn: bool,
}

impl<'a> Preview<'a> {
    #[inline(always)]
    pub(in crate::engine) fn new(rules: &'a Rulebook, position: &'a Position) -> Self {
        let mut turn_ends_quietly = !rules.waits_for_turn_ends && rules.at_hand_over.rules.is_empty();
        let handed_over =
            Context { me: position.mover.other(), scores_left: ScoreSet::EMPTY, ..Context::of_turn(position) };
        for win in rules.at_hand_over.wins.iter() {
            turn_ends_quietly &= !rules.admits(&rules.guards.wins[win.index()], position, handed_over);
        }
        Self { rules, position, turn_ends_quietly }
    }

    /// `None` unless the move is sure to be quiet.
    #[inline]
    pub fn shift(self, legal: Move) -> Option<Shift<'a>> {
        let (step, turn) = (self.rules.steps.step(legal.step()), &self.position.turn);
        let is_opposed = self.position.crowd_if_on_board(step.end.spot).has_any(step.opponents);
        let scores_left = turn.unspent - legal.spend().scores();
        let is_quiet =
            step.is_quiet & !is_opposed & !legal.takes_an_option() & (!scores_left.is_empty() | self.turn_ends_quietly);
        is_quiet.then(|| Shift {
            piece: legal.piece(),
            arrival: &step.end,
            scores_left,
            has_earned_extra_turn: turn.has_earned_extra_turn | step.gives_turn,
        })
    }

    /// The crowd bans that the opponent would then meet where the piece was, if that is a point, and where it is.
    #[inline]
    pub fn crowd_bans_after(self, shift: Shift<'_>) -> [CrowdBanSet; 2] {
        let Self { rules, position, .. } = self;
        let origin = position.armies[position.mover].spot(shift.piece);
        let (mut left, mut joined) = (position.crowd_if_on_board(origin), position.crowd_if_on_board(shift.spot()));
        if origin != shift.spot() {
            left.remove(shift.arrival.leaving);
            joined.add(shift.arrival.coming);
        }
        let bans = rules.crowd_bans.of_side(position.mover.other());
        [bans.at(left), bans.at(joined)]
    }
}

impl Shift<'_> {
    #[inline]
    pub fn slot(self) -> Slot {
        self.arrival.slot
    }

    #[inline]
    pub fn spot(self) -> Spot {
        self.arrival.spot
    }
}
