//! What each pattern of the sticks or dice means for a turn.

use std::collections::BTreeSet;

use super::TooLarge;
use super::steps::Distances;
use crate::variant::limits;
use crate::variant::model::{Event, Pattern, ThrowMark, ThrowTest, ThrowTestId, Variant};

/// A set of a throw's scores, a bit for each place in [`Roll::scores`].
pub type ScoreSet = u16;

#[derive(Debug, Clone, Copy)]
pub struct Roll {
    /// Ascending.
    pub scores: [u8; limits::SCORES_IN_A_THROW],
    /// The scores above 0.
    pub playable: ScoreSet,
    /// The scores that equal the one before.
    pub repeats: ScoreSet,
    pub total: u16,
    /// Whether any rule or win waits for this throw.
    pub is_eventful: bool,
    /// The tests of the throw that it passes, a bit for each.
    tests: u64,
}

impl Roll {
    #[inline]
    pub fn passes(&self, test: ThrowTestId) -> bool {
        self.tests >> test.0 & 1 == 1
    }

    #[inline]
    pub fn sets_off(&self, event: &Event) -> bool {
        matches!(event, Event::Throw(test) if test.is_none_or(|test| self.passes(test)))
    }

    fn new(variant: &Variant, pattern: Pattern) -> Self {
        let mut sorted = variant.throw.scores(pattern);
        sorted.sort_unstable();
        let set = |has: &dyn Fn(usize) -> bool| {
            (0..sorted.len()).filter(|&place| has(place)).fold(0, |set, place| set | 1 << place)
        };
        let passed = variant.throw_tests.iter().enumerate().filter(|(_, test)| variant.throw.passes(pattern, test));
        let mut roll = Self {
            scores: std::array::from_fn(|place| sorted.get(place).copied().unwrap_or(0)),
            playable: set(&|place| sorted[place] > 0),
            repeats: set(&|place| place > 0 && sorted[place] == sorted[place - 1]),
            total: sorted.iter().map(|&score| u16::from(score)).sum(),
            is_eventful: false,
            tests: passed.fold(0, |tests, (index, _)| tests | 1 << index),
        };
        let events = variant
            .rules
            .iter()
            .map(|rule| &rule.event)
            .chain(variant.wins.iter().filter_map(|win| win.event.as_ref()));
        roll.is_eventful = events.into_iter().any(|event| roll.sets_off(event));
        roll
    }
}

/// By pattern.
pub fn rolls(variant: &Variant) -> Result<Vec<Roll>, TooLarge> {
    let throw = &variant.throw;
    let marks = |test: &ThrowTest| -> usize {
        test.0
            .iter()
            .map(|mark| if let ThrowMark::Named(index) = mark { throw.named[*index].test.0.len() } else { 1 })
            .sum()
    };
    let marks_in_all: usize =
        variant.throw_tests.iter().chain(throw.named.iter().map(|named| &named.test)).map(marks).sum();
    if marks_in_all * throw.patterns().count() > limits::THROW_TEST_WORK {
        return Err(TooLarge::ThrowTests(limits::THROW_TEST_WORK));
    }
    Ok(throw.patterns().map(|pattern| Roll::new(variant, pattern)).collect())
}

pub fn distances(rolls: &[Roll]) -> Distances {
    let scores: BTreeSet<usize> =
        rolls.iter().flat_map(|roll| roll.scores).filter(|&score| score > 0).map(usize::from).collect();
    let totals: BTreeSet<usize> =
        rolls.iter().filter(|roll| roll.playable.count_ones() > 1).map(|roll| roll.total.into()).collect();
    Distances { scores: scores.into_iter().collect(), totals: totals.into_iter().collect() }
}
