//! The legal moves of a position, in their fixed order.
//!
//! The order is: by score, lowest first, with moves that spend the whole throw last; then by piece; then by the
//! point where the move ends; then with optional effects declined before taken. Published runs depend on it.

use super::conditions::Moment;
use super::position::{KindsKey, Piece, PieceSet, Position, lowest};
use super::tables::{Clause, Game, ScoreSet, Scrutiny, Span, StepId, Way};
use crate::variant::model::{Point, Zone, bits};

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

/// A list as it is being filled. It is kept apart from the list so that it can live in registers.
#[derive(Clone, Copy, Default)]
struct Filled {
    length: usize,
    crowd_refusals: u8,
}

impl Filled {
    /// The move is written whether or not it is legal, and kept only if it is: a branch here is hard to predict.
    /// `count` is 0 for a move that is not there to be had, which then has no refusals.
    #[inline(always)]
    fn offer(&mut self, room: &mut [Move], candidate: Move, count: usize, refusals: u8) {
        room[self.length] = candidate;
        self.length += if refusals == 0 { count } else { 0 };
        self.crowd_refusals |= refusals;
    }
}

impl Game {
    #[inline(always)]
    pub fn legal_moves(&self, position: &Position, list: &mut MoveList) {
        let (roll, mut filled) = (self.roll(position.pattern), Filled::default());
        let (at_rest, again) = self.movable(position);
        list.rule_refusals = 0;
        // Of equal scores, only the first that is unspent.
        for place in bits(position.unspent & !(position.unspent << 1 & roll.repeats)) {
            let (score, spends) = (usize::from(roll.scores[place]), 1 << place);
            if again == 0 {
                self.add_at_rest(position, at_rest, score, spends, list, &mut filled);
            } else {
                filled = self.add_mixed(position, (at_rest, again), score, spends, list, filled);
            }
        }
        for (kinds, guard) in &self.guards.adds_scores {
            if position.moved == 0
                && position.unspent != lowest(position.unspent)
                && self.admits(guard, position, Moment::of_turn(position))
            {
                filled = self.add_mixed(
                    position,
                    (at_rest & self.adders(position, *kinds), 0),
                    roll.total.into(),
                    position.unspent,
                    list,
                    filled,
                );
                break;
            }
        }
        (list.length, list.crowd_refusals) = (filled.length, filled.crowd_refusals);
    }

