//! What effects do to the moving piece.

use super::conditions::Context;
use super::journey::{Course, Journey, Landing};
use crate::engine::compile::{Happening, Rulebook};
use crate::engine::position::{Heading, Position, Slot};
use crate::variant::model::{Bearing, Fate, Jump, RuleId, Zone};

/// Where a jump would take the piece, and how it would come there.
struct Flight {
    end: Slot,
    heading: Heading,
    landing: Landing,
}

impl Rulebook {
    #[inline(never)]
    pub(super) fn befall(&self, position: &mut Position, fate: Fate, rule: RuleId, journey: &mut Journey) {
        let from = position.armies[position.mover].slot(journey.piece);
        let kind = self.slots.info(from).kind;
        let end = match fate {
            Fate::Jumps(jump) => self.make_jump(position, jump, journey),
            Fate::Becomes(_) | Fate::Leaves(..) => self.slots.after_fate(from, fate),
        };
        let Some(end) = end else { return };
        self.put_party(position, journey, end);
        journey.is_affected = true;
        if end != from || journey.landing == Landing::Always {
            journey.last_rule = rule;
        }
        if fate.leaves_the_route() && journey.course == Course::OnItsWay {
            journey.course = Course::TurnedAside;
        }
        if let Some(new_kind) = fate.new_kind().filter(|&new_kind| self.watches_kinds && new_kind != kind) {
            journey.pending.get_or_insert_default().changes.push((Happening::Becomes(new_kind), kind));
        }
    }

    pub(super) fn put_party(&self, position: &mut Position, journey: &Journey, slot: Slot) {
        journey.party().iter().for_each(|piece| position.put(&self.slots, position.mover, piece, slot));
    }

    /// Returns its end, if it is made.
    fn make_jump(&self, position: &Position, jump: Jump, journey: &mut Journey) -> Option<Slot> {
        let Flight { end, heading, landing } = self.flight(position, jump, journey)?;
        if landing != Landing::Never && !self.may_land(position, end, journey) {
            return None;
        }
        (journey.heading, journey.landing) = (heading, landing);
        Some(end)
    }

    fn flight(&self, position: &Position, jump: Jump, journey: &Journey) -> Option<Flight> {
        let (me, from) = (position.mover, position.armies[position.mover].slot(journey.piece));
        let info = self.slots.info(from);
        // On its way it is still on the board, though it counts as at its way's end, which may be home.
        let is_on_the_board = info.zone == Zone::Board || journey.course == Course::OnItsWay;
        let straight_to = |end, landing| is_on_the_board.then_some(Flight { end, heading: journey.heading, landing });
        let steps = match jump {
            Jump::To(points) => {
                return straight_to(self.slots.at_point(me, info.kind, points[me]), Landing::IfElsewhere);
            }
            Jump::ToOrigin => return straight_to(self.slots.as_kind(journey.context.from, info.kind), Landing::Never),
            Jump::By(steps) => steps.into(),
            Jump::Reckoned(bearing, amount) => {
                let steps = self.reckon(amount, position, journey.context);
                match bearing {
                    Bearing::Forward => steps,
                    Bearing::Back => -steps,
                    Bearing::Onward => journey.heading.directs(steps),
                }
            }
        };
        let leap = self.slots.leap(from, steps)?;
        Some(if leap.has_bounced {
            Flight { end: leap.end, heading: Heading::Backward, landing: Landing::Always }
        } else {
            Flight { end: leap.end, heading: Heading::of(steps), landing: Landing::IfElsewhere }
        })
    }

    /// Whether no rule forbids the landing.
    fn may_land(&self, position: &Position, end: Slot, journey: &Journey) -> bool {
        let info = self.slots.info(end);
        // Its way may have ended at home, so it is first put on the board.
        let mut landed = *position;
        self.put_party(&mut landed, journey, end);
        let in_the_air = landed.with_pieces_in_the_air(journey.party());
        let context = Context { there: info.spot, ..journey.context };
        let mut bans = Happening::ending_on(info.spot).bans(&self.variant, info.side, info.kind);
        !bans.any(|ban| self.applies(&ban, &in_the_air, context))
    }
}
