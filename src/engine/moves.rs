//! The legal moves of a position, in their fixed order.
//!
//! The order is: by score, lowest first, with moves that spend the whole throw last; then by piece; then by the
//! point where the move ends; then with optional effects declined before taken. Published runs depend on it.

use super::conditions::Moment;
use super::position::{Piece, PieceSet, Position, lowest};
use super::tables::{Clause, Game, ScoreSet, Span, StepId, Trigger, Way};
use crate::variant::model::{KindId, Kinds, Point, Zone, bits};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct Move {
    pub step: StepId,
    /// The scores that it spends.
    pub spends: ScoreSet,
    pub piece: Piece,
    /// The optional effects that it takes, a bit for each that its step offers.
    pub options: u8,
}

/// Room for the most moves that a game can have, made once and used again.
#[derive(Debug, Clone)]
pub struct MoveList {
    room: Box<[Move]>,
    length: usize,
    /// The crowd bans that ruled out a move, a bit for each.
    pub crowd_refusals: u8,
    /// The other rules that did, a bit for each rule.
    pub rule_refusals: u128,
}

impl MoveList {
    pub fn new(game: &Game) -> Self {
        let most = (game.variant.throw.scores_in_all() + 1) * game.variant.pieces_a_side() * game.steps.most_moves;
        Self { room: vec![Move::default(); most + 1].into(), length: 0, crowd_refusals: 0, rule_refusals: 0 }
    }

    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.room[..self.length]
    }
}

impl Game {
    #[inline(always)]
    pub fn legal_moves(&self, position: &Position, list: &mut MoveList) {
        (list.length, list.crowd_refusals, list.rule_refusals) = (0, 0, 0);
        let (army, roll) = (&position.armies[position.mover], self.roll(position.pattern));
        let (at_rest, again) = self.movable(position);
        // Of equal scores, only the first that is unspent.
        for place in bits(position.unspent & !(position.unspent << 1 & roll.repeats)) {
            let score = usize::from(roll.scores[place]);
            let spans = self.steps.at_rest(score);
            for piece in Piece::each(at_rest | again) {
                let start = Move { spends: 1 << place, piece, ..Move::default() };
                if again & piece.bit() == 0 {
                    self.add_span(position, spans[army.slot(piece).index()], start, list);
                } else {
                    self.add_checked(position, self.steps.again(score, army.slot(piece)), start, list);
                }
            }
        }
        if self.adds_scores && position.moved == 0 && position.unspent != lowest(position.unspent) {
            let spans = self.steps.at_rest(roll.total.into());
            for piece in Piece::each(at_rest & self.adders(position)) {
                self.add_span(
                    position,
                    spans[army.slot(piece).index()],
                    Move { spends: position.unspent, piece, ..Move::default() },
                    list,
                );
            }
        }
    }

    /// One piece from each slot: the lowest that has not moved this turn, or else the lowest, if it may move again.
    #[inline(always)]
    fn movable(&self, position: &Position) -> (PieceSet, PieceSet) {
        let army = &position.armies[position.mover];
        let (mut at_rest, mut again) = (army.leaders() & !position.moved, 0);
        for piece in Piece::each(army.leaders() & position.moved) {
            let slot = army.slot(piece);
            let (info, fellows) = (self.slots.info(slot), army.in_slot(slot) & !position.moved);
            at_rest |= lowest(fellows);
            let conditions =
                self.variant.kind(info.kind).moves_again.as_ref().filter(|_| fellows == 0 && info.zone == Zone::Board);
            if conditions.is_some_and(|conditions| self.holds(conditions, position, Moment::of_turn(position))) {
                again |= piece.bit();
            }
        }
        (at_rest, again)
    }

    /// The pieces that may spend the whole throw as one move.
    #[inline(always)]
    fn adders(&self, position: &Position) -> PieceSet {
        let kinds = self.variant.kinds.iter().enumerate();
        let allowed = kinds.filter(|(_, kind)| {
            kind.adds_scores
                .as_ref()
                .is_some_and(|conditions| self.holds(conditions, position, Moment::of_turn(position)))
        });
        allowed.fold(0, |set, (id, _)| set | position.armies[position.mover].of_kinds(Kinds::Only(KindId::at(id))))
    }

