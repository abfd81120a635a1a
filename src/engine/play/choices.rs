//! The legal moves of an elaborate turn: the plain ones, and then each step of "The legal moves" in the reference.

use super::conditions::Context;
use super::list::{Move, MoveList};
use crate::engine::compile::{Clause, CrowdBanSet, Manner, Roll, Rulebook};
use crate::engine::position::{Piece, PieceSet, Position, Spend};
use crate::variant::model::{Backwards, Kind, MustUse, PointSet, RuleId, RuleSet, Stacks};

const USUAL_MOST_MOVES: usize = 64;

/// What a list holds, taken out of it so that the list can be used again.
#[derive(Default)]
pub(super) struct Choices {
    pub moves: Vec<Move>,
    crowd_refusals: CrowdBanSet,
    rule_refusals: RuleSet,
    pub scrutinised: u32,
}

impl Rulebook {
    #[inline(never)]
    pub(super) fn list_elaborately(&self, position: &Position, list: &mut MoveList) {
        let mut choices = self.choices_before_must_use(position, list);
        if self.variant.turn.must_use != MustUse::Any {
            self.keep_those_that_use_most(position, &mut choices, list);
        }
        list.replace(&choices.moves);
        list.crowd_refusals = choices.crowd_refusals;
        list.rule_refusals = choices.rule_refusals;
        list.options_offered = choices.moves.iter().flat_map(|legal| legal.options_taken(self).iter()).collect();
        list.scrutinised = choices.scrutinised.max(1);
    }

    /// It leaves `list` with nothing of use.
    pub(super) fn choices_before_must_use(&self, position: &Position, list: &mut MoveList) -> Choices {
        let roll = self.roll_in(position);
        let mut choices = Choices { moves: Vec::with_capacity(USUAL_MOST_MOVES), ..Choices::default() };
        self.add_listed(position, &roll, list, &mut choices, |_| true);
        for backwards in [Backwards::May, Backwards::LastResort] {
            let is_such = |kind: &Kind| kind.backwards == backwards;
            if self.variant.kinds.iter().any(is_such) && (backwards == Backwards::May || choices.moves.is_empty()) {
                self.add_listed(position, &roll.reversed(), list, &mut choices, is_such);
            }
        }
        if self.variant.kinds.iter().any(|kind| kind.stacks != Stacks::Never) && position.mover_shares_a_point() {
            choices.moves = self.with_stacks(position, &choices.moves);
        }
        let mut is_bound = false;
        for duty in self.elaboration.duties.iter() {
            is_bound |= self.keep_any_that_set_off(duty, position, &mut choices.moves);
        }
        if !is_bound && !choices.moves.is_empty() {
            self.add_stays(position, &roll, &mut choices.moves);
            choices
                .moves
                .extend(self.variant.turn.may_pass.then(|| Move::new(Piece(0), Spend::WHOLE, self.steps.pass)));
        }
        choices
    }

    fn kind_of(&self, position: &Position, piece: Piece) -> &Kind {
        self.variant.kind(self.slots.info(position.armies[position.mover].slot(piece)).kind)
    }

    fn add_listed(
        &self,
        position: &Position,
        roll: &Roll,
        list: &mut MoveList,
        choices: &mut Choices,
        is_wanted: impl Fn(&Kind) -> bool,
    ) {
        self.list_moves(position, roll, list);
        choices.moves.extend(list.moves().iter().filter(|listed| is_wanted(self.kind_of(position, listed.piece()))));
        choices.crowd_refusals |= list.crowd_refusals;
        choices.rule_refusals |= list.rule_refusals;
        choices.scrutinised = choices.scrutinised.saturating_add(list.scrutinised);
    }

    fn with_stacks(&self, position: &Position, singles: &[Move]) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::with_capacity(2 * singles.len());
        for &single in singles {
            let stacks = self.kind_of(position, single.piece()).stacks;
            let stack = position.stack_of(&self.slots, single.piece());
            let is_in_a_stack = stacks != Stacks::Never && stack.has_several();
            moves.extend((!is_in_a_stack || stacks == Stacks::May).then_some(single));
            if !is_in_a_stack {
                continue;
            }
            let together = single.steps_on(self.steps.to_stack);
            let is_rival = |other: &Move| {
                (other.spend(), other.manner(self)) == (single.spend(), Manner::WithItsStack)
                    && other.heading(self) == single.heading(self)
                    && stack.contains(other.piece())
            };
            if !self.is_same_as_any(position, together, moves.iter().copied().filter(is_rival)) {
                moves.push(together);
            }
        }
        moves
    }

    /// Returns whether there are any.
    fn keep_any_that_set_off(&self, duty: RuleId, position: &Position, moves: &mut Vec<Move>) -> bool {
        let sets_it_off = |&candidate: &Move| {
            let set_off = self.set_off_by(position, candidate, self.context(position, candidate));
            self.steps.detail(candidate.step()).each_of(set_off).any(|(_, it)| it.clause == Clause::Rule(duty))
        };
        let is_any = moves.iter().any(sets_it_off);
        if is_any {
            moves.retain(sets_it_off);
        }
        is_any
    }

    fn add_stays(&self, position: &Position, roll: &Roll, moves: &mut Vec<Move>) {
        if self.variant.kinds.iter().all(|kind| kind.may_stay.is_none()) {
            return;
        }
        let (army, listed) = (&position.armies[position.mover], moves.len());
        for spend in roll.distinct(position.turn.unspent).iter() {
            let pieces: PieceSet =
                moves[..listed].iter().filter(|it| it.spend() == spend).map(|it| it.piece()).collect();
            let mut offered = PieceSet::EMPTY;
            for piece in pieces.iter().filter(|&piece| army.spot(piece).point().is_some()) {
                let Some(conditions) = &self.kind_of(position, piece).may_stay else { continue };
                let (slot, stay) = (army.slot(piece), Move::new(piece, spend, self.steps.stay(army.slot(piece))));
                let its_moves = moves[..listed].iter().filter(|it| (it.piece(), it.spend()) == (piece, spend));
                let reach: PointSet = its_moves.filter_map(|it| self.slots.info(it.end(self)).spot.point()).collect();
                let context = Context { score: roll.distance(spend), ..self.context(position, stay) };
                if !offered.meets(army.in_slot(slot)) && self.holds_within_reach(conditions, position, context, reach) {
                    offered = offered.with(piece);
                    moves.push(stay);
                }
            }
        }
    }
}
