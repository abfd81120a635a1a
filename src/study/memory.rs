//! The limit on a study's memory, which is foreseen from the first of its variants.

use std::collections::BTreeSet;

use crate::players::{Learner, Network, Pairing};
use crate::sim::Setup;
use crate::variant::diagnostic::Faults;

const MOST_BYTES: f64 = 4e9;

/// The sizes of the variants that have been compiled so far.
#[derive(Default)]
pub struct Memory {
    count: f64,
    bytes: f64,
    squares: f64,
}

impl Memory {
    pub fn add(&mut self, setup: &Setup, pairings: &[Pairing]) {
        let slots = setup.rules.slots.count();
        // `greedy` and `search` each have a table of threats, with up to eight bytes for each pair of slots.
        let threats = 16 * slots * slots;
        let tallies = 64 * setup.variant().throw.pattern_count() * pairings.len();
        let learners: BTreeSet<Learner> = pairings.iter().flat_map(Pairing::learners).flatten().collect();
        // A challenger has twice the weights, and a forerunner.
        let networks: usize = learners.iter().map(|learner| if learner.rival.is_some() { 3 } else { 1 }).sum();
        let weights = if networks == 0 { 0 } else { networks * Network::bytes_for(setup.rules.view()) };
        let bytes = (setup.rules.bytes() + threats + tallies + weights) as f64;
        *self = Self { count: self.count + 1.0, bytes: self.bytes + bytes, squares: self.squares + bytes * bytes };
    }

    /// For a study of so many variants in all. The rest are taken to be smaller than those seen, by three standard
    /// errors, so that a study that fits is not refused for an unlucky sample.
    pub fn check(&self, variants: usize) -> Result<(), Faults> {
        let is_a_fair_sample = self.count >= 16.0 || (self.count >= 3.0 && self.bytes >= MOST_BYTES / 16.0);
        let mean = self.bytes / self.count;
        let error = ((self.squares / self.count - mean * mean).max(0.0) / self.count).sqrt();
        let each_of_the_rest = if is_a_fair_sample { (mean - 3.0 * error).max(0.0) } else { 0.0 };
        if self.bytes + each_of_the_rest * (variants as f64 - self.count) <= MOST_BYTES {
            return Ok(());
        }
        let problem = format!(
            "these cases need about {:.1} GB of memory, which is past the limit of 4 GB for a study",
            mean * variants as f64 / 1e9
        );
        Err(Faults::one(None, problem, "split it into smaller studies, with the same --seed"))
    }
}

/// Every number below `count`, from 0, in an order in which each run of them lies evenly over the whole range.
pub fn spread_out(count: usize) -> impl Iterator<Item = usize> {
    const GOLDEN_SECTION: f64 = 0.618;
    let shares_no_factor =
        |stride: &usize| (2..=*stride).all(|factor| !stride.is_multiple_of(factor) || !count.is_multiple_of(factor));
    let stride = (((count as f64 * GOLDEN_SECTION) as usize).max(1)..).find(shares_no_factor).unwrap_or(1);
    (0..count).map(move |nth| nth * stride % count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_comes_once() {
        for count in (0..200).chain([10_000]) {
            let mut order = Vec::from_iter(spread_out(count));
            order.sort_unstable();
            assert_eq!(order, Vec::from_iter(0..count));
        }
    }

    #[test]
    fn a_study_that_cannot_fit_is_refused_after_a_few_cases() {
        let alike = |count: f64, each: f64| Memory { count, bytes: count * each, squares: count * each * each };
        assert!(alike(16.0, 1e6).check(5000).unwrap_err().to_string().contains("about 5.0 GB"));
        assert!(alike(3.0, 1e8).check(50).is_err());
        assert!(alike(16.0, 1e6).check(4000).is_ok());
        assert!(alike(1.0, 1e8).check(50).is_ok());
    }
}
