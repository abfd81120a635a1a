//! Whether a step is legal, where its table entry cannot say.

use super::conditions::Moment;
use super::list::{Move, MoveList};
use super::position::Position;
use super::tables::{Clause, Game, Way};
use crate::variant::model::{Point, bits};

impl Game {
    /// For a step that only needs the conditions of one shortcut or exit.
    #[inline(never)]
    pub(super) fn is_gate_open(&self, position: &Position, candidate: Move) -> bool {
        let gate = &self.guards.branches[usize::from(self.steps.detail(candidate.step()).gate)];
        self.admits(gate, position, self.moment(position, candidate))
    }

    /// Tests everything that can make a step illegal, and adds a move for each choice of its optional effects.
    #[inline(never)]
    pub(super) fn add_checked(&self, position: &Position, declined: Move, refusals: u8, list: &mut MoveList) {
        let (detail, moment) = (self.steps.detail(declined.step()), self.moment(position, declined));
        if self.open_way(position, declined, moment, &mut list.rule_refusals).is_none() {
            return;
        }
        for options in 0..1 << detail.options {
            let candidate = declined.taking(options);
            let is_on_offer = options == 0 || self.plan(position, candidate, moment).options == options;
            let is_new = is_on_offer && !(detail.may_repeat && self.repeats_a_move(position, candidate, list.moves()));
            list.offer(candidate, is_new, refusals);
        }
    }

    /// Two moves to one slot are one move if the same rules fire on both.
    fn repeats_a_move(&self, position: &Position, candidate: Move, earlier: &[Move]) -> bool {
        let result = |of: Move| (of.piece(), of.spend(), self.steps.step(of.step()).end);
        let clauses = |of: Move| {
            let mut fired: arrayvec::ArrayVec<Clause, 64> =
                bits(self.plan(position, of, self.moment(position, of)).fired)
                    .map(|trigger| self.steps.detail(of.step()).triggers[trigger].clause)
                    .collect();
            fired.sort_unstable();
            fired
        };
        let wanted = clauses(candidate);
        let same_piece = earlier
            .iter()
            .rev()
            .take_while(|other| (other.piece(), other.spend()) == (candidate.piece(), candidate.spend()));
        same_piece.into_iter().any(|&other| result(other) == result(candidate) && clauses(other) == wanted)
    }

    /// The first way that the move can go. The rules that close other ways are added to `refusals`.
    #[inline(always)]
    pub(super) fn open_way(
        &self,
        position: &Position,
        chosen: Move,
        moment: Moment,
        refusals: &mut u128,
    ) -> Option<&Way> {
        let barred = if position.moved & chosen.piece().bit() == 0 {
            Point::OFF
        } else {
            position.came_from[chosen.piece().index()]
        };
        'ways: for way in &self.steps.detail(chosen.step()).ways {
            let reverses = barred != Point::OFF && way.first_step == barred;
            if reverses {
                continue;
            }
            for branch in bits(way.guarded) {
                if !self.admits(&self.guards.branches[branch], position, moment) {
                    continue 'ways;
                }
            }
            for (ban, bit) in &way.bans {
                let holds = match (bit, moment.at(ban.point).there) {
                    (Some(bit), there) if there != Point::OFF => {
                        self.crowd_bans.of_side(moment.me).at(position.crowd(there)) & bit != 0
                    }
                    _ => self.applies(ban, position, moment),
                };
                if let (true, Clause::Rule(rule)) = (holds, ban.clause) {
                    *refusals |= 1 << rule;
                    continue 'ways;
                }
            }
            return Some(way);
        }
        None
    }
}
