//! What rules do. Each was compiled from the footprints of its effects.

use super::journey::{Journey, Victims};
use super::observer::Observer;
use crate::engine::compile::{Clause, Deed, Rulebook, Trigger};
use crate::engine::position::{Piece, PieceSet, Position, Spot};
use crate::variant::model::{Kinds, Moves, RuleId, Stock, WinSet, Zone};

/// The opposing piece that a rule is about, and where the move that met it began.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    victim: Piece,
    origin: Spot,
}

impl Rulebook {
    /// A rule about opposing pieces fires once for each. Returns the wins to test.
    ///
    /// A step that is certain needs no journey, since none of its rules acts on the moving piece.
    #[inline(always)]
    pub(super) fn fire(
        &self,
        position: &mut Position,
        trigger: &Trigger,
        victims: &Victims,
        origin: Spot,
        mut journey: Option<&mut Journey>,
        observer: &mut impl Observer,
    ) -> WinSet {
        // Any other fires once, as if for one piece.
        let mut struck = trigger.victims.map_or(PieceSet(1), |kinds| victims.of(kinds));
        let mut wins = WinSet::EMPTY;
        while let Some(victim) = victims.first_of(struck) {
            struck -= PieceSet::of(victim);
            let rule = match (trigger.clause, journey.as_deref_mut()) {
                (Clause::Rule(rule), _) => rule,
                (Clause::Win(win), Some(journey)) if self.wins_at_a_point.contains(win) => {
                    let there = journey.context.at(trigger.point).there;
                    journey.pending.get_or_insert_default().wins_at_points.push((win, there));
                    break;
                }
                (Clause::Win(win), _) => return WinSet::of(win),
            };
            if self.guards.rules[rule.index()].moves_victim {
                if position.armies[position.mover.other()].spot(victim) != victims.spot {
                    continue;
                }
                observer.captured(victims.spot);
            }
            if let Some(journey) = &mut journey {
                journey.point = trigger.point;
            }
            wins |= self.apply_rule(position, rule, Some(Strike { victim, origin }), journey.as_deref_mut(), observer);
        }
        wins
    }

    /// Returns the wins to test. A rule of the turn has no strike and no journey, and was read with no effect that
    /// needs one.
    #[inline(always)]
    pub(super) fn apply_rule(
        &self,
        position: &mut Position,
        rule: RuleId,
        strike: Option<Strike>,
        mut journey: Option<&mut Journey>,
        observer: &mut impl Observer,
    ) -> WinSet {
        let compiled = &self.guards.rules[rule.index()];
        observer.fired(rule);
        position.turn.has_earned_extra_turn |= compiled.gives_turn;
        position.turn.unspent = position.turn.unspent & compiled.scores_kept;
        for &deed in &compiled.deeds {
            // The commonest is spared the jump table.
            if let (Deed::Moves(Moves::Victim(setback)), Some(Strike { victim, origin })) = (deed, strike) {
                let side = position.mover.other();
                let slot = self.slots.after_setback(position.armies[side].slot(victim), setback, origin);
                position.put(&self.slots, side, victim, slot);
                continue;
            }
            match (deed, journey.as_deref_mut()) {
                (Deed::Counts(owner, counter, change), _) => {
                    self.count(position, Stock { owner, counter }, change, |_, _| 0);
                }
                (Deed::Writes(writes), journey) => {
                    self.write(position, writes, journey.map(|it| it.context.at(it.point)))
                }
                (Deed::Moves(Moves::Prisoner(kinds)), _) => self.free_prisoner(position, kinds),
                (Deed::Moves(Moves::Mover(fate)), Some(journey)) => self.befall(position, fate, rule, journey),
                (Deed::Moves(Moves::Mover(_)), None) | (Deed::Moves(Moves::Victim(_)), _) => {}
            }
        }
        compiled.wins_to_test
    }

    #[inline(always)]
    pub(super) fn fire_on_journey(
        &self,
        position: &mut Position,
        trigger: &Trigger,
        victims: &Victims,
        journey: &mut Journey,
        observer: &mut impl Observer,
    ) {
        let wins = self.fire(position, trigger, victims, journey.origin, Some(journey), observer);
        journey.wins |= wins;
    }

    #[inline(always)]
    fn free_prisoner(&self, position: &mut Position, kinds: Kinds) {
        let (me, army) = (position.mover, &position.armies[position.mover]);
        let captive = army.in_zone(Zone::Prison) & army.of_kinds(kinds);
        if captive.is_empty() {
            return;
        }
        let first_of_kind = |&kind| Some((kind, (captive & army.of_kinds(Kinds::Only(kind))).first()?));
        if let Some((kind, piece)) = self.prisoner_kinds.iter().find_map(first_of_kind) {
            position.put(&self.slots, me, piece, self.slots.off_board(me, kind, Zone::Hand));
        }
    }
}
