//! The legal moves of a position, in their fixed order.
//!
//! The order is: by score, lowest first, with moves that spend the whole throw last; then by piece; then by step; then
//! with optional effects declined before taken. Published runs depend on it.

use super::conditions::Context;
use super::legality::add_scrutinised;
use super::list::{Move, MoveList};
use crate::engine::compile::{BansByCrowd, CrowdBanSet, Roll, Rulebook, Scrutiny, Span};
use crate::engine::position::{Army, Piece, PieceSet, Position, Spend, Spot};
use crate::variant::model::{Point, Zone};

/// What listing needs, looked up once for a position.
#[derive(Clone, Copy)]
struct Lister<'a> {
    rules: &'a Rulebook,
    position: &'a Position,
    roll: &'a Roll,
    army: &'a Army,
    bans: &'a BansByCrowd,
}

/// The pieces that are asked for their moves.
#[derive(Clone, Copy)]
struct Movable {
    /// From each slot, the lowest-numbered that has not moved this turn.
    at_rest: PieceSet,
    /// Those that have moved, and may have a move that none of the above has.
    again: PieceSet,
}

impl Rulebook {
    #[inline(always)]
    pub(super) fn list_moves(&self, position: &Position, roll: &Roll, list: &mut MoveList) {
        let lister = Lister::new(self, position, roll);
        let movable = lister.movable();
        list.clear();
        if !movable.again.is_empty() || roll.may_be_spent_whole(position.turn.unspent) {
            return add_every_sort(self, position, roll, movable, list);
        }
        for spend in roll.distinct(position.turn.unspent).iter() {
            lister.add_at_rest(movable.at_rest, spend, list);
        }
    }

    /// Where several pieces of one slot were asked, each move is left to the first of them that can make it.
    #[cold]
    fn drop_moves_of_fellows(&self, position: &Position, movable: Movable, list: &mut MoveList) {
        let army = &position.armies[position.mover];
        let ahead_of = |piece: Piece| {
            let earlier = movable.at_rest | (movable.again & PieceSet::before(piece));
            (earlier & army.in_slot(army.slot(piece))).only_if(movable.again.contains(piece))
        };
        if movable.again.iter().all(|piece| ahead_of(piece).is_empty()) {
            return;
        }
        let is_new = |candidate: &Move| {
            let fellows = ahead_of(candidate.piece());
            let is_rival = |other: &Move| other.spend() == candidate.spend() && fellows.contains(other.piece());
            !self.is_same_as_any(position, *candidate, list.moves().iter().copied().filter(is_rival))
        };
        let kept: Vec<Move> = list.moves().iter().copied().filter(is_new).collect();
        list.replace(&kept);
    }
}

/// With pieces that move again, and moves that spend the whole throw. It is kept out of line, which leaves more
/// registers for the common case.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn add_every_sort(rules: &Rulebook, position: &Position, roll: &Roll, movable: Movable, list: &mut MoveList) {
    let lister = Lister::new(rules, position, roll);
    for spend in roll.distinct(position.turn.unspent).iter() {
        let mut waiting = movable.at_rest;
        for piece in movable.again.iter() {
            lister.add_at_rest(waiting & PieceSet::before(piece), spend, list);
            waiting -= PieceSet::before(piece);
            let span = rules.steps.again(roll.distance(spend), lister.army.slot(piece));
            let came_from = position.turn.came_from[piece.lane()];
            add_steps(rules, position, span, Move::new(piece, spend, span.start), came_from, list);
        }
        lister.add_at_rest(waiting, spend, list);
    }
    // A piece that is alone in its slot is its leader.
    if !((movable.again | movable.at_rest) - lister.army.leaders()).is_empty() {
        rules.drop_moves_of_fellows(position, movable, list);
    }
    if roll.may_be_spent_whole(position.turn.unspent) {
        lister.add_at_rest(movable.at_rest & lister.adders(), Spend::WHOLE, list);
    }
}

