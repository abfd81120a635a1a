//! Throws grouped by what they score, and patterns written out.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::variant::model::{Lots, Pattern, Score, Throw, stick_letters};
use crate::variant::shipped;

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

/// Letters only, so that no spreadsheet takes it for a number or a date.
pub fn in_letters(throw: &Throw, pattern: Pattern) -> String {
    let face = |face: usize| throw.faces[face].name.parse().map_or_else(|_| throw.faces[face].name.clone(), in_words);
    match throw.lots {
        Lots::Sticks => stick_letters(throw.faces_of(pattern)),
        Lots::Dice => throw.faces_of(pattern).map(face).collect::<Vec<_>>().join(" "),
    }
}

/// For a face of a die, which is 64 at most.
fn in_words(number: usize) -> String {
    const SMALL: [&str; 20] = [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
    ];
    const TENS: [&str; 7] = ["", "", "twenty", "thirty", "forty", "fifty", "sixty"];
    match (SMALL.get(number), TENS.get(number / 10), number % 10) {
        (Some(small), ..) => (*small).into(),
        (_, Some(tens), 0) => (*tens).into(),
        (_, Some(tens), units) => format!("{tens}-{}", SMALL[units]),
        _ => format!("face {number}"),
    }
}

#[derive(serde::Deserialize)]
pub struct Hexagram {
    pub number: u8,
    pub name: String,
    /// From the bottom: W for a whole line, B for a broken one.
    lines: String,
}

pub fn hexagram(throw: &Throw, pattern: Pattern) -> Option<&'static Hexagram> {
    static ALL: LazyLock<Vec<Hexagram>> = LazyLock::new(|| {
        csv::Reader::from_reader(shipped::data("data/hexagrams.csv").unwrap_or_default())
            .deserialize()
            .flatten()
            .collect()
    });
    let lines = (throw.lots == Lots::Sticks && throw.lots_in_all() == 6)
        .then(|| in_letters(throw, pattern).replace('F', "W").replace('R', "B"))?;
    ALL.iter().find(|hexagram| hexagram.lines == lines)
}
