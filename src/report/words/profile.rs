//! How a game plays: its suspense, its luck and its choices, and how it stands beside the known games.

use std::sync::LazyLock;

use super::lists::listed;
use super::numbers::{decimal, of_metric, percent, signed, with_interval};
use crate::sim::{CERTAIN, Measure};
use crate::stats::{Metric, OptionFigure};
use crate::study::CaseResult;
use crate::variant::shipped;

const MOST_OPTIONS_TOLD: usize = 4;

/// A figure of one of the known games. `docs/profile.md` has the command that gives them.
#[derive(serde::Deserialize)]
struct Yardstick {
    variant: String,
    metric: String,
    value: f64,
}

static YARDSTICKS: LazyLock<Vec<Yardstick>> = LazyLock::new(|| {
    csv::Reader::from_reader(shipped::data("data/yardsticks.csv").unwrap_or_default()).deserialize().flatten().collect()
});

/// Nothing, unless the case is profiled.
pub fn sentences(case: CaseResult<'_>) -> Vec<String> {
    let figure = |measure| case.measure(measure).map(|estimate| estimate.value);
    let suspense =
        figure(Measure::LeadChanges).map(|changes| format!("The lead changes {} times a game.", decimal(changes)));
    let endings = figure(Measure::Comebacks).zip(figure(Measure::Decided)).map(|(comebacks, decided)| {
        format!(
            "In {} of won games the winner's chance was once below a quarter, and {} of their turns come after they are all but decided.",
            percent(comebacks),
            percent(decided)
        )
    });
    let swings = figure(Measure::ThrowSwing).zip(figure(Measure::MoveSwing)).map(|(throws, moves)| {
        format!(
            "Over a game, the throws move the chance by {:.0} percentage points in all, and {:.0} hang on the choices.",
            100.0 * throws,
            100.0 * moves
        )
    });
    let edge = case.measure(Measure::SkillEdge).map(|edge| {
        format!("Against a twin that makes one move in ten at random, the judge wins {}.", with_interval(edge, percent))
    });
    [suspense, endings, swings, edge].into_iter().flatten().collect()
}

pub fn options(case: CaseResult<'_>) -> Vec<String> {
    let told = |(nth, (_, name)): (usize, (_, &str))| {
        let [gain, declining, taking] = OptionFigure::OF_A_PROFILE.map(|figure| figure.estimate(case.tally, nth));
        Some(format!(
            "Choosing {name} is best at {} of its chances, and declining at {}. On average it changes the chance by {} percentage points.",
            percent(taking?.value),
            percent(declining?.value),
            with_interval(gain?, signed(&Metric::Of(Measure::SkillEdge)))
        ))
    };
    case.variant.options().enumerate().filter_map(told).take(MOST_OPTIONS_TOLD).collect()
}

/// The mean gap between the judge's chances and how the games ended.
pub fn calibration(case: CaseResult<'_>) -> Option<String> {
    let bins = &case.tally.profile.as_ref()?.calibration;
    let turns = Some(bins.iter().map(|bin| bin.turns).sum::<u64>()).filter(|turns| *turns > 0)?;
    let gaps: u128 = bins.iter().map(|bin| bin.chances.abs_diff(bin.results)).sum();
    let gap = decimal(100.0 * gaps as f64 / CERTAIN as f64 / turns as f64);
    Some(format!(
        "The judge's chances, which are for good play, differ from these games' results by {gap} points on average."
    ))
}

pub fn beside_known_games(case: CaseResult<'_>) -> Option<String> {
    case.tally.profile.as_ref()?;
    let aspects = [
        (Measure::FinishedTurns, "its games are", ["longer than", "shorter than"]),
        (Measure::LeadChanges, "the lead changes", ["more than in", "less than in"]),
        (Measure::SkillEdge, "care earns", ["more than in", "less than in"]),
    ];
    let told = |(measure, subject, [more, less]): (Measure, &str, [&str; 2])| {
        let (own, show) = (case.measure(measure)?.value, of_metric(&Metric::Of(measure)));
        let others = YARDSTICKS
            .iter()
            .filter(|it| it.metric == measure.definition().name && it.variant != case.variant.label.name);
        let below = others.clone().filter(|it| it.value <= own).max_by(|a, b| a.value.total_cmp(&b.value));
        let above = others.filter(|it| it.value > own).min_by(|a, b| a.value.total_cmp(&b.value));
        let named = |known: &Yardstick| format!("{} ({})", known.variant, show(known.value));
        Some(match (below, above) {
            (Some(below), Some(above)) => format!("{subject} {more} {} and {less} {}", named(below), named(above)),
            (Some(highest), None) => format!("{subject} {more} any, even {}", named(highest)),
            (None, lowest) => format!("{subject} {less} any, even {}", named(lowest?)),
        })
    };
    let aspects: Vec<String> = aspects.into_iter().filter_map(told).collect();
    (!aspects.is_empty()).then(|| format!("Beside the known games, as learned plays them: {}.", aspects.join("; ")))
}

/// For a study: where care earns most and least, and where the lead changes most and least.
pub fn of_group(group: &[CaseResult<'_>]) -> Option<String> {
    let range = |(measure, what): (Measure, &str)| {
        let [low, high] = CaseResult::extremes(group, &Metric::Of(measure))?;
        let [low, high] =
            [low, high].map(|(case, it)| format!("{} ({})", of_metric(&Metric::Of(measure))(it.value), case.label()));
        Some(format!("{what} from {low} to {high}"))
    };
    let aspects =
        [(Measure::SkillEdge, "The edge that care earns goes"), (Measure::LeadChanges, "the changes of lead")];
    let ranges: Vec<String> = aspects.into_iter().map(range).collect::<Option<_>>()?;
    Some(format!("{}.", listed(&ranges, "and")))
}
