//! The learned players' weights in a run folder, which spare `reproduce` and `replay` the training.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::players::Learner;
use crate::sim::{Case, Setup};

/// For each case, the files of player A's weights, player B's and the judge's. A file is named after its first use.
pub fn file_names(cases: &[Case]) -> Vec<[Option<String>; 3]> {
    let mut names: BTreeMap<(*const Setup, Learner), String> = BTreeMap::new();
    let of_case = |(case, number): (&Case, usize)| {
        let [a, b, judge] = case.learners();
        [(a, "a"), (b, "b"), (judge, "judge")].map(|(learner, seat)| {
            let name = names.entry((Arc::as_ptr(&case.setup), learner?));
            Some(name.or_insert_with(|| format!("weights/case-{number}-{seat}.bin")).clone())
        })
    };
    cases.iter().zip(1..).map(of_case).collect()
}
