//! Users' own tables, as `docs/tables.md` describes them.

mod any_table;
mod columns;
mod encodings;
mod numbers;
mod paths;
mod rows;
mod workbooks;

use super::support::{Rules, try_saved};
use crate::variant::Choices;
use crate::variant::model::Variant;

/// Variants that read `table.csv`.
const DIE: &str = "extends = 'royal-ur'\nthrow = { dice = 1, faces = 'table.csv' }";
const STICKS: &str = "extends = 'royal-ur'\nthrow = { sticks = 2, scores = 'table.csv' }";
const BOARD: &str = "board.points = 'table.csv'
    throw = { dice = 1, faces = [1, 2] }
    pieces.stone = { count = 1, track = '1', at_end = 'bears off' }
    wins.home.when = 'stone bears off'";

struct Read(Rules);

fn try_read(variant: &str, table: impl AsRef<[u8]>) -> Result<Read, String> {
    let files = [("game.toml", variant.as_bytes()), ("table.csv", table.as_ref()), ("table.xlsx", table.as_ref())];
    try_saved(&files, &Choices::default()).map(Read)
}

#[track_caller]
fn read(variant: &str, table: impl AsRef<[u8]>) -> Read {
    let text = String::from_utf8_lossy(table.as_ref()).into_owned();
    try_read(variant, table).unwrap_or_else(|faults| panic!("this was refused:\n{text}\n{faults}"))
}

/// There is one fault, and it has each of the words.
#[track_caller]
fn assert_refused(variant: &str, table: impl AsRef<[u8]>, words: &[&str]) {
    let text = String::from_utf8_lossy(table.as_ref()).into_owned();
    let message = try_read(variant, table).err().unwrap_or_else(|| panic!("this was accepted:\n{text}"));
    assert_eq!(message.lines().filter(|line| line.starts_with("error: ")).count(), 1, "{message}");
    words.iter().for_each(|word| assert!(message.contains(word), "no `{word}` in:\n{message}"));
}

impl Read {
    fn variant(&self) -> &Variant {
        self.0.variant()
    }

    fn messages(&self) -> String {
        self.variant().warnings.iter().map(|message| format!("{message}\n")).collect()
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.messages().contains(words), "no `{words}` in:\n{}", self.messages());
        self
    }

    #[track_caller]
    fn says_nothing(&self) -> &Self {
        assert_eq!(self.messages(), "");
        self
    }

    #[track_caller]
    fn has_faces(&self, names: &str) -> &Self {
        let faces = Vec::from_iter(self.variant().throw.faces.iter().map(|face| face.name.as_str()));
        assert_eq!(faces.join(" "), names, "{}", self.messages());
        self
    }

    #[track_caller]
    fn has_chances(&self, expected: &[f64]) -> &Self {
        let chances = Vec::from_iter(self.variant().throw.faces.iter().map(|face| face.chance));
        assert_eq!(chances.len(), expected.len());
        assert!(chances.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-12), "{chances:?}");
        self
    }

    /// For each way that one group can fall.
    #[track_caller]
    fn has_scores(&self, expected: &[i8]) -> &Self {
        assert_eq!(Vec::from_iter(self.variant().throw.falls.iter().map(|fall| fall.scores[0])), expected);
        self
    }

    #[track_caller]
    fn has_points(&self, names: &str) -> &Self {
        let points = Vec::from_iter(self.variant().board.points.iter().map(|point| point.name.as_str()));
        assert_eq!(points.join(", "), names, "{}", self.messages());
        self
    }

    #[track_caller]
    fn has_x(&self, expected: &[f64]) -> &Self {
        assert_eq!(Vec::from_iter(self.variant().board.points.iter().map(|point| point.position.unwrap().0)), expected);
        self
    }
}
