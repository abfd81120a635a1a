//! The figures that set a group's cases against each other.

use super::canvas::{Drawing, LINES};
use super::curves::Curves;
use super::dots::{Dot, Dots};
use super::sheet::{Sheet, share_dot};
use crate::report::words::metrics::title;
use crate::report::words::numbers::{of_metric, signed};
use crate::sim::Measure;
use crate::stats::{Metric, UNFINISHED};
use crate::study::{CaseResult, Effect, Kind, Question};

const MOST_WINS: usize = 6;
/// Of a question with more, the ranking shows those that do most.
const MOST_ANSWERS_RANKED: usize = 3;
/// With more, the chart of all the cases says it better.
const MOST_DIFFERENCES_ON_THE_PAGE: usize = 40;

/// With its name in a file's.
type NamedMetric = (String, Metric);

fn factor(metric: &Metric) -> f64 {
    if metric.is_share() { 100.0 } else { 1.0 }
}

fn axis_of_changes(metric: &Metric) -> String {
    format!("Change, in {}", if metric.is_share() { "percentage points" } else { "turns" })
}

impl Sheet<'_> {
    pub fn of_study(&mut self) {
        let kind = self.results.study.kind;
        match kind {
            Kind::Fit => return,
            Kind::Audit => {
                return self.add_ladder("audit", "The challengers", "Past 50%, the audited player is beaten.");
            }
            Kind::Skill => self.add_ladder("skill", "The skill ladder", "At 50%, skill makes no difference."),
            _ => {}
        }
        let (leading, endings) = self.named_metrics();
        if kind == Kind::Sweep {
            let has_every_case = self.cases.len() <= LINES.len() * Question::all(self.cases)[0].answers.len();
            self.shown_if(has_every_case, |it| leading.iter().for_each(|(name, metric)| it.add_curves(name, metric)));
            self.shown_if(false, |it| endings.iter().for_each(|(name, metric)| it.add_curves(name, metric)));
        }
        self.shown_if(kind == Kind::Readings || self.results.study.varied.len() > 1, Self::add_ranking);
        self.add_every_case();
        let is_a_comparison =
            matches!(kind, Kind::Compare | Kind::Ablate) && self.cases.len() <= MOST_DIFFERENCES_ON_THE_PAGE;
        self.shown_if(is_a_comparison, |it| leading.iter().for_each(|(name, metric)| it.add_differences(name, metric)));
        if !matches!(kind, Kind::Skill | Kind::Sweep) {
            self.shown_if(false, |it| endings.iter().for_each(|(name, metric)| it.add_differences(name, metric)));
        }
    }

    /// The leading figures and the endings.
    fn named_metrics(&self) -> (Vec<NamedMetric>, Vec<NamedMetric>) {
        let leading = self.results.leading(self.cases);
        let names = ["player-a", "turns", "first-mover"].into_iter().skip(3 - leading.len()).map(String::from);
        let named = |(ending, number): (Metric, usize)| match ending {
            Metric::Win(_) => (number <= MOST_WINS).then(|| (format!("win-{number}"), ending)),
            Metric::Of(_) => Some((UNFINISHED.into(), ending)),
        };
        (
            names.zip(leading).collect(),
            self.results.endings(self.cases).into_iter().zip(1..).filter_map(named).collect(),
        )
    }

    fn add_differences(&mut self, name: &str, metric: &Metric) {
        let dot = |case: &CaseResult<'_>| {
            let (estimate, label) =
                (case.comparison(metric)?.difference.estimate, format!("{}. {}", case.number(), case.label()));
            Some(Dot { label, estimate, shown: signed(metric)(estimate.value), expected: None })
        };
        let (baseline, mut rows) = (self.cases[0], self.cases.iter().filter_map(dot).collect::<Vec<Dot>>());
        rows.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
        let its_own = baseline.estimate(metric).map(|it| format!(", which has {}", of_metric(metric)(it.value)));
        let caption = format!(
            "Each case less case {} ({}){}. Whiskers are 95% intervals, from games with the same throws.",
            baseline.number(),
            baseline.label(),
            its_own.unwrap_or_default()
        );
        let dots = Dots { rows, axis: axis_of_changes(metric), factor: factor(metric), reference: 0.0 };
        let title = format!("{}, against case {}", title(metric, self.cases), baseline.number());
        self.add_dots(&format!("differences-{name}"), &title, &caption, dots);
    }

    fn add_ladder(&mut self, name: &str, title: &str, how_to_read: &str) {
        let measure = if self.cases.iter().any(|case| case.unfinished() > 0) {
            Measure::FinishedPlayerAWins
        } else {
            Measure::PlayerAWins
        };
        let rows =
            self.cases.iter().filter_map(|case| share_dot(case.pairing.to_string(), case.measure(measure))).collect();
        let dots =
            Dots { rows, axis: "Finished games won by the first named (%)".into(), factor: 100.0, reference: 0.5 };
        self.add_dots(name, title, &format!("Seats alternate. {how_to_read} Whiskers are 95% intervals."), dots);
    }

    fn add_ranking(&mut self) {
        let questions = self.results.ranked_questions(self.cases);
        let (leading, endings) = (self.results.leading(self.cases), self.results.endings(self.cases));
        let effects = questions.iter().flat_map(|question| question.effects(&endings));
        let most_moved = effects.max_by(|a, b| a.size.total_cmp(&b.size)).map(|effect| effect.metric);
        let panel = |metric: &Metric| {
            let dots_of = |question: &Question<'_>| {
                let dot = |effect: Effect<'_, '_>| Dot {
                    label: format!("{}: {}", question.key, effect.answer.value),
                    estimate: effect.change,
                    shown: signed(metric)(effect.change.value),
                    expected: None,
                };
                question
                    .effects(std::slice::from_ref(metric))
                    .into_iter()
                    .take(MOST_ANSWERS_RANKED)
                    .map(dot)
                    .collect::<Vec<_>>()
            };
            let rows: Vec<Dot> = questions.iter().flat_map(dots_of).collect();
            let dots = Dots { rows, axis: axis_of_changes(metric), factor: factor(metric), reference: 0.0 };
            (!dots.rows.is_empty()).then(|| (title(metric, self.cases), dots.draw(self.width())))
        };
        let panels: Vec<(String, Drawing)> = leading.iter().chain(&most_moved).filter_map(panel).collect();
        let caption = "How far each answer moves a figure from what the question's first answer gives, on average over the other \
            questions. So 0 is no change. Whiskers are 95% intervals, and are left off where they would hide under the dot. A \
            question with many answers has only the three that do most.";
        if !panels.is_empty() {
            self.add("ranking", "Which questions matter", caption, &Drawing::stacked(&panels));
        }
    }

    /// Along the first varied key, with a line for each setting of the others.
    fn add_curves(&mut self, name: &str, metric: &Metric) {
        let (keys, cases) = (&self.results.study.varied, self.cases);
        let Some((key, others)) = keys.split_first() else { return };
        let runs: Vec<&[CaseResult<'_>]> = cases.chunk_by(|a, b| a.values()[0] == b.values()[0]).collect();
        let line = |(nth, case): (usize, &CaseResult<'_>)| {
            let label: Vec<String> =
                others.iter().zip(&case.values()[1..]).map(|(key, value)| format!("{key}={value}")).collect();
            (label.join(", "), runs.iter().map(|run| run.get(nth)?.estimate(metric)).collect())
        };
        let lines = runs[0].iter().enumerate().take(LINES.len()).map(line).collect();
        let curves = Curves {
            key,
            values: runs.iter().map(|run| run[0].values()[0].as_str()).collect(),
            lines,
            axis: format!("{}{}", title(metric, cases), if metric.is_share() { " (%)" } else { "" }),
            factor: factor(metric),
        };
        let intervals = match curves.has_room_for_intervals() {
            true => "Upright strokes are 95% intervals.",
            false => "Small wiggles are chance. The chart of every case has the intervals.",
        };
        let first = if runs[0].len() > LINES.len() {
            format!(" The first {} settings of the other keys are drawn.", LINES.len())
        } else {
            String::new()
        };
        self.add(
            &format!("sweep-{name}"),
            &format!("{}, by {key}", title(metric, cases)),
            &format!("{intervals}{first}"),
            &curves.draw(self.width()),
        );
    }
}
