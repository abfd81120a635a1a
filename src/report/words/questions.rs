//! The questions of a grid, in the file's own words.

use super::lists::{listed, listed_briefly};
use super::metrics::{change, levels};
use crate::stats::Metric;
use crate::study::{Answer, CaseResult, Question, Results, Trait, Weight};

const MOST_QUESTIONS_TOLD: usize = 8;
const UNTESTED: &str = "Whether that is more than chance could not be tested.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    /// By each reading's `question` and `meaning`.
    Full,
    /// By the names that a command takes.
    Brief,
}

pub fn wording<'a>(question: &Question<'a>) -> Option<&'a str> {
    question.reading?.question.as_deref()
}

fn named(question: &Question<'_>) -> String {
    wording(question).map_or_else(|| question.key.into(), |words| format!("“{}”", words.trim()))
}

fn quoted(answer: &Answer<'_>) -> String {
    format!("“{}”", answer.meaning.map_or(answer.value, |words| words.trim().trim_end_matches(['.', '。'])))
}

/// As in `With the answer “The player chooses”`.
fn with(question: &Question<'_>, answer: &Answer<'_>) -> String {
    match question.reading {
        Some(_) => format!("the answer {}", quoted(answer)),
        None => format!("{} at {}", question.key, answer.value),
    }
}

/// As in `five-stones is held or literal`.
pub fn of_trait(shared: &Trait<'_, '_>, voice: Voice) -> String {
    let Trait { question, answers } = shared;
    let values: Vec<&str> = answers.iter().map(|answer| answer.value).collect();
    let is_their_run = |run: &[Answer<'_>]| run.iter().map(|answer| answer.value).eq(values.iter().copied());
    match values[..] {
        [first, _, _, .., last]
            if question.reading.is_none() && question.answers.windows(values.len()).any(is_their_run) =>
        {
            format!("{} is from {first} to {last}", question.key)
        }
        [_, _, _, _, _, _, ..] => format!("{} has one of {} values, such as {}", question.key, values.len(), values[0]),
        _ if voice == Voice::Full && wording(question).is_some() => {
            let answers: Vec<String> = answers.iter().map(|answer| quoted(answer)).collect();
            format!("the answer to {} is {}", named(question), listed(&answers, "or"))
        }
        _ => format!("{} is {}", question.key, listed(&values, "or")),
    }
}

/// The questions of one group, each with how far it can be told from chance.
pub struct Ranking<'g, 'a> {
    group: &'g [CaseResult<'a>],
    leading: Vec<Metric>,
    tested: Vec<Metric>,
    questions: Vec<(Question<'a>, Weight)>,
}

impl<'g, 'a> Ranking<'g, 'a> {
    pub fn new(results: &'a Results, group: &'g [CaseResult<'a>]) -> Self {
        let leading = results.leading(group);
        let tested = [leading.clone(), results.endings(group)].concat();
        let weighed = |question: Question<'a>| {
            let weight = question.weight(&tested);
            (question, weight)
        };
        let questions = results.ranked_questions(group).into_iter().map(weighed).collect();
        Self { group, leading, tested, questions }
    }

    fn beyond_chance(&self) -> impl Iterator<Item = &(Question<'a>, Weight)> {
        self.questions.iter().filter(|(_, weight)| *weight != Weight::WithinChance)
    }

    /// The weightiest question, with the two answers that are furthest apart.
    pub fn weightiest(&self) -> Option<String> {
        let (question, weight) = self.beyond_chance().next()?;
        let asked = if self.group[0].pairing.differ() { &self.leading[..1] } else { &[] };
        let effects: Vec<_> = [asked, &self.tested].into_iter().flat_map(|metrics| question.effects(metrics)).collect();
        let moved = effects.iter().find(|effect| effect.is_clear).or(effects.first())?.metric.clone();
        let is_at_defaults = question.answers.iter().any(|answer| answer.change_at_the_defaults(&moved).is_some());
        let figure = |answer: &Answer<'_>, metric: &Metric| {
            if is_at_defaults { answer.typical(metric) } else { answer.mean(metric) }
        };
        let mut answers: Vec<(f64, usize)> = question
            .answers
            .iter()
            .enumerate()
            .filter_map(|(nth, it)| Some((figure(it, &moved)?.value, nth)))
            .collect();
        answers.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (lowest, highest) = (answers.first()?.1, answers.last()?.1);
        let metrics: Vec<Metric> =
            self.tested.iter().filter(|it| self.leading.contains(it) || **it == moved).cloned().collect();
        let [one, other] = [lowest.min(highest), lowest.max(highest)].map(|nth| {
            let answer = &question.answers[nth];
            format!(
                "With {}, {}.",
                with(question, answer),
                levels(&metrics, |it| figure(answer, it), self.group[0].pairing)
            )
        });
        let opening = match (self.questions.len(), wording(question)) {
            (1, None) => None,
            (1, Some(_)) => Some(format!("It is {}", named(question))),
            (_, None) => Some(format!("What matters most is {}.", question.key)),
            (_, Some(_)) => Some(format!("The one that matters most is {}", named(question))),
        };
        let doubt = (*weight == Weight::Untested).then(|| UNTESTED.into());
        let averaged =
            (!is_at_defaults && self.questions.len() > 1).then(|| "Those are averages over the other settings.".into());
        Some(opening.into_iter().chain([one, other]).chain(averaged).chain(doubt).collect::<Vec<_>>().join(" "))
    }

    /// What the file itself says of the weightiest question.
    pub fn note(&self) -> Option<String> {
        let (question, _) = self.beyond_chance().next()?;
        Some(format!("On {}, the rules have this note: {}", named(question), question.reading?.note.as_ref()?))
    }

    pub fn within_chance(&self) -> Option<String> {
        let idle = self.questions.iter().filter(|(_, weight)| *weight == Weight::WithinChance);
        let names: Vec<String> = idle.map(|(question, _)| named(question)).collect();
        let told =
            || format!("The effect of {} is within chance: these games show no difference.", listed_briefly(&names));
        (!names.is_empty()).then(told)
    }

    /// The largest clear effect of each other question.
    pub fn lesser(&self) -> Vec<String> {
        let told = |(question, weight): &(Question<'a>, Weight)| {
            let largest =
                question.effects(&self.tested).into_iter().find(|it| it.is_clear || *weight == Weight::Untested);
            let Some(effect) = largest else {
                return format!("{} matters only under some of the other answers.", named(question));
            };
            let (usual, asked) =
                (&question.answers[0], wording(question).map(|_| named(question) + " ").unwrap_or_default());
            let instead = if question.reading.is_some() { quoted(usual) } else { usual.value.into() };
            let at_defaults = effect.answer.change_at_the_defaults(&effect.metric);
            let change = change(&effect.metric, at_defaults.unwrap_or(effect.change), self.group[0].pairing);
            let averaged = if at_defaults.is_some() { "" } else { ", on average over the other settings" };
            let doubt = if *weight == Weight::Untested { format!(" {UNTESTED}") } else { String::new() };
            format!("{asked}With {} in place of {instead}, {change}{averaged}.{doubt}", with(question, effect.answer))
        };
        self.beyond_chance().skip(1).take(MOST_QUESTIONS_TOLD).map(told).collect()
    }
}
