//! Throws, grouped by what they score.

use std::collections::BTreeMap;

use crate::variant::model::{Score, Throw};

/// The patterns that give the same scores, in the same order, under the same names.
pub struct ThrowClass {
    pub scores: Vec<Score>,
    pub name: String,
    pub chance: f64,
    pub count: u64,
}

impl ThrowClass {
    pub fn label(&self) -> String {
        describe(&self.scores, &self.name)
    }
}

pub fn describe(scores: &[Score], name: &str) -> String {
    let scores = scores.iter().map(Score::to_string).collect::<Vec<_>>().join(" and ");
    if name.is_empty() { scores } else { format!("{scores} ({name})") }
}

pub fn classes(throw: &Throw, counts: &BTreeMap<u16, u64>) -> Vec<ThrowClass> {
    let mut classes: BTreeMap<(Vec<Score>, String), (f64, u64)> = BTreeMap::new();
    for pattern in throw.patterns() {
        let class = classes.entry((throw.scores(pattern), throw.names(pattern).join(", "))).or_default();
        *class = (class.0 + throw.chance(pattern), class.1 + counts.get(&pattern.0).unwrap_or(&0));
    }
    classes.into_iter().map(|((scores, name), (chance, count))| ThrowClass { scores, name, chance, count }).collect()
}
