//! The rows of the tables that every case has.

use super::cell::{Cell, Rounding, Row};
use super::throws::{hexagram, in_letters};
use crate::sim::{Measure, Moments};
use crate::stats::{Metric, OptionFigure, UNFINISHED, classes, ratio, wilson};
use crate::study::{CaseResult, SummaryMetric};
use crate::variant::model::{BranchEnd, Evidence, Path};

pub(super) fn summary(case: CaseResult<'_>) -> Vec<Row> {
    let row = |metric: SummaryMetric| {
        let [value, low, high] = Cell::estimate(metric.estimate(case), Rounding::of_summary(metric));
        vec![Cell::text(metric.name()), value, low, high]
    };
    SummaryMetric::of_case(case).map(row).collect()
}

pub(super) fn wins(case: CaseResult<'_>) -> Vec<Row> {
    let names = case.variant.wins.iter().map(|win| win.label.name.as_str()).chain([UNFINISHED]);
    let rows = names.zip(&case.tally.endings).map(|(name, ending)| {
        let [share, low, high] = Cell::estimate(wilson(ending.games, case.tally.games), Rounding::Share);
        let turns = Cell::figure(ending.turns as f64 / ending.games as f64, Rounding::Mean);
        vec![
            Cell::text(name),
            Cell::count(ending.games),
            share,
            low,
            high,
            Cell::count(ending.first_mover_games),
            turns,
        ]
    });
    rows.collect()
}

pub(super) fn lengths(case: CaseResult<'_>) -> Vec<Row> {
    let rows = case.tally.lengths.iter().scan(0, |so_far, (&turns, &games)| {
        *so_far += games;
        Some(vec![
            Cell::count(turns),
            Cell::count(games),
            Cell::share(games, case.tally.games),
            Cell::share(*so_far, case.tally.games),
        ])
    });
    rows.collect()
}

fn counted(count: u64, chance: f64, thrown: u64) -> [Cell; 3] {
    [Cell::count(count), Cell::share(count, thrown), Cell::figure(chance, Rounding::Exact).shown_as_share_if(true)]
}

pub(super) fn throws(case: CaseResult<'_>, score_columns: usize) -> Vec<Row> {
    let thrown = case.tally.patterns.values().sum();
    let rows = classes(&case.variant.throw, &case.tally.patterns).into_iter().map(|class| {
        let scores = (0..score_columns).map(|nth| {
            class.scores.get(nth).map_or(Cell::Empty, |&score| Cell::figure(f64::from(score), Rounding::Mean))
        });
        scores.chain([Cell::text(&class.name)]).chain(counted(class.count, class.chance, thrown)).collect()
    });
    rows.collect()
}

pub(super) fn patterns(case: CaseResult<'_>) -> Vec<Row> {
    let (throw, thrown) = (&case.variant.throw, case.tally.patterns.values().sum());
    let rows = throw.patterns().map(|pattern| {
        let count = case.tally.patterns.get(&pattern.0).copied().unwrap_or(0);
        let hexagram = hexagram(throw, pattern)
            .map_or([Cell::Empty, Cell::Empty], |hexagram| [Cell::count(hexagram.number), Cell::text(&hexagram.name)]);
        [&[Cell::text(in_letters(throw, pattern))], &counted(count, throw.chance(pattern), thrown)[..], &hexagram]
            .concat()
    });
    rows.collect()
}

pub(super) fn rules(case: CaseResult<'_>) -> Vec<Row> {
    let rules = case.variant.rules.iter().map(|rule| (&rule.label, "rule")).zip(&case.tally.rules);
    let branches = case
        .variant
        .branches
        .iter()
        .map(|branch| (&branch.label, if branch.end == BranchEnd::Rejoins { "shortcut" } else { "exit" }));
    let rows = rules.chain(branches.zip(&case.tally.branches)).map(|((label, part), seen)| {
        let evidence = Cell::text(label.evidence.map_or("", Evidence::name));
        vec![
            Cell::text(&label.name),
            evidence,
            Cell::count(seen.times),
            Cell::count(seen.games),
            Cell::share(seen.games, case.tally.games),
            Cell::text(part),
        ]
    });
    rows.collect()
}

