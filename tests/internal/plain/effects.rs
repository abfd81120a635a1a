//! "Effects".

use std::cmp::Reverse;

use super::conditions::{Moment, Spending, side_of};
use super::events::{Victim, names};
use super::jumps::Jumped;
use super::position::{Piece, Position};
use super::routes::Course;
use crate::variant::model::{
    AmountId, Change, CounterId, Effect, Jump, KindId, Kinds, Payment, Point, Rule, Side, Starter, Variant, Whose, Zone,
};

/// The move that effects belong to, and what they have done to its piece.
#[derive(Debug, Clone)]
pub struct Trip {
    pub number: usize,
    /// The rest of its stack.
    pub followers: Vec<usize>,
    /// The piece as it was before the move.
    pub set_out: Piece,
    pub spending: Spending,
    pub is_going_backward: bool,
    pub is_on_the_way: bool,
    pub jumped_on_the_way: bool,
    pub was_taken_off: bool,
    /// Until the chain has decided whether it makes a landing.
    pub last_jump: Option<Jumped>,
    /// Each as the old kind and the new, until the chain makes an event of it.
    pub changes_of_kind: Vec<(KindId, KindId)>,
}

impl Trip {
    /// Of all the pieces that are moving.
    pub fn numbers(&self) -> Vec<usize> {
        [&[self.number], &self.followers[..]].concat()
    }

    pub fn is_still_walking(&self) -> bool {
        self.is_on_the_way && !self.was_taken_off
    }

    /// The rest of a stack shares all that befalls the piece that leads it.
    pub fn bring_followers(&self, position: &mut Position) {
        let pieces = &mut position.pieces[position.mover];
        for &follower in &self.followers {
            pieces[follower] = pieces[self.number].clone();
        }
    }
}

/// A position that rules are taking effect on.
pub struct Effects<'a> {
    pub variant: &'a Variant,
    pub position: &'a mut Position,
    /// `None` for the rules of a throw or a turn.
    pub trip: Option<&'a mut Trip>,
    /// The point of the rule's event.
    pub there: Option<Point>,
}

