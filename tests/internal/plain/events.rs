//! What happens in play, and which `when` each happening meets.

use super::position::Position;
use super::throws::passes_test;
use crate::variant::model::{Action, Event, KindId, Kinds, Place, Point, Side, Variant};

/// One event of a move or of its chain.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Happening {
    SetsOut { from: Option<Point> },
    Passes(Point),
    Takes(usize),
    Laps,
    Overshoots,
    Lands(Point),
    BearsOff,
    Becomes(KindId),
}

impl Happening {
    /// Whether it comes before the way's end.
    pub fn is_on_the_way(self) -> bool {
        match self {
            Self::SetsOut { .. } | Self::Passes(_) | Self::Takes(_) | Self::Laps | Self::Overshoots => true,
            Self::Lands(_) | Self::BearsOff | Self::Becomes(_) => false,
        }
    }

    /// Whether the `when` speaks of this, for some kind of piece, whatever stands on the point.
    pub fn fits(self, event: &Event, me: Side) -> bool {
        let Some((_, action)) = of_a_piece(event) else { return false };
        let is_in = |place: &Place, point: Point| place.points[me].contains(point);
        match action {
            Action::Moves => matches!(self, Self::SetsOut { .. }),
            Action::Enters => self == Self::SetsOut { from: None },
            Action::Leaves(place) => matches!(self, Self::SetsOut { from: Some(point) } if is_in(place, point)),
            Action::Takes(branch) => self == Self::Takes(branch.index()),
            Action::Passes(place) | Action::PassesOpposing(_, place) => {
                matches!(self, Self::Passes(point) if is_in(place, point))
            }
            Action::PassesOrLands(place) | Action::PassesOrLandsOnOpposing(_, place) => {
                matches!(self, Self::Passes(point) | Self::Lands(point) if is_in(place, point))
            }
            Action::Laps => self == Self::Laps,
            Action::Lands(place) | Action::LandsOnOpposing(_, place) => {
                matches!(self, Self::Lands(point) if is_in(place, point))
            }
            Action::Overshoots => self == Self::Overshoots,
            Action::BearsOff => self == Self::BearsOff,
            Action::Becomes(kind) => self == Self::Becomes(*kind),
        }
    }
}

/// A happening, with all that a `when` and its `if` need to know of it.
#[derive(Debug, Clone, Copy)]
pub struct Occasion {
    pub happening: Happening,
    /// For `becomes`, the kind that the piece was.
    pub kind: KindId,
    /// The end of the way or of the jump. For `becomes`, where the piece is.
    pub end: Option<Point>,
}

/// An opposing piece that is landed on or passed.
#[derive(Debug, Clone, Copy)]
pub struct Victim {
    pub number: usize,
    pub point: Point,
}

impl Occasion {
    pub fn landing(kind: KindId, point: Point) -> Self {
        Self { happening: Happening::Lands(point), kind, end: Some(point) }
    }

    pub fn meets(self, event: &Event, position: &Position) -> bool {
        is_about(event, self.kind)
            && self.happening.fits(event, position.mover)
            && self.victims(event, position).is_none_or(|victims| !victims.is_empty())
    }

    /// Their kinds by name. `None` if the `when` is not about opposing pieces.
    pub fn victims(self, event: &Event, position: &Position) -> Option<Vec<Victim>> {
        let (kinds, point) = (opposing_kinds(event)?, self.there(event)?);
        let opposing = &position.pieces[position.mover.other()];
        let is_victim =
            |&number: &usize| opposing[number].point == Some(point) && kinds.includes(opposing[number].kind);
        let mut numbers: Vec<usize> = (0..opposing.len()).filter(is_victim).collect();
        numbers.sort_by_key(|&number| opposing[number].kind);
        Some(numbers.into_iter().map(|number| Victim { number, point }).collect())
    }

    pub fn there(self, event: &Event) -> Option<Point> {
        match (self.happening, event) {
            (Happening::SetsOut { from }, Event::Piece(_, Action::Leaves(_))) => from,
            (Happening::Passes(point), _) => Some(point),
            (_, _) => self.end,
        }
    }
}

/// An event outside any move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Throw,
    NoMove,
    TurnEnds,
    TurnPasses,
}

impl Stage {
    pub fn meets(self, event: &Event, variant: &Variant, position: &Position) -> bool {
        match event {
            Event::Piece(..) => false,
            Event::Throw(test) => self == Self::Throw && test.is_none_or(|test| passes_test(variant, position, test)),
            Event::NoMove => self == Self::NoMove,
            Event::TurnEnds => self == Self::TurnEnds,
            Event::TurnPasses => self == Self::TurnPasses,
        }
    }
}

fn of_a_piece(event: &Event) -> Option<(Kinds, &Action)> {
    match event {
        Event::Piece(kinds, action) => Some((*kinds, action)),
        Event::Throw(_) | Event::NoMove | Event::TurnEnds | Event::TurnPasses => None,
    }
}

pub fn is_about(event: &Event, kind: KindId) -> bool {
    of_a_piece(event).is_some_and(|(kinds, _)| kinds.includes(kind))
}

fn opposing_kinds(event: &Event) -> Option<Kinds> {
    match of_a_piece(event)?.1 {
        Action::LandsOnOpposing(kinds, _)
        | Action::PassesOpposing(kinds, _)
        | Action::PassesOrLandsOnOpposing(kinds, _) => Some(*kinds),
        _ => None,
    }
}

/// Whether the kind's name stands anywhere in the `when`.
pub fn names(event: &Event, kind: KindId) -> bool {
    let Some((subject, action)) = of_a_piece(event) else { return false };
    subject == Kinds::Only(kind) || opposing_kinds(event) == Some(Kinds::Only(kind)) || *action == Action::Becomes(kind)
}
