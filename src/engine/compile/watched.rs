//! What some wins depend on. Those with no `when` need no testing until some of it changes.

use crate::variant::model::{
    Condition, CounterId, Event, Fate, Footprint, Jump, KindId, Kinds, Location, Moves, Quantity, Setback, Variant,
    Whose, WinSet, Writes, Zone,
};

pub struct Watched<'a> {
    pub wins: WinSet,
    quantities: Vec<&'a Quantity>,
}

impl<'a> Watched<'a> {
    /// By the wins with no `when`.
    pub fn new(variant: &'a Variant) -> Self {
        Self::by(variant, None)
    }

    /// By the wins of the player to whom the turn passes, of the other player's pieces.
    pub fn at_hand_over(variant: &'a Variant) -> Self {
        let mut watched = Self::by(variant, Some(&Event::TurnPasses));
        watched.quantities.retain(|quantity| !matches!(quantity, Quantity::Pieces(Some(Whose::Mine), ..)));
        watched
    }

    fn by(variant: &'a Variant, event: Option<&Event>) -> Self {
        let wins: WinSet =
            variant.each_win().filter(|(_, win)| win.event.as_ref() == event).map(|(id, _)| id).collect();
        let conditions = wins.iter().flat_map(|win| &variant.win(win).conditions);
        Self { wins, quantities: conditions.flat_map(Condition::quantities).collect() }
    }

    /// Whether it matters that a piece goes from one zone to another, or to another point.
    pub fn sees_move(&self, from: Zone, to: Zone) -> bool {
        let is_in_play = |zone: Zone| matches!(zone, Zone::Hand | Zone::Board);
        self.quantities.iter().any(|quantity| match quantity {
            Quantity::Pieces(_, _, Location::InPlay) => is_in_play(from) != is_in_play(to),
            Quantity::Pieces(_, _, Location::In(zone)) => (*zone == from) != (*zone == to),
            Quantity::Pieces(_, _, Location::There | Location::On(_) | Location::Around(_)) => true,
            Quantity::Number(_) | Quantity::Counter(..) | Quantity::Score | Quantity::ScoresLeft | Quantity::Sum(_) => {
                false
            }
        })
    }

    pub fn sees(&self, footprint: Footprint) -> bool {
        footprint.moves.is_some_and(|moves| self.sees_piece(moves))
            || footprint.writes.is_some_and(|writes| self.sees_writing(writes))
    }

    fn sees_piece(&self, moves: Moves) -> bool {
        // An earlier effect may have taken the moving piece off the board.
        let sees_going_to = |to| [Zone::Hand, Zone::Board, Zone::Home].into_iter().any(|from| self.sees_move(from, to));
        match moves {
            Moves::Prisoner(_) => self.sees_move(Zone::Prison, Zone::Hand),
            Moves::Mover(Fate::Becomes(kind)) => self.sees_new_kind(Some(kind)),
            Moves::Mover(Fate::Leaves(zone, kind)) => sees_going_to(zone) || self.sees_new_kind(kind),
            Moves::Mover(Fate::Jumps(Jump::ToOrigin)) => sees_going_to(Zone::Board) || sees_going_to(Zone::Hand),
            Moves::Mover(Fate::Jumps(Jump::To(_) | Jump::By(_) | Jump::Reckoned(..))) => sees_going_to(Zone::Board),
            Moves::Victim(Setback::Sent(_)) => self.sees_move(Zone::Board, Zone::Board),
            Moves::Victim(Setback::Removed(zone, kind)) => {
                self.sees_move(Zone::Board, zone) || self.sees_new_kind(kind)
            }
            Moves::Victim(Setback::Swapped) => self.sees_move(Zone::Board, Zone::Hand),
        }
    }

    fn sees_new_kind(&self, kind: Option<KindId>) -> bool {
        kind.is_some()
            && self.quantities.iter().any(|quantity| matches!(quantity, Quantity::Pieces(_, Kinds::Only(_), _)))
    }

    fn sees_writing(&self, writes: Writes) -> bool {
        match writes {
            Writes::Legality
            | Writes::Duty
            | Writes::NextThrower
            | Writes::FurtherThrow
            | Writes::FurtherScores
            | Writes::UnspentScores
            | Writes::Round(_) => false,
            Writes::Counter(_, changed, _) => self.sees_counter(changed),
            Writes::Payment(payment) => {
                self.sees_counter(payment.from.counter) || self.sees_counter(payment.to.counter)
            }
        }
    }

    fn sees_counter(&self, changed: CounterId) -> bool {
        self.quantities.iter().any(|quantity| matches!(quantity, Quantity::Counter(_, counter) if *counter == changed))
    }
}
