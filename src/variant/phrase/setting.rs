//! Whether a phrase makes sense where it stands.

use crate::variant::model::{Action, Effect, Event, Location, Needs, Quantity, Relation, Test};

/// What a phrase can refer to. Each has all that the one before it has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    /// The pieces and the counters.
    AnyTime,
    /// The throw.
    Turn,
    /// The point and the score.
    Move,
    /// The piece's legal moves.
    Stay,
}

impl Setting {
    pub fn of(event: &Event) -> Self {
        match event {
            Event::Piece(..) => Self::Move,
            Event::Throw(_) | Event::NoMove | Event::TurnEnds => Self::Turn,
            Event::TurnPasses => Self::AnyTime,
        }
    }

    pub(super) fn needed_by(test: &Test) -> Self {
        match test {
            Test::Compare(left, _, right) => Self::needed_for(left).max(Self::needed_for(right)),
            Test::Throw { .. } => Self::Turn,
            Test::PointIs { .. } | Test::MoveIsFrom { .. } => Self::Move,
        }
    }

    pub(super) fn needed_for(amount: &Quantity) -> Self {
        let of_part = |part: &Quantity| match part {
            Quantity::Pieces(_, _, Location::Around(Relation::WithinReach)) => Self::Stay,
            Quantity::Pieces(_, _, Location::There | Location::Around(_)) | Quantity::Score => Self::Move,
            Quantity::ScoresLeft => Self::Turn,
            Quantity::Pieces(..) | Quantity::Number(_) | Quantity::Counter(..) | Quantity::Sum(_) => Self::AnyTime,
        };
        amount.parts().map(of_part).max().unwrap_or(Self::AnyTime)
    }

    /// The problem and the mend, if a phrase here `needs` more than there is.
    pub(super) fn lack(self, needs: Self) -> Option<(&'static str, &'static str)> {
        match needs {
            _ if needs <= self => None,
            Self::AnyTime | Self::Turn => Some((
                "this speaks of the throw, and there is none at this moment",
                "use a `when` that falls within a turn, such as \"turn ends\"",
            )),
            Self::Move => Some((
                "this speaks of a move's point or score, and no piece is moving here",
                "name the point, as in \"my pieces on 8 >= 1\", or use a `when` in which a piece moves",
            )),
            Self::Stay => Some((
                "`within reach` can stand only in a piece's `may_stay`",
                "to make a capture compulsory, add \"must\" to the effects of its rule",
            )),
        }
    }
}

/// What the event lacks that the effect needs, and an event that has it.
pub(super) fn missing_for(effect: Effect, event: &Event) -> Option<(&'static str, &'static str)> {
    let action = if let Event::Piece(_, action) = event { Some(action) } else { None };
    let (is_met, lack, example) = match effect.footprint().needs? {
        Needs::Turn => (*event != Event::TurnPasses, "a turn under way", "any throw"),
        Needs::Throw => (matches!(event, Event::Throw(_)), "a throw (after a move, write `extra turn`)", "throw is 6"),
        Needs::UnspentScores => {
            (matches!(event, Event::Piece(..) | Event::Throw(_)), "scores still to be played", "any throw")
        }
        Needs::Move => (event.is_part_of_move(), "a move that is chosen", "piece lands"),
        Needs::Piece => (action.is_some(), "a piece to act on", "piece lands"),
        Needs::Landing if action.is_some_and(|action| *action != Action::BearsOff) => {
            (!event.is_on_the_way(), "a landing to count from", "piece lands")
        }
        Needs::PieceOnBoard | Needs::Landing => {
            (action.is_some_and(|action| *action != Action::BearsOff), "a piece on the board", "piece lands")
        }
        Needs::Victim => (event.victims().is_some(), "an opposing piece to act on", "piece lands on opposing piece"),
    };
    (!is_met).then_some((lack, example))
}
