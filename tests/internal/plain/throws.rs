//! "Tests of the throw".

use super::conditions::compare;
use super::position::Position;
use crate::variant::model::{Pattern, Throw, ThrowMark, ThrowTest, ThrowTestId, Variant, digits};

pub fn passes_test(variant: &Variant, position: &Position, test: ThrowTestId) -> bool {
    let pattern = position.throw.expect("only a phrase within a turn can test the throw");
    has_any_mark(&variant.throw, pattern, &variant.throw_tests[test.index()])
}

fn has_any_mark(throw: &Throw, pattern: Pattern, test: &ThrowTest) -> bool {
    test.0.iter().any(|mark| has_mark(throw, pattern, mark))
}

fn has_mark(throw: &Throw, pattern: Pattern, mark: &ThrowMark) -> bool {
    let mut scores = throw.scores(pattern);
    scores.sort_unstable();
    match mark {
        ThrowMark::Double => scores.len() >= 2 && scores.iter().all(|&score| score == scores[0]),
        ThrowMark::Scores(wanted) => scores == *wanted,
        ThrowMark::Has(score) => scores.contains(score),
        ThrowMark::Totals(comparison, total) => compare(scores.into_iter().map(i32::from).sum(), *comparison, *total),
        ThrowMark::Shows { face, comparison, count } => {
            let showing = throw.faces_of(pattern).filter(|shown| shown == face).count();
            compare(showing as i32, *comparison, *count)
        }
        ThrowMark::Pattern(wanted) => pattern == *wanted,
        ThrowMark::Named(index) => has_any_mark(throw, pattern, &throw.named[*index].test),
        ThrowMark::FallNamed(name) => {
            let mut falls = digits(pattern.index(), throw.falls.len(), throw.groups);
            falls.any(|fall| throw.falls[fall].name.as_ref() == Some(name))
        }
    }
}
