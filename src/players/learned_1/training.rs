//! A whole training, a term at a time.
//!
//! In each round a fixed number of pupils play against the same weights. What they learn is added up in their order, so
//! it does not matter which thread ran which.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::crew::share_out;
use super::lessons::Gradient;
use super::network::Network;
use super::optimiser::Optimiser;
use super::pupil::{Pupil, Rival, School};
use super::syllabus::{PUPILS, Syllabus, WORK_FOR_AN_EFFORT, WORK_IN_A_ROUND, WORK_IN_A_TERM};
use crate::chance::{Dice, Purpose, Stream};
use crate::engine::View;

/// Seats the rival for one pupil.
pub type RivalMaker<'a> = &'a (dyn Fn() -> Box<dyn Rival + 'a> + Sync);

pub struct Training<'a> {
    pub rules: View<'a>,
    pub dice: &'a Dice,
    pub effort: u32,
    /// Trainings with different numbers have different streams.
    pub number: u32,
    pub rival: Option<RivalMaker<'a>>,
    pub stop: &'a AtomicBool,
}

impl Training<'_> {
    /// The weights after a few rounds, by which to tell one build's training from another's.
    pub fn sample(rules: View<'_>, dice: &Dice) -> Option<Network> {
        const WORK: u64 = 4 * PUPILS * WORK_IN_A_ROUND;
        let training = Training { rules, dice, effort: 1, number: 0, rival: None, stop: &AtomicBool::new(false) };
        training.practise(0, 0..WORK, WORK, training.first_weights(None), &|_| ())
    }

    /// A challenger has a forerunner.
    pub fn first_weights(&self, forerunner: Option<&Network>) -> Network {
        forerunner.map_or_else(|| Network::untrained(self.rules, &mut self.stream(0)), Network::with_rival)
    }

    pub fn terms(&self) -> u32 {
        self.work_in_all().div_ceil(WORK_IN_A_TERM) as u32
    }

    /// `show` is told the share of the whole training that is done. `None` if it was stopped.
    pub fn term(&self, term: u32, network: Network, show: &(dyn Fn(f64) + Sync)) -> Option<Network> {
        let (first, in_all) = (u64::from(term) * WORK_IN_A_TERM, self.work_in_all());
        self.practise(term, first..in_all.min(first + WORK_IN_A_TERM), in_all, network, show)
    }

    fn work_in_all(&self) -> u64 {
        u64::from(self.effort) * WORK_FOR_AN_EFFORT
    }

    /// A run's seed is below 2⁶³, so no game of a run has these throws.
    fn stream(&self, number: u64) -> Stream {
        let seed = 1 << 63 | u64::from(self.rival.is_some()) << 32 | u64::from(self.number);
        Stream::new(seed, number, Purpose::Players)
    }

    fn practise(
        &self,
        term: u32,
        mut work: Range<u64>,
        work_in_all: u64,
        mut network: Network,
        show: &(dyn Fn(f64) + Sync),
    ) -> Option<Network> {
        let throws = self.rules.distinct_throws().into_iter().map(|(pattern, chance)| (pattern, chance as f32));
        let school = School { rules: self.rules, dice: self.dice, throws: throws.collect() };
        let pupil = |nth: u64| {
            let rival = self.rival.map(|make| make() as Box<dyn Rival>);
            Pupil::new(&school, &network, self.stream(u64::from(term) * PUPILS + nth), rival)
        };
        let mut pupils: Vec<Pupil<'_>> = (1..=PUPILS).map(pupil).collect();
        let (mut optimiser, mut work_of_playing) = (Optimiser::new(&network), 0_u64);
        // From inside the pool, the threads are handed their work far sooner.
        rayon::scope(|_| {
            while !work.is_empty() {
                let throws_played: u64 = pupils.iter().map(|pupil| pupil.throws_played).sum();
                let work_of_a_turn = work_of_playing.checked_div(throws_played).unwrap_or(u64::MAX);
                let syllabus =
                    Syllabus::after(work.start, work_in_all, self.rival.is_some(), work_of_a_turn, school.throws.len());
                let mut rounds = [[0; 2]; PUPILS as usize];
                share_out(pupils.iter_mut().zip(&mut rounds), |(pupil, round)| {
                    *round = pupil.practise(&network, syllabus)
                });
                for [playing, studying] in rounds {
                    work_of_playing += playing;
                    work.start += playing + studying;
                }
                if self.stop.load(Ordering::Relaxed) {
                    return None;
                }
                let gradients: Vec<&Gradient> = pupils.iter().map(|pupil| &pupil.gradient).collect();
                optimiser.step(&mut network, &gradients, syllabus.rate);
                show(work.start.min(work.end - 1) as f64 / work_in_all as f64);
            }
            Some(network)
        })
    }
}
