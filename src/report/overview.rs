//! Tables for a reader, with their figures in words. The page and the article each set them in their own way.

use super::words::fit::shown;
use super::words::lists::sampled;
use super::words::metrics::title;
use super::words::numbers::{interval, of_metric};
use super::words::questions::wording;
use super::words::story::most_changed;
use crate::sim::{Exists, Measure};
use crate::stats::{Estimate, Metric};
use crate::study::fit::Finding;
use crate::study::{CaseResult, Kind, Question, Results};
use crate::variant::model::Evidence;

/// In the table that a study leads with.
const MOST_CASES: usize = 16;
const MOST_ANSWERS: usize = 6;
/// In the table of every case.
const MOST_ROWS: usize = 200;
/// With more, their columns would not fit.
const MOST_ENDINGS: usize = 3;
const MOST_QUESTIONS_IN_COLUMNS: usize = 4;

pub struct Overview {
    pub title: String,
    pub headings: Vec<String>,
    /// So many of the columns come first, and hold words.
    pub columns_of_words: usize,
    pub rows: Vec<Line>,
    pub note: String,
}

pub enum Line {
    /// Over the rows that follow it.
    Heading(String),
    Cells(Vec<Entry>),
}

#[derive(Default)]
pub struct Entry {
    pub text: String,
    /// Such as an interval. It begins with a space.
    pub aside: String,
}

impl Entry {
    pub fn words(text: impl ToString) -> Self {
        Self { text: text.to_string(), aside: String::new() }
    }

    fn figure(metric: &Metric, estimate: Option<Estimate>) -> Self {
        let show = of_metric(metric);
        estimate.map(|it| Self { text: show(it.value), aside: interval(it, show) }).unwrap_or_default()
    }

    /// A win has no interval here, so that all the columns fit a page.
    fn in_a_row(metric: &Metric, estimate: Option<Estimate>) -> Self {
        let is_a_win = matches!(metric, Metric::Win(_));
        Self::figure(metric, estimate.map(|it| if is_a_win { Estimate::around(it.value, None) } else { it }))
    }
}

/// Whether a group is better told by its answers than by its cases.
pub fn is_told_by_answers(group: &[CaseResult<'_>]) -> bool {
    let study = group[0].study();
    matches!(study.kind, Kind::Readings | Kind::Sweep) && study.varied.len() > 1 && group.len() > MOST_CASES
}

/// All the cases, or else a spread of a sweep's, or else the baseline with those that differ most from it.
pub fn highlights<'a>(group: &[CaseResult<'a>]) -> Vec<CaseResult<'a>> {
    if group.len() <= MOST_CASES || matches!(group[0].study().kind, Kind::Sweep | Kind::Readings) {
        return sampled(group, MOST_CASES).into_iter().copied().collect();
    }
    let mut cases: Vec<CaseResult<'a>> = [group[0]].into_iter().chain(most_changed(group)).take(MOST_CASES).collect();
    cases.sort_by_key(|case| case.index);
    cases
}

