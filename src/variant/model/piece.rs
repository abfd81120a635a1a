//! Kinds of piece, and the ways they travel.

use super::{Condition, Kinds, Label, PerSide, Point};

#[derive(Debug, Clone)]
pub struct Kind {
    pub label: Label,
    pub plural: String,
    /// How many each side starts with.
    pub count: u8,
    /// Where those that do not start in hand stand.
    pub start: PerSide<Vec<Point>>,
    pub travel: Travel,
    /// The lengths that a move on the board may have whatever the score. Empty if the score decides.
    pub free_steps: Vec<u8>,
    /// The steps that each unit of a score buys.
    pub pace: u8,
    pub backwards: Backwards,
    pub stacks: Stacks,
    /// When it may spend a score by staying where it is. `None` is never.
    pub may_stay: Option<Vec<Condition>>,
    /// When it may take a further score in one turn. `None` is never.
    pub moves_again: Option<Vec<Condition>>,
    /// When it may spend the whole throw as one move. `None` is never.
    pub adds_scores: Option<Vec<Condition>>,
}

impl Kind {
    /// Whether a second move in one turn is barred from undoing the last step of the first.
    pub fn may_not_reverse(&self) -> bool {
        self.moves_again.is_some() && matches!(&self.travel, Travel::Links(roaming) if !roaming.may_reverse)
    }

    pub fn track(&self) -> Option<&Track> {
        match &self.travel {
            Travel::Track(track) => Some(track),
            Travel::Links(_) => None,
        }
    }
}

/// When a piece can spend a score the other way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backwards {
    Never,
    May,
    LastResort,
}

/// Whether a player's pieces of one kind on one point move as one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stacks {
    Never,
    May,
    Must,
}

#[derive(Debug, Clone)]
pub enum Travel {
    Track(Track),
    Links(Roaming),
}

#[derive(Debug, Clone)]
pub struct Track {
    pub points: PerSide<Vec<Point>>,
    pub at_end: TrackEnd,
    /// Whether a step back from the first point goes to the last.
    pub goes_round_backward: bool,
    /// Whether the end needs the exact score.
    pub exact: bool,
    pub entry: Entering,
}

/// Where a piece from hand comes to on its track.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entering {
    /// The first point is the first step.
    CountsFirst,
    /// The second point is.
    SkipsFirst,
    /// Any score puts it on the first point.
    WithAnyScore,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TrackEnd {
    Laps,
    BearsOff,
    Stays,
    Bounces,
}

#[derive(Debug, Clone)]
pub struct Roaming {
    pub path: PathRule,
    /// The points that may be the first step from hand.
    pub enters: PerSide<Vec<Point>>,
    /// Whether a further move in one turn may begin by undoing the last step.
    pub may_reverse: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PathRule {
    NeverStraightBack,
    NoPointTwice,
    AnyWay,
}

/// A shortcut, which comes back to the track, or an exit, which does not.
#[derive(Debug, Clone)]
pub struct Branch {
    pub label: Label,
    pub kinds: Kinds,
    /// From the point where it leaves the track to its last point. Empty for a side that lacks it.
    pub points: PerSide<Vec<Point>>,
    pub end: BranchEnd,
    pub taken: Taken,
    pub compulsory: bool,
    pub conditions: Vec<Condition>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BranchEnd {
    Rejoins,
    Stops { exact: bool },
}

/// Which pieces can turn into a shortcut or exit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    /// One that begins its move at the fork, and has not moved this turn.
    FromRest,
    FromTheFork,
    InPassing,
}
