//! The phrases and dice that only elaborate variants draw on.

use super::words::{Lots, Scope, When};

pub const EVENTS: &[(When, &str)] = &[
    (When::PassesOpposing, "{piece} passes opposing {piece}"),
    (When::PassesOpposing, "{piece} passes opposing {piece} on {place}"),
    (When::PassesOpposing, "{piece} passes or lands on opposing {piece}"),
    (When::PassesOpposing, "{piece} passes or lands on opposing {piece} on {place}"),
    (When::SetsOutOrWalks, "{piece} overshoots"),
    (When::SetsOutOrWalks, "piece overshoots"),
    (When::SetsOutOrWalks, "{piece} passes 3..6"),
    (When::Lands, "{piece} lands on 5..8"),
];

/// A shortcut from 2 is then not for this kind, though it may run together with one that is.
pub const TRACK_THAT_MISSES_A_FORK: &str = "track = '1, 3..8'";

pub const RELATIONS: &[&str] = &["next to there", "on or next to there", "behind", "ahead"];

pub fn conditions(scope: Scope) -> &'static [&'static str] {
    match scope {
        Scope::Position => &[
            "my coins {compares} {amount}",
            "pot {compares} {amount}",
            "twice pot {compares} {amount}",
            "turns played {compares} 12",
            "rounds played {compares} {few}",
        ],
        Scope::Turn => &["scores left {compares} {amount}", "throw has a -1 or 2", "throw totals at most 1"],
        Scope::Move => &[
            "{whose} {piece} {relation} {compares} {few}",
            "{whose} pieces {relation} >= 1",
            "{whose} pieces {relation} = 0",
            "move is from {place}",
            "move is not from {place}",
            "move is forward",
            "move is backward",
            "score {compares} {amount_in_a_move}",
        ],
    }
}

pub const MAY_STAY: &[&str] = &[
    "true",
    "true",
    "['opposing pieces within reach >= 1']",
    "['{whose} {piece} within reach {compares} 1']",
    "['{condition_of_a_move}']",
];

pub const AMOUNTS: &[&str] = &[
    "pot",
    "my {piece} {location}",
    "opposing pieces on the board",
    "pot minus 2",
    "twice pot minus my pieces in hand",
    "1 plus pot times opposing pieces on the board",
    "my coins minus opposing coins",
    "rounds played plus 1",
    "turns played minus 20",
];
pub const AMOUNTS_IN_A_MOVE: &[&str] = &[
    "the score",
    "the score",
    "twice the score",
    "the score minus 2",
    "scores left",
    "{whose} pieces there",
    "{whose} pieces {relation}",
    "{amount}",
    "{amount}",
];

/// `{sum}` stands for an amount that suits the rule's event.
pub const COUNTER_EFFECTS: &[&str] = &[
    "gain {sum} in coins",
    "lose {sum} in coins",
    "opponent gains {sum} in coins",
    "add {sum} to pot",
    "take {sum} from pot",
    "set pot to {sum}",
    "set my coins to {sum}",
    "pay 1 coin",
    "opponent pays 2 coins",
    "pay {sum} in coins",
    "opponent pays {sum} in coins",
    "pay 2 coins to pot",
    "opponent pays {sum} in coins to pot",
    "take 2 coins from pot",
    "take {sum} in coins from pot",
];
pub const MISSED_TURNS: &[&str] = &["miss a turn", "miss 2 turns", "opponent misses a turn", "opponent misses 7 turns"];
pub const NEW_ROUNDS: &[&str] = &[
    "start a new round",
    "start a new round with me first",
    "start a new round with white first",
    "start a new round with black first",
];
pub const SENDINGS: &[&str] =
    &["send it to {point}", "send it to {aside}", "send it to opposing gate", "send it back 1", "send it back 3"];
pub const JUMPS_ALONG: &[&str] = &[
    "go on the score",
    "go on 1",
    "go on 3",
    "go on {amount_in_a_move}",
    "go forward {amount_in_a_move}",
    "go back {amount_in_a_move}",
];

pub const LOTS: &[Lots] = &[
    Lots {
        keys: "sticks = 3, flat_chance = [0.4, 0.5, 0.6], scores = { 0 = 4, 1 = 1, 2 = 2, 3 = 3, FRR = -1, RRF = -2 }",
        throws: &["-1", "2 or 4", "FRR"],
        shows: &["2 flat", "at least 2 round"],
    },
    Lots { keys: "dice = 1, faces = [1, 2, 3, 5, 6], scores = { 5 = -3 }", throws: &["6", "-3 or 1"], shows: &["1 2"] },
    Lots {
        keys: "groups = 2, dice = 1, faces = [1, 2, 3, 4], scores = { 4 = -1 }",
        throws: &["a double", "1-2"],
        shows: &["at least 1 4"],
    },
    Lots {
        keys: "groups = 2, sticks = 2, flat_chance = [0.3, 0.7], scores = { 0 = -2, 1 = 2, 2 = 3 }",
        throws: &["a double", "2-3", "FRFF"],
        shows: &["3 flat"],
    },
    Lots { keys: "groups = 2, dice = 1, faces = [1, 2, 4]", throws: &["a double", "1-4"], shows: &["at least 1 2"] },
];
