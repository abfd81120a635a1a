//! Playing a move: which rules it sets off, and what they do.
//!
//! All of a move's rules are judged on the position before it. Their effects then follow in order. If those change
//! the piece's kind or point, that is a new event, judged on the position that they left.

use arrayvec::ArrayVec;

use super::conditions::Moment;
use super::moves::Move;
use super::position::{Army, Piece, Position, lowest};
use super::tables::{Clause, Game, Happening, Slot, Trigger};
use super::turns::Observer;
use crate::variant::limits;
use crate::variant::model::{Effect, Jump, KindId, Point, Rule, Zone, bits};

/// The most events that one move can lead to. Loops are refused when a variant is read, so this is a backstop.
const LONGEST_CHAIN: usize = 2 * limits::POINTS;

pub(super) struct Plan {
    /// The step's triggers that fire, a bit for each.
    pub fired: u64,
    /// The optional effects that the move asked for and that are on offer.
    pub options: u8,
}

/// The pieces that a rule's effects act on.
#[derive(Clone, Copy)]
pub(super) struct Actors {
    piece: Piece,
    /// Where the moving piece began.
    origin: Point,
    victim: Piece,
}

impl Actors {
    /// For a rule of the throw or the turn. The language gives such rules no effects on a piece.
    pub const NONE: Self = Self { piece: Piece(0), origin: Point::OFF, victim: Piece(0) };
}

impl Game {
    /// `chosen` must be one of the position's legal moves.
    #[inline(always)]
    pub fn play(&self, position: &mut Position, chosen: Move, observer: &mut impl Observer) {
        let step = self.steps.step(chosen.step);
        let meets_opponent = position.crowd(step.point).count(position.mover.other()) > 0 && step.point != Point::OFF;
        if step.is_eventful || meets_opponent {
            return self.play_with_rules(position, chosen, observer);
        }
        self.advance(position, chosen, observer);
        if step.can_win {
            self.judge(position, self.standing_wins, Moment::of_turn(position));
        }
    }

    #[inline(always)]
    fn advance(&self, position: &mut Position, chosen: Move, observer: &mut impl Observer) {
        let step = self.steps.step(chosen.step);
        position.put(&self.slots, position.mover, chosen.piece, step.end);
        position.unspent &= !chosen.spends;
        position.moved |= chosen.piece.bit();
        position.came_from[chosen.piece.index()] = step.came_from;
        observer.landed(step.point);
    }

    fn play_with_rules(&self, position: &mut Position, chosen: Move, observer: &mut impl Observer) {
        let (step, detail, me) = (self.steps.step(chosen.step), self.steps.detail(chosen.step), position.mover);
        let (moment, fired) = (self.moment(position, chosen), self.plan(position, chosen).fired);
        let way =
            if let [only] = detail.ways.as_slice() { Some(only) } else { self.open_way(position, chosen, &mut 0) };
        bits(way.map_or(0, |way| way.branches)).for_each(|branch| observer.took_branch(branch));
        let actors = Actors { piece: chosen.piece, origin: position.armies[me].point(chosen.piece), ..Actors::NONE };
        let opponents = position.armies[me.other()];
        self.advance(position, chosen, observer);
        let mut wins = self.fire(
            position,
            bits(fired).map(|trigger| detail.triggers[trigger]),
            actors,
            &opponents,
            moment.there,
            observer,
        );
        if position.armies[me].slot(chosen.piece) != step.end {
            wins |= self.follow_chain(position, step.end, actors, moment, observer);
        }
        self.judge(position, wins | self.standing_wins, moment);
    }