/// Takes a span's steps one by one. `came_from` is for a piece that has moved this turn.
///
/// It is marked cold so that the loops that call it keep their registers.
#[cold]
#[inline(never)]
fn add_steps(
    rules: &Rulebook,
    position: &Position,
    span: Span,
    first: Move,
    came_from: Option<Point>,
    list: &mut MoveList,
) {
    let (bans, mut candidate) = (rules.crowd_bans.of_side(position.mover), first);
    let undoing = came_from.map(Spot::from).map_or(usize::MAX, Spot::index);
    for step in rules.steps.of_span(span) {
        let crowd = position.crowd_if_on_board(step.end.spot);
        let refusals = step.bans & bans.at(crowd);
        let goes_on = step.first_step.index() != undoing;
        let scrutiny = step.scrutiny[usize::from(crowd.has_any(step.opponents))];
        if scrutiny == Scrutiny::None {
            list.offer(candidate, goes_on, refusals);
        } else {
            add_scrutinised(rules, position, candidate, scrutiny, goes_on, refusals, list);
        }
        candidate = candidate.steps_on(1);
    }
}

impl<'a> Lister<'a> {
    #[inline]
    fn new(rules: &'a Rulebook, position: &'a Position, roll: &'a Roll) -> Self {
        let (army, bans) = (&position.armies[position.mover], rules.crowd_bans.of_side(position.mover));
        Self { rules, position, roll, army, bans }
    }

    #[inline(always)]
    fn movable(self) -> Movable {
        let Self { rules, position, army, .. } = self;
        let moved = position.turn.moved;
        let mut movable = Movable { at_rest: army.leaders() - moved, again: PieceSet::EMPTY };
        for piece in moved.iter() {
            let slot = army.slot(piece);
            let resting = army.in_slot(slot) - moved;
            movable.at_rest |= resting.lowest() & army.in_play();
            if self.roll.may_move_again
                && let Some(guard) = &rules.guards.moves_again[rules.slots.info(slot).kind.index()]
                && rules.admits(guard, position, Context::of_turn(position))
                // A fellow at rest has all its moves, unless a shortcut can bind that one and not this.
                && (resting.is_empty() || rules.has_fork_from_rest(slot))
            {
                movable.again |= PieceSet::of(piece) & army.in_zone(Zone::Board);
            }
        }
        movable
    }

    /// The pieces that may spend the whole throw as one move.
    #[inline(always)]
    fn adders(self) -> PieceSet {
        let Self { rules, position, army, .. } = self;
        let mut adders = PieceSet::EMPTY;
        for (kinds, guard) in &rules.guards.adds_scores {
            adders |= army.of_kinds(*kinds).only_if(rules.admits(guard, position, Context::of_turn(position)));
        }
        adders
    }

    #[inline(always)]
    fn add_at_rest(self, pieces: PieceSet, spend: Spend, list: &mut MoveList) {
        if self.rules.crowd_bans.is_empty() {
            self.add_spans::<false>(pieces, spend, list);
        } else {
            self.add_spans::<true>(pieces, spend, list);
        }
    }

    /// Most moves are listed here, a whole span at a time.
    #[inline(always)]
    fn add_spans<const HAS_CROWD_BANS: bool>(self, pieces: PieceSet, spend: Spend, list: &mut MoveList) {
        let spans = self.rules.steps.at_rest(self.roll.distance(spend));
        let mut pen = list.pen();
        for piece in pieces.iter() {
            let span = &spans[self.army.slot(piece).index()];
            let first = Move::new(piece, spend, span.start);
            match span.run() {
                Some(run) if HAS_CROWD_BANS => {
                    let crowd = self.position.crowd_if_on_board(span.spot);
                    let refusals = span.bans & self.bans.at(crowd);
                    pen.offer_run::<{ Span::LONGEST_RUN_WITH_BANS }>(first, run, refusals);
                }
                Some(run) => pen.offer_run::<{ Span::LONGEST_RUN }>(first, run, CrowdBanSet::EMPTY),
                None => {
                    pen.lift();
                    add_steps(self.rules, self.position, *span, first, None, list);
                    pen = list.pen();
                }
            }
        }
        pen.lift();
    }
}
