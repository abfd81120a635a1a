//! A move, and the list that holds a position's legal moves.

use std::hint::select_unpredictable;

use crate::engine::compile::{CrowdBanSet, MOST_OPTIONS, MOST_STEPS, Manner, OptionSet, Rulebook, Span, StepId};
use crate::engine::position::{Heading, Piece, Position, Slot, Spend};
use crate::variant::model::{RuleId, RuleSet};

// The options and the score have four bits each.
const _: () = assert!(MOST_OPTIONS <= 4 && Spend::COUNT <= 1 << 4);

/// A step, a piece, a score and a choice of optional effects, in one word. The step is in the low bits, so that adding
/// 1 gives the same move by the next step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Move(u32);

impl Move {
    const OPTIONS: u32 = MOST_STEPS.ilog2();
    const SPEND: u32 = Self::OPTIONS + 4;
    const PIECE: u32 = Self::SPEND + 4;

    /// With every optional effect declined.
    #[inline]
    pub(super) fn new(piece: Piece, spend: Spend, step: StepId) -> Self {
        Self(u32::from(piece.0) << Self::PIECE | u32::from(spend.0) << Self::SPEND | step.0)
    }

    #[inline]
    pub(super) fn steps_on(self, steps: usize) -> Self {
        Self(self.0.wrapping_add(steps as u32))
    }

    #[inline]
    pub(super) fn taking(self, options: OptionSet) -> Self {
        Self(self.0 | u32::from(options.0) << Self::OPTIONS)
    }

    pub(super) fn by(self, piece: Piece) -> Self {
        Self::new(piece, self.spend(), self.step()).taking(self.options())
    }

    #[inline]
    pub(super) fn step(self) -> StepId {
        StepId(self.0 % MOST_STEPS as u32)
    }

    /// The optional effects that it takes.
    #[inline]
    pub(super) fn options(self) -> OptionSet {
        OptionSet((self.0 >> Self::OPTIONS & 0xf) as u8)
    }

    #[inline]
    pub fn takes_an_option(self) -> bool {
        !self.options().is_empty()
    }

    #[inline]
    pub(super) fn spend(self) -> Spend {
        Spend((self.0 >> Self::SPEND & 0xf) as u8)
    }

    #[inline]
    pub fn piece(self) -> Piece {
        Piece((self.0 >> Self::PIECE) as u8)
    }

    /// The scores that it spends, ascending. `position` is the one that it is legal in.
    pub fn scores(self, rules: &Rulebook, position: &Position) -> Vec<i16> {
        rules.roll_in(position).scores_in(position.turn.unspent & self.spend().scores()).collect()
    }

    pub fn manner(self, rules: &Rulebook) -> Manner {
        rules.steps.detail(self.step()).manner
    }

    /// As it sets out.
    pub fn heading(self, rules: &Rulebook) -> Heading {
        rules.steps.detail(self.step()).sets_out
    }

    /// How many pieces it moves. `position` is the one that it is legal in.
    pub fn pieces(self, rules: &Rulebook, position: &Position) -> usize {
        match self.manner(rules) {
            Manner::Alone => 1,
            Manner::WithItsStack => position.stack_of(&rules.slots, self.piece()).len(),
            Manner::Stay | Manner::Pass => 0,
        }
    }

    /// Where its way ends. A rule may take the piece elsewhere. A pass has no piece and no end.
    pub fn end(self, rules: &Rulebook) -> Slot {
        rules.steps.step(self.step()).end.slot
    }

    /// The same as `rules_taken`, with staying and passing too.
    #[inline]
    pub fn options_taken(self, rules: &Rulebook) -> RuleSet {
        match self.manner(rules) {
            Manner::Alone | Manner::WithItsStack => self.rules_taken(rules).collect(),
            Manner::Stay => RuleSet::of(RuleId::STAY),
            Manner::Pass => RuleSet::of(RuleId::PASS),
        }
    }

