//! Watches games, and counts what the tables report.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::deadlock::{Deadlock, DeadlockFinder};
use super::game_record::GameRecord;
use super::sitting::Outcome;
use super::tally::Tally;
use crate::engine::{CrowdBanSet, Finish, Move, MoveList, Observer, Position, Rulebook, Spot};
use crate::variant::model::{BranchId, BranchSet, RuleId, RuleSet, Side};

/// What is counted afresh for each game.
#[derive(Default)]
struct ThisGame {
    hash: u64,
    /// The moves that were forced, and those that were picked from two or more.
    moves: [u32; 2],
    choices: u64,
    turns_with_no_move: u32,
    captures: u32,
    further_rounds: u32,
    crowd_bans: CrowdBanSet,
    branches: BranchSet,
}

#[derive(Clone, Copy, Default)]
struct Uptake {
    offered: u64,
    taken: u64,
}

pub struct Recorder<'a> {
    rules: &'a Rulebook,
    stop: &'a AtomicBool,
    /// Made at the first unfinished game.
    deadlocks: Option<DeadlockFinder<'a>>,
    tally: Tally,
    this: ThisGame,
    /// In this game, by spot.
    landings: [u32; 256],
    /// In this game, by rule.
    firings: [u64; 256],
    /// In this game, by rule.
    options: [Uptake; RuleId::PASS.index() + 1],
    option_ids: Vec<RuleId>,
    patterns: Vec<u64>,
    /// How often each set of crowd bans ruled out moves.
    crowd_refusals: [u64; 256],
}

