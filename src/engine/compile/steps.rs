//! The table of steps: for each slot and score, the moves that a piece could make on an empty board.

use std::ops::RangeInclusive;

use super::crowd_bans::CrowdBanSet;
use super::routes::{MOST_WORK, Readiness};
use super::step::{Detail, Manner, Scrutiny, Step};
use crate::engine::position::{Slot, Spot};
use crate::variant::limits;
use crate::variant::model::index_type;

/// Each step costs three units of work or more, so the limit on work keeps the table within this.
pub const MOST_STEPS: usize = 1 << 20;
const _: () = assert!(MOST_WORK / 3 < MOST_STEPS);

index_type! {
    /// An entry of the table of steps.
    StepId(u32)
}

/// The steps of one slot and one score. They are neighbours in the table, in the order of their moves.
///
/// Most spans are open or closed as a whole, so what decides that is repeated here.
#[derive(Debug, Clone, Copy)]
#[repr(align(8))]
pub struct Span {
    pub start: StepId,
    /// Those of its first step, as is the next.
    pub spot: Spot,
    pub bans: CrowdBanSet,
    /// `INTRICATE` is added unless the two fields above say all that there is to say.
    length: u16,
}

impl Span {
    /// The most steps that are listed at once. Their moves fill one vector register.
    pub const LONGEST_RUN: usize = 8;
    /// In a variant with crowd bans, where each step has a crowd of its own to look at.
    pub const LONGEST_RUN_WITH_BANS: usize = 1;
    const INTRICATE: u16 = 1 << 15;
    const EMPTY: Self = Self { start: StepId(0), spot: Spot::OFF_BOARD, bans: CrowdBanSet::EMPTY, length: 0 };

    fn new(start: StepId, steps: &[Step], longest_run: usize) -> Self {
        let Some(first) = steps.first() else { return Self::EMPTY };
        let is_plain = steps.len() <= longest_run && steps.iter().all(|step| step.scrutiny == [Scrutiny::None; 2]);
        let length = steps.len() as u16 + if is_plain { 0 } else { Self::INTRICATE };
        Self { start, spot: first.end.spot, bans: first.bans, length }
    }

    #[inline]
    fn length(self) -> usize {
        (self.length & !Self::INTRICATE).into()
    }

    pub fn iter(self) -> impl Iterator<Item = StepId> + Clone {
        (self.start.index()..self.start.index() + self.length()).map(StepId::at)
    }

    /// Its length, if its own fields are enough to tell whether its steps are legal.
    #[inline]
    pub fn run(&self) -> Option<u32> {
        (self.length < Self::INTRICATE).then_some(self.length.into())
    }
}

#[derive(Debug, Clone)]
pub struct Steps {
    steps: Vec<Step>,
    details: Vec<Detail>,
    /// By `row`, then slot: for a piece that has not yet moved this turn, and for one that has.
    at_rest: Vec<Box<[Span]>>,
    again: Vec<Box<[Span]>>,
    /// The most moves that one piece can have with one score.
    most_moves: usize,
    /// How much further on the same step is for a whole stack.
    pub to_stack: usize,
    /// The first of the steps that stay, which go by slot.
    first_stay: StepId,
    pub pass: StepId,
}

#[inline]
fn row(distance: i16) -> usize {
    (isize::from(distance) + isize::from(limits::SCORE)) as usize
}

impl Steps {
    /// With no steps yet.
    pub(super) fn new(slots: usize, distances: RangeInclusive<i16>) -> Self {
        let of_row = |distance| vec![Span::EMPTY; if distances.contains(&distance) { slots } else { 0 }].into();
        let spans: Vec<Box<[Span]>> = ((-limits::SCORE).into()..=*distances.end()).map(of_row).collect();
        Self {
            steps: Vec::new(),
            details: Vec::new(),
            at_rest: spans.clone(),
            again: spans,
            most_moves: 0,
            to_stack: 0,
            first_stay: StepId(0),
            pass: StepId(0),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.steps.len()
    }

    /// Copies each step so far.
    pub(super) fn add_stacks(&mut self) {
        self.to_stack = self.count();
        for id in 0..self.to_stack {
            self.push_unusual(Manner::WithItsStack, (self.steps[id], self.details[id].clone()));
        }
    }

    /// `stays` are by slot.
    pub(super) fn add_stays_and_pass(&mut self, stays: Vec<(Step, Detail)>) {
        self.pass = StepId::at(self.count());
        stays.first().into_iter().for_each(|any| self.push_unusual(Manner::Pass, any.clone()));
        self.first_stay = StepId::at(self.count());
        stays.into_iter().for_each(|stay| self.push_unusual(Manner::Stay, stay));
    }

    /// Only the making of uncertain moves looks at a step's manner.
    fn push_unusual(&mut self, manner: Manner, (step, detail): (Step, Detail)) {
        self.steps.push(Step { is_eventful: true, is_quiet: false, gives_turn: false, ..step });
        self.details.push(Detail { manner, is_certain: false, ..detail });
    }

    pub fn stay(&self, slot: Slot) -> StepId {
        StepId::at(self.first_stay.index() + slot.index())
    }

    pub(super) fn add(&mut self, steps: Vec<(Step, Detail)>, longest_run: usize) -> Span {
        let start = self.steps.len();
        self.most_moves = self.most_moves.max(steps.iter().map(|(_, detail)| 1 << detail.optional_rules.len()).sum());
        for (step, detail) in steps {
            self.steps.push(step);
            self.details.push(detail);
        }
        Span::new(StepId::at(start), &self.steps[start..], longest_run)
    }

    /// A piece that has moved has the steps of one at rest, unless it is then given its own.
    pub(super) fn assign(&mut self, slot: Slot, readiness: Readiness, distance: i16, span: Span) {
        self.again[row(distance)][slot.index()] = span;
        if readiness == Readiness::AtRest {
            self.at_rest[row(distance)][slot.index()] = span;
        }
    }

    pub fn most_moves(&self) -> usize {
        self.most_moves
    }

    /// The spans of one distance, by slot.
    #[inline]
    pub fn at_rest(&self, distance: i16) -> &[Span] {
        &self.at_rest[row(distance)]
    }

    #[inline]
    pub fn again(&self, distance: i16, slot: Slot) -> Span {
        self.again[row(distance)][slot.index()]
    }

    /// Those of a piece at rest in one slot, for every distance.
    pub fn spans_of(&self, slot: Slot) -> impl Iterator<Item = Span> {
        self.at_rest.iter().filter_map(move |spans| spans.get(slot.index()).copied())
    }

    #[inline]
    pub fn of_span(&self, span: Span) -> &[Step] {
        &self.steps[span.start.index()..][..span.length()]
    }

    #[inline]
    pub fn step(&self, id: StepId) -> &Step {
        &self.steps[id.index()]
    }

    #[inline]
    pub fn detail(&self, id: StepId) -> &Detail {
        &self.details[id.index()]
    }

    /// Roughly the memory that the table holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.steps)
            + size_of_val(&*self.details)
            + 2 * self.at_rest.iter().map(|spans| size_of_val(&**spans)).sum::<usize>()
            + self.details.iter().map(Detail::bytes).sum::<usize>()
    }
}
