//! A study with its tallies, and the figures that follow from them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::cases::{Kind, Study};
use super::schedule::Schedule;
use crate::players::{Pairing, Player};
use crate::sim::{CERTAIN, Case, CounterTally, Measure, OptionTally, Setup, Tally};
use crate::solve::Exact;
use crate::stats::{Difference, Estimate, Metric, holm};
use crate::variant::model::{Counter, Path, Variant};

pub struct Results {
    pub study: Study,
    pub schedule: Schedule,
    /// By case, as is the next.
    pub tallies: Vec<Tally>,
    comparisons: Vec<Vec<Comparison>>,
    wins: Vec<Metric>,
    is_any_unfinished: bool,
    /// For the first case of a group, once it is asked for: the columns of its questions, the weightiest first.
    pub(super) rankings: Vec<OnceLock<Vec<usize>>>,
}

/// How one metric of a case differs from its baseline's.
#[derive(Debug, Clone)]
pub struct Comparison {
    pub metric: Metric,
    pub difference: Difference,
    pub p_adjusted: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct CaseResult<'a> {
    results: &'a Results,
    pub index: usize,
    pub setup: &'a Setup,
    pub variant: &'a Variant,
    pub pairing: &'a Pairing,
    pub tally: &'a Tally,
}

impl Results {
    pub fn new(study: Study, schedule: Schedule, tallies: Vec<Tally>) -> Self {
        let is_any_unfinished = tallies.iter().any(|tally| tally.moments(Measure::Unfinished).x > 0);
        let (comparisons, rankings) = (vec![Vec::new(); tallies.len()], vec![OnceLock::new(); tallies.len()]);
        let mut results =
            Self { comparisons, rankings, wins: study.wins(), is_any_unfinished, study, schedule, tallies };
        for metric in results.metrics() {
            let difference = |case: CaseResult<'_>| {
                let baseline = case.baseline().filter(|baseline| case.has(&metric) && baseline.has(&metric))?;
                Some((case.index, metric.difference((case.variant, case.tally), (baseline.variant, baseline.tally))?))
            };
            let family: Vec<(usize, Difference)> = results.cases().filter_map(difference).collect();
            let p_values: Vec<f64> = family.iter().filter_map(|(_, difference)| difference.p).collect();
            let mut adjusted = holm(&p_values).into_iter();
            for (index, difference) in family {
                results.comparisons[index].push(Comparison {
                    metric: metric.clone(),
                    difference,
                    p_adjusted: difference.p.and_then(|_| adjusted.next()),
                });
            }
        }
        results
    }

    pub fn case(&self, index: usize) -> CaseResult<'_> {
        let case = &self.study.cases[index];
        CaseResult {
            results: self,
            index,
            setup: &case.setup,
            variant: case.setup.variant(),
            pairing: &case.pairing,
            tally: &self.tallies[index],
        }
    }

    pub fn cases(&self) -> impl Iterator<Item = CaseResult<'_>> + Clone {
        (0..self.tallies.len()).map(|index| self.case(index))
    }

    /// Each baseline, followed by the cases that are compared with it.
    pub fn groups(&self) -> Vec<Vec<CaseResult<'_>>> {
        let cases: Vec<CaseResult<'_>> = self.cases().collect();
        cases.chunk_by(|_, next| next.baseline().is_some()).map(<[_]>::to_vec).collect()
    }

    /// The numbers of the games that were played in each case.
    pub fn played(&self) -> Range<u64> {
        let first = self.schedule.range().start;
        first..first + self.tallies[0].games
    }

    /// The wins of all the cases, each once.
    pub fn wins(&self) -> Vec<Metric> {
        self.wins.clone()
    }

    pub fn metrics(&self) -> Vec<Metric> {
        Measure::ALL.iter().copied().map(Metric::Of).chain(self.wins()).collect()
    }

    /// The measures of length and of balance to lead with: those of finished games, if any game is unfinished.
    pub fn headline(&self) -> [Measure; 2] {
        if self.is_any_unfinished {
            [Measure::FinishedTurns, Measure::FinishedFirstMoverWins]
        } else {
            [Measure::Turns, Measure::FirstMoverWins]
        }
    }
}

impl<'a> CaseResult<'a> {
    pub fn is_in_an_audit(&self) -> bool {
        self.results.study.kind == Kind::Audit
    }

