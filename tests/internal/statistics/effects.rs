//! The effect of an answer, whose interval comes from batches.

use super::*;
use crate::study::{Question, Weight};

/// `texts` are a grid of two questions with two answers each.
fn grids(texts: [String; 4]) -> Vec<Results> {
    let as_a_grid = |results: Results| {
        let values =
            [["a", "c"], ["a", "d"], ["b", "c"], ["b", "d"]].map(|row| row.map(String::from).to_vec()).to_vec();
        let study = Study { kind: Kind::Sweep, varied: vec!["first".into(), "second".into()], values, ..results.study };
        Results::new(study, results.schedule, results.tallies)
    };
    studies(&texts).into_iter().map(as_a_grid).collect()
}

fn weight(results: &Results, question: usize) -> Weight {
    let group = &results.groups()[0];
    Question::all(group)[question].weight(&[results.leading(group), results.endings(group)].concat())
}

#[test]
fn its_interval_holds_the_true_value_95_times_in_100() {
    let grids = grids(["6", "5 or 6", "2 or 3", "2 or 3 or 4"].map(sudden_death));
    // The games last 6, 3, 3 and 2 turns, and the first mover wins 6/11, 3/5, 3/5 and 2/3 of them.
    for (measure, truth) in [(Measure::Turns, -2.0), (Measure::FirstMoverWins, (2.0 / 3.0 - 6.0 / 11.0) / 2.0)] {
        let effect =
            |results: &Results| Question::all(&results.groups()[0])[0].effects(&[Metric::Of(measure)])[0].change;
        assert_covers(&format!("effect on {measure:?}"), &grids, truth, effect);
    }
    assert!(grids.iter().all(|results| weight(results, 1) == Weight::Matters));
}

#[test]
fn a_question_that_changes_nothing_in_law_is_found_within_chance() {
    let grids = grids([[1, 2, 3, 4], [4, 3, 2, 1], [1, 3, 2, 4], [4, 2, 3, 1]].map(race));
    let alarms = share_of(&grids, |results| weight(results, 0) != Weight::WithinChance);
    println!("an idle question: said to matter in {alarms}");
    assert!(alarms <= 0.05 + allowance());
}

#[test]
fn a_question_whose_effects_cancel_out_is_not_called_idle() {
    let grids = grids(["6", "2 or 3 or 4", "2 or 3 or 4", "6"].map(sudden_death));
    assert!(grids.iter().all(|results| weight(results, 0) == Weight::MattersInSomeCases));
}
