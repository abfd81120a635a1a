//! What rules do. An effect that changes the piece's kind or point is a new event, judged on the position it left.

use arrayvec::ArrayVec;

use super::conditions::Moment;
use super::position::{KindSets, Piece, PieceSet, Position, lowest};
use super::tables::{Clause, Game, Happening, Slot, Trigger};
use super::turns::Observer;
use crate::variant::limits;
use crate::variant::model::{Effect, Jump, KindId, Point, Rule, Zone};

/// The most events that one move can lead to. Loops are refused when a variant is read, so this is a backstop.
const LONGEST_CHAIN: usize = 2 * limits::POINTS;

/// The opposing pieces that a piece lands on, with the kinds that they have before any effect changes them.
pub(super) struct Victims {
    point: Point,
    pieces: PieceSet,
    kinds: KindSets,
}

impl Victims {
    #[inline(always)]
    pub fn at(position: &Position, point: Point) -> Self {
        let opponents = &position.armies[position.mover.other()];
        Self { point, pieces: opponents.on_point(point), kinds: opponents.kinds }
    }
}

/// The pieces that a rule's effects act on.
#[derive(Clone, Copy)]
pub(super) struct Actors {
    pub piece: Piece,
    /// Where the moving piece began.
    pub origin: Point,
    pub victim: Piece,
}

impl Actors {
    /// For a rule that has no effect on a piece.
    pub const NONE: Self = Self { piece: Piece(0), origin: Point::OFF, victim: Piece(0) };
}

impl Game {
    /// Returns the wins to test. A capture rule fires once for each piece that it takes.
    #[inline(always)]
    pub(super) fn fire(
        &self,
        position: &mut Position,
        trigger: &Trigger,
        actors: Actors,
        victims: &Victims,
        observer: &mut impl Observer,
    ) -> u16 {
        // A rule that is not about a capture fires once.
        let (mut wins, struck) =
            (0, trigger.victims.map_or(1, |kinds| victims.pieces & victims.kinds.of(kinds.into())));
        for victim in Piece::each(struck) {
            let rule = match trigger.clause {
                Clause::Win(win) => return 1 << win,
                Clause::Rule(rule) => usize::from(rule),
            };
            if self.guards.rules[rule].removes_victim {
                if position.armies[position.mover.other()].point(victim) != victims.point {
                    continue;
                }
                observer.captured(victims.point);
            }
            wins |= self.apply_rule(position, rule, Actors { victim, ..actors }, observer);
        }
        wins
    }

    /// The events that effects cause: a change of kind, and a landing after a jump.
    #[inline(never)]
    pub(super) fn follow_chain(
        &self,
        position: &mut Position,
        mut was: Slot,
        actors: Actors,
        moment: Moment,
        observer: &mut impl Observer,
    ) -> u16 {
        let mut wins = 0;
        for _ in 0..LONGEST_CHAIN {
            let slot = position.armies[moment.me].slot(actors.piece);
            let (old, new) = (self.slots.info(was), self.slots.info(slot));
            let became =
                (self.watches_kinds && new.kind != old.kind).then_some((Happening::Becomes(new.kind), old.kind));
            let landed =
                (new.zone == Zone::Board && new.point != old.point).then_some((Happening::Lands(new.point), new.kind));
            if became.is_none() && landed.is_none() {
                break;
            }
            let moment = Moment { there: new.point, ..moment };
            // The piece has arrived, but conditions about `there` never count the piece itself.
            let before = self.lifted(position, actors.piece, landed.is_some());
            let mut triggers: ArrayVec<Trigger, { limits::RULES + limits::WINS }> = ArrayVec::new();
            for (happening, kind) in became.into_iter().chain(landed) {
                let is_automatic = |trigger: &Trigger| {
                    trigger.rule(&self.variant).is_none_or(|rule| !rule.optional && !rule.forbids())
                };
                let waiting = happening.triggers(&self.variant, moment.me).filter(is_automatic);
                triggers.extend(
                    waiting.filter(|trigger| trigger.kinds.includes(kind) && self.applies(trigger, &before, moment)),
                );
            }
            if landed.is_some() {
                observer.landed(new.point);
            }
            let victims = Victims::at(&before, new.point);
            wins = triggers
                .iter()
                .fold(wins, |wins, trigger| wins | self.fire(position, trigger, actors, &victims, observer));
            was = slot;
        }
        wins
    }

