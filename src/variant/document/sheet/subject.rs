//! What a table is for, and the columns that it can then have.

/// Columns for the user's own remarks, which any table may have.
pub const REMARKS: [&str; 5] = ["note", "notes", "source", "evidence", "comment"];
pub const SCORES: [&str; 13] = [
    "score", "score_1", "score_2", "score_3", "score_4", "score_5", "score_6", "score_7", "score_8", "score_9",
    "score_10", "score_11", "score_12",
];
pub const STICKS: [&str; 12] = [
    "stick_1", "stick_2", "stick_3", "stick_4", "stick_5", "stick_6", "stick_7", "stick_8", "stick_9", "stick_10",
    "stick_11", "stick_12",
];
/// For the groups of one throw.
pub const FLATS: [&str; 4] = ["flat_1", "flat_2", "flat_3", "flat_4"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Points,
    Faces,
    Scores,
    /// Real throws, one to a row or counted.
    Throws,
}

impl Subject {
    /// Those that a variant can read.
    pub const ALL: [Self; 3] = [Self::Points, Self::Faces, Self::Scores];

    /// The variant's key that takes such a table.
    pub fn key(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Faces => "faces",
            Self::Scores => "scores",
            Self::Throws => "--observed",
        }
    }

    /// What one row stands for.
    pub fn row_name(self) -> &'static str {
        match self {
            Self::Points => "point",
            Self::Faces => "face",
            Self::Scores | Self::Throws => "throw",
        }
    }

    /// The table needs one of these columns, which names each row.
    pub fn key_columns(self) -> &'static [&'static str] {
        match self {
            Self::Points => &["point"],
            Self::Faces => &["face"],
            Self::Scores => &["flat", "pattern", "total", "face"],
            Self::Throws => &["pattern", "stick_1", "flat_1", "flat", "face", "total", "score_1", "score"],
        }
    }

    pub fn value_columns(self) -> Vec<&'static str> {
        match self {
            Self::Points => vec!["x", "y", "mark", "links"],
            Self::Faces => vec!["chance", "count", "score"],
            Self::Scores => [&["name"], &SCORES[..]].concat(),
            Self::Throws => [&["count"], &STICKS[1..], &FLATS[1..], &SCORES[2..]].concat(),
        }
    }

    pub fn columns(self) -> Vec<&'static str> {
        [self.key_columns(), &self.value_columns(), &REMARKS].concat()
    }
}

/// What the numbers of a column measure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    Position,
    Chance,
    Count,
    /// A score, a face or a total, which is never in the thousands.
    Small,
}

impl Quantity {
    /// `None` for a column that may hold words.
    pub fn of(column: &str) -> Option<Self> {
        match column {
            "x" | "y" => Some(Self::Position),
            "chance" => Some(Self::Chance),
            "count" => Some(Self::Count),
            _ => SCORES.contains(&column).then_some(Self::Small),
        }
    }
}
