//! The events that effects cause: each change of kind, and a landing after a jump. They are judged on the position
//! that the effects left, and may cause more.

use super::journey::{Course, Journey, Landing, Victims};
use super::observer::Observer;
use crate::engine::compile::{Happening, Rulebook, Trigger};
use crate::engine::position::{Position, ScoreSet, Spot, Stage};
use crate::variant::limits::EVENTS_IN_A_CHAIN;

impl Rulebook {
    /// `way_end` is where the move would have ended, had no effect acted on its piece.
    #[inline(never)]
    pub(super) fn follow_chain(
        &self,
        position: &mut Position,
        journey: &mut Journey,
        way_end: Spot,
        observer: &mut impl Observer,
    ) {
        let is_turned_aside = std::mem::replace(&mut journey.course, Course::Arrived) == Course::TurnedAside;
        if is_turned_aside {
            observer.turned_aside(way_end);
        }
        let (mut last_landing, mut events_seen) = (way_end.point().filter(|_| !is_turned_aside), 0);
        loop {
            let now = self.slots.info(position.armies[position.mover].slot(journey.piece));
            match std::mem::replace(&mut journey.landing, Landing::IfElsewhere) {
                Landing::IfElsewhere => {}
                Landing::Always => last_landing = None,
                Landing::Never => last_landing = now.spot.point(),
            }
            let landing = now.spot.point().filter(|&point| Some(point) != last_landing);
            let mut events = journey.pending.as_mut().map(|it| std::mem::take(&mut it.changes)).unwrap_or_default();
            events.extend(landing.map(|point| (Happening::Lands(point), now.kind)));
            if events.is_empty() {
                break;
            }
            events_seen += events.len();
            if events_seen >= EVENTS_IN_A_CHAIN {
                position.stage = Stage::Endless(journey.last_rule);
                position.turn.unspent = ScoreSet::EMPTY;
                break;
            }
            journey.context.there = now.spot;
            let judged_on =
                if landing.is_some() { position.with_pieces_in_the_air(journey.party()) } else { *position };
            let met = events.iter().flat_map(|&(event, kind)| event.triggers_in_a_chain(&self.variant, now.side, kind));
            let fired: Vec<Trigger> =
                met.filter(|trigger| self.applies(trigger, &judged_on, journey.context)).collect();
            if landing.is_some() {
                observer.landed(now.spot);
                last_landing = landing;
            }
            let victims = Victims::at(position, now.spot);
            fired.iter().for_each(|trigger| self.fire_on_journey(position, trigger, &victims, journey, observer));
        }
        if is_turned_aside || position.armies[position.mover].spot(journey.piece) != way_end {
            // A jump has no last step to undo.
            journey.party().iter().for_each(|piece| position.turn.came_from[piece.lane()] = None);
        }
    }
}
