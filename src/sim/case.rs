//! A variant with its players, and what is to be measured besides the usual.

use std::sync::Arc;

use super::measure::{Exists, Measure};
use super::profile::ProfileTally;
use super::setup::Setup;
use super::tally::{BATCHES, Batch, Tally};
use crate::players::{Learner, Pairing, Player};
use crate::variant::model::Condition;

#[derive(Debug, Clone)]
pub struct Case {
    pub setup: Arc<Setup>,
    pub pairing: Pairing,
    /// The index of the case that this one is compared with.
    pub baseline: Option<usize>,
    pub probes: Probes,
}

/// None of it changes a game.
#[derive(Debug, Clone, Default)]
pub struct Probes {
    /// Who judges the chances, if the games are profiled.
    pub judge: Option<Player>,
    /// By claim: what is to be seen at some time in a game, if the claim asks that of this variant.
    pub sights: Vec<Option<Vec<Condition>>>,
    pub counts_traffic: bool,
}

impl Probes {
    pub(super) fn is_empty(&self) -> bool {
        self.judge.is_none() && !self.counts_traffic && self.sights.iter().all(Option::is_none)
    }
}

impl Case {
    pub fn new(setup: Arc<Setup>, pairing: Pairing, baseline: Option<usize>) -> Self {
        Self { setup, pairing, baseline, probes: Probes::default() }
    }

    /// Player A's, player B's and the judge's.
    pub fn learners(&self) -> [Option<Learner>; 3] {
        let [a, b] = self.pairing.learners();
        [a, b, self.probes.judge.and_then(|judge| Learner::of(judge, &judge.into()))]
    }

    pub fn has(&self, measure: Measure) -> bool {
        match measure.definition().exists {
            Exists::Always => true,
            Exists::IfPlayersDiffer => self.pairing.differ(),
            Exists::WithRounds => self.setup.variant().has_rounds(),
            Exists::WithProfile => self.probes.judge.is_some(),
        }
    }

    pub(super) fn empty_tally(&self, cases: &[Self]) -> Tally {
        let variant = self.setup.variant();
        let batch = Batch { endings: vec![0; variant.wins.len() + 1], ..Batch::default() };
        Tally {
            batches: vec![batch; if cases.len() > 1 { BATCHES } else { 0 }],
            traffic: vec![0; if self.probes.counts_traffic { variant.paths().len() } else { 0 }],
            profile: self.probes.judge.map(|_| ProfileTally::new(variant)),
            sights: vec![0; self.probes.sights.len()],
            ..Tally::new(variant, self.baseline.map(|baseline| cases[baseline].setup.variant()))
        }
    }
}
