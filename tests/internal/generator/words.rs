//! The phrases, dice and layouts that generated variants are drawn from.

pub const FREEING_EFFECTS: &[&str] = &["free a prisoner", "free a prisoner", "free a {kind}"];

pub const COUNTER_EFFECTS: &[&str] = &[
    "gain 1 coin",
    "gain 2 coins",
    "lose 1 coin",
    "opponent gains 1 coin",
    "opponent loses 2 coins",
    "add 1 to pot",
    "add 2 to opposing coins",
    "take 1 from pot",
    "take 1 from my coins",
    "set pot to {few}",
    "set opposing coins to 1",
    "double pot",
    "double my coins",
    "count it",
];
pub const PIECE_EFFECTS: &[&str] =
    &["become {kind}", "become {kind}", "become {kind}", "return to hand", "return to hand as {kind}"];
pub const CAPTURES: &[&str] = &[
    "send it to hand",
    "send it to hand",
    "send it to hand as {kind}",
    "take prisoner",
    "take prisoner as {kind}",
    "swap places",
    "swap places",
];

pub const PLACES: &[&str] = &[
    "{point}",
    "{point}",
    "{point}",
    "{point} or {point}",
    "{point} or {point} or {aside}",
    "{aside}",
    "camp",
    "my camp",
    "opposing camp",
    "middle",
    "star",
];
pub const LOCATIONS: &[&str] = &["", "on the board", "in hand", "in play", "home", "on {place}", "on any point"];
pub const COMPARISONS: &[&str] =
    &["=", "!=", "<", "<=", ">", ">=", "is", "is not", "is less than", "is at most", "is more than", "is at least"];

pub const CONDITIONS_OF_THE_POSITION: &[&str] = &[
    "{whose} {piece} {location} {compares} {few}",
    "{whose} {piece} {location} {compares} {few}",
    "my {piece} {location} {compares} opposing {piece} {location}",
    "my prisoners {compares} {few}",
    "opposing prisoners {compares} my prisoners",
    "my coins {compares} opposing coins",
    "opposing coins {compares} {few}",
    "pot {compares} {few}",
];
pub const CONDITIONS_OF_THE_TURN: &[&str] = &["throw {test}", "throw is not {throw}", "scores left {compares} {few}"];
pub const CONDITIONS_OF_THE_MOVE: &[&str] = &[
    "{whose} {piece} there {compares} {few}",
    "{whose} pieces there = 0",
    "pieces there >= 1",
    "point is {place}",
    "point is not {place}",
    "score {compares} 2",
    "score {compares} pot",
];

pub const TRACKS: &[&str] = &[
    "track = '1..8'",
    "track = '1..8'",
    "track = { white = '1..8', black = '8..1' }",
    "track = { white = '1..8', black = '5..8, 1..4' }",
    "track = '1..6, 3, 7, 8'",
    "track = { white = '1..8, 4, 2', black = '8..1, 5' }",
    "track = { white = '1..4, a, 5..8', black = '1..4, b, 5..8' }",
];

/// How far a rule reaches into the game, and so what it can ask and do.
#[derive(Clone, Copy, PartialEq)]
pub enum When {
    SetsOutOrWalks,
    Lands,
    LandsOnOpposing,
    PassesOpposing,
    BearsOff,
    Becomes,
    Throw,
    EndOfTurn,
    TurnPasses,
}

/// What a condition can ask about.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Scope {
    Position,
    Turn,
    Move,
}

impl When {
    pub fn scope(self) -> Scope {
        match self {
            Self::SetsOutOrWalks
            | Self::Lands
            | Self::LandsOnOpposing
            | Self::PassesOpposing
            | Self::BearsOff
            | Self::Becomes => Scope::Move,
            Self::Throw | Self::EndOfTurn => Scope::Turn,
            Self::TurnPasses => Scope::Position,
        }
    }

    pub fn has_a_victim(self) -> bool {
        matches!(self, Self::LandsOnOpposing | Self::PassesOpposing)
    }

    pub fn can_be_declined_or_forbidden(self) -> bool {
        self.scope() == Scope::Move && self != Self::Becomes
    }
}

