//! Which moves leave the player able to spend most of the throw.

use super::choices::Choices;
use super::list::{Move, MoveList};
use super::observer::Unobserved;
use crate::engine::compile::Rulebook;
use crate::engine::position::{Position, ScoreSet, Stage};
use crate::variant::model::MustUse;

/// More is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outlay {
    scores: usize,
    /// 0 unless the highest must be used.
    total: u32,
}

impl Outlay {
    fn plus(self, other: Self) -> Self {
        Self { scores: self.scores + other.scores, total: self.total + other.total }
    }
}

impl Rulebook {
    /// It leaves `list` with nothing of use.
    pub(super) fn keep_those_that_use_most(&self, position: &Position, choices: &mut Choices, list: &mut MoveList) {
        if choices.moves.len() < 2 || !position.turn.unspent.has_several() {
            return;
        }
        let Choices { moves, scrutinised, .. } = choices;
        let outlays: Vec<Outlay> =
            moves.iter().map(|&first| self.most_with(first, position, list, scrutinised)).collect();
        let most = outlays.iter().max();
        let mut outlays = outlays.iter();
        moves.retain(|_| outlays.next() == most);
    }

    fn outlay(&self, position: &Position, spent: ScoreSet) -> Outlay {
        let counts_total = self.variant.turn.must_use == MustUse::MostScoresThenHighest;
        let sizes = spent.iter().map(|spend| u32::from(position.turn.pool.scores()[spend.index()].unsigned_abs()));
        Outlay { scores: spent.len(), total: if counts_total { sizes.sum() } else { 0 } }
    }

    /// The most that can be spent by a run of moves that begins with `first`.
    fn most_with(&self, first: Move, position: &Position, list: &mut MoveList, work: &mut u32) -> Outlay {
        let unspent = position.turn.unspent;
        let (all, own) = (self.outlay(position, unspent), self.outlay(position, unspent & first.spend().scores()));
        if own == all {
            return all;
        }
        let mut after = *position;
        self.make_move(&mut after, first, &mut Unobserved);
        if after.stage != Stage::Moving || after.turn.new_round.is_some() {
            return all;
        }
        let next = self.choices_before_must_use(&after, list);
        *work = work.saturating_add(1).saturating_add(next.scrutinised);
        let mut most = own;
        for second in next.moves {
            most = most.max(own.plus(self.most_with(second, &after, list, work)));
            if most == all {
                break;
            }
        }
        most
    }
}