    #[inline]
    pub(super) fn plan(&self, position: &Position, chosen: Move) -> Plan {
        let moment = self.moment(position, chosen);
        let mut kind = self.slots.info(position.armies[moment.me].slot(chosen.piece)).kind;
        let (mut next_kind, mut is_diverted, mut option) = (kind, false, 1);
        let mut plan = Plan { fired: 0, options: 0 };
        for (index, trigger) in self.steps.detail(chosen.step).triggers.iter().enumerate() {
            if trigger.is_first {
                if is_diverted {
                    break;
                }
                kind = next_kind;
            }
            let rule = trigger.rule(&self.variant);
            let offer = if rule.is_some_and(|rule| rule.optional) { option } else { 0 };
            option += offer;
            if chosen.options & offer == offer
                && trigger.kinds.includes(kind)
                && self.applies(*trigger, position, moment)
            {
                plan.fired |= 1 << index;
                plan.options |= offer;
                next_kind = rule.and_then(Rule::new_kind).unwrap_or(next_kind);
                is_diverted |= rule.is_some_and(|rule| rule.effects.iter().any(|effect| effect.diverts()));
            }
        }
        plan
    }

    /// A win's conditions are left until the move is over.
    #[inline]
    pub(super) fn applies(&self, trigger: Trigger, position: &Position, moment: Moment) -> bool {
        let opponents = &position.armies[moment.me.other()];
        trigger.victims.is_none_or(|kinds| opponents.on_point(moment.there) & opponents.of_kinds(kinds) != 0)
            && trigger
                .rule(&self.variant)
                .is_none_or(|rule| self.holds(&rule.conditions, position, moment.at(trigger.point)))
    }

    /// Returns the wins whose events happened. A capture rule fires once for each of `opponents` that it takes.
    #[inline]
    fn fire(
        &self,
        position: &mut Position,
        triggers: impl Iterator<Item = Trigger>,
        actors: Actors,
        opponents: &Army,
        there: Point,
        observer: &mut impl Observer,
    ) -> u16 {
        let mut wins = 0;
        for trigger in triggers {
            match (trigger.clause, trigger.victims) {
                (Clause::Win(win), _) => wins |= 1 << win,
                (Clause::Rule(rule), None) => self.apply_rule(position, rule.into(), actors, observer),
                (Clause::Rule(rule), Some(kinds)) => {
                    let removes =
                        self.variant.rules[usize::from(rule)].effects.iter().any(|effect| effect.removes_victim());
                    for victim in Piece::each(opponents.on_point(there) & opponents.of_kinds(kinds)) {
                        if removes && position.armies[position.mover.other()].point(victim) != there {
                            continue;
                        }
                        if removes {
                            observer.captured(there);
                        }
                        self.apply_rule(position, rule.into(), Actors { victim, ..actors }, observer);
                    }
                }
            }
        }
        wins
    }

    /// The events that effects cause: a change of kind, and a landing after a jump.
    fn follow_chain(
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
                    waiting.filter(|trigger| trigger.kinds.includes(kind) && self.applies(*trigger, &before, moment)),
                );
            }
            if landed.is_some() {
                observer.landed(new.point);
            }
            wins |= self.fire(
                position,
                triggers.into_iter(),
                actors,
                &before.armies[moment.me.other()],
                new.point,
                observer,
            );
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

    #[inline]
    pub(super) fn apply_rule(
        &self,
        position: &mut Position,
        rule: usize,
        actors: Actors,
        observer: &mut impl Observer,
    ) {
        observer.fired(rule);
        for effect in &self.variant.rules[rule].effects {
            self.apply(position, *effect, actors);
        }
    }

    #[inline]
    fn apply(&self, position: &mut Position, effect: Effect, actors: Actors) {
        let (me, opponent) = (position.mover, position.mover.other());
        let kind_of =
            |position: &Position, side, piece| -> KindId { self.slots.info(position.armies[side].slot(piece)).kind };
        let (side, piece, slot) = match effect {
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
                position.came_from[actors.piece.index()] = Point::OFF;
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
    fn jump_end(&self, position: &Position, piece: Piece, jump: Jump) -> Option<Slot> {
        let end = self.jump_target(position.armies[position.mover].slot(piece), jump)?;
        let info = self.slots.info(end);
        let (moment, before) =
            (Moment { there: info.point, ..Moment::of_turn(position) }, self.lifted(position, piece, true));
        let mut bans = Happening::Lands(info.point)
            .triggers(&self.variant, info.side)
            .filter(|trigger| trigger.rule(&self.variant).is_some_and(Rule::forbids));
        (!bans.any(|ban| ban.kinds.includes(info.kind) && self.applies(ban, &before, moment))).then_some(end)
    }
}
