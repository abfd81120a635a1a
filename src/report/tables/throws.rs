//! Patterns, written out.

use std::sync::LazyLock;

use crate::variant::model::{Lots, Pattern, Throw, stick_letters};
use crate::variant::shipped;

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