impl Effects<'_> {
    /// A rule that would capture, send or swap a piece that has already gone does not fire for it.
    pub fn can_fire(&self, rule: &Rule, victim: Option<Victim>) -> bool {
        let needs_victim =
            rule.effects.iter().any(|effect| matches!(effect, Effect::Capture(..) | Effect::Send(_) | Effect::Swap));
        !needs_victim || victim.is_some_and(|victim| self.is_still_there(victim))
    }

    pub fn fire(&mut self, rule: &Rule, victim: Option<Victim>) {
        for &effect in &rule.effects {
            self.apply(effect, victim);
            if let Some(trip) = &self.trip {
                trip.bring_followers(self.position);
            }
        }
    }

    fn apply(&mut self, effect: Effect, victim: Option<Victim>) {
        match effect {
            Effect::Forbid => unreachable!("a rule that forbids never fires"),
            Effect::Nothing => {}
            // The list of moves and the turn look for these themselves.
            Effect::Must | Effect::ThrowAgain | Effect::RepeatScores => {}
            Effect::ExtraTurn => self.position.has_extra_turn = true,
            Effect::EndTurn => self.position.unspent.clear(),
            Effect::NewRound(starter) => self.start_a_round(starter),
            Effect::FreePrisoner(kinds) => self.free(kinds),
            Effect::Counter(whose, counter, change) => self.change_counter(whose, counter, change),
            Effect::Pay(payment) => self.pay(payment),
            Effect::Become(kind) => self.change_kind(kind),
            Effect::Leave(zone, kind) => self.leave(zone, kind),
            Effect::Jump(jump) => self.jump(jump),
            Effect::Capture(zone, kind) => victim.into_iter().for_each(|victim| self.capture(victim, zone, kind)),
            Effect::Send(jump) => victim.into_iter().for_each(|victim| self.send(victim, jump)),
            Effect::Swap => victim.into_iter().for_each(|victim| self.swap(victim)),
        }
    }

    pub fn trip(&mut self) -> &mut Trip {
        self.trip.as_mut().expect("only a rule about a piece can act on one")
    }

    pub fn piece(&mut self) -> &mut Piece {
        let number = self.trip().number;
        &mut self.position.pieces[self.position.mover][number]
    }

    fn opposing_piece(&mut self, victim: Victim) -> &mut Piece {
        &mut self.position.pieces[self.position.mover.other()][victim.number]
    }

    fn is_still_there(&self, victim: Victim) -> bool {
        self.position.pieces[self.position.mover.other()][victim.number].point == Some(victim.point)
    }

    pub fn work_out(&self, amount: AmountId) -> i64 {
        let spending = self.trip.as_ref().map(|trip| trip.spending);
        let moment = Moment { spending, ..Moment::outside_a_move(self.variant, self.position) };
        moment.at(self.there).value(&self.variant.amounts[amount.index()])
    }

    fn start_a_round(&mut self, starter: Starter) {
        self.position.unspent.clear();
        self.position.begins_next_round = Some(match starter {
            Starter::Player(whose) => side_of(whose, self.position.mover),
            Starter::Side(side) => side,
        });
    }

    fn free(&mut self, kinds: Kinds) {
        let own_pieces = self.position.pieces[self.position.mover].iter_mut();
        let captives = own_pieces.filter(|piece| piece.zone == Zone::Prison && kinds.includes(piece.kind));
        if let Some(piece) = captives.min_by_key(|piece| most_ordinary_first(self.variant, piece.kind)) {
            piece.leave_for(Zone::Hand);
        }
    }

    fn owner(&self, whose: Option<Whose>) -> Option<Side> {
        whose.map(|whose| side_of(whose, self.position.mover))
    }

    fn change_counter(&mut self, whose: Option<Whose>, counter: CounterId, change: Change) {
        let owner = self.owner(whose);
        let old = i64::from(self.position.counter(owner, counter));
        let gain = match change {
            Change::Add(number) => number.into(),
            Change::Set(number) => i64::from(number) - old,
            Change::Double => old,
            Change::Gain(amount) => self.work_out(amount),
            Change::Lose(amount) => -self.work_out(amount),
            Change::SetTo(amount) => self.work_out(amount) - old,
        };
        self.position.add_to_counter(self.variant, owner, counter, gain);
    }

    fn pay(&mut self, Payment { from, to, amount }: Payment) {
        let (payer, payee) = (self.owner(from.owner), self.owner(to.owner));
        let held = self.position.counter(payer, from.counter);
        let room = self.variant.counters[to.counter.index()].most - self.position.counter(payee, to.counter);
        let paid = self.work_out(amount).clamp(0, held.min(room).into());
        self.position.add_to_counter(self.variant, payer, from.counter, -paid);
        self.position.add_to_counter(self.variant, payee, to.counter, paid);
    }

    fn change_kind(&mut self, new: KindId) {
        let (variant, me, old) = (self.variant, self.position.mover, self.piece().kind);
        if new == old {
            return;
        }
        self.trip().changes_of_kind.push((old, new));
        self.piece().kind = new;
        self.piece().find_route_as_new_kind(variant, me);
    }

    pub fn leave(&mut self, zone: Zone, as_kind: Option<KindId>) {
        self.piece().leave_for(zone);
        self.trip().was_taken_off = true;
        if let Some(kind) = as_kind {
            self.change_kind(kind);
        }
    }

    fn capture(&mut self, victim: Victim, zone: Zone, as_kind: Option<KindId>) {
        let piece = self.opposing_piece(victim);
        piece.leave_for(zone);
        piece.kind = as_kind.unwrap_or(piece.kind);
    }

    fn send(&mut self, victim: Victim, jump: Jump) {
        let (variant, owner) = (self.variant, self.position.mover.other());
        let piece = self.opposing_piece(victim);
        if piece.zone != Zone::Board {
            return;
        }
        match jump {
            Jump::To(points) => piece.put_down(variant, owner, points[owner]),
            Jump::By(steps) => {
                let place = piece.place_on_track().and_then(|place| place.checked_add_signed(steps.into()));
                if let Some(spot) = place.and_then(|place| Course::of(variant, owner, piece.kind)?.spot_at(place)) {
                    piece.stand_on(spot);
                }
            }
            Jump::Reckoned(..) | Jump::ToOrigin => unreachable!("no phrase sends a piece so"),
        }
    }

    fn swap(&mut self, victim: Victim) {
        let (variant, owner) = (self.variant, self.position.mover.other());
        match self.trip().set_out.point {
            Some(point) => self.opposing_piece(victim).put_down(variant, owner, point),
            None => self.opposing_piece(victim).leave_for(Zone::Hand),
        }
    }
}

fn most_ordinary_first(variant: &Variant, kind: KindId) -> impl Ord + use<> {
    let only_counts = |rule: &Rule| rule.effects.iter().all(|effect| *effect == Effect::Nothing);
    let of_rules = variant.rules.iter().filter(|rule| !only_counts(rule)).map(|rule| &rule.event);
    let of_wins = variant.wins.iter().filter_map(|win| win.event.as_ref());
    let times_named = of_rules.chain(of_wins).filter(|event| names(event, kind)).count();
    (Reverse(variant.kind(kind).count), times_named, kind)
}
