//! What rules do. Each was compiled from the footprints of its effects.
//!
//! With `IS_CERTAIN`, for a step that is, the compiler can leave out all that would act on the moving piece.

use super::journey::{Journey, Victims};
use super::observer::Observer;
use crate::engine::compile::{Clause, Deed, Rulebook, Trigger};
use crate::engine::position::{PieceSet, Position};
use crate::variant::model::{Kinds, Moves, RuleId, Stock, WinSet, Zone};

impl Rulebook {
    /// A rule about opposing pieces fires once for each.
    #[inline(always)]
    pub(super) fn fire<const IS_CERTAIN: bool>(
        &self,
        position: &mut Position,
        trigger: &Trigger,
        victims: &Victims,
        journey: &mut Journey,
        observer: &mut impl Observer,
    ) {
        // Any other fires once, as if for one piece.
        let mut struck = trigger.victims.map_or(PieceSet(1), |kinds| victims.of(kinds));
        while let Some(victim) = victims.first_of(struck) {
            struck -= PieceSet::of(victim);
            let rule = match trigger.clause {
                Clause::Rule(rule) => rule,
                Clause::Win(win) if !IS_CERTAIN && self.wins_at_a_point.contains(win) => {
                    return journey
                        .pending
                        .get_or_insert_default()
                        .wins_at_points
                        .push((win, journey.context.at(trigger.point).there));
                }
                Clause::Win(win) => return journey.wins |= WinSet::of(win),
            };
            if self.guards.rules[rule.index()].moves_victim {
                if position.armies[position.mover.other()].spot(victim) != victims.spot {
                    continue;
                }
                observer.captured(victims.spot);
            }
            journey.victim = victim;
            if !IS_CERTAIN {
                journey.point = trigger.point;
            }
            let wins = self.apply_rule::<IS_CERTAIN>(position, rule, Some(journey), observer);
            journey.wins |= wins;
        }
    }

    /// Returns the wins to test. A rule of the turn has no journey, and was read with no effect that needs one.
    #[inline(always)]
    pub(super) fn apply_rule<const IS_CERTAIN: bool>(
        &self,
        position: &mut Position,
        rule: RuleId,
        mut journey: Option<&mut Journey>,
        observer: &mut impl Observer,
    ) -> WinSet {
        let compiled = &self.guards.rules[rule.index()];
        observer.fired(rule);
        position.turn.has_earned_extra_turn |= compiled.gives_turn;
        position.turn.unspent = position.turn.unspent & compiled.scores_kept;
        for &deed in &compiled.deeds {
            // The commonest is spared the jump table.
            if let (Deed::Moves(Moves::Victim(setback)), Some(journey)) = (deed, journey.as_deref()) {
                let (side, victim) = (position.mover.other(), journey.victim);
                let slot = self.slots.after_setback(position.armies[side].slot(victim), setback, journey.origin);
                position.put(&self.slots, side, victim, slot);
                continue;
            }
            match (deed, journey.as_deref_mut().filter(|_| !IS_CERTAIN)) {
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
