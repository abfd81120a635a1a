//! What each pattern of the sticks or dice means for a turn.

use std::collections::BTreeSet;

use super::TooLarge;
use super::steps::Distances;
use crate::variant::limits;
use crate::variant::model::{Condition, Event, Pattern, Test, ThrowMark, ThrowTest, ThrowTestId, Variant, bits};

/// A set of a throw's scores, a bit for each place in [`Roll::scores`].
pub type ScoreSet = u16;

const PLACES: usize = ScoreSet::BITS as usize;

/// What a move spends: the score in one place, or the whole throw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spend(pub u8);

impl Spend {
    pub const WHOLE: Self = Self(PLACES as u8 - 1);

    #[inline]
    pub fn scores(self) -> ScoreSet {
        // The last place is the sign bit, which the shift spreads over all the others.
        let place: ScoreSet = 1 << (self.0 % PLACES as u8);
        place | (place.cast_signed() >> Self::WHOLE.0).cast_unsigned()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Roll {
    /// By `Spend`: the scores, ascending, and in the last place their total.
    distances: [u16; PLACES],
    /// The scores above 0.
    pub playable: ScoreSet,
    /// The scores that equal the one before.
    repeats: ScoreSet,
    /// Whether some kind of piece might spend it as one move, and whether some kind might move twice with it.
    pub may_be_added: bool,
    pub may_move_again: bool,
    /// Whether any rule or win waits for this throw.
    pub is_eventful: bool,
    /// The tests of the throw that it passes, a bit for each.
    tests: u64,
}

impl Roll {
    /// Ascending, and then zeros.
    pub fn scores(&self) -> &[u16] {
        &self.distances[..limits::SCORES_IN_A_THROW]
    }

    /// All that the rules can tell about it.
    pub fn meaning(&self) -> (&[u16], u64) {
        (self.scores(), self.tests)
    }

    #[inline]
    pub fn distance(&self, spend: Spend) -> usize {
        self.distances[usize::from(spend.0) % PLACES].into()
    }

    /// Of equal scores, only the first that is unspent.
    #[inline]
    pub fn distinct(&self, unspent: ScoreSet) -> impl Iterator<Item = Spend> {
        bits(unspent & !(unspent << 1 & self.repeats)).map(|place| Spend(place as u8))
    }

    #[inline]
    pub fn passes(&self, test: ThrowTestId) -> bool {
        self.tests >> test.0 & 1 == 1
    }

    /// Whether the conditions could hold with this throw, in some position.
    pub fn allows(&self, conditions: &[Condition]) -> bool {
        let might_pass = |test: &Test| !matches!(*test, Test::Throw { test, wanted } if self.passes(test) != wanted);
        conditions.iter().all(|condition| condition.0.iter().any(might_pass))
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
            distances: std::array::from_fn(|place| sorted.get(place).copied().unwrap_or(0).into()),
            playable: set(&|place| sorted[place] > 0),
            repeats: set(&|place| place > 0 && sorted[place] == sorted[place - 1]),
            may_be_added: false,
            may_move_again: false,
            is_eventful: false,
            tests: passed.fold(0, |tests, (index, _)| tests | 1 << index),
        };
        roll.distances[PLACES - 1] = roll.scores().iter().sum();
        let allows =
            |permission: &Option<Vec<Condition>>| permission.as_ref().is_some_and(|conditions| roll.allows(conditions));
        (roll.may_be_added, roll.may_move_again) = (
            variant.kinds.iter().any(|kind| allows(&kind.adds_scores)),
            variant.kinds.iter().any(|kind| allows(&kind.moves_again)),
        );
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
        rolls.iter().flat_map(Roll::scores).filter(|&&score| score > 0).map(|&score| score.into()).collect();
    let totals: BTreeSet<usize> =
        rolls.iter().filter(|roll| roll.playable.count_ones() > 1).map(|roll| roll.distance(Spend::WHOLE)).collect();
    Distances { scores: scores.into_iter().collect(), totals: totals.into_iter().collect() }
}
