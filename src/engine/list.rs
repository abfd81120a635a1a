//! A move, and the list that holds a position's legal moves.

use super::position::Piece;
use super::tables::{Game, MOST_OPTIONS, MOST_STEPS, Spend, StepId};

// The options and the score have four bits each.
const _: () = assert!(MOST_OPTIONS <= 4 && Spend::WHOLE.0 < 1 << 4);

/// A step, a piece, a score and a choice of optional effects, in one word. The step is in the low bits, so that adding
/// 1 gives the same move by the next step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Move(u32);

impl Move {
    const OPTIONS: u32 = MOST_STEPS.ilog2();
    const SPEND: u32 = Self::OPTIONS + 4;
    const PIECE: u32 = Self::SPEND + 4;

    /// With every optional effect declined.
    #[inline(always)]
    pub(super) fn new(piece: Piece, spend: Spend, step: StepId) -> Self {
        Self(u32::from(piece.0) << Self::PIECE | u32::from(spend.0) << Self::SPEND | step.0)
    }

    #[inline(always)]
    pub(super) fn steps_on(self, steps: usize) -> Self {
        Self(self.0.wrapping_add(steps as u32))
    }

    #[inline(always)]
    pub(super) fn taking(self, options: u8) -> Self {
        Self(self.0 | u32::from(options) << Self::OPTIONS)
    }

    #[inline(always)]
    pub fn step(self) -> StepId {
        StepId(self.0 % MOST_STEPS as u32)
    }

    /// The optional effects that it takes, a bit for each that its step offers.
    #[inline(always)]
    pub fn options(self) -> u8 {
        (self.0 >> Self::OPTIONS & 0xf) as u8
    }

    #[inline(always)]
    pub fn spend(self) -> Spend {
        Spend((self.0 >> Self::SPEND & 0xf) as u8)
    }

    #[inline(always)]
    pub fn piece(self) -> Piece {
        Piece((self.0 >> Self::PIECE) as u8)
    }
}

/// Room for the most moves that a game can have, made once and used again.
#[derive(Debug, Clone)]
pub struct MoveList {
    pub(super) room: Box<[Move]>,
    pub(super) length: u32,
    /// The crowd bans that ruled out a move, a bit for each.
    pub crowd_refusals: u8,
    /// The other rules that did, a bit for each rule.
    pub rule_refusals: u128,
}

impl MoveList {
    /// The moves that can be written at once. They fill one vector register.
    pub(super) const RUN: usize = 8;

    pub fn new(game: &Game) -> Self {
        let most = (game.variant.throw.scores_in_all() + 1) * game.variant.pieces_a_side() * game.steps.most_moves;
        Self { room: vec![Move::default(); most + Self::RUN].into(), length: 0, crowd_refusals: 0, rule_refusals: 0 }
    }

    #[inline(always)]
    pub fn moves(&self) -> &[Move] {
        &self.room[..self.length as usize]
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        (self.length, self.crowd_refusals, self.rule_refusals) = (0, 0, 0);
    }

    /// The move is written whether or not it is legal, and kept only if it is: a branch here is hard to predict.
    /// A move that is not open is not there to be had, so nothing refuses it.
    #[inline(always)]
    pub(super) fn offer(&mut self, candidate: Move, is_open: bool, refusals: u8) {
        self.room[self.length as usize] = candidate;
        self.length += u32::from(is_open & (refusals == 0));
        self.crowd_refusals |= refusals * u8::from(is_open);
    }
}