impl ThisGame {
    /// The digest in `run.toml` is made this way for good.
    #[inline]
    fn mix(&mut self, word: u64) {
        self.hash = (self.hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}

impl Observer for Recorder<'_> {
    #[inline]
    fn threw(&mut self, position: &Position) {
        self.patterns[position.turn.pattern.index()] += 1;
        self.this.mix(position.turn.pattern.0.into());
    }

    #[inline(always)]
    fn listed(&mut self, _: &Position, list: &MoveList) {
        self.crowd_refusals[usize::from(list.crowd_refusals.0)] += 1;
        self.this.crowd_bans |= list.crowd_refusals;
        if !list.is_plain() {
            list.rule_refusals.iter().for_each(|rule| self.fired(rule));
        }
    }

    #[inline]
    fn chose(&mut self, _: &Position, moves: &[Move], index: usize) {
        self.this.moves[usize::from(moves.len() > 1)] += 1;
        self.this.choices += moves.len() as u64;
        self.this.mix((moves.len() as u64) << 32 | index as u64);
    }

    fn chose_among_options(&mut self, offered: RuleSet, chosen: Move) {
        offered.iter().for_each(|rule| self.options[rule.index()].offered += 1);
        chosen.options_taken(self.rules).iter().for_each(|rule| self.options[rule.index()].taken += 1);
    }

    fn took_branch(&mut self, branch: BranchId) {
        self.tally.branches[branch.index()].times += 1;
        self.this.branches |= BranchSet::of(branch);
    }

    #[inline]
    fn landed(&mut self, spot: Spot) {
        self.landings[spot.index()] += 1;
        self.this.mix(spot.index() as u64);
    }

    #[inline]
    fn fired(&mut self, rule: RuleId) {
        self.fired_if(true, rule);
    }

    #[inline]
    fn fired_if(&mut self, has_fired: bool, rule: RuleId) {
        self.firings[rule.index()] += u64::from(has_fired);
    }

    fn turned_aside(&mut self, spot: Spot) {
        self.landings[spot.index()] -= 1;
    }

    fn captured(&mut self, spot: Spot) {
        self.tally.points[spot.index()].captures += 1;
        self.this.captures += 1;
    }

    #[inline]
    fn turn_ending(&mut self, position: &Position) {
        self.this.turns_with_no_move += u32::from(position.turn.moved.is_empty());
    }

    fn began_round(&mut self, _: Side) {
        self.this.further_rounds += 1;
    }

    #[inline]
    fn has_seen_enough(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

impl<'a> Recorder<'a> {
    /// Once `stop` is set, it ends a game at its next throw.
    pub fn new(rules: &'a Rulebook, stop: &'a AtomicBool) -> Self {
        Self {
            rules,
            stop,
            deadlocks: None,
            tally: Tally::new(&rules.variant, None),
            this: ThisGame::default(),
            landings: [0; 256],
            firings: [0; 256],
            options: [Uptake::default(); _],
            option_ids: rules.variant.options().map(|(id, _)| id).collect(),
            patterns: vec![0; rules.variant.throw.pattern_count()],
            crowd_refusals: [0; 256],
        }
    }

    pub fn end_game(&mut self, number: u64, seat_of_a: Side, outcome: Outcome, end: &Position) -> GameRecord {
        if outcome.finish.is_none() {
            self.look_for_deadlock(end, outcome.turns);
        }
        self.note_counters(end);
        self.note_options();
        let mut this = std::mem::take(&mut self.this);
        let as_word = |Finish { winner, win }| u64::from(win.0) << 1 | u64::from(winner == Some(Side::Black));
        this.mix(outcome.finish.map_or(u64::MAX, as_word));
        this.mix(outcome.first_mover as u64);
        this.mix(number);
        self.tally.digest = self.tally.digest.wrapping_add(this.hash ^ this.hash >> 32);
        for banning in self.rules.rules_behind(this.crowd_bans) {
            self.tally.rules[banning.index()].games += u64::from(self.firings[banning.index()] == 0);
        }
        for (rule, firings) in self.tally.rules.iter_mut().zip(&mut self.firings) {
            rule.games += u64::from(*firings > 0);
            rule.times += std::mem::take(firings);
        }
        this.branches.iter().for_each(|branch| self.tally.branches[branch.index()].games += 1);
        let mut points_used = 0;
        for (point, landings) in self.tally.points.iter_mut().zip(&mut self.landings) {
            let landings = u64::from(std::mem::take(landings));
            point.landings += landings;
            point.landings_squared += u128::from(landings * landings);
            points_used += u8::from(landings > 0);
        }
        self.landings[Spot::OFF_BOARD.index()] = 0;
        GameRecord {
            turns: outcome.turns,
            moves: this.moves[0] + this.moves[1],
            choices: this.choices,
            real_choices: this.moves[1],
            turns_with_no_move: this.turns_with_no_move,
            captures: this.captures,
            rounds: 1 + this.further_rounds,
            points_used,
            points_in_all: self.tally.points.len() as u8,
            first_mover: outcome.first_mover,
            seat_of_a,
            finish: outcome.finish,
            profile: None,
        }
    }

    fn note_options(&mut self) {
        for (option, seen) in self.option_ids.iter().zip(self.tally.options.iter_mut().flatten()) {
            let Uptake { offered, taken } = std::mem::take(&mut self.options[option.index()]);
            seen.offered += offered;
            seen.taken += taken;
            seen.by_game.add_game(taken, offered);
        }
    }

    fn note_counters(&mut self, end: &Position) {
        let winner = end.finish().and_then(|finish| finish.winner);
        for ((id, counter), seen) in
            self.rules.variant.declared_counters().zip(self.tally.counters.iter_mut().flatten())
        {
            let note =
                |values: &mut BTreeMap<u32, u64>, owner| *values.entry(end.counter(owner, id) as u32).or_default() += 1;
            match winner {
                _ if counter.shared => note(&mut seen.shared, None),
                Some(side) => {
                    note(&mut seen.winner, Some(side));
                    note(&mut seen.loser, Some(side.other()));
                }
                None => Side::BOTH.into_iter().for_each(|side| note(&mut seen.player, Some(side))),
            }
        }
    }

    /// For a game that reached the turn limit in this position.
    #[cold]
    fn look_for_deadlock(&mut self, end: &Position, turns: u32) {
        match self.deadlocks.get_or_insert_with(|| DeadlockFinder::new(self.rules)).find(end, turns) {
            Some(Deadlock::NoPieceCanMove) => self.tally.frozen_games += 1,
            Some(Deadlock::NoWinWithinReach) => self.tally.hopeless_games += 1,
            None => {}
        }
    }

    /// `games` are the records that `end_game` gave.
    pub fn into_tally(mut self, games: &[GameRecord]) -> Tally {
        for (set, times) in (0..=u8::MAX).zip(self.crowd_refusals).filter(|(_, times)| *times > 0) {
            self.rules.rules_behind(CrowdBanSet(set)).for_each(|rule| self.tally.rules[rule.index()].times += times);
        }
        self.tally.patterns = (0..=u16::MAX).zip(self.patterns).filter(|(_, count)| *count > 0).collect();
        self.tally.add_games(games);
        self.tally
    }
}
