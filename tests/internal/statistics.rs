//! The statistics, against values worked out elsewhere and by coverage over many seeds.

mod effects;
mod finished_shares;
mod profile;
mod unvaried;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::players::{Pairing, Player};
use crate::sim::{Case, Cross, Measure, Moments, Seeding, Series, Setup};
use crate::stats::{
    Difference, Estimate, Metric, PairedRatios, goodness_of_fit, holm, quantile, ratio, spread, wilson,
};
use crate::study::{Kind, Results, Schedule, Study, SummaryMetric};
use crate::variant::{Choices, Draft};

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} should be {expected}");
}

#[track_caller]
fn assert_interval(estimate: Estimate, low: f64, high: f64, within: f64) {
    assert_near(estimate.low().unwrap(), low, within);
    assert_near(estimate.high().unwrap(), high, within);
}

fn dot(a: &[u128], b: &[u128]) -> u128 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn sums(x: &[u128], y: &[u128]) -> Moments {
    Moments { x: x.iter().sum(), y: y.iter().sum(), xx: dot(x, x), xy: dot(x, y), yy: dot(y, y) }
}

/// Each case is what its games add above the line, and below it.
fn paired([x, y]: [&[u128]; 2], [base_x, base_y]: [&[u128]; 2]) -> (Moments, Moments, Cross) {
    let cross = Cross { xx: dot(x, base_x), xy: dot(x, base_y), yx: dot(y, base_x), yy: dot(y, base_y) };
    (sums(x, y), sums(base_x, base_y), cross)
}

const FIRST: [u128; 8] = [12, 15, 9, 20, 17, 11, 14, 18];
const SECOND: [u128; 8] = [10, 14, 10, 15, 13, 11, 10, 15];
const ONES: [u128; 8] = [1; 8];

#[test]
fn wilson_intervals() {
    // Each end solves (share - p)² = z² p (1 - p) / n.
    for (count, games, low, high) in
        [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0.0, 0.1611), (29, 29, 0.8830, 1.0)]
    {
        assert_interval(wilson(count, games).unwrap(), low, high, 5e-5);
    }
    for games in 1..500 {
        assert_eq!([wilson(0, games).unwrap().low(), wilson(games, games).unwrap().high()], [Some(0.0), Some(1.0)]);
    }
    assert_eq!(wilson(0, 0), None);
}

// The t values here and below come from integrating the density numerically.
#[test]
fn t_intervals_on_both_sides_of_the_switch_to_a_series() {
    assert_interval(ratio(&sums(&FIRST, &ONES), 8).unwrap(), 14.5 - 3.128_103_857, 14.5 + 3.128_103_857, 1e-6);
    for (games, t) in [(2, 12.706_204_736), (1001, 1.962_339_081), (1002, 1.962_336_705)] {
        // One game is longer by the number of games, which makes the standard error 1.
        let mut turns = vec![99; games];
        turns[0] += games as u128;
        assert_interval(ratio(&sums(&turns, &vec![1; games]), games as u64).unwrap(), 100.0 - t, 100.0 + t, 1e-6);
    }
    assert_eq!(ratio(&sums(&[5], &[1]), 1).unwrap().interval, None);
}

#[test]
fn a_ratio_interval_over_games() {
    let (value, margin) = (0.844_827_586, 0.095_670_983);
    assert_interval(ratio(&sums(&SECOND, &FIRST), 8).unwrap(), value - margin, value + margin, 1e-6);
}

#[test]
fn the_paired_t_test() {
    let (own, baseline, cross) = paired([&FIRST, &ONES], [&SECOND, &ONES]);
    let difference = PairedRatios::new(&own, &baseline, &cross, 8).unwrap().of_means();
    assert_interval(difference.estimate, 2.25 - 1.773_468_189, 2.25 + 1.773_468_189, 1e-6);
    assert_near(difference.p.unwrap(), 0.019_942_126, 1e-8);
}

#[test]
fn mcnemars_test_against_exact_binomial_sums() {
    for (gained, lost, p, within) in
        [(12, 2, 0.012_939_453, 1e-8), (5, 5, 1.0, 0.0), (0, 0, 1.0, 0.0), (1000, 1100, 0.030_720_708, 5e-5)]
    {
        let difference = Difference::of_shares(gained + 300, lost + 300, 300, 5000).unwrap();
        assert_near(difference.estimate.value, (gained as f64 - lost as f64) / 5000.0, 1e-12);
        assert_near(difference.p.unwrap(), p, within);
    }
}

