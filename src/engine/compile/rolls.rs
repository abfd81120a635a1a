//! What each pattern of the sticks or dice means for a turn.

use std::collections::BTreeSet;

use super::refusal::TooLarge;
use crate::engine::position::{ScoreSet, Spend};
use crate::variant::limits;
use crate::variant::model::{
    Backwards, Condition, Event, Kind, Pattern, Score, Test, ThrowMark, ThrowTest, ThrowTestId, ThrowTestSet, Variant,
};

#[derive(Debug, Clone, Copy)]
pub struct Roll {
    /// By `Spend`: the scores, ascending, and in the last place the total of those above 0.
    distances: [i16; Spend::COUNT],
    /// The scores other than 0.
    pub(in crate::engine) playable: ScoreSet,
    /// The scores that equal the one before.
    repeats: ScoreSet,
    /// Whether some kind of piece might add scores, after a throw that passes these tests.
    permits_adding: bool,
    /// Whether some kind of piece might spend it as one move.
    may_be_added: bool,
    /// Whether some kind of piece might move twice with it.
    pub(in crate::engine) may_move_again: bool,
    /// Whether any rule or win waits for this throw.
    pub(in crate::engine) is_eventful: bool,
    /// The tests of the throw that it passes.
    pub(in crate::engine) tests: ThrowTestSet,
}

impl Roll {
    /// Ascending, and then zeros.
    pub fn scores(&self) -> &[i16] {
        &self.distances[..limits::SCORES_IN_A_TURN]
    }

    pub fn total(&self) -> i16 {
        self.distance(Spend::WHOLE)
    }

    /// All that the rules can tell about it.
    pub fn meaning(&self) -> (&[i16], ThrowTestSet) {
        (self.scores(), self.tests)
    }

    /// Whether the conditions could hold with this throw, in some position.
    pub fn allows(&self, conditions: &[Condition]) -> bool {
        let might_pass = |test: &Test| !matches!(*test, Test::Throw { test, wanted } if self.passes(test) != wanted);
        conditions.iter().all(|condition| condition.0.iter().any(might_pass))
    }

    /// Ascending.
    pub fn scores_in(&self, places: ScoreSet) -> impl Iterator<Item = i16> {
        places.iter().map(|place| self.distance(place))
    }

    #[inline]
    pub(in crate::engine) fn distance(&self, spend: Spend) -> i16 {
        self.distances[spend.index() % Spend::COUNT]
    }

    /// Of equal scores, only the first that is unspent.
    #[inline]
    pub(in crate::engine) fn distinct(&self, unspent: ScoreSet) -> ScoreSet {
        unspent - (ScoreSet(unspent.0 << 1) & self.repeats)
    }

    /// Whether some piece might still spend all of it as one move.
    #[inline]
    pub(in crate::engine) fn may_be_spent_whole(&self, unspent: ScoreSet) -> bool {
        self.may_be_added && unspent.has_several() && unspent == self.playable
    }

    #[inline]
    pub(in crate::engine) fn passes(&self, test: ThrowTestId) -> bool {
        self.tests.contains(test)
    }

    #[inline]
    pub fn sets_off(&self, event: &Event) -> bool {
        matches!(event, Event::Throw(test) if test.is_none_or(|test| self.passes(test)))
    }

    fn new(variant: &Variant, pattern: Pattern) -> Self {
        let tests = (0..).map(ThrowTestId).zip(&variant.throw_tests);
        let mut roll = Self {
            distances: [0; _],
            playable: ScoreSet::EMPTY,
            repeats: ScoreSet::EMPTY,
            permits_adding: false,
            may_be_added: false,
            may_move_again: false,
            is_eventful: false,
            tests: tests.filter(|(_, test)| variant.throw.passes(pattern, test)).map(|(id, _)| id).collect(),
        };
        roll.permits_adding = roll.permits(variant, |kind| kind.adds_scores.as_deref());
        roll.may_move_again = roll.permits(variant, |kind| kind.moves_again.as_deref());
        roll.is_eventful = variant.events().any(|(event, _)| roll.sets_off(event));
        let mut sorted = variant.throw.scores(pattern);
        sorted.sort_unstable();
        roll.with_scores(&sorted)
    }

    /// The same throw, with these scores in place of its own.
    pub(in crate::engine) fn with_scores(&self, sorted: &[Score]) -> Self {
        let mut roll = Self { distances: [0; _], playable: ScoreSet::EMPTY, repeats: ScoreSet::EMPTY, ..*self };
        for (place, &score) in sorted.iter().enumerate() {
            let this = ScoreSet::of(Spend::at(place));
            roll.distances[place] = score.into();
            roll.distances[Spend::WHOLE.index()] += i16::from(score.max(0));
            roll.playable |= this.only_if(score != 0);
            roll.repeats |= this.only_if(place > 0 && score == sorted[place - 1]);
        }
        roll.may_be_added = self.permits_adding && roll.playable.has_several() && roll.distances[0] >= 0;
        roll
    }

    /// With each score spent the other way.
    pub(in crate::engine) fn reversed(&self) -> Self {
        Self { distances: self.distances.map(|distance| -distance), may_be_added: false, ..*self }
    }

    fn permits(&self, variant: &Variant, permission: fn(&Kind) -> Option<&[Condition]>) -> bool {
        variant.kinds.iter().filter_map(permission).any(|conditions| self.allows(conditions))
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

/// The distances that a throw can ask for.
pub struct Distances {
    scores: BTreeSet<i16>,
    /// The totals of whole throws.
    totals: BTreeSet<i16>,
}

impl Distances {
    pub fn new(variant: &Variant, rolls: &[Roll]) -> Self {
        let scores: BTreeSet<i16> = rolls.iter().flat_map(|roll| roll.scores_in(roll.playable)).collect();
        let most_scores = variant.most_scores_in_a_turn();
        let totals = if most_scores > variant.throw.scores_in_all() {
            (1..=most_scores as i16 * scores.last().copied().unwrap_or(0)).collect()
        } else {
            rolls.iter().filter(|roll| roll.playable.has_several() && roll.total() > 0).map(Roll::total).collect()
        };
        Self { scores, totals }
    }

    pub fn asked_of(&self, kind: &Kind) -> BTreeSet<i16> {
        let totals = self.totals.iter().copied().filter(|_| kind.adds_scores.is_some());
        let reversed = self.scores.iter().map(|score| -score).filter(|_| kind.backwards != Backwards::Never);
        self.scores.iter().copied().chain(totals).chain(reversed).collect()
    }
}
