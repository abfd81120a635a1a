//! The charts that have a row for every case, however many there are.

use std::collections::HashMap;

use super::case_chart::{CaseChart, Key, MOST_PARTS, Panel};
use super::sheet::Sheet;
use crate::report::words::metrics::title;
use crate::stats::{Estimate, Metric, UNFINISHED, quantile};
use crate::study::{Answer, CaseResult, Question};

/// A question with more answers has them in so many runs.
const MOST_COLUMNS: usize = 6;
const MOST_PANELS: usize = 3;
const LENGTHS: &str =
    "For turns, the dot is the average of the finished games, and nine in ten of them lie along the line.";

impl Sheet<'_> {
    pub fn add_every_case(&mut self) {
        let (leading, endings) = (self.results.leading(self.cases), self.results.endings(self.cases));
        let Some(length) = leading.iter().find(|metric| !metric.is_share()) else { return };
        let how_to_read = match self.results.ranked_questions(self.cases).len() {
            0 | 1 => "Each row is a case.",
            _ => "Each row is a case, and the black marks are its answers.",
        };
        let cases = sorted_by(&leading[0], self.cases);
        let of_figure = |metric: &Metric| match metric.is_share() {
            true => Panel::Shares {
                title: title(metric, &cases),
                rows: cases.iter().map(|it| it.estimate(metric)).collect(),
            },
            false => lengths(metric, &cases),
        };
        let panels = leading.iter().map(of_figure).chain(parts(&endings, &cases)).take(MOST_PANELS).collect();
        let order =
            if leading[0] == *length { "The longest games are at the top." } else { "Player A does best at the top." };
        let caption = format!("{how_to_read} {order} {LENGTHS} For a share, the line is its 95% interval.");
        self.add("cases", "Every case, sorted by its result", &caption, &self.chart(&cases, panels).draw());

        let cases = sorted_by(length, self.cases);
        let drawing = self.chart(&cases, vec![lengths(length, &cases)]).draw();
        let caption = format!("{how_to_read} {LENGTHS}");
        self.shown_if(false, |it| {
            it.add("lengths-overlaid", "How long the games last, case by case", &caption, &drawing)
        });
    }

    fn chart(&self, cases: &[CaseResult<'_>], panels: Vec<Panel>) -> CaseChart {
        let questions = self.results.ranked_questions(self.cases);
        CaseChart { numbers: cases.iter().map(CaseResult::number).collect(), key: key(&questions, cases), panels }
    }
}

/// The highest first, and last those that have no figure.
fn sorted_by<'a>(metric: &Metric, cases: &[CaseResult<'a>]) -> Vec<CaseResult<'a>> {
    let mut valued: Vec<_> =
        cases.iter().map(|case| (case.estimate(metric).map_or(f64::MIN, |it| it.value), *case)).collect();
    valued.sort_by(|a, b| b.0.total_cmp(&a.0));
    valued.into_iter().map(|(_, case)| case).collect()
}

fn key(questions: &[Question<'_>], cases: &[CaseResult<'_>]) -> Key {
    if questions.is_empty() || (questions.len() == 1 && cases.len() <= 4 * MOST_COLUMNS) {
        return Key::Names(cases.iter().map(CaseResult::label).collect());
    }
    let run_length = |question: &Question<'_>| question.answers.len().div_ceil(MOST_COLUMNS);
    let headings = |question: &Question<'_>| {
        let name = shortest_name(question.key, questions);
        let heading = |run: &[Answer<'_>]| match run {
            [first, .., last] => format!("{name}: {} to {}", first.value, last.value),
            _ => format!("{name}: {}", run[0].value),
        };
        question.answers.chunks(run_length(question)).map(heading).collect()
    };
    let columns_of = |question: &Question<'_>| -> HashMap<usize, usize> {
        let runs = question.answers.chunks(run_length(question)).enumerate();
        runs.flat_map(|(column, run)| run.iter().flat_map(|it| &it.cases).map(move |case| (case.index, column)))
            .collect()
    };
    let columns: Vec<HashMap<usize, usize>> = questions.iter().map(columns_of).collect();
    let marks =
        |case: &CaseResult<'_>| columns.iter().map(|by_case| by_case.get(&case.index).copied().unwrap_or(0)).collect();
    Key::Answers { headings: questions.iter().map(headings).collect(), rows: cases.iter().map(marks).collect() }
}

/// The shortest ending of the key, in whole parts, that no other question's has.
fn shortest_name<'k>(key: &'k str, questions: &[Question<'_>]) -> &'k str {
    let is_its_own = |ending: &&str| questions.iter().filter(|it| it.key.ends_with(ending)).count() == 1;
    key.rmatch_indices('.').map(|(dot, _)| &key[dot + 1..]).find(is_its_own).unwrap_or(key)
}

fn lengths(metric: &Metric, cases: &[CaseResult<'_>]) -> Panel {
    let range = |case: &CaseResult<'_>| {
        let [low, high] = [5, 95].map(|percent| quantile(&case.finished_lengths(), percent));
        Some(Estimate { value: case.estimate(metric)?.value, interval: Some((low?.value, high?.value)) })
    };
    Panel::Lengths { title: title(metric, cases), rows: cases.iter().map(range).collect() }
}

fn parts(endings: &[Metric], cases: &[CaseResult<'_>]) -> Option<Panel> {
    let (named, others) = endings.split_at(if endings.len() > MOST_PARTS { MOST_PARTS - 1 } else { endings.len() });
    let name = |ending: &Metric| if let Metric::Win(name) = ending { name.clone() } else { UNFINISHED.into() };
    let shares = |case: &CaseResult<'_>| {
        let share = |ending: &Metric| case.estimate(ending).map_or(0.0, |it| it.value);
        named.iter().map(share).chain([others.iter().map(share).sum()]).collect()
    };
    let names = named.iter().map(name).chain((!others.is_empty()).then(|| "others".into())).collect();
    (named.len() > 1).then(|| Panel::Parts {
        title: "How games end".into(),
        names,
        rows: cases.iter().map(shares).collect(),
    })
}
