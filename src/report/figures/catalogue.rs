//! Which figures a run or a study gets.

use maud::Markup;

use super::board::BoardView;
use super::canvas::{Drawing, LINES};
use super::chances;
use super::curves::Curves;
use super::dots::{Dot, Dots};
use super::lengths::Histogram;
use crate::report::words::findings;
use crate::report::words::numbers::{decimal, of_metric, percent, signed};
use crate::sim::{Measure, chances_in};
use crate::stats::{Estimate, Metric, UNFINISHED, classes, wilson};
use crate::study::{CaseResult, Kind, Results};
use crate::variant::model::Evidence;

/// Past these, the tables have the rest.
const MOST_ROWS: usize = 64;
const MOST_GROUPS: usize = 6;
const MOST_CASES_IN_DETAIL: usize = 4;
const MOST_WINS: usize = 6;
const GAMES_TRACED: usize = 4;

pub struct Figure {
    pub file_stem: String,
    pub title: String,
    /// How to read it.
    pub caption: String,
    /// The case that it is about alone, if any.
    pub case: Option<usize>,
    /// For a page, which gives the title and the grounds itself.
    pub bare: Markup,
    /// A file that can stand by itself.
    pub svg: String,
}

/// Gathers the figures of one case, or of one group of cases.
struct Sheet<'a> {
    results: &'a Results,
    cases: &'a [CaseResult<'a>],
    is_of_one_case: bool,
    /// Tells its files from those of other sheets.
    suffix: String,
    figures: Vec<Figure>,
}

pub fn all(results: &Results) -> Vec<Figure> {
    let (mut figures, groups, kind) = (Vec::new(), results.groups(), results.study.kind);
    for (group, number) in groups.iter().zip(1..).take(MOST_GROUPS).filter(|_| kind.compares()) {
        let suffix = if groups.len() > 1 { format!("-players-{number}") } else { String::new() };
        let mut sheet = Sheet { results, cases: group, is_of_one_case: false, suffix, figures };
        sheet.of_study();
        figures = sheet.figures;
    }
    let in_detail: Vec<CaseResult<'_>> = results
        .cases()
        .take(match kind {
            Kind::Run | Kind::Solve | Kind::Compare => MOST_CASES_IN_DETAIL,
            Kind::Fit => 0,
            Kind::Sweep | Kind::Readings | Kind::Ablate | Kind::Skill | Kind::Audit => 1,
        })
        .collect();
    for case in in_detail.chunks(1) {
        let suffix = if results.tallies.len() > 1 { format!("-case-{}", case[0].number()) } else { String::new() };
        let mut sheet = Sheet { results, cases: case, is_of_one_case: true, suffix, figures };
        sheet.of_case(case[0]);
        figures = sheet.figures;
    }
    figures
}

fn share_dot(label: String, estimate: Option<Estimate>) -> Option<Dot> {
    estimate.map(|estimate| Dot { label, estimate, shown: percent(estimate.value), expected: None })
}

fn numbered(case: &CaseResult<'_>) -> String {
    format!("{}. {}", case.number(), case.label())
}

fn factor(metric: &Metric) -> f64 {
    if metric.is_share() { 100.0 } else { 1.0 }
}

fn axis(metric: &Metric) -> String {
    format!("{}{}", metric.title(), if metric.is_share() { " (%)" } else { "" })
}

