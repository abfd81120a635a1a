//! A grid as its questions: their answers, and what each answer does to the game.

use super::cases::Kind;
use super::results::{CaseResult, Results};
use crate::sim::Measure;
use crate::stats::{Batched, Estimate, Metric, SIGNIFICANCE};
use crate::variant::model::{Evidence, Reading};
use crate::variant::name::fold;

/// The test of the averages and that of the single pairs share the chance of a false finding.
const FOR_EACH_TEST: f64 = SIGNIFICANCE / 2.0;

/// A reading, or a varied key.
pub struct Question<'a> {
    pub key: &'a str,
    /// Its place among a case's values.
    pub column: usize,
    pub reading: Option<&'a Reading>,
    /// The others are set against the first.
    pub answers: Vec<Answer<'a>>,
}

pub struct Answer<'a> {
    pub value: &'a str,
    pub meaning: Option<&'a str>,
    pub evidence: Option<Evidence>,
    /// In the grid's order, so that those at one place under two answers differ in nothing else.
    pub cases: Vec<CaseResult<'a>>,
}

/// What one answer does to one figure, on average over the answers to the other questions.
pub struct Effect<'q, 'a> {
    pub answer: &'q Answer<'a>,
    pub metric: Metric,
    pub change: Estimate,
    /// As a share of the games, or of the average length.
    pub size: f64,
    /// Whether chance can be ruled out, allowing for all that is tested of the question.
    pub is_clear: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Matters,
    /// Its averages show nothing, but some pair of cases does.
    MattersInSomeCases,
    WithinChance,
    /// The games are too few, or were not dealt into batches.
    Untested,
}

impl<'a> Answer<'a> {
    /// In `readings`, its case that has the default answer to every other question. An average of its cases could mix
    /// games that work with games that do not, and be like none of them.
    pub fn at_the_defaults(&self) -> Option<CaseResult<'a>> {
        self.cases.first().copied().filter(|case| case.study().kind == Kind::Readings)
    }

    /// At the defaults if there are any, and otherwise on average.
    pub fn typical(&self, metric: &Metric) -> Option<Estimate> {
        self.at_the_defaults().map_or_else(|| self.mean(metric), |case| case.estimate(metric))
    }

    /// What it does to a figure at the defaults, if that is beyond chance.
    pub fn change_at_the_defaults(&self, metric: &Metric) -> Option<Estimate> {
        let difference = self.at_the_defaults()?.comparison(metric)?.difference;
        difference.p.is_some_and(|p| p < SIGNIFICANCE).then_some(difference.estimate)
    }

    /// Over its cases that have the figure.
    pub fn mean(&self, metric: &Metric) -> Option<Estimate> {
        let figures: Vec<Batched> = self.cases.iter().filter_map(|case| case.batched(metric)).collect();
        Some(Batched::mean(&figures)?.estimate().within(0.0, if metric.is_share() { 1.0 } else { f64::INFINITY }))
    }
}

impl<'a> Question<'a> {
    /// In the order of their columns. A case that has no value for a question gives no answer to it.
    pub fn all(group: &[CaseResult<'a>]) -> Vec<Self> {
        let study = group[0].study();
        let keys =
            study.varied.iter().enumerate().filter(|_| matches!(study.kind, Kind::Readings | Kind::Sweep | Kind::Fit));
        keys.map(|(column, key)| Self::new(key, column, group)).collect()
    }

    fn new(key: &'a str, column: usize, group: &[CaseResult<'a>]) -> Self {
        let reading_in = |case: &CaseResult<'a>| case.variant.readings.iter().find(|it| fold(&it.name) == fold(key));
        let (mut places, mut answers) = (std::collections::HashMap::new(), Vec::new());
        for case in group.iter().filter(|case| !case.values()[column].is_empty()) {
            let value = case.values()[column].as_str();
            let place = *places.entry(value).or_insert_with(|| {
                let option = reading_in(case).map(Reading::chosen);
                let (meaning, evidence) =
                    (option.and_then(|it| it.meaning.as_deref()), option.and_then(|it| it.label.evidence));
                answers.push(Answer { value, meaning, evidence, cases: Vec::new() });
                answers.len() - 1
            });
            answers[place].cases.push(*case);
        }
        Self { key, column, reading: group.iter().find_map(reading_in), answers }
    }

