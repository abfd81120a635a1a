//! Sticks and dice: how they can fall, with what chance, and what that scores.

use super::{Comparison, Label, bit_set, index_type};

index_type! {
    /// The ordered faces of a whole throw: one digit for each stick or die, the first most significant.
    Pattern(u16)
}

index_type! {
    /// One of a variant's tests of a throw.
    ThrowTestId(u8)
}

bit_set! { ThrowTestSet(u64) of ThrowTestId }

/// Below 0, it moves a piece backward.
pub type Score = i8;

#[derive(Debug, Clone)]
pub struct Throw {
    pub label: Label,
    pub lots: Lots,
    pub groups: usize,
    pub per_group: usize,
    /// A stick has `ROUND` then `FLAT`. A die has its distinct faces in natural order.
    pub faces: Vec<Face>,
    /// For each stick of the throw, in place of the faces' chances. Empty unless the sticks are unlike.
    pub flat_chances: Vec<f64>,
    /// What each ordered fall of one group gives.
    pub falls: Vec<Fall>,
    pub named: Vec<NamedThrow>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lots {
    Sticks,
    Dice,
}

pub const ROUND: usize = 0;
pub const FLAT: usize = 1;

#[derive(Debug, Clone)]
pub struct Face {
    pub name: String,
    pub chance: f64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fall {
    pub scores: Vec<Score>,
    /// The name that the score table gives it, or the word on its face.
    pub name: Option<String>,
}

#[derive(Debug, Clone)]
pub struct NamedThrow {
    pub label: Label,
    pub test: ThrowTest,
}

/// Holds if any of its marks does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ThrowTest(pub Vec<ThrowMark>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ThrowMark {
    Double,
    /// These scores, in any order. Held sorted.
    Scores(Vec<Score>),
    Has(Score),
    Totals(Comparison, i32),
    Shows {
        face: usize,
        comparison: Comparison,
        count: i32,
    },
    Pattern(Pattern),
    /// The index of a named throw.
    Named(usize),
    /// A name from the score table, or a word face.
    FallNamed(String),
}

/// The `places` digits of `number` in base `base`, the most significant first.
pub fn digits(number: usize, base: usize, places: usize) -> impl Iterator<Item = usize> {
    (0..places).rev().map(move |place| number / base.pow(place as u32) % base)
}

impl Throw {
    pub fn lots_in_all(&self) -> usize {
        self.groups * self.per_group
    }

    pub fn patterns(&self) -> impl Iterator<Item = Pattern> + use<> {
        (0..self.pattern_count()).map(Pattern::at)
    }

    pub fn pattern_count(&self) -> usize {
        self.falls.len().pow(self.groups as u32)
    }

    pub fn scores_in_all(&self) -> usize {
        self.groups * self.falls[0].scores.len()
    }

    pub fn faces_of(&self, pattern: Pattern) -> impl Iterator<Item = usize> + use<> {
        digits(pattern.index(), self.faces.len(), self.lots_in_all())
    }

    /// What the dice of a group add up to. `None` if one shows a word.
    pub fn total_of(&self, fall: usize) -> Option<i64> {
        digits(fall, self.faces.len(), self.per_group).map(|face| self.faces[face].name.parse::<i64>().ok()).sum()
    }

    fn falls_of(&self, pattern: Pattern) -> impl Iterator<Item = &Fall> {
        digits(pattern.index(), self.falls.len(), self.groups).map(|fall| &self.falls[fall])
    }

    pub fn chance(&self, pattern: Pattern) -> f64 {
        let of_lot = |(lot, face): (usize, usize)| match self.flat_chances.get(lot) {
            Some(&flat) if face == FLAT => flat,
            Some(&flat) => 1.0 - flat,
            None => self.faces[face].chance,
        };
        self.faces_of(pattern).enumerate().map(of_lot).fold(1.0, |chance, of_lot| chance * of_lot)
    }

    /// In the order of the groups.
    pub fn scores(&self, pattern: Pattern) -> Vec<Score> {
        self.falls_of(pattern).flat_map(|fall| fall.scores.iter().copied()).collect()
    }

    pub fn names(&self, pattern: Pattern) -> Vec<&str> {
        let named = self.named.iter().filter(|named| self.passes(pattern, &named.test));
        let of_falls = self.falls_of(pattern).filter_map(|fall| fall.name.as_deref());
        of_falls.chain(named.map(|named| named.label.name.as_str())).collect()
    }

    pub fn passes(&self, pattern: Pattern, test: &ThrowTest) -> bool {
        let mut scores = self.scores(pattern);
        scores.sort_unstable();
        test.0.iter().any(|mark| match mark {
            ThrowMark::Double => scores.len() > 1 && scores.first() == scores.last(),
            ThrowMark::Scores(wanted) => scores == *wanted,
            ThrowMark::Has(score) => scores.contains(score),
            ThrowMark::Totals(comparison, total) => {
                comparison.holds(scores.iter().map(|&score| i32::from(score)).sum(), *total)
            }
            ThrowMark::Shows { face, comparison, count } => {
                comparison.holds(self.faces_of(pattern).filter(|shown| shown == face).count() as i32, *count)
            }
            ThrowMark::Pattern(wanted) => pattern == *wanted,
            ThrowMark::Named(index) => self.passes(pattern, &self.named[*index].test),
            ThrowMark::FallNamed(name) => self.falls_of(pattern).any(|fall| fall.name.as_ref() == Some(name)),
        })
    }
}

/// Reads sticks written as letters, such as `FRF`, into their number.
pub fn read_stick_letters(letters: &str, sticks: usize) -> Option<usize> {
    let faces = letters.chars().filter(|letter| !letter.is_whitespace()).map(|letter| match letter {
        'f' | 'F' => Some(FLAT),
        'r' | 'R' => Some(ROUND),
        _ => None,
    });
    let faces: Vec<usize> = faces.collect::<Option<_>>()?;
    (faces.len() == sticks).then(|| faces.iter().fold(0, |number, face| number * 2 + face))
}

pub fn stick_letters(faces: impl Iterator<Item = usize>) -> String {
    faces.map(|face| if face == FLAT { 'F' } else { 'R' }).collect()
}
