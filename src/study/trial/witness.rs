//! Watches trial games for what a writer would not have meant.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::sightings::{Sightings, count};
use crate::engine::{CrowdBanSet, Finish, MoveList, Observer, PieceSet, Position, Rulebook, Slot, Spot};
use crate::sim::DeadlockFinder;
use crate::variant::model::{BranchId, Condition, Moves, PerSide, RuleId, RuleSet, Side, Variant, WinId};

pub struct Witness<'a> {
    rules: &'a Rulebook,
    stop: &'a AtomicBool,
    most_work: u64,
    /// Each rule and win that have the same `when` and `if`.
    twins: Vec<(RuleId, WinId)>,
    /// The rules that move pieces.
    piece_movers: RuleSet,
    deadlocks: DeadlockFinder<'a>,
    crowd_bans: CrowdBanSet,
    /// Since the position last settled.
    fired: RuleSet,
    /// In this game, as is the next.
    stranded: PerSide<PieceSet>,
    strandings: BTreeMap<RuleId, Slot>,
    seen: Sightings,
}

fn twins(variant: &Variant) -> Vec<(RuleId, WinId)> {
    let is_within = |some: &[Condition], all: &[Condition]| some.iter().all(|condition| all.contains(condition));
    let mut twins = Vec::new();
    for (rule_id, rule) in variant.each_rule().filter(|(_, rule)| !rule.conditions.is_empty() && !rule.forbids()) {
        for (win_id, win) in variant.each_win().filter(|(_, win)| win.event.as_ref() == Some(&rule.event)) {
            if is_within(&rule.conditions, &win.conditions) && is_within(&win.conditions, &rule.conditions) {
                twins.push((rule_id, win_id));
            }
        }
    }
    twins
}

impl<'a> Witness<'a> {
    pub fn new(rules: &'a Rulebook, most_work: u64, stop: &'a AtomicBool) -> Self {
        let piece_movers = rules.variant.each_rule().filter(|(_, rule)| rule.moves().next().is_some());
        let mut witness = Self {
            rules,
            stop,
            most_work,
            twins: twins(&rules.variant),
            piece_movers: piece_movers.map(|(id, _)| id).collect(),
            deadlocks: DeadlockFinder::new(rules),
            crowd_bans: CrowdBanSet::EMPTY,
            fired: RuleSet::EMPTY,
            stranded: PerSide::default(),
            strandings: BTreeMap::new(),
            seen: Sightings::default(),
        };
        witness.stranded = witness.stranded_in(&rules.start(Side::White));
        witness
    }

    pub fn end_game(&mut self, end: &Position, turns: u32) {
        self.seen.games += 1;
        self.stranded = self.stranded_in(&self.rules.start(Side::White));
        for (rule, slot) in std::mem::take(&mut self.strandings) {
            count(&mut self.seen.strandings, rule, 1, slot);
        }
        if let Some(Finish { winner, win }) = end.finish() {
            self.seen.wins = self.seen.wins.with(win);
            if let Some(losers_win) = winner
                .and_then(|side| (self.rules.standing_wins_for(side.other(), end) - self.rules.variant.draws()).first())
            {
                count(&mut self.seen.ties, win, 1, losers_win);
            }
        } else {
            self.seen.unfinished += 1;
            self.seen.work += u64::from(turns);
            if let Some(deadlock) = self.deadlocks.find(end, turns) {
                count(&mut self.seen.deadlocks, deadlock, 1, *end);
            }
        }
    }

    pub fn into_sightings(mut self) -> Sightings {
        self.seen.rules |= self.rules.rules_behind(self.crowd_bans).collect();
        self.seen
    }

    fn stranded_in(&self, position: &Position) -> PerSide<PieceSet> {
        PerSide::from_fn(|side| {
            let army = &position.armies[side];
            army.in_play().iter().filter(|&piece| self.rules.is_stranded(army.slot(piece))).collect()
        })
    }

    fn note_strandings(&mut self, position: &Position) {
        let now = self.stranded_in(position);
        for side in Side::BOTH {
            let Some(piece) = (now[side] - self.stranded[side]).first() else { continue };
            let moves_that_side = |moves: Moves| moves.of_victim().is_some() == (side != position.mover);
            let cause = self.fired.iter().filter(|&rule| self.rules.variant.rule(rule).moves().any(moves_that_side));
            if let Some(rule) = cause.last() {
                self.strandings.entry(rule).or_insert(position.armies[side].slot(piece));
            }
        }
        self.stranded = now;
    }

    fn note_disagreements(&mut self, position: &Position) {
        for &(rule, win) in &self.twins {
            let disagree = match position.finish() {
                None => self.fired.contains(rule),
                Some(finish) => {
                    finish.win == win && !self.fired.contains(rule) && !self.rules.variant.rule(rule).optional
                }
            };
            self.seen.disagreements.extend(disagree.then_some((rule, win)));
        }
    }
}

impl Observer for Witness<'_> {
    fn threw(&mut self, _: &Position) {
        self.seen.work += 1;
    }

    #[inline]
    fn listed(&mut self, _: &Position, list: &MoveList) {
        self.seen.work += list.moves().len() as u64 + u64::from(list.scrutinised);
        self.seen.rules |= list.rule_refusals;
        self.crowd_bans |= list.crowd_refusals;
    }

    fn took_branch(&mut self, branch: BranchId) {
        self.seen.branches = self.seen.branches.with(branch);
    }

    fn landed(&mut self, _: Spot) {
        // A move's own landing comes before its rules. One in a chain has to look through them all.
        if !self.fired.is_empty() {
            self.seen.work += self.rules.variant.rules.len() as u64;
        }
    }

    fn fired(&mut self, rule: RuleId) {
        self.seen.work += 1;
        self.fired = self.fired.with(rule);
    }

    #[inline]
    fn settled(&mut self, position: &Position) {
        if self.fired.meets(self.piece_movers) {
            self.note_strandings(position);
        }
        if !self.twins.is_empty() {
            self.note_disagreements(position);
        }
        self.seen.rules |= std::mem::take(&mut self.fired);
    }

    fn has_seen_enough(&self) -> bool {
        self.seen.work >= self.most_work || self.stop.load(Ordering::Relaxed)
    }
}