pub(super) fn options(case: CaseResult<'_>) -> Vec<Row> {
    let rows = case.options().enumerate().map(|(nth, (name, seen))| {
        let [offered, taken, share] = seen.map_or([const { Cell::Empty }; 3], |seen| {
            [Cell::count(seen.offered), Cell::count(seen.taken), Cell::share(seen.taken, seen.offered)]
        });
        let worth = OptionFigure::OF_A_PROFILE.into_iter().filter(|_| case.tally.profile.is_some());
        let worth = worth.map(|it| Cell::figure(it.estimate(case.tally, nth).map(|it| it.value), Rounding::Share));
        [Cell::text(name), offered, taken, share].into_iter().chain(worth).collect()
    });
    rows.collect()
}

pub(super) fn counters(case: CaseResult<'_>) -> Vec<Row> {
    let (mut rows, games) = (Vec::new(), case.tally.games);
    for (counter, seen) in case.counters() {
        let owners = [
            ("winner", &seen.winner, games),
            ("loser", &seen.loser, games),
            ("player", &seen.player, 2 * games),
            ("shared", &seen.shared, games),
        ];
        for (owner, values, in_all) in owners {
            rows.extend(values.iter().map(|(&value, &count)| {
                let [name, owner] = [counter.label.name.as_str(), owner].map(Cell::text);
                vec![name, owner, Cell::count(value), Cell::count(count), Cell::share(count, in_all)]
            }));
        }
    }
    rows
}

/// The sums behind `landings_per_game`, by point.
pub fn landings(case: CaseResult<'_>) -> impl Iterator<Item = Moments> {
    let (points, games) = (&case.tally.points, case.tally.games);
    points.iter().map(move |seen| Moments { xx: seen.landings_squared, ..Moments::of_share(seen.landings, games) })
}

pub(super) fn points(case: CaseResult<'_>) -> Vec<Row> {
    let (board, sums) = (&case.variant.board, Vec::from_iter(landings(case)));
    let rows = board.as_listed.iter().map(|point| point.index()).map(|nth| {
        let (point, seen) = (&board.points[nth], &case.tally.points[nth]);
        let [mean, low, high] = Cell::estimate(ratio(&sums[nth], case.tally.games), Rounding::Mean);
        let mark = Cell::text(point.mark.clone().unwrap_or_default());
        vec![Cell::text(&point.name), mark, Cell::count(seen.landings), mean, low, high, Cell::count(seen.captures)]
    });
    rows.collect()
}

pub(super) fn links(case: CaseResult<'_>) -> Vec<Row> {
    let name = |point| Cell::text(case.variant.board.name(point));
    let row = |(Path(from, to), crossings)| vec![name(from), name(to), Cell::figure(crossings, Rounding::Mean)];
    case.traffic().into_iter().map(row).collect()
}

pub(super) fn flags(case: CaseResult<'_>) -> Vec<Row> {
    let rows = case.flags().into_iter().map(|flag| {
        let [share, low, high] = Cell::estimate(Some(flag.share), Rounding::Share);
        vec![
            Cell::text(flag.kind.name()),
            Cell::text(flag.win.unwrap_or_default()),
            share,
            low,
            high,
            Cell::figure(flag.kind.threshold(), Rounding::Share),
        ]
    });
    rows.collect()
}

pub(super) fn exact(case: CaseResult<'_>) -> Vec<Row> {
    let Some((positions, exact)) = case.exact() else { return Vec::new() };
    let figures = [
        (Metric::Of(Measure::FirstMoverWins), Some(exact.first_mover_win_share)),
        (Metric::Of(Measure::Turns), exact.turns_mean),
        (Metric::Of(Measure::Unfinished), Some(exact.unfinished_share)),
    ];
    let wins = case.variant.wins.iter().map(|win| Metric::Win(win.label.name.clone()));
    let figures = figures.into_iter().chain(wins.zip(exact.win_shares.iter().copied().map(Some)));
    let rows = figures.map(|(metric, value)| vec![Cell::text(metric.name()), Cell::figure(value, Rounding::Solved)]);
    std::iter::once(vec![Cell::text("positions"), Cell::count(positions)]).chain(rows).collect()
}