    #[inline(always)]
    fn add_span(&self, position: &Position, span: Span, start: Move, list: &mut MoveList) {
        for id in span.iter() {
            let step = self.steps.step(id);
            if step.needs_checking {
                self.add_checked(position, Span { start: id.0, end: id.0 + 1 }, start, list);
                continue;
            }
            // Written whether or not it is legal, and kept only if it is: a branch here is hard to predict.
            let refusals = step.bans & self.crowd_bans.holding(position.mover, position.crowd(step.point));
            list.room[list.length] = Move { step: id, ..start };
            list.length += usize::from(refusals == 0);
            list.crowd_refusals |= refusals;
        }
    }

    /// Tests everything that can make a step illegal, and adds a move for each choice of its optional effects.
    fn add_checked(&self, position: &Position, span: Span, start: Move, list: &mut MoveList) {
        for id in span.iter() {
            let (step, detail) = (self.steps.step(id), self.steps.detail(id));
            let declined = Move { step: id, ..start };
            if self.open_way(position, declined, &mut list.rule_refusals).is_none() {
                continue;
            }
            let refusals = step.bans & self.crowd_bans.holding(position.mover, position.crowd(step.point));
            list.crowd_refusals |= refusals;
            for options in (0..1 << detail.options).filter(|_| refusals == 0) {
                let candidate = Move { options, ..declined };
                let is_on_offer = options == 0 || self.plan(position, candidate).options == options;
                if is_on_offer && !(detail.may_repeat && self.repeats_a_move(position, candidate, list.moves())) {
                    list.room[list.length] = candidate;
                    list.length += 1;
                }
            }
        }
    }

    /// Two moves to one slot are one move if the same rules fire on both.
    fn repeats_a_move(&self, position: &Position, candidate: Move, earlier: &[Move]) -> bool {
        let result = |of: Move| (of.piece, of.spends, self.steps.step(of.step).end);
        let clauses = |of: Move| {
            let mut fired: arrayvec::ArrayVec<Clause, 64> = bits(self.plan(position, of).fired)
                .map(|trigger| self.steps.detail(of.step).triggers[trigger].clause)
                .collect();
            fired.sort_unstable();
            fired
        };
        let wanted = clauses(candidate);
        let same_piece =
            earlier.iter().rev().take_while(|other| (other.piece, other.spends) == (candidate.piece, candidate.spends));
        same_piece.into_iter().any(|&other| result(other) == result(candidate) && clauses(other) == wanted)
    }

    /// The first way that the move can go. The rules that close other ways are added to `refusals`.
    #[inline]
    pub(super) fn open_way(&self, position: &Position, chosen: Move, refusals: &mut u128) -> Option<&Way> {
        let moment = self.moment(position, chosen);
        let barred = if position.moved & chosen.piece.bit() == 0 {
            Point::OFF
        } else {
            position.came_from[chosen.piece.index()]
        };
        self.steps.detail(chosen.step).ways.iter().find(|way| {
            let reverses = barred != Point::OFF && way.first_step == barred;
            if reverses
                || !bits(way.branches)
                    .all(|branch| self.holds(&self.variant.branches[branch].conditions, position, moment))
            {
                return false;
            }
            let ban = way.bans.iter().find(|(ban, bit)| match (bit, moment.at(ban.point).there) {
                (Some(bit), there) if there != Point::OFF => {
                    self.crowd_bans.holding(moment.me, position.crowd(there)) & bit != 0
                }
                _ => self.applies(*ban, position, moment),
            });
            if let Some((Trigger { clause: Clause::Rule(rule), .. }, _)) = ban {
                *refusals |= 1 << rule;
            }
            ban.is_none()
        })
    }

    /// The number of steps that a move pays for.
    #[inline]
    pub fn score(&self, position: &Position, chosen: Move) -> u16 {
        let roll = self.roll(position.pattern);
        if chosen.spends == lowest(chosen.spends) {
            roll.scores[chosen.spends.trailing_zeros() as usize].into()
        } else {
            roll.total
        }
    }

    #[inline]
    pub(super) fn moment(&self, position: &Position, chosen: Move) -> Moment {
        Moment {
            me: position.mover,
            there: self.steps.step(chosen.step).point,
            score: self.score(position, chosen),
            scores_left: position.unspent & !chosen.spends,
        }
    }
}
