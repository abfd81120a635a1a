//! Watches games, and counts what the tables report.

use super::game_record::GameRecord;
use super::table::Outcome;
use super::tally::Tally;
use crate::engine::{Game, Move, MoveList, Observer, Position};
use crate::variant::model::{Point, Side, bits, wide_bits};

/// What is counted afresh for each game.
#[derive(Default)]
struct ThisGame {
    hash: u64,
    /// The moves that were forced, and those that were picked from two or more.
    moves: [u32; 2],
    choices: u64,
    turns_with_no_move: u32,
    captures: u32,
    crowd_bans: u8,
    branches: u32,
}

pub struct Recorder<'a> {
    game: &'a Game,
    tally: Tally,
    this: ThisGame,
    /// In this game, by point.
    landings: [u32; 256],
    /// In this game, by rule.
    firings: [u64; 256],
    patterns: Vec<u64>,
    /// How often each set of crowd bans ruled out moves.
    crowd_refusals: [u64; 256],
}

impl ThisGame {
    /// The digest in `run.toml` is made this way for good.
    #[inline(always)]
    fn mix(&mut self, word: u64) {
        self.hash = (self.hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}

impl Observer for Recorder<'_> {
    #[inline(always)]
    fn threw(&mut self, position: &Position) {
        self.patterns[position.pattern.index()] += 1;
        self.this.mix(position.pattern.0.into());
    }

    #[inline(always)]
    fn listed(&mut self, _: &Position, list: &MoveList) {
        self.crowd_refusals[usize::from(list.crowd_refusals)] += 1;
        self.this.crowd_bans |= list.crowd_refusals;
        if list.rule_refusals != 0 {
            wide_bits(list.rule_refusals).for_each(|rule| self.fired(rule));
        }
    }

    #[inline(always)]
    fn chose(&mut self, _: &Position, moves: &[Move], index: usize) {
        self.this.moves[usize::from(moves.len() > 1)] += 1;
        self.this.choices += moves.len() as u64;
        self.this.mix((moves.len() as u64) << 32 | index as u64);
    }

    fn took_branch(&mut self, branch: usize) {
        self.tally.branches[branch].times += 1;
        self.this.branches |= 1 << branch;
    }

    #[inline(always)]
    fn landed(&mut self, point: Point) {
        self.landings[point.index()] += 1;
        self.this.mix(point.0.into());
    }

    #[inline(always)]
    fn fired(&mut self, rule: usize) {
        self.fired_if(true, rule as u8);
    }

    #[inline(always)]
    fn fired_if(&mut self, has_fired: bool, rule: u8) {
        self.firings[usize::from(rule)] += u64::from(has_fired);
    }

    fn turned_aside(&mut self, point: Point) {
        self.landings[point.index()] -= 1;
    }

    fn captured(&mut self, point: Point) {
        self.tally.points[point.index()].captures += 1;
        self.this.captures += 1;
    }

    #[inline(always)]
    fn turn_ending(&mut self, position: &Position) {
        self.this.turns_with_no_move += u32::from(position.moved == 0);
    }
}

impl<'a> Recorder<'a> {
    /// `tally` is empty, and of the right shape.
    pub fn new(game: &'a Game, tally: Tally) -> Self {
        let patterns = vec![0; game.variant.throw.patterns().count()];
        Self {
            game,
            tally,
            this: ThisGame::default(),
            landings: [0; 256],
            firings: [0; 256],
            patterns,
            crowd_refusals: [0; 256],
        }
    }

    pub fn end_game(&mut self, number: u64, seat_of_a: Side, outcome: Outcome) -> GameRecord {
        let mut this = std::mem::take(&mut self.this);
        this.mix(outcome.victory.map_or(u64::MAX, |victory| u64::from(victory.win) << 1 | victory.side as u64));
        this.mix(outcome.first_mover as u64);
        this.mix(number);
        self.tally.digest = self.tally.digest.wrapping_add(this.hash ^ this.hash >> 32);
        let banned = bits(this.crowd_bans).fold(0u128, |rules, bit| rules | 1 << self.game.crowd_bans.rules[bit]);
        for (index, (rule, firings)) in self.tally.rules.iter_mut().zip(&mut self.firings).enumerate() {
            rule.games += u64::from(*firings > 0 || banned >> index & 1 == 1);
            rule.times += std::mem::take(firings);
        }
        bits(this.branches).for_each(|branch| self.tally.branches[branch].games += 1);
        let mut points_used = 0;
        for (point, landings) in self.tally.points.iter_mut().zip(&mut self.landings) {
            let landings = u64::from(std::mem::take(landings));
            point.landings += landings;
            point.landings_squared += u128::from(landings * landings);
            points_used += u8::from(landings > 0);
        }
        self.landings[Point::OFF.index()] = 0;
        GameRecord {
            turns: outcome.turns,
            moves: this.moves[0] + this.moves[1],
            choices: this.choices,
            real_choices: this.moves[1],
            turns_with_no_move: this.turns_with_no_move,
            captures: this.captures,
            points_used,
            points_in_all: self.tally.points.len() as u8,
            first_mover: outcome.first_mover,
            seat_of_a,
            victory: outcome.victory,
        }
    }

    /// `games` are the records that `end_game` gave.
    pub fn into_tally(mut self, games: &[GameRecord]) -> Tally {
        for (set, times) in (0..=u8::MAX).zip(self.crowd_refusals).filter(|(_, times)| *times > 0) {
            bits(set).for_each(|bit| self.tally.rules[self.game.crowd_bans.rules[bit]].times += times);
        }
        self.tally.patterns = (0..=u16::MAX).zip(self.patterns).filter(|(_, count)| *count > 0).collect();
        self.tally.add_games(games);
        self.tally
    }
}