    /// The rules with `may` that it takes, in the order of their events.
    pub fn rules_taken(self, rules: &Rulebook) -> impl Iterator<Item = RuleId> {
        self.options().iter().map(move |option| rules.steps.detail(self.step()).optional_rules[option.index()])
    }
}

/// Room for the most moves that a game can have, made once and used again.
#[derive(Debug, Clone)]
pub struct MoveList {
    room: Box<[Move]>,
    pub(super) length: u32,
    /// The crowd bans that ruled out a move.
    pub crowd_refusals: CrowdBanSet,
    /// The other rules that did.
    pub rule_refusals: RuleSet,
    /// The options that some move takes.
    pub(super) options_offered: RuleSet,
    /// The ways and triggers that had to be looked at one by one, for a caller that must bound its work.
    pub scrutinised: u32,
}

impl MoveList {
    pub(super) fn new(rules: &Rulebook) -> Self {
        let spends = rules.variant.most_scores_in_a_turn() + 1;
        let most = spends * rules.variant.pieces_a_side() * rules.steps.most_moves();
        Self {
            room: vec![Move::default(); most + Span::LONGEST_RUN].into(),
            length: 0,
            crowd_refusals: CrowdBanSet::EMPTY,
            rule_refusals: RuleSet::EMPTY,
            options_offered: RuleSet::EMPTY,
            scrutinised: 0,
        }
    }

    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.room[..self.length as usize]
    }

    /// If so, `rule_refusals` and `options_offered` are empty.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.scrutinised == 0
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        (self.length, self.crowd_refusals) = (0, CrowdBanSet::EMPTY);
        if !self.is_plain() {
            self.scrutinised = 0;
            (self.rule_refusals, self.options_offered) = (RuleSet::EMPTY, RuleSet::EMPTY);
        }
    }

    #[inline]
    pub(super) fn pen(&mut self) -> Pen<'_> {
        let Self { room, length, crowd_refusals, .. } = self;
        Pen { room, length: *length, refusals: *crowd_refusals, of_list: (length, crowd_refusals) }
    }

    /// The move is written whether or not it is legal, and kept only if it is: a branch here is hard to predict.
    /// A move that is not open is not there to be had, so nothing refuses it.
    #[inline]
    pub(super) fn offer(&mut self, candidate: Move, is_open: bool, refusals: CrowdBanSet) {
        self.room[self.length as usize] = candidate;
        self.length += u32::from(is_open & refusals.is_empty());
        self.crowd_refusals |= refusals.only_if(is_open);
    }

    pub(super) fn replace(&mut self, moves: &[Move]) {
        if self.room.len() < moves.len() {
            self.room = vec![Move::default(); 2 * moves.len()].into();
        }
        self.room[..moves.len()].copy_from_slice(moves);
        self.length = moves.len() as u32;
    }
}

/// Adds to a list, and keeps its counts in registers until it is lifted.
pub(super) struct Pen<'a> {
    room: &'a mut [Move],
    length: u32,
    refusals: CrowdBanSet,
    of_list: (&'a mut u32, &'a mut CrowdBanSet),
}

impl Pen<'_> {
    /// As `MoveList::offer`, for `run` neighbouring steps. It always writes `LONGEST`, which needs no loop.
    #[inline]
    pub fn offer_run<const LONGEST: usize>(&mut self, first: Move, run: u32, refusals: CrowdBanSet) {
        let moves: [Move; LONGEST] = std::array::from_fn(|nth| first.steps_on(nth));
        let end = self.length as usize;
        self.room[end..end + LONGEST].copy_from_slice(&moves);
        self.length += select_unpredictable(refusals.is_empty(), run, 0);
        self.refusals |= refusals;
    }

    /// Until then, the list does not count what was added.
    #[inline]
    pub fn lift(self) {
        (*self.of_list.0, *self.of_list.1) = (self.length, self.refusals);
    }
}
