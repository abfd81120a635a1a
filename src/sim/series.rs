//! Plays a range of games for a list of cases, a block at a time, over all threads.
//!
//! A block is the same games in every case, so a run can stop after any block with its cases still paired. The size
//! of a block follows the clock, and changes no result.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::case::Case;
use super::game_record::GameRecord;
use super::probing;
use super::recorder::Recorder;
use super::refusals::{EndlessChain, Halt};
use super::sitting::{Seeding, Sitting};
use super::tally::Tally;
use crate::engine::Observer;

/// Long enough that threads seldom wait for each other, and short enough that an interrupt loses little.
const BLOCK_TIME: Duration = Duration::from_millis(300);
/// Over all cases. It bounds the memory.
const MOST_GAMES_IN_A_BLOCK: u64 = 1 << 16;
const TASKS_FOR_EACH_THREAD: u64 = 32;

pub struct Block {
    pub games: Range<u64>,
    /// By case.
    pub records: Vec<Vec<GameRecord>>,
}

/// Games on their way to being played, with the tallies of those that have been.
pub struct Series {
    cases: Vec<Case>,
    seeding: Seeding,
    /// The games that are left.
    games: Range<u64>,
    block_size: u64,
    tallies: Vec<Tally>,
}

impl Series {
    pub fn new(cases: &[Case], seeding: Seeding, games: Range<u64>) -> Self {
        Self {
            tallies: cases.iter().map(|case| case.empty_tally(cases)).collect(),
            block_size: (rayon::current_num_threads() as u64).div_ceil(cases.len() as u64),
            cases: cases.to_vec(),
            seeding,
            games,
        }
    }

    /// By case.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    pub fn into_tallies(self) -> Vec<Tally> {
        self.tallies
    }

    /// In each case.
    pub fn games_done(&self) -> u64 {
        self.tallies[0].games
    }

    /// Counts the next games as played. `tallies` are theirs, by case.
    pub fn add_played(&mut self, tallies: &[Tally]) {
        self.tallies.iter_mut().zip(tallies).for_each(|(total, more)| total.add(more));
        self.games.start += tallies.first().map_or(0, |tally| tally.games);
    }

    /// Plays all the games that are left.
    pub fn finish(mut self) -> Result<Vec<Tally>, EndlessChain> {
        while self.next_block(&AtomicBool::new(false))?.is_some() {}
        Ok(self.tallies)
    }

    /// `None` once no game is left, or once `stop` is set. The block under way is then dropped.
    pub fn next_block(&mut self, stop: &AtomicBool) -> Result<Option<Block>, EndlessChain> {
        let games = self.games.start..self.games.end.min(self.games.start + self.block_size);
        if games.is_empty() {
            return Ok(None);
        }
        let began = Instant::now();
        let (tallies, records) = match self.play(games.clone(), stop) {
            Ok(played) => played,
            Err(Halt::Stopped) => return Ok(None),
            Err(Halt::Endless(chain)) => return Err(chain),
        };
        self.add_played(&tallies);
        self.resize_blocks(began.elapsed());
        Ok(Some(Block { games, records }))
    }

    fn resize_blocks(&mut self, last_took: Duration) {
        let cases = self.cases.len() as u64;
        // With slow players a block needs several games for each thread, or the threads wait for the last one.
        let is_too_few = self.block_size * cases < 8 * rayon::current_num_threads() as u64;
        if last_took < BLOCK_TIME || (is_too_few && last_took < 8 * BLOCK_TIME) {
            self.block_size = (self.block_size * 2).min((MOST_GAMES_IN_A_BLOCK / cases).max(1));
        }
    }

    fn play(&self, games: Range<u64>, stop: &AtomicBool) -> Result<(Vec<Tally>, Vec<Vec<GameRecord>>), Halt> {
        let (count, threads) = (games.end - games.start, rayon::current_num_threads() as u64);
        let task_size = (count * self.cases.len() as u64 / (threads * TASKS_FOR_EACH_THREAD)).clamp(1, count);
        let play_case = |case: &Case| {
            let tally = Mutex::new(case.empty_tally(&self.cases));
            let play_task = |task: u64| {
                let first = games.start + task * task_size;
                let play = if case.probes.is_empty() { play_games } else { probing::play_games };
                let (part, records) = play(case, self.seeding, first..games.end.min(first + task_size), stop)?;
                tally.lock().unwrap_or_else(PoisonError::into_inner).add(&part);
                Ok(records)
            };
            let records: Vec<Vec<GameRecord>> = (0..count.div_ceil(task_size) as usize)
                .into_par_iter()
                .with_max_len(1)
                .map(|task| play_task(task as u64))
                .collect::<Result<_, Halt>>()?;
            Ok((tally.into_inner().unwrap_or_else(PoisonError::into_inner), records.concat()))
        };
        let (mut tallies, records): (Vec<Tally>, Vec<Vec<GameRecord>>) =
            self.cases.par_iter().with_max_len(1).map(play_case).collect::<Result<_, Halt>>()?;
        tallies.par_iter_mut().zip(&self.cases).zip(&records).for_each(|((tally, case), own)| {
            tally.add_to_batches(games.start, own);
            if let Some(baseline) = case.baseline {
                tally.add_pairs(own, &records[baseline]);
            }
        });
        Ok((tallies, records))
    }
}

/// Compiled twice: the bit-counting instructions of newer processors are used if this one has them.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play_games(
    case: &Case,
    seeding: Seeding,
    games: Range<u64>,
    stop: &AtomicBool,
) -> Result<(Tally, Vec<GameRecord>), Halt> {
    // Made here, they are on this stack, and the loop needs no registers to point to them.
    let mut sitting = Sitting::new(&case.setup, &case.pairing, seeding, stop);
    let mut recorder = Recorder::new(&case.setup.rules, stop);
    let mut records = Vec::with_capacity((games.end - games.start) as usize);
    for number in games {
        let outcome = sitting.play(number, &mut recorder);
        if recorder.has_seen_enough() {
            return Err(Halt::Stopped);
        }
        let outcome = outcome.map_err(Halt::Endless)?;
        records.push(recorder.end_game(number, case.pairing.seat_of_a(number), outcome, sitting.position()));
    }
    Ok((recorder.into_tally(&records), records))
}
