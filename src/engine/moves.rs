//! The legal moves of a position, in their fixed order.
//!
//! The order is: by score, lowest first, with moves that spend the whole throw last; then by piece; then by the
//! point where the move ends; then with optional effects declined before taken. Published runs depend on it.

use std::hint::select_unpredictable;

use super::conditions::Moment;
use super::list::{Move, MoveList};
use super::position::{Army, Piece, PieceSet, Position, lowest};
use super::tables::{Game, Holding, Roll, Scrutiny, Span, Spend};
use crate::variant::model::{Point, Zone};

/// What listing needs, looked up once for a position.
#[derive(Clone, Copy)]
struct Lister<'a> {
    game: &'a Game,
    position: &'a Position,
    roll: &'a Roll,
    army: &'a Army,
    holding: &'a Holding,
}

impl Game {
    #[inline(always)]
    pub fn legal_moves(&self, position: &Position, list: &mut MoveList) {
        let lister = Lister::new(self, position);
        let (at_rest, again) = lister.movable();
        let spends = lister.roll.distinct(position.unspent);
        let has_a_sum = position.moved == 0 && position.unspent != lowest(position.unspent);
        list.clear();
        if again == 0 {
            for spend in spends {
                lister.add_at_rest(at_rest, spend, list);
            }
        } else {
            self.add_mixed(position, at_rest, again, list);
        }
        if lister.roll.may_be_added && has_a_sum {
            self.add_whole_throw(position, at_rest, list);
        }
    }

    /// For pieces at rest and pieces that move again, in the order of their numbers. Like the other rarer cases, it is
    /// kept out of line, which leaves more registers for the common one.
    #[inline(never)]
    fn add_mixed(&self, position: &Position, at_rest: PieceSet, again: PieceSet, list: &mut MoveList) {
        let lister = Lister::new(self, position);
        for spend in lister.roll.distinct(position.unspent) {
            let mut waiting = at_rest;
            for piece in Piece::each(again) {
                let before = waiting & (piece.bit() - 1);
                lister.add_at_rest(before, spend, list);
                waiting &= !before;
                let span = self.steps.again(lister.roll.distance(spend), lister.army.slot(piece));
                self.add_steps(
                    position,
                    span,
                    Move::new(piece, spend, span.start),
                    position.came_from[piece.index()],
                    list,
                );
            }
            lister.add_at_rest(waiting, spend, list);
        }
    }

    #[inline(never)]
    fn add_whole_throw(&self, position: &Position, at_rest: PieceSet, list: &mut MoveList) {
        let (lister, mut adders) = (Lister::new(self, position), 0);
        for (kinds, guard) in &self.guards.adds_scores {
            if self.admits(guard, position, Moment::of_turn(position)) {
                adders |= lister.army.of_kinds(*kinds);
            }
        }
        lister.add_at_rest(at_rest & adders, Spend::WHOLE, list);
    }

    /// Takes a span's steps one by one. `barred` is the point that the move may not begin with, or `Point::OFF`.
    #[cold]
    #[inline(never)]
    fn add_steps(&self, position: &Position, span: Span, first: Move, barred: Point, list: &mut MoveList) {
        let (holding, mut candidate) = (self.crowd_bans.of_side(position.mover), first);
        for step in self.steps.of_span(span) {
            let crowd = position.crowd_if_on_board(step.point);
            let refusals = step.bans & holding.at(crowd);
            let goes_on = (barred == Point::OFF) | (step.first_step != barred);
            if step.scrutiny <= if crowd.has_any(step.opponents) { Scrutiny::None } else { Scrutiny::IfOpposed } {
                list.offer(candidate, goes_on, refusals);
            } else if step.scrutiny == Scrutiny::Gate {
                list.offer(candidate, goes_on & self.is_gate_open(position, candidate), refusals);
            } else {
                self.add_checked(position, candidate, refusals, list);
            }
            candidate = candidate.steps_on(1);
        }
    }

    /// The number of steps that a move pays for.
    #[inline]
    pub fn score(&self, position: &Position, chosen: Move) -> u16 {
        self.roll(position.pattern).distance(chosen.spend()) as u16
    }

    #[inline]
    pub(super) fn moment(&self, position: &Position, chosen: Move) -> Moment {
        Moment {
            me: position.mover,
            there: self.steps.step(chosen.step()).point,
            score: self.score(position, chosen),
            scores_left: position.unspent & !chosen.spend().scores(),
        }
    }
}

impl<'a> Lister<'a> {
    #[inline(always)]
    fn new(game: &'a Game, position: &'a Position) -> Self {
        let (army, holding) = (&position.armies[position.mover], game.crowd_bans.of_side(position.mover));
        Self { game, position, roll: game.roll(position.pattern), army, holding }
    }

    /// One piece from each slot: the lowest that has not moved this turn, or else the lowest, if it may move again.
    #[inline(always)]
    fn movable(self) -> (PieceSet, PieceSet) {
        let Self { game, position, army, .. } = self;
        let (mut at_rest, mut again) = (army.leaders() & !position.moved, 0);
        for piece in Piece::each(position.moved) {
            let slot = army.slot(piece);
            let fellows = army.in_slot(slot) & !position.moved;
            at_rest |= lowest(fellows) & army.in_play();
            if self.roll.may_move_again
                && let Some(guard) = &game.guards.moves_again[game.slots.info(slot).kind.index()]
                && game.admits(guard, position, Moment::of_turn(position))
                && fellows == 0
            {
                again |= piece.bit() & army.leaders() & army.in_zone(Zone::Board);
            }
        }
        (at_rest, again)
    }

    #[inline(always)]
    fn add_at_rest(self, pieces: PieceSet, spend: Spend, list: &mut MoveList) {
        if self.game.crowd_bans.rules.is_empty() {
            self.add_spans::<false>(pieces, spend, list);
        } else {
            self.add_spans::<true>(pieces, spend, list);
        }
    }

    /// Most moves are listed here, a whole span at a time. The list's counts are copied out, to stay in registers.
    #[inline(always)]
    fn add_spans<const HAS_CROWD_BANS: bool>(self, pieces: PieceSet, spend: Spend, list: &mut MoveList) {
        let (spans, mut left) = (self.game.steps.at_rest(self.roll.distance(spend)), u32::from(pieces));
        let (mut room, mut length, mut refused) = (&mut *list.room, list.length, list.crowd_refusals);
        while left != 0 {
            let piece = Piece(left.trailing_zeros() as u8);
            left &= left - 1;
            let span = &spans[self.army.slot(piece).index()];
            let first = Move::new(piece, spend, span.start);
            if let Some(run) = span.run() {
                let crowd = self.position.crowd_if_on_board(span.point);
                let refusals = if HAS_CROWD_BANS { span.bans & self.holding.at(crowd) } else { 0 };
                let moves: [Move; MoveList::RUN] = std::array::from_fn(|nth| first.steps_on(nth));
                room[length as usize..length as usize + MoveList::RUN].copy_from_slice(&moves);
                length += select_unpredictable(refusals == 0, run, 0);
                refused |= refusals;
            } else {
                (list.length, list.crowd_refusals) = (length, refused);
                self.game.add_steps(self.position, *span, first, Point::OFF, list);
                (room, length, refused) = (&mut *list.room, list.length, list.crowd_refusals);
            }
        }
        (list.length, list.crowd_refusals) = (length, refused);
    }
}