    /// For pieces at rest and pieces that move again, in the order of their numbers. It is kept out of line, as it is
    /// the rarer case.
    #[inline(never)]
    fn add_mixed(
        &self,
        position: &Position,
        (mut at_rest, again): (PieceSet, PieceSet),
        distance: usize,
        spends: ScoreSet,
        list: &mut MoveList,
        mut filled: Filled,
    ) -> Filled {
        for piece in Piece::each(again) {
            let before = at_rest & (piece.bit() - 1);
            self.add_at_rest(position, before, distance, spends, list, &mut filled);
            at_rest &= !before;
            let span = self.steps.again(distance, position.armies[position.mover].slot(piece));
            filled = self.add_steps(
                position,
                span,
                Move { spends, piece, ..Move::default() },
                position.came_from[piece.index()],
                list,
                filled,
            );
        }
        self.add_at_rest(position, at_rest, distance, spends, list, &mut filled);
        filled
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
            if let Some(guard) = &self.guards.moves_again[info.kind.index()]
                && self.admits(guard, position, Moment::of_turn(position))
                && fellows == 0
                && info.zone == Zone::Board
            {
                again |= piece.bit();
            }
        }
        (at_rest, again)
    }

    /// The pieces that may spend the whole throw as one move, given one kind that may.
    #[inline(always)]
    fn adders(&self, position: &Position, known: KindsKey) -> PieceSet {
        let allowed = self
            .guards
            .adds_scores
            .iter()
            .filter(|(kinds, guard)| *kinds == known || self.admits(guard, position, Moment::of_turn(position)));
        allowed.fold(0, |set, (kinds, _)| set | position.armies[position.mover].of_kinds(*kinds))
    }

    #[inline(always)]
    fn add_at_rest(
        &self,
        position: &Position,
        pieces: PieceSet,
        distance: usize,
        spends: ScoreSet,
        list: &mut MoveList,
        filled: &mut Filled,
    ) {
        let (army, spans, holding) =
            (&position.armies[position.mover], self.steps.at_rest(distance), self.crowd_bans.of_side(position.mover));
        let mut left = u32::from(pieces);
        loop {
            // The inner loop calls nothing, so that all of it stays in registers.
            let (room, mut here) = (&mut *list.room, *filled);
            let (span, first) = loop {
                if left == 0 {
                    return *filled = here;
                }
                let piece = Piece(left.trailing_zeros() as u8);
                left &= left - 1;
                let span = spans[army.slot(piece).index()];
                let first = Move { step: StepId(span.start), spends, piece, options: 0 };
                let Some(length) = span.short_length() else { break (span, first) };
                here.offer(room, first, length.into(), span.bans & holding.at(position.crowd_if_on_board(span.point)));
            };
            *filled = self.add_steps(position, span, first, Point::OFF, list, here);
        }
    }

    /// `barred` is the point that the move may not begin with, or `Point::OFF`.
    #[inline(always)]
    fn add_steps(
        &self,
        position: &Position,
        span: Span,
        start: Move,
        barred: Point,
        list: &mut MoveList,
        mut filled: Filled,
    ) -> Filled {
        let (holding, mut candidate) =
            (self.crowd_bans.of_side(position.mover), Move { step: StepId(span.start), ..start });
        for step in self.steps.of_span(span) {
            let crowd = position.crowd_if_on_board(step.point);
            let refusals = step.bans & holding.at(crowd);
            let is_unopposed = crowd.count(position.mover.other()) == 0;
            if step.scrutiny <= if is_unopposed { Scrutiny::IfOpposed } else { Scrutiny::None } {
                let is_open = (barred == Point::OFF) | (step.first_step != barred);
                filled.offer(&mut list.room, candidate, is_open.into(), refusals * u8::from(is_open));
            } else if step.scrutiny == Scrutiny::Gate {
                let branch = self.steps.detail(candidate.step).gate;
                let is_open =
                    self.admits(&self.guards.branches[usize::from(branch)], position, self.moment(position, candidate));
                filled.offer(&mut list.room, candidate, is_open.into(), refusals * u8::from(is_open));
            } else {
                filled = self.add_checked(position, candidate, refusals, list, filled);
            }
            candidate.step.0 += 1;
        }
        filled
    }

    /// Tests everything that can make a step illegal, and adds a move for each choice of its optional effects.
    #[inline(never)]
    fn add_checked(
        &self,
        position: &Position,
        declined: Move,
        refusals: u8,
        list: &mut MoveList,
        mut filled: Filled,
    ) -> Filled {
        let (detail, moment) = (self.steps.detail(declined.step), self.moment(position, declined));
        if self.open_way(position, declined, moment, &mut list.rule_refusals).is_none() {
            return filled;
        }
        for options in 0..1 << detail.options {
            let candidate = Move { options, ..declined };
            let is_on_offer = options == 0 || self.plan(position, candidate, moment).options == options;
            let is_new = is_on_offer
                && !(detail.may_repeat && self.repeats_a_move(position, candidate, &list.room[..filled.length]));
            filled.offer(&mut list.room, candidate, is_new.into(), refusals * u8::from(is_new));
        }
        filled
    }

    /// Two moves to one slot are one move if the same rules fire on both.
    fn repeats_a_move(&self, position: &Position, candidate: Move, earlier: &[Move]) -> bool {
        let result = |of: Move| (of.piece, of.spends, self.steps.step(of.step).end);
        let clauses = |of: Move| {
            let mut fired: arrayvec::ArrayVec<Clause, 64> =
                bits(self.plan(position, of, self.moment(position, of)).fired)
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
    #[inline(always)]
    pub(super) fn open_way(
        &self,
        position: &Position,
        chosen: Move,
        moment: Moment,
        refusals: &mut u128,
    ) -> Option<&Way> {
        let barred = if position.moved & chosen.piece.bit() == 0 {
            Point::OFF
        } else {
            position.came_from[chosen.piece.index()]
        };
        'ways: for way in &self.steps.detail(chosen.step).ways {
            let reverses = barred != Point::OFF && way.first_step == barred;
            if reverses || !bits(way.guarded).all(|branch| self.admits(&self.guards.branches[branch], position, moment))
            {
                continue;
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
