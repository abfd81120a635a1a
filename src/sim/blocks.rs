//! Plays a range of games for a list of cases, a block at a time, over all threads.
//!
//! A block is the same games in every case, so a run can stop after any block with its cases still paired. The size
//! of a block follows the clock, and changes no result.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::measure::GameRecord;
use super::recorder::Recorder;
use super::table::{Seeding, Setup, Table};
use super::tally::Tally;
use crate::players::Pairing;

/// Long enough that threads seldom wait for each other, and short enough that an interrupt loses little.
const BLOCK_TIME: Duration = Duration::from_millis(300);
/// Over all cases. It bounds the memory.
const MOST_GAMES_IN_A_BLOCK: u64 = 1 << 16;
const TASKS_FOR_EACH_THREAD: u64 = 32;

#[derive(Debug, Clone)]
pub struct Case {
    pub setup: Arc<Setup>,
    pub pairing: Pairing,
    /// The index of the case that this one is compared with.
    pub baseline: Option<usize>,
}

impl Case {
    pub fn empty_tally(&self, cases: &[Self]) -> Tally {
        Tally::new(self.setup.variant(), self.baseline.map(|baseline| cases[baseline].setup.variant()))
    }
}

pub struct Block {
    pub games: Range<u64>,
    /// By case, as is the next.
    pub tallies: Vec<Tally>,
    pub records: Vec<Vec<GameRecord>>,
}

/// Ends early, dropping the block under way, once `stop` is set.
pub struct Blocks<'a> {
    cases: &'a [Case],
    seeding: Seeding,
    games: Range<u64>,
    size: u64,
    stop: &'a AtomicBool,
}

impl<'a> Blocks<'a> {
    pub fn new(cases: &'a [Case], seeding: Seeding, games: Range<u64>, stop: &'a AtomicBool) -> Self {
        Self { cases, seeding, games, size: (rayon::current_num_threads() as u64).div_ceil(cases.len() as u64), stop }
    }

    fn play(&self, games: Range<u64>) -> Option<Block> {
        let (count, threads) = (games.end - games.start, rayon::current_num_threads() as u64);
        let task_size = (count * self.cases.len() as u64 / (threads * TASKS_FOR_EACH_THREAD)).clamp(1, count);
        let play_case = |case: &Case| {
            let tally = Mutex::new(case.empty_tally(self.cases));
            let play_task = |task: u64| {
                let first = games.start + task * task_size;
                let (part, records) = self.play_task(case, first..games.end.min(first + task_size))?;
                tally.lock().unwrap_or_else(PoisonError::into_inner).add(&part);
                Some(records)
            };
            let records: Vec<Vec<GameRecord>> = (0..count.div_ceil(task_size) as usize)
                .into_par_iter()
                .with_max_len(1)
                .map(|task| play_task(task as u64))
                .collect::<Option<_>>()?;
            Some((tally.into_inner().unwrap_or_else(PoisonError::into_inner), records.concat()))
        };
        let (mut tallies, records): (Vec<Tally>, Vec<Vec<GameRecord>>) =
            self.cases.par_iter().with_max_len(1).map(play_case).collect::<Option<_>>()?;
        tallies.par_iter_mut().zip(self.cases).zip(&records).for_each(|((tally, case), games)| {
            if let Some(baseline) = case.baseline {
                tally.add_pairs(games, &records[baseline]);
            }
        });
        Some(Block { games, tallies, records })
    }

    fn play_task(&self, case: &Case, games: Range<u64>) -> Option<(Tally, Vec<GameRecord>)> {
        let mut table = Table::new(&case.setup, case.pairing, self.seeding);
        let mut recorder = Recorder::new(&case.setup.game, Tally::new(case.setup.variant(), None));
        let records = play_games(&mut table, &mut recorder, case.pairing, games, self.stop)?;
        Some((recorder.into_tally(&records), records))
    }
}

/// Compiled twice: the bit-counting instructions of newer processors are used if this one has them.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play_games(
    table: &mut Table<'_>,
    recorder: &mut Recorder<'_>,
    pairing: Pairing,
    games: Range<u64>,
    stop: &AtomicBool,
) -> Option<Vec<GameRecord>> {
    let mut records = Vec::with_capacity((games.end - games.start) as usize);
    for number in games {
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        let outcome = table.play(number, recorder);
        records.push(recorder.end_game(number, pairing.seat_of_a(number), outcome));
    }
    Some(records)
}

impl Iterator for Blocks<'_> {
    type Item = Block;

    fn next(&mut self) -> Option<Block> {
        let games = Some(self.games.start..self.games.end.min(self.games.start + self.size))
            .filter(|games| !games.is_empty())?;
        let began = Instant::now();
        let block = self.play(games)?;
        self.games.start = block.games.end;
        // With slow players a block needs several games for each thread, or the threads wait for the last one.
        let is_too_few = self.size * (self.cases.len() as u64) < 8 * rayon::current_num_threads() as u64
            && began.elapsed() < 8 * BLOCK_TIME;
        if began.elapsed() < BLOCK_TIME || is_too_few {
            self.size = (self.size * 2).min((MOST_GAMES_IN_A_BLOCK / self.cases.len() as u64).max(1));
        }
        Some(block)
    }
}
