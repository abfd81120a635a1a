//! Testing the wins.

use super::conditions::{Moment, Spending, side_of};
use super::position::Position;
use crate::variant::model::{Point, Side, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// `win` is an index into the variant's wins.
    Won {
        winner: Side,
        win: usize,
    },
    Drawn {
        win: usize,
    },
    /// A chain reached 10,000 events.
    EndlessChain,
}

/// A win whose event has happened.
#[derive(Debug, Clone, Copy)]
pub struct WinEvent {
    pub win: usize,
    pub there: Option<Point>,
}

/// An outcome ends the game at once, so it is returned as the error.
pub fn test_wins(
    variant: &Variant,
    position: &Position,
    events: &[WinEvent],
    spending: Option<Spending>,
) -> Result<(), Outcome> {
    let mover = position.mover;
    let moment = Moment { spending, ..Moment::outside_a_move(variant, position) };
    for (index, win) in variant.wins.iter().enumerate() {
        let holds_for = if win.event.is_some() {
            let mut own_events = events.iter().filter(|event| event.win == index);
            own_events.any(|event| moment.at(event.there).all_hold(&win.conditions)).then_some(mover)
        } else {
            [mover, mover.other()].into_iter().find(|&me| Moment { me, ..moment }.all_hold(&win.conditions))
        };
        match (holds_for, win.winner) {
            (Some(me), Some(winner)) => return Err(Outcome::Won { winner: side_of(winner, me), win: index }),
            (Some(_), None) => return Err(Outcome::Drawn { win: index }),
            (None, _) => {}
        }
    }
    Ok(())
}