    /// Cases count from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    pub fn study(&self) -> &'a Study {
        &self.results.study
    }

    pub fn case(&self) -> &'a Case {
        &self.results.study.cases[self.index]
    }

    pub fn baseline(&self) -> Option<Self> {
        self.results.study.cases[self.index].baseline.map(|index| self.results.case(index))
    }

    pub fn values(&self) -> &'a [String] {
        &self.results.study.values[self.index]
    }

    pub fn comparisons(&self) -> &'a [Comparison] {
        &self.results.comparisons[self.index]
    }

    pub fn comparison(&self, metric: &Metric) -> Option<&'a Comparison> {
        self.comparisons().iter().find(|comparison| comparison.metric == *metric)
    }

    pub fn has(&self, metric: &Metric) -> bool {
        let Metric::Of(measure) = metric else { return true };
        self.case().has(*measure)
    }

    pub fn estimate(&self, metric: &Metric) -> Option<Estimate> {
        metric.estimate(self.variant, self.tally).filter(|_| self.has(metric))
    }

    pub fn measure(&self, measure: Measure) -> Option<Estimate> {
        self.estimate(&Metric::Of(measure))
    }

    /// The cases with the lowest and the highest value, the first of each where several tie.
    pub fn extremes(group: &[Self], metric: &Metric) -> Option<[(Self, Estimate); 2]> {
        let figures: Vec<(Self, Estimate)> =
            group.iter().filter_map(|case| Some((*case, case.estimate(metric)?))).collect();
        let by_value = |a: &&(Self, Estimate), b: &&(Self, Estimate)| a.1.value.total_cmp(&b.1.value);
        Some([*figures.iter().min_by(by_value)?, *figures.iter().rev().max_by(by_value)?])
    }

    /// The number of positions and the figures of these players, in the results of `solve`.
    pub fn exact(&self) -> Option<(u64, &'a Exact)> {
        let solution = self.setup.knowledge.solution.get()?;
        let is_perfect = *self.pairing == Pairing::both(Player::PERFECT);
        let exact = if is_perfect { &solution.figures.perfect } else { &solution.figures.random };
        Some((solution.positions(), exact.as_ref()?))
    }

    pub fn unfinished(&self) -> u64 {
        self.tally.endings.last().map_or(0, |ending| ending.games)
    }

    /// The games that somebody won.
    pub fn decided(&self) -> u64 {
        self.tally.games - self.unfinished() - self.tally.moments(Measure::Draws).x as u64
    }

    /// None if some of the games were played by a release that kept no tally of them.
    pub fn counters(&self) -> impl Iterator<Item = (&'a Counter, &'a CounterTally)> + use<'a> {
        self.variant.declared_counters().map(|(_, counter)| counter).zip(self.tally.counters.iter().flatten())
    }

    /// The unfinished games that are known to have had no win within reach.
    pub fn deadlocked(&self) -> u64 {
        self.tally.frozen_games + self.tally.hopeless_games
    }

    /// Each option's name, with its tally unless some of the games were played by a release that kept none.
    pub fn options(&self) -> impl Iterator<Item = (&'a str, Option<&'a OptionTally>)> + use<'a> {
        let tallies = self.tally.options.as_deref().unwrap_or_default();
        self.variant.options().enumerate().map(|(nth, (_, name))| (name, tallies.get(nth)))
    }

    /// Whether the players could be why some game is unfinished: they think, they have choices, and a win could still come.
    pub fn may_stall(&self) -> bool {
        let has_choices = self.tally.moments(Measure::RealChoices).x > 0;
        self.pairing.anyone_thinks() && has_choices && self.unfinished() > self.deadlocked()
    }

    /// Whether another variant of its group has the same name, as a copied file does.
    fn has_namesake(&self) -> bool {
        let alike = |case: &Self| case.pairing == self.pairing && case.variant.label.name == self.variant.label.name;
        self.results.cases().filter(alike).nth(1).is_some()
    }

    /// What sets the case apart from the others of its group.
    pub fn label(&self) -> String {
        let study = &self.results.study;
        match (study.kind, self.values()) {
            (Kind::Skill | Kind::Audit, _) => self.pairing.to_string(),
            (Kind::Ablate, [part]) if part.is_empty() => "all the rules".into(),
            (Kind::Ablate, [part]) => format!("without {part}"),
            (Kind::Fit, values @ [_, ..]) => {
                let is_usual = |key: &str| self.variant.readings.iter().any(|it| it.name == key && it.chosen == 0);
                let unusual =
                    study.varied.iter().zip(values).filter(|(key, value)| !value.is_empty() && !is_usual(key));
                match unusual.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(", ") {
                    nothing if nothing.is_empty() => self.variant.label.name.clone(),
                    settings => format!("{} with {settings}", self.variant.label.name),
                }
            }
            (_, []) if self.has_namesake() => format!("{} (case {})", self.variant.label.name, self.number()),
            (_, []) => self.variant.label.name.clone(),
            (Kind::Readings, [_, _, ..]) if self.baseline().is_none() => "the default readings".into(),
            (_, [value]) => format!("{}={value}", study.varied[0]),
            (kind, values) => {
                let usual = self.baseline().filter(|_| kind == Kind::Readings).map_or(&[][..], |it| it.values());
                let told =
                    study.varied.iter().zip(values).enumerate().filter(|(nth, (_, it))| usual.get(*nth) != Some(it));
                told.map(|(_, (key, value))| format!("{key}={value}")).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// The crossings of each path in an average game. Empty unless they were counted.
    pub fn traffic(&self) -> Vec<(Path, f64)> {
        let in_a_game = |crossings: &u128| *crossings as f64 / CERTAIN as f64 / self.tally.games as f64;
        self.variant.paths().into_iter().zip(self.tally.traffic.iter().map(in_a_game)).collect()
    }

    /// The games of each length, without those that reached the turn limit.
    pub fn finished_lengths(&self) -> BTreeMap<u32, u64> {
        let mut lengths = self.tally.lengths.clone();
        lengths.entry(self.results.schedule.seeding.max_turns).and_modify(|games| *games -= self.unfinished());
        lengths.retain(|_, games| *games > 0);
        lengths
    }

    /// The largest change from its baseline: in length, as a share of the baseline's, or in a balance or any ending.
    pub fn size_of_change(&self) -> f64 {
        let metrics = [self.results.leading(&[*self]), self.results.wins(), vec![Metric::Of(Measure::Unfinished)]];
        let size = |metric: &Metric| {
            let scale = if metric.is_share() { 1.0 } else { self.baseline()?.estimate(metric)?.value };
            Some(self.comparison(metric)?.difference.estimate.value.abs() / scale)
        };
        metrics.iter().flatten().filter_map(size).fold(0.0, f64::max)
    }
}