#[test]
fn holms_adjustment() {
    let adjusted = holm(&[0.01, 0.04, 0.03, 0.005, 0.6, 0.7]);
    adjusted.iter().zip([0.05, 0.12, 0.12, 0.03, 1.0, 1.0]).for_each(|(found, p)| assert_near(*found, p, 1e-12));
}

#[test]
fn the_chi_square_test_pools_rare_classes() {
    let fit = goodness_of_fit([(60, 0.5), (33, 0.44), (3, 0.04), (4, 0.02)].into_iter()).unwrap();
    assert_eq!(fit.freedom, 2);
    assert_near(fit.chi_square, 100.0 / 50.0 + 121.0 / 44.0 + 1.0 / 6.0, 1e-9);
    // With two degrees of freedom, p is exp(-x / 2).
    assert_near(fit.p, 0.085_577_461, 1e-8);
    assert_eq!(goodness_of_fit([(2, 0.5), (1, 0.5)].into_iter()), None);
}

#[test]
fn quantiles_and_spread() {
    let hundred: BTreeMap<u32, u64> = (1..=100).map(|turns| (turns, 1)).collect();
    assert_eq!([5, 50, 95].map(|percent| quantile(&hundred, percent).unwrap().value), [5.0, 50.0, 95.0]);
    // The textbook ranks for the median of 100.
    assert_eq!(quantile(&hundred, 50).unwrap().interval, Some((40.0, 61.0)));
    let tied = BTreeMap::from([(3, 5), (9, 5)]);
    assert_eq!([50, 51].map(|percent| quantile(&tied, percent).unwrap().value), [3.0, 9.0]);
    assert_eq!(quantile(&tied, 95).unwrap().interval, None);
    assert_near(spread(&hundred).unwrap().value, (100.0_f64 * 101.0 / 12.0).sqrt(), 1e-9);
    let skewed = BTreeMap::from([12, 15, 9, 20, 17, 11, 14, 48].map(|turns| (turns, 1)));
    assert_interval(spread(&skewed).unwrap(), 3.6630, 56.5882, 1e-4);
    assert_eq!(spread(&BTreeMap::from([(3, 9)])).unwrap().interval, None);
}

const SEEDS: u64 = 1000;
const GAMES: u64 = 300;

/// One die, on which a 0 moves nothing and the throws in `winning` win at once. So every true figure is known.
fn sudden_death(winning: &str) -> String {
    format!(
        r#"
        board.points = "1..30"
        throw = {{ dice = 1, faces = [0, 2, 3, 4, 5, 6] }}
        pieces.runner = {{ count = 1, track = "1..30", at_end = "laps" }}
        wins.lucky.when = "throw is {winning}"
        "#
    )
}

/// A race whose first mover is tossed for. Swapping two equally likely scores changes its games, but not their law.
fn race([a, b, c, d]: [u8; 4]) -> String {
    format!(
        r#"
        board.points = "1..8"
        throw = {{ sticks = 3, scores = {{ 0 = {a}, 1 = {b}, 2 = {c}, 3 = {d} }} }}
        opening.first_mover = "higher throw"
        pieces.runner = {{ count = 2, track = "1..8", at_end = "bears off" }}
        rules.capture = {{ when = "runner lands on opposing runner", do = ["send it to hand"] }}
        wins.home.if = ["my runners in play = 0"]
        wins.hunt = {{ when = "runner lands on opposing runner on 7" }}
        "#
    )
}

fn studies(texts: &[String]) -> Vec<Results> {
    studies_of(texts, GAMES, 2000)
}

/// The same comparison under each seed, with random players.
fn studies_of(texts: &[String], games: u64, max_turns: u32) -> Vec<Results> {
    let case = |(index, text): (usize, &String)| {
        let setup = Draft::from_text("test.toml", text)
            .and_then(|draft| draft.resolve(&Choices::default()))
            .and_then(Setup::new)
            .unwrap_or_else(|faults| panic!("{faults}"));
        Case::new(Arc::new(setup), Pairing::both(Player::RANDOM), (index > 0).then_some(0))
    };
    let cases: Vec<Case> = texts.iter().enumerate().map(case).collect();
    let study = Study { values: vec![Vec::new(); cases.len()], cases, ..Study::new(Kind::Compare, Vec::new()) };
    let play = |seed| {
        let schedule = Schedule { seeding: Seeding { seed, max_turns }, games, shard: None };
        let tallies = Series::new(&study.cases, schedule.seeding, schedule.range()).finish().unwrap();
        Results::new(study.clone(), schedule, tallies)
    };
    (1..=SEEDS).map(play).collect()
}