    /// The differences between cases that differ only in this answer against the first.
    fn pairs(&self, answer: &Answer<'a>, metric: &Metric) -> Vec<Batched> {
        let pairs = answer.cases.iter().zip(&self.answers[0].cases);
        pairs.filter_map(|(case, usual)| Some(case.batched(metric)?.minus(usual.batched(metric)?))).collect()
    }

    /// The largest first.
    pub fn effects(&self, metrics: &[Metric]) -> Vec<Effect<'_, 'a>> {
        let tests = (metrics.len() * (self.answers.len() - 1)) as f64;
        let mut effects = Vec::new();
        for metric in metrics {
            let usual: Vec<f64> = self.answers.iter().filter_map(|answer| Some(answer.mean(metric)?.value)).collect();
            let scale = if metric.is_share() { 1.0 } else { usual.iter().sum::<f64>() / usual.len() as f64 };
            for answer in &self.answers[1..] {
                let Some(mean) = Batched::mean(&self.pairs(answer, metric)) else { continue };
                let (change, is_clear) = (mean.estimate(), mean.p().is_some_and(|p| p * tests < FOR_EACH_TEST));
                effects.push(Effect {
                    answer,
                    metric: metric.clone(),
                    change,
                    size: change.value.abs() / scale,
                    is_clear,
                });
            }
        }
        effects.sort_by(|a, b| b.size.total_cmp(&a.size));
        effects
    }

    pub fn weight(&self, metrics: &[Metric]) -> Weight {
        let pairs = self.answers[1..].iter().flat_map(|answer| metrics.iter().flat_map(|it| self.pairs(answer, it)));
        let p_values: Vec<f64> = pairs.filter_map(Batched::p).collect();
        if self.effects(metrics).iter().any(|effect| effect.is_clear) {
            Weight::Matters
        } else if p_values.iter().any(|p| p * (p_values.len() as f64) < FOR_EACH_TEST) {
            Weight::MattersInSomeCases
        } else if p_values.is_empty() {
            Weight::Untested
        } else {
            Weight::WithinChance
        }
    }
}

impl CaseResult<'_> {
    fn batched(&self, metric: &Metric) -> Option<Batched> {
        Batched::new(metric, self.variant, self.tally)
    }
}

impl Results {
    /// Of a `readings` or a `sweep`, the weightiest first. Between two different players, that is by player A's share.
    pub fn ranked_questions<'a>(&'a self, group: &[CaseResult<'a>]) -> Vec<Question<'a>> {
        let (ranking, mut questions) =
            (self.rankings[group[0].index].get_or_init(|| self.ranking(group)), Question::all(group));
        let rank = |question: &Question<'_>| ranking.iter().position(|column| *column == question.column);
        questions.retain(|question| rank(question).is_some());
        questions.sort_by_key(rank);
        questions
    }

    fn ranking(&self, group: &[CaseResult<'_>]) -> Vec<usize> {
        let (influences, mut questions) = (self.influences(group), Question::all(group));
        let rank = |question: &Question<'_>| influences.iter().position(|it| it.question == question.key);
        questions.retain(|question| question.answers.len() > 1 && rank(question).is_some());
        questions.sort_by_key(rank);
        if group[0].pairing.differ() {
            let largest_clear = |it: &Question<'_>| {
                it.effects(&self.leading(group)[..1]).iter().find(|it| it.is_clear).map(|it| it.size)
            };
            let size = |question: &Question<'_>| largest_clear(question).unwrap_or(0.0);
            questions.sort_by(|a, b| size(b).total_cmp(&size(a)));
        }
        questions.iter().map(|question| question.column).collect()
    }

    /// The figures to lead with: player A's share if the players differ, and then the length and the balance.
    pub fn leading(&self, group: &[CaseResult<'_>]) -> Vec<Metric> {
        let [length, balance] = self.headline();
        let of_a = if length == Measure::Turns { Measure::PlayerAWins } else { Measure::FinishedPlayerAWins };
        let of_a = group.iter().any(|case| case.pairing.differ()).then_some(of_a);
        of_a.into_iter().chain([length, balance]).map(Metric::Of).collect()
    }

    /// The ways in which the games of a group end, unless they all end in one way.
    pub fn endings(&self, group: &[CaseResult<'_>]) -> Vec<Metric> {
        let unfinished = group.iter().any(|case| case.unfinished() > 0).then_some(Metric::Of(Measure::Unfinished));
        let wins = Some(self.wins()).filter(|wins| wins.len() > 1);
        wins.into_iter().flatten().chain(unfinished).collect()
    }
}