pub fn how_a_row_is_made(group: &[CaseResult<'_>]) -> &'static str {
    match group[0].study().kind {
        Kind::Readings => "In each row, the other questions have their default answers.",
        _ => "Each row is the average of all the cases with that value.",
    }
}

fn with_endings(results: &Results, group: &[CaseResult<'_>]) -> Vec<Metric> {
    let mut endings = results.endings(group);
    if endings.len() > MOST_ENDINGS || results.study.kind.varies_the_players() {
        endings.retain(|ending| matches!(ending, Metric::Of(_)));
    }
    [results.leading(group), endings].concat()
}

impl Overview {
    /// The one that a group leads with.
    pub fn leading(results: &Results, group: &[CaseResult<'_>]) -> Self {
        let has_meanings = results.study.kind == Kind::Readings;
        if results.study.kind == Kind::Fit {
            Self::of_verdicts(group)
        } else if !results.study.kind.compares() {
            Self::of_one_case(results, group[0])
        } else if has_meanings || is_told_by_answers(group) {
            Self::of_answers(results, group)
        } else {
            Self::of_cases("The cases", &highlights(group), group.len(), &with_endings(results, group))
        }
    }

    /// Those that a group ends with: every case, unless it led with them all, and any profile.
    pub fn closing(results: &Results, group: &[CaseResult<'_>]) -> Vec<Self> {
        let (study, listed) = (&results.study, &group[..group.len().min(MOST_ROWS)]);
        let led_with_all = group.len() <= MOST_CASES
            && study.kind != Kind::Fit
            && (study.kind != Kind::Readings || study.varied.len() == 1);
        let of_profile = Measure::ALL.iter().copied().filter(|it| it.definition().exists == Exists::WithProfile);
        let mut metrics = results.leading(group);
        metrics.extend(results.endings(group).into_iter().filter(|ending| matches!(ending, Metric::Of(_))));
        let tables = [
            (!led_with_all).then_some(("Every case", metrics)),
            study.is_profiled().then(|| ("How each case plays", of_profile.map(Metric::Of).collect())),
        ];
        let tables = tables.into_iter().flatten().filter(|_| study.kind.compares());
        tables.map(|(title, metrics)| Self::of_cases(title, listed, group.len(), &metrics)).collect()
    }

    fn of_one_case(results: &Results, case: CaseResult<'_>) -> Self {
        let is_profile = |it: &Measure| it.definition().exists == Exists::WithProfile;
        let of_profile = Measure::ALL.iter().copied().filter(is_profile).map(Metric::Of).collect();
        let metrics = [results.leading(&[case]), results.endings(&[case]), of_profile].concat();
        let line = |metric: &Metric| {
            let figure = Entry::figure(metric, Some(case.estimate(metric)?));
            Some(Line::Cells(vec![Entry::words(title(metric, &[case])), figure]))
        };
        Self {
            title: format!("The games of {}", case.variant.label.name),
            headings: vec!["Figure".into(), "Value".into()],
            columns_of_words: 1,
            rows: metrics.iter().filter_map(line).collect(),
            note: "Brackets give 95% intervals.".into(),
        }
    }

    fn of_verdicts(group: &[CaseResult<'_>]) -> Self {
        let cell = |finding: Finding<'_>| Entry {
            text: finding.verdict.name().replace("not-applicable", "n/a"),
            aside: finding
                .estimate
                .map(|it| format!(" ({})", shown(&finding.test.figure)(it.value)))
                .unwrap_or_default(),
        };
        let line = |case: &CaseResult<'_>| {
            Line::Cells([Entry::words(case.label())].into_iter().chain(case.findings().into_iter().map(cell)).collect())
        };
        let claims = group[0].findings().into_iter().map(|finding| finding.test.claim.label.name.clone());
        Self {
            title: "Each case against each claim".into(),
            headings: ["Rules".into()].into_iter().chain(claims).collect(),
            columns_of_words: 1,
            rows: group.iter().take(MOST_ROWS).map(line).collect(),
            note: "Brackets give the figure that was tested. fit.csv has every case, with its interval.".into(),
        }
    }

    fn of_answers(results: &Results, group: &[CaseResult<'_>]) -> Self {
        let (metrics, questions, mut rows) =
            (with_endings(results, group), results.ranked_questions(group), Vec::new());
        for question in &questions {
            rows.push(Line::Heading(
                wording(question).map_or_else(|| question.key.into(), |it| format!("{it} ({})", question.key)),
            ));
            for answer in sampled(&question.answers, MOST_ANSWERS) {
                let tags: Vec<&str> = answer
                    .meaning
                    .map(|_| answer.value)
                    .into_iter()
                    .chain(answer.evidence.map(Evidence::name))
                    .collect();
                let aside = if tags.is_empty() { String::new() } else { format!(" ({})", tags.join("; ")) };
                let figures = metrics.iter().map(|metric| Entry::in_a_row(metric, answer.typical(metric)));
                let named = Entry { text: answer.meaning.unwrap_or(answer.value).into(), aside };
                rows.push(Line::Cells([named].into_iter().chain(figures).collect()));
            }
        }
        let notes = [
            (results.study.kind == Kind::Readings, "Each question's first answer is the default."),
            (questions.len() > 1, how_a_row_is_made(group)),
            (questions.iter().any(|it| it.answers.len() > MOST_ANSWERS), "A long list of values is sampled."),
            (true, "Brackets give 95% intervals."),
        ];
        Self {
            title: "What each answer does".into(),
            headings: ["Answer".into()].into_iter().chain(metrics.iter().map(|it| title(it, group))).collect(),
            columns_of_words: 1,
            rows,
            note: notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note).collect::<Vec<_>>().join(" "),
        }
    }

    fn of_cases(name: &str, cases: &[CaseResult<'_>], in_all: usize, metrics: &[Metric]) -> Self {
        let (study, questions) = (cases[0].study(), Question::all(cases));
        let has_columns = study.kind != Kind::Fit && (1..=MOST_QUESTIONS_IN_COLUMNS).contains(&questions.len());
        let what = if study.kind.varies_the_players() { "Players" } else { "Rules" };
        let named = if has_columns { study.varied.clone() } else { vec![what.into()] };
        let line = |case: &CaseResult<'_>| {
            let names = if has_columns { case.values().to_vec() } else { vec![case.label()] };
            let figures = metrics.iter().map(|metric| Entry::in_a_row(metric, case.estimate(metric)));
            Line::Cells([case.number().to_string()].into_iter().chain(names).map(Entry::words).chain(figures).collect())
        };
        let more = if cases.len() < in_all {
            format!(" These are {} of {in_all} cases: cases.csv has them all.", cases.len())
        } else {
            String::new()
        };
        Self {
            title: name.into(),
            columns_of_words: 1 + named.len(),
            headings: ["Case".into()]
                .into_iter()
                .chain(named)
                .chain(metrics.iter().map(|it| title(it, cases)))
                .collect(),
            rows: cases.iter().map(line).collect(),
            note: format!("Brackets give 95% intervals.{more}"),
        }
    }
}