fn share_of<T>(studies: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    studies.iter().filter(|study| holds(study)).count() as f64 / studies.len() as f64
}

fn holds(estimate: Estimate, truth: f64) -> bool {
    estimate.interval.is_some_and(|(low, high)| (low..=high).contains(&truth))
}

/// Four standard errors of a share of 5% or 95% of the seeds.
fn allowance() -> f64 {
    4.0 * (0.05 * 0.95 / SEEDS as f64).sqrt()
}

#[track_caller]
fn assert_covers(what: &str, studies: &[Results], truth: f64, estimate: impl Fn(&Results) -> Estimate) {
    let coverage = share_of(studies, |results| holds(estimate(results), truth));
    println!("{what}: covered {coverage}");
    assert_near(coverage, 0.95, allowance());
}

fn figure(results: &Results, name: &str) -> Estimate {
    SummaryMetric::all().into_iter().find(|metric| metric.name() == name).unwrap().estimate(results.case(0)).unwrap()
}

fn change(results: &Results, metric: &Metric) -> Difference {
    results.case(1).comparison(metric).unwrap().difference
}

#[test]
fn intervals_hold_the_true_value_95_times_in_100() {
    let studies = studies(&[sudden_death("6"), sudden_death("5 or 6")]);
    // Lengths are geometric, with a chance of 1 in 6 or 1 in 3. A turn has no move if it scores 0.
    for (measure, truth, other) in [
        (Measure::Turns, 6.0, 3.0),
        (Measure::Moves, 4.0, 1.5),
        (Measure::FirstMoverWins, 6.0 / 11.0, 3.0 / 5.0),
        (Measure::NoMoveTurns, 1.0 / 6.0, 1.0 / 6.0),
    ] {
        let (metric, name) = (Metric::Of(measure), Metric::Of(measure).name());
        assert_covers(&name, &studies, truth, |results| figure(results, &name));
        let what = format!("difference in {name}");
        assert_covers(&what, &studies, other - truth, |results| change(results, &metric).estimate);
    }
    // The interval for a spread is approximate: with a tail this long and so few games, it covers about 93%.
    let coverage = share_of(&studies, |results| holds(figure(results, "turns_sd"), 30.0_f64.sqrt()));
    println!("turns_sd: covered {coverage}");
    assert_near(coverage, 0.93, allowance());
    // Lengths are whole numbers, so an interval for a quantile holds it more often than it claims.
    for (name, truth) in [("turns_median", 4.0), ("turns_p95", 17.0)] {
        let coverage = share_of(&studies, |results| holds(figure(results, name), truth));
        println!("{name}: covered {coverage}");
        assert!(coverage >= 0.95 - allowance());
    }
    let misfits = share_of(&studies, |results| figure(results, "throws_fit_p").value < 0.05);
    println!("throws_fit_p: under 0.05 in {misfits}");
    assert_near(misfits, 0.05, allowance());
}

#[test]
fn variants_that_are_equal_in_law_differ_no_more_often_than_chance() {
    let studies = studies(&[race([1, 2, 3, 4]), race([4, 3, 2, 1]), race([1, 3, 2, 4]), race([4, 2, 3, 1])]);
    assert!(studies.iter().all(|results| results.tallies[0].digest != results.tallies[1].digest));
    let measures = [Measure::Turns, Measure::Choices, Measure::FirstMoverWins, Measure::NoMoveTurns, Measure::Captures];
    for metric in measures.map(Metric::Of).into_iter().chain([Metric::Win("hunt".into())]) {
        let name = metric.name();
        assert_covers(&format!("no difference in {name}"), &studies, 0.0, |results| change(results, &metric).estimate);
        let alone = share_of(&studies, |results| change(results, &metric).p.unwrap() < 0.05);
        let in_family = share_of(&studies, |results| {
            results.cases().skip(1).any(|case| case.comparison(&metric).unwrap().p_adjusted.unwrap() < 0.05)
        });
        println!("{name}: flagged {alone} alone, and {in_family} in a family of three");
        assert!(alone.max(in_family) <= 0.05 + allowance());
    }
    // The sides are alike, so whoever sits in a seat wins half the games.
    assert_covers("a symmetric game", &studies, 0.5, |results| {
        Metric::Of(Measure::PlayerAWins).estimate(results.case(0).variant, &results.tallies[0]).unwrap()
    });
}
