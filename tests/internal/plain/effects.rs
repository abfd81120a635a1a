//! "Effects".

use std::cmp::Reverse;

use super::conditions::{Moment, Spending, side_of};
use super::events::{Occasion, Victim, names};
use super::position::{Piece, Position};
use super::routes::{Course, Route, Spot};
use crate::variant::model::{Change, CounterId, Effect, Jump, KindId, Kinds, Point, Rule, Variant, Whose, Zone};

/// The move that effects belong to, and what they have done to its piece.
#[derive(Debug, Clone)]
pub struct Trip {
    pub number: usize,
    /// `None` for an entry.
    pub began: Option<Point>,
    pub spending: Spending,
    pub is_on_the_way: bool,
    pub jumped_on_the_way: bool,
    pub was_taken_off: bool,
    /// Each as the old kind and the new, until the chain makes an event of it.
    pub changes_of_kind: Vec<(KindId, KindId)>,
}

/// A position that rules are taking effect on.
pub struct Effects<'a> {
    pub variant: &'a Variant,
    pub position: &'a mut Position,
    /// `None` for the rules of a throw or a turn.
    pub trip: Option<&'a mut Trip>,
}

impl Effects<'_> {
    /// A rule that would capture or swap a piece that has already gone does not fire for it.
    pub fn can_fire(&self, rule: &Rule, victim: Option<Victim>) -> bool {
        let needs_victim = rule.effects.iter().any(|effect| matches!(effect, Effect::Capture(..) | Effect::Swap));
        !needs_victim || victim.is_some_and(|victim| self.is_still_there(victim))
    }

    pub fn fire(&mut self, rule: &Rule, victim: Option<Victim>) {
        for &effect in &rule.effects {
            self.apply(effect, victim);
        }
    }

    fn apply(&mut self, effect: Effect, victim: Option<Victim>) {
        match effect {
            Effect::Forbid => unreachable!("a rule that forbids never fires"),
            Effect::Nothing => {}
            Effect::ExtraTurn => self.position.has_extra_turn = true,
            Effect::EndTurn => self.position.unspent.clear(),
            Effect::FreePrisoner(kinds) => self.free(kinds),
            Effect::Counter(whose, counter, change) => self.change_counter(whose, counter, change),
            Effect::Become(kind) => self.change_kind(kind),
            Effect::Leave(zone, kind) => self.leave(zone, kind),
            Effect::Jump(jump) => self.jump(jump),
            Effect::Capture(zone, kind) => victim.into_iter().for_each(|victim| self.capture(victim, zone, kind)),
            Effect::Swap => victim.into_iter().for_each(|victim| self.swap(victim)),
        }
    }

    fn trip(&mut self) -> &mut Trip {
        self.trip.as_mut().expect("only a rule about a piece can act on one")
    }

    fn piece(&mut self) -> &mut Piece {
        let number = self.trip().number;
        &mut self.position.pieces[self.position.mover][number]
    }

    fn opposing_piece(&mut self, victim: Victim) -> &mut Piece {
        &mut self.position.pieces[self.position.mover.other()][victim.number]
    }

    fn is_still_there(&self, victim: Victim) -> bool {
        self.position.pieces[self.position.mover.other()][victim.number].point == Some(victim.point)
    }

    fn free(&mut self, kinds: Kinds) {
        let own_pieces = self.position.pieces[self.position.mover].iter_mut();
        let captives = own_pieces.filter(|piece| piece.zone == Zone::Prison && kinds.includes(piece.kind));
        if let Some(piece) = captives.min_by_key(|piece| most_ordinary_first(self.variant, piece.kind)) {
            piece.leave_for(Zone::Hand);
        }
    }

    fn change_counter(&mut self, whose: Option<Whose>, counter: CounterId, change: Change) {
        let owner = whose.map(|whose| side_of(whose, self.position.mover));
        let old = self.position.counter(owner, counter);
        let new = match change {
            Change::Add(amount) => old.saturating_add(amount),
            Change::Set(value) => value,
            Change::Double => old + old,
        };
        self.position.set_counter(owner, counter, new.clamp(0, self.variant.counters[counter.index()].most));
    }

    fn change_kind(&mut self, new: KindId) {
        let (variant, me, old) = (self.variant, self.position.mover, self.piece().kind);
        if new == old {
            return;
        }
        self.trip().changes_of_kind.push((old, new));
        let piece = self.piece();
        piece.kind = new;
        let Some(point) = piece.point else { return };
        let keeps_its_place = match (&piece.route, variant.kind(new).track()) {
            (Some(Route::Track(place)), Some(track)) => track.points[me].get(*place) == Some(&point),
            (_, _) => false,
        };
        if !keeps_its_place {
            piece.put_down(variant, me, point);
        }
    }

    fn leave(&mut self, zone: Zone, as_kind: Option<KindId>) {
        self.piece().leave_for(zone);
        self.trip().was_taken_off = true;
        if let Some(kind) = as_kind {
            self.change_kind(kind);
        }
    }

    fn jump(&mut self, jump: Jump) {
        // On its way, a piece that counts as already home has not got there yet.
        let is_still_walking = self.trip().is_on_the_way && !self.trip().was_taken_off;
        if self.piece().zone != Zone::Board && !is_still_walking {
            return;
        }
        let Some(spot) = self.end_of(jump) else { return };
        if self.may_land_on(spot.point) {
            self.piece().stand_on(spot);
            self.trip().jumped_on_the_way |= is_still_walking;
        }
    }

    fn end_of(&mut self, jump: Jump) -> Option<Spot> {
        let me = self.position.mover;
        let course = Course::of(self.variant, me, self.piece().kind);
        match jump {
            Jump::To(points) => {
                let point = points[me];
                Some(Spot { point, route: course.and_then(|course| course.route_through(point)) })
            }
            Jump::By(steps) => {
                let Some(Route::Track(place)) = self.piece().route else { return None };
                course?.spot_at(place.checked_add_signed(steps.into())?)
            }
        }
    }

    fn may_land_on(&mut self, point: Point) -> bool {
        let (number, spending) = (self.trip().number, self.trip().spending);
        let landing = Occasion::landing(self.piece().kind, point);
        let position = self.position.with_piece_in_the_air(number);
        !Moment::in_a_move(self.variant, &position, spending).forbids(landing)
    }

    fn capture(&mut self, victim: Victim, zone: Zone, as_kind: Option<KindId>) {
        let piece = self.opposing_piece(victim);
        piece.leave_for(zone);
        piece.kind = as_kind.unwrap_or(piece.kind);
    }

    fn swap(&mut self, victim: Victim) {
        let (variant, owner) = (self.variant, self.position.mover.other());
        match self.trip().began {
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
