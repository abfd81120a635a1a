//! Whether a step is legal, and whether it is a new move, where its table entry cannot say.

use arrayvec::ArrayVec;

use super::conditions::Context;
use super::list::{Move, MoveList};
use crate::engine::compile::{Clause, CrowdBanSet, OptionSet, Rulebook, Scrutiny, Trigger, Way};
use crate::engine::position::Position;
use crate::variant::model::{BranchSet, RuleSet};

/// A step `goes_on` unless it surely undoes its piece's last one.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
pub(super) fn add_scrutinised(
    rules: &Rulebook,
    position: &Position,
    candidate: Move,
    scrutiny: Scrutiny,
    goes_on: bool,
    refusals: CrowdBanSet,
    list: &mut MoveList,
) {
    if scrutiny == Scrutiny::Gate {
        list.offer(candidate, goes_on & rules.is_gate_open(position, candidate), refusals);
    } else if scrutiny == Scrutiny::Option && goes_on {
        rules.add_with_option(position, candidate, refusals, list);
    } else {
        rules.add_checked(position, candidate, refusals, list);
    }
}

impl Rulebook {
    /// For a step that only needs the conditions of one shortcut or exit.
    #[inline(always)]
    fn is_gate_open(&self, position: &Position, candidate: Move) -> bool {
        let gate = &self.guards.branches[self.steps.detail(candidate.step()).gate.index()];
        self.admits_lazily(gate, position, position.mover, || self.context(position, candidate))
    }

    /// For an open step with one optional rule.
    #[inline(always)]
    fn add_with_option(&self, position: &Position, declined: Move, refusals: CrowdBanSet, list: &mut MoveList) {
        let detail = self.steps.detail(declined.step());
        let Some(trigger) = &detail.lone_option else { return };
        list.scrutinised = list.scrutinised.saturating_add(1 + 2 * detail.triggers.len() as u32);
        list.offer(declined, true, refusals);
        let applies = self.applies_lazily(trigger, position, || self.context(position, declined));
        list.offer(declined.taking(trigger.option), applies, refusals);
        list.options_offered |= RuleSet::of(detail.optional_rules[0]).only_if(applies & refusals.is_empty());
    }

    /// Tests everything that can make a step illegal, and adds a move for each choice of its optional effects.
    #[inline(never)]
    fn add_checked(&self, position: &Position, declined: Move, refusals: CrowdBanSet, list: &mut MoveList) {
        let (detail, context) = (self.steps.detail(declined.step()), self.context(position, declined));
        list.scrutinised = list.scrutinised.saturating_add(detail.ways.len() as u32);
        if self.open_way(position, declined, context, &mut list.rule_refusals).is_none() {
            return;
        }
        for options in (0..1 << detail.optional_rules.len()).map(OptionSet) {
            let candidate = declined.taking(options);
            let is_new = (options.is_empty() || self.options_taken(position, candidate, context) == options)
                && !(detail.may_repeat && self.repeats_a_move(position, candidate, list));
            list.scrutinised = list.scrutinised.saturating_add(detail.triggers.len() as u32);
            list.offer(candidate, is_new, refusals);
            if is_new && refusals.is_empty() && !options.is_empty() {
                list.options_offered |= candidate.rules_taken(self).collect();
            }
        }
    }

    /// Those of the move's options whose rules really fire.
    fn options_taken(&self, position: &Position, candidate: Move, context: Context) -> OptionSet {
        let detail = self.steps.detail(candidate.step());
        if let Some(trigger) = &detail.lone_option {
            return trigger.option.only_if(self.applies(trigger, position, context));
        }
        let set_off = detail.each_of(self.set_off_by(position, candidate, context));
        set_off.fold(OptionSet::EMPTY, |options, (_, trigger)| options | trigger.option)
    }

    /// Whether the same piece already has this move with this score.
    fn repeats_a_move(&self, position: &Position, candidate: Move, list: &mut MoveList) -> bool {
        let is_alike = |other: &&Move| (other.piece(), other.spend()) == (candidate.piece(), candidate.spend());
        let rivals = list.moves().iter().rev().take_while(is_alike).copied();
        let scrutinised = rivals.clone().count() * self.steps.detail(candidate.step()).triggers.len();
        let is_repeated = self.is_same_as_any(position, candidate, rivals);
        list.scrutinised = list.scrutinised.saturating_add(scrutinised as u32);
        is_repeated
    }

    /// Two moves to one slot have the same result if they set off the same rules and wins.
    pub(super) fn is_same_as_any(
        &self,
        position: &Position,
        candidate: Move,
        others: impl Iterator<Item = Move>,
    ) -> bool {
        let clauses = |of: Move| {
            let set_off =
                self.steps.detail(of.step()).each_of(self.set_off_by(position, of, self.context(position, of)));
            let mut clauses: ArrayVec<Clause, { u64::BITS as usize }> = set_off.map(|(_, it)| it.clause).collect();
            clauses.sort_unstable();
            clauses
        };
        let mut wanted = None;
        let mut to_same_slot = others.filter(|other| other.end(self) == candidate.end(self));
        to_same_slot.any(|other| clauses(other) == *wanted.get_or_insert_with(|| clauses(candidate)))
    }

    /// Those of the first way that is open.
    #[inline(never)]
    pub(super) fn branches_taken(&self, position: &Position, chosen: Move) -> BranchSet {
        let way = self.open_way(position, chosen, self.context(position, chosen), &mut RuleSet::default());
        way.map_or(BranchSet::EMPTY, |way| way.branches)
    }

    /// The first way that the move can go. The rules that close earlier ways are added to `refusals`.
    #[inline(always)]
    fn open_way(&self, position: &Position, chosen: Move, context: Context, refusals: &mut RuleSet) -> Option<&Way> {
        let came_from =
            position.turn.came_from[chosen.piece().lane()].filter(|_| position.turn.moved.contains(chosen.piece()));
        'ways: for way in &self.steps.detail(chosen.step()).ways {
            if way.reverses(came_from) {
                continue;
            }
            for branch in way.guarded.iter() {
                if !self.admits(&self.guards.branches[branch.index()], position, context) {
                    continue 'ways;
                }
            }
            for (ban, as_crowd_ban) in &way.bans {
                if self.forbids(ban, *as_crowd_ban, position, context) {
                    *refusals |= ban.clause.rule().into_iter().collect();
                    continue 'ways;
                }
            }
            return Some(way);
        }
        None
    }

    #[inline(always)]
    fn forbids(&self, ban: &Trigger, as_crowd_ban: CrowdBanSet, position: &Position, context: Context) -> bool {
        match context.at(ban.point).there.point() {
            Some(there) if !as_crowd_ban.is_empty() => {
                self.crowd_bans.of_side(context.me).at(position.crowd(there)).meets(as_crowd_ban)
            }
            _ => self.applies(ban, position, context),
        }
    }
}