pub const EVENTS: &[(When, &str)] = &[
    (When::SetsOutOrWalks, "{piece} moves"),
    (When::SetsOutOrWalks, "{piece} enters"),
    (When::SetsOutOrWalks, "{piece} leaves {place}"),
    (When::SetsOutOrWalks, "{piece} takes {branch}"),
    (When::SetsOutOrWalks, "{piece} passes {place}"),
    (When::SetsOutOrWalks, "{piece} passes {place}"),
    (When::SetsOutOrWalks, "{piece} passes or lands on {place}"),
    (When::SetsOutOrWalks, "{piece} makes a lap"),
    (When::Lands, "{piece} lands"),
    (When::Lands, "{piece} lands on {place}"),
    (When::Lands, "{piece} lands on {place}"),
    (When::LandsOnOpposing, "{piece} lands on opposing {piece}"),
    (When::LandsOnOpposing, "{piece} lands on opposing {piece}"),
    (When::LandsOnOpposing, "{piece} lands on opposing {piece} on {place}"),
    (When::BearsOff, "{piece} bears off"),
    (When::Becomes, "{piece} becomes {kind}"),
    (When::Throw, "any throw"),
    (When::Throw, "throw {test}"),
    (When::EndOfTurn, "turn has no move"),
    (When::EndOfTurn, "turn ends"),
    (When::TurnPasses, "turn passes to me"),
];

pub struct Lots {
    pub keys: &'static str,
    /// What can follow `throw is`.
    pub throws: &'static [&'static str],
    /// What can follow `throw shows`.
    pub shows: &'static [&'static str],
}

pub const LOTS: &[Lots] = &[
    Lots { keys: "dice = 1, faces = [1, 2, 3, 4]", throws: &["1", "2 or 4"], shows: &["at least 1 3"] },
    Lots { keys: "dice = 2, faces = [0, 1, 2]", throws: &["0", "2", "3 or 4"], shows: &["at least 1 2"] },
    Lots {
        keys: "sticks = 3, scores = { 0 = { scores = [4], name = 'dark' }, 1 = 1, 2 = 2, 3 = 3, FRF = 0 }",
        throws: &["dark", "FFR", "2 or RRF"],
        shows: &["2 flat", "at least 2 round"],
    },
    Lots {
        keys: "groups = 2, sticks = 2, flat_chance = 0.6, scores = { 0 = 3, 1 = 1, 2 = 2 }",
        throws: &["a double", "1-2", "1-1 or 2-3", "FRFF"],
        shows: &["3 flat", "fewer than 2 round"],
    },
    Lots { keys: "groups = 2, dice = 1, faces = [1, 2]", throws: &["a double", "2-1"], shows: &["at most 1 2"] },
    Lots { keys: "groups = 2, dice = 1, faces = [0, 1, 2, 3]", throws: &["a double", "0-2"], shows: &["at most 0 1"] },
    Lots {
        keys: "groups = 2, dice = 1, faces = [1, 2, 'moon', 'sun'], scores = { moon = 0, sun = 3 }",
        throws: &["moon", "sun or 1-2", "a double"],
        shows: &["moon", "2 sun"],
    },
    Lots { keys: "groups = 3, dice = 1, faces = [1, 2]", throws: &["a double", "1-2-2"], shows: &["at least 2 1"] },
    Lots {
        keys: "sticks = 2, scores = { 0 = [0, 0, 3], 1 = [2, 1, 0], 2 = { scores = [1, 1, 2], name = 'bright' } }",
        throws: &["bright", "0-1-2", "RF"],
        shows: &["1 flat", "round"],
    },
];

/// The shortcuts and exits of one variant, each as its name and its points. Those named `out` are exits.
pub const LAYOUTS: &[&[(&str, &str)]] = &[
    &[],
    &[("cut", "both = '{point}, a, {point}'")],
    &[("cut", "white = '2, a, b, 7', black = '7, b, a, 2'"), ("out", "both = '{point}, c'")],
    &[("cut", "white = '{point}, {point}'"), ("out", "both = '{point}, b, c'")],
    // Over a point of the track, where another begins.
    &[("cut", "both = '2, a, 5, b, {point}'"), ("hop", "both = '5, c, {point}'")],
    // Leaving another shortcut.
    &[("cut", "both = '{point}, a, b, {point}'"), ("hop", "both = 'a, c, {point}'")],
    &[("cut", "both = '{point}, a, b, {point}'"), ("out", "both = 'a, c'")],
    // Running together.
    &[("cut", "both = '2, a, c, 7'"), ("hop", "both = '{point}, b, c, 7'")],
    // From one fork, and as long as the track between their ends.
    &[("cut", "both = '3, a, 5'"), ("hop", "both = '3, b, 5'"), ("way", "both = '3, c, {point}'")],
];