    /// A copy of the position, with the mover's piece in hand if `is_lifted`.
    fn lifted(&self, position: &Position, piece: Piece, is_lifted: bool) -> Position {
        let (mut copy, me) = (*position, position.mover);
        if is_lifted {
            copy.put(
                &self.slots,
                me,
                piece,
                self.slots.off_board(me, self.slots.info(position.armies[me].slot(piece)).kind, Zone::Hand),
            );
        }
        copy
    }

    /// Returns the wins to test.
    #[inline(always)]
    pub(super) fn apply_rule(
        &self,
        position: &mut Position,
        index: usize,
        actors: Actors,
        observer: &mut impl Observer,
    ) -> u16 {
        let rule = &self.guards.rules[index];
        observer.fired(index);
        for effect in &rule.effects {
            // The commonest effect is spared the jump table.
            if matches!(effect, Effect::ExtraTurn) {
                position.extra_turn = true;
            } else {
                self.apply(position, effect, actors);
            }
        }
        rule.stirs
    }

    #[inline(always)]
    fn apply(&self, position: &mut Position, effect: &Effect, actors: Actors) {
        let (me, opponent) = (position.mover, position.mover.other());
        let kind_of =
            |position: &Position, side, piece| -> KindId { self.slots.info(position.armies[side].slot(piece)).kind };
        let (side, piece, slot) = match *effect {
            Effect::Forbid | Effect::Nothing => return,
            Effect::ExtraTurn => return position.extra_turn = true,
            Effect::EndTurn => return position.unspent = 0,
            Effect::Counter(whose, counter, change) => {
                let owner = whose.map(|whose| whose.side(me));
                let value = change.applied_to(position.counter(owner, counter));
                return position.set_counter(
                    owner,
                    counter,
                    value.clamp(0, self.variant.counters[counter.index()].most),
                );
            }
            Effect::FreePrisoner => {
                let Some(piece) = Piece::each(lowest(position.armies[me].in_zone(Zone::Prison))).next() else { return };
                (me, piece, self.slots.off_board(me, kind_of(position, me, piece), Zone::Hand))
            }
            Effect::Become(kind) => {
                (me, actors.piece, self.slots.as_kind(position.armies[me].slot(actors.piece), kind))
            }
            Effect::Leave(zone, kind) => (
                me,
                actors.piece,
                self.slots.off_board(me, kind.unwrap_or_else(|| kind_of(position, me, actors.piece)), zone),
            ),
            Effect::Jump(jump) => {
                let Some(slot) = self.jump_end(position, actors.piece, jump) else { return };
                (me, actors.piece, slot)
            }
            Effect::Capture(zone, kind) => (
                opponent,
                actors.victim,
                self.slots.off_board(
                    opponent,
                    kind.unwrap_or_else(|| kind_of(position, opponent, actors.victim)),
                    zone,
                ),
            ),
            Effect::Swap => {
                let kind = kind_of(position, opponent, actors.victim);
                let slot = if actors.origin == Point::OFF {
                    self.slots.off_board(opponent, kind, Zone::Hand)
                } else {
                    self.slots.at_point(opponent, kind, actors.origin)
                };
                (opponent, actors.victim, slot)
            }
        };
        position.put(&self.slots, side, piece, slot);
    }

    /// Where a jump would take a piece, on an empty board.
    pub fn jump_target(&self, from: Slot, jump: Jump) -> Option<Slot> {
        let info = Some(self.slots.info(from)).filter(|info| info.zone == Zone::Board)?;
        match jump {
            Jump::To(points) => Some(self.slots.at_point(info.side, info.kind, points[info.side])),
            Jump::By(steps) => self.slots.on_track(
                info.side,
                info.kind,
                self.slots.rails(from).along?.checked_add_signed(steps.into())?,
            ),
        }
    }

    /// A jump to a point where the piece may not land does not happen.
    #[inline(never)]
    fn jump_end(&self, position: &Position, piece: Piece, jump: Jump) -> Option<Slot> {
        let end = self.jump_target(position.armies[position.mover].slot(piece), jump)?;
        let info = self.slots.info(end);
        let (moment, before) =
            (Moment { there: info.point, ..Moment::of_turn(position) }, self.lifted(position, piece, true));
        let mut bans = Happening::Lands(info.point)
            .triggers(&self.variant, info.side)
            .filter(|trigger| trigger.rule(&self.variant).is_some_and(Rule::forbids));
        (!bans.any(|ban| ban.kinds.includes(info.kind) && self.applies(&ban, &before, moment))).then_some(end)
    }
}