impl Sheet<'_> {
    fn add(&mut self, name: &str, title: &str, caption: &str, drawing: &Drawing) {
        let is_one_of_several = !self.is_of_one_case && !self.suffix.is_empty();
        let title = if is_one_of_several {
            format!("{title}, with {}", findings::players(self.cases[0].pairing))
        } else {
            title.into()
        };
        let grounds =
            [vec![format!("{}.", findings::headline(self.results, self.cases))], findings::grounds(self.cases)]
                .concat()
                .join(" ");
        self.figures.push(Figure {
            file_stem: format!("{name}{}", self.suffix),
            bare: drawing.framed(&title, false, &[]),
            svg: drawing.framed(&title, true, &[caption.into(), grounds]).into_string(),
            case: self.is_of_one_case.then(|| self.cases[0].index),
            caption: caption.into(),
            title,
        });
    }

    fn add_dots(&mut self, name: &str, title: &str, caption: &str, mut dots: Dots) {
        let left_out = if dots.rows.len() > MOST_ROWS {
            format!(" Only the first {MOST_ROWS} of {} are drawn: the tables have them all.", dots.rows.len())
        } else {
            String::new()
        };
        dots.rows.truncate(MOST_ROWS);
        if !dots.rows.is_empty() {
            self.add(name, title, &format!("{caption}{left_out}"), &dots.draw());
        }
    }

    fn add_lengths(&mut self, name: &str, title: &str) {
        let shown = &self.cases[..self.cases.len().min(LINES.len())];
        let first = if shown.len() < self.cases.len() {
            format!(" The first {} cases are drawn.", shown.len())
        } else {
            String::new()
        };
        let drawing = Histogram::new(self.results, shown, if shown.len() > 1 { 40 } else { 60 })
            .draw(&shown.iter().map(numbered).collect::<Vec<_>>());
        self.add(
            name,
            title,
            &format!("Finished games only. The longest 1% may lie beyond the right edge.{first}"),
            &drawing,
        );
    }

    fn of_case(&mut self, case: CaseResult<'_>) {
        let (variant, tally) = (case.variant, case.tally);
        let shares = |rows: Vec<Dot>, axis: &str| Dots { rows, axis: axis.into(), factor: 100.0, reference: 0.0 };
        self.add_lengths("lengths", "How long the games last");

        let names = variant.wins.iter().map(|win| win.label.name.as_str()).chain([UNFINISHED]);
        let rows = names
            .zip(&tally.endings)
            .filter_map(|(name, ending)| share_dot(name.into(), wilson(ending.games, tally.games)));
        self.add_dots(
            "wins",
            "How the games end",
            "Whiskers are 95% intervals. A dot with none is wider than its interval.",
            shares(rows.collect(), "Share of games (%)"),
        );

        let throws: u64 = tally.patterns.values().sum();
        let classes = classes(&variant.throw, &tally.patterns).into_iter();
        let rows = classes.filter_map(|class| {
            Some(Dot {
                expected: Some(class.chance),
                ..share_dot(class.label(), Some(Estimate::around(class.count as f64 / throws as f64, None)))?
            })
        });
        self.add_dots(
            "throws",
            "The throws, against their exact chances",
            "A dot is how often the scores were thrown, and an upright stroke is their exact chance.",
            shares(rows.collect(), "Share of throws (%)"),
        );

        let rules = variant
            .rules
            .iter()
            .map(|rule| &rule.label)
            .zip(&tally.rules)
            .chain(variant.branches.iter().map(|branch| &branch.label).zip(&tally.branches));
        let rows = rules.filter_map(|(label, seen)| {
            share_dot(
                format!("{} ({})", label.name, label.evidence.map_or("evidence not stated", Evidence::name)),
                wilson(seen.games, tally.games),
            )
        });
        let mut rows: Vec<Dot> = rows.collect();
        rows.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
        self.add_dots(
            "rules",
            "How often each rule came into play",
            "Each rule, shortcut and exit, with its evidence. Whiskers are 95% intervals.",
            shares(rows, "Games in which it came into play (%)"),
        );

        let uses: Vec<f64> = tally.points.iter().map(|point| point.landings as f64 / tally.games as f64).collect();
        self.add(
            "board",
            "Where the board would wear",
            "The darker a point, the more moves end on it. Dotted lines are the paths between points.",
            &BoardView::new(variant).heat_map(&uses),
        );
        self.add_chances(case);
    }

    fn add_chances(&mut self, case: CaseResult<'_>) {
        let Some(profile) = &case.tally.profile else { return };
        let traced = |number| Some((number, chances_in(case.case(), self.results.schedule.seeding, number)?));
        let games: Vec<(u64, Vec<f64>)> = self.results.played().take(GAMES_TRACED).filter_map(traced).collect();
        self.add(
            "chances",
            "The first mover's chance through the first games",
            "As judged at the start of each turn, and then the result. A draw counts as half.",
            &chances::through_games(&games),
        );
        self.add(
            "calibration",
            "How well the judge's chances come true",
            "A dot is all the turns of finished games that began with about that chance, and a larger dot has more of them. \
             On the line, the chances came true. They assume good play, so weaker players stray from it.",
            &chances::calibration(&profile.calibration),
        );
    }

    fn of_study(&mut self) {
        let [length, balance] = self.results.headline().map(Metric::Of);
        let mut metrics = vec![("turns".to_string(), length), ("first-mover".into(), balance)];
        metrics.extend(
            self.cases
                .iter()
                .any(|case| case.unfinished() > 0)
                .then(|| (UNFINISHED.into(), Metric::Of(Measure::Unfinished))),
        );
        let wins = self.results.wins();
        metrics.extend(
            wins.iter()
                .filter(|_| wins.len() > 1)
                .take(MOST_WINS)
                .zip(1..)
                .map(|(win, number)| (format!("win-{number}"), win.clone())),
        );
        match self.results.study.kind {
            Kind::Skill => self.add_ladder("skill", "The skill ladder", "At 50%, skill makes no difference."),
            Kind::Audit => {
                return self.add_ladder("audit", "The challengers", "Past 50%, the audited player is beaten.");
            }
            Kind::Fit => return,
            Kind::Sweep => metrics.iter().for_each(|(name, metric)| self.add_curves(name, metric)),
            _ => {}
        }
        self.add_ranking();
        self.add_lengths("lengths-overlaid", "How long the games last, case by case");
        for (name, metric) in metrics.iter().take(if matches!(self.results.study.kind, Kind::Skill | Kind::Sweep) {
            2
        } else {
            usize::MAX
        }) {
            let dot = |case: &CaseResult<'_>| {
                let estimate = case.comparison(metric)?.difference.estimate;
                Some(Dot { label: numbered(case), estimate, shown: signed(metric)(estimate.value), expected: None })
            };
            let axis = format!("Difference, in {}", if metric.is_share() { "percentage points" } else { "turns" });
            let baseline = self.cases[0]
                .estimate(metric)
                .map(|figure| format!(", which has {}", of_metric(metric)(figure.value)))
                .unwrap_or_default();
            let caption = format!(
                "Each case less case {} ({}){baseline}. Whiskers are 95% intervals, from games with the same throws.",
                self.cases[0].number(),
                self.cases[0].label()
            );
            let dots = Dots {
                rows: self.cases.iter().filter_map(dot).collect(),
                axis,
                factor: factor(metric),
                reference: 0.0,
            };
            self.add_dots(
                &format!("differences-{name}"),
                &format!("{}: the differences", metric.title()),
                &caption,
                dots,
            );
        }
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
        let influences = self.results.influences(self.cases);
        let mut rows = Vec::new();
        for influence in influences.iter().filter(|_| influences.len() > 1 || self.results.study.kind == Kind::Readings)
        {
            let aspects =
                [("length", influence.relative_length), ("balance", influence.balance), ("mix of wins", influence.mix)];
            let dot = |(aspect, shift): (&str, Option<f64>)| {
                Some(Dot {
                    label: format!("{}: {aspect}", influence.question),
                    estimate: Estimate::around(shift?, None),
                    shown: decimal(shift? * 100.0),
                    expected: None,
                })
            };
            rows.extend(aspects.into_iter().filter_map(dot));
        }
        let caption = "The largest gap between two answers, averaged over the other questions. Length is in per cent of the average length, and the others are in percentage points.";
        self.add_dots(
            "ranking",
            "Which questions matter",
            caption,
            Dots { rows, axis: "Shift (%)".into(), factor: 100.0, reference: 0.0 },
        );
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
            axis: axis(metric),
            factor: factor(metric),
        };
        let first = if runs[0].len() > LINES.len() {
            format!(" The first {} settings of the other keys are drawn.", LINES.len())
        } else {
            String::new()
        };
        self.add(
            &format!("sweep-{name}"),
            &format!("{}, by {key}", metric.title()),
            &format!("Upright strokes are 95% intervals.{first}"),
            &curves.draw(),
        );
    }
}
