//! Differences in a share of the finished games.

use super::*;

/// For each game, whether it was won, or `None` if it is unfinished.
type Outcomes = Vec<Option<bool>>;

fn difference(own: &Outcomes, baseline: &Outcomes) -> Option<Difference> {
    let won = |games: &Outcomes| games.iter().map(|game| u128::from(*game == Some(true))).collect::<Vec<_>>();
    let finished = |games: &Outcomes| games.iter().map(|game| u128::from(game.is_some())).collect::<Vec<_>>();
    let (own, baseline) = ([won(own), finished(own)], [won(baseline), finished(baseline)]);
    let (own, baseline, cross) = paired([&own[0], &own[1]], [&baseline[0], &baseline[1]]);
    Difference::of_finished_shares(&own, &baseline, &cross)
}

fn outcomes(runs: &[(usize, Option<bool>)]) -> Outcomes {
    runs.iter().flat_map(|&(games, outcome)| vec![outcome; games]).collect()
}

#[test]
fn with_no_game_finished_in_both_the_test_is_yatess() {
    let own = outcomes(&[(15, Some(true)), (5, Some(false)), (30, None)]);
    let baseline = outcomes(&[(20, None), (12, Some(true)), (18, Some(false))]);
    let found = difference(&own, &baseline).unwrap();
    assert_near(found.estimate.value, 0.35, 1e-12);
    // Chi-square is 50 (|15·18 - 5·12| - 25)² / (20·30·27·23).
    assert_near(found.p.unwrap(), 0.032_107_895, 1e-8);
    // From the residuals of the 52 games, one by one.
    assert_interval(found.estimate, 0.057_372, 0.584_673, 1e-6);
}

#[test]
fn one_game_unfinished_among_many_changes_little() {
    let own = outcomes(&[(500, Some(true)), (500, Some(false))]);
    let mut baseline = outcomes(&[(40, Some(false)), (480, Some(true)), (480, Some(false))]);
    let whole = difference(&own, &baseline).unwrap();
    assert_eq!(Some(whole), Difference::of_shares(500, 480, 460, 1000));
    baseline[999] = None;
    let nearly = difference(&own, &baseline).unwrap();
    assert_interval(nearly.estimate, whole.estimate.low().unwrap(), whole.estimate.high().unwrap(), 0.001);
    assert_near(nearly.p.unwrap(), whole.p.unwrap(), 0.005);
}

#[test]
fn every_outcome_of_four_games_gives_a_possible_interval_and_p() {
    let of_number = |number: usize| [1, 3, 9, 27].map(|digit| [None, Some(false), Some(true)][number / digit % 3]);
    let all: Vec<Outcomes> = (1..81).map(|number| of_number(number).to_vec()).collect();
    for own in &all {
        for baseline in &all {
            let Difference { estimate, p } = difference(own, baseline).unwrap();
            let (low, high) = estimate.interval.unwrap();
            assert!(-1.0 <= low && low < high && high <= 1.0, "{own:?} {baseline:?}");
            assert!(holds(estimate, estimate.value), "{own:?} {baseline:?}");
            assert!((0.05..=1.0).contains(&p.unwrap()), "{own:?} {baseline:?}");
        }
    }
    assert_eq!(difference(&vec![None; 4], &all[0]), None);
}

#[test]
fn intervals_hold_however_few_games_finish() {
    // Under any even turn limit, the first mover wins 6/11 or 3/5 of the finished games.
    let variants = [sudden_death("6"), sudden_death("5 or 6"), sudden_death("5")];
    let metric = Metric::Of(Measure::FinishedFirstMoverWins);
    for (games, max_turns) in [(15, 2), (300, 2), (100, 20)] {
        let studies = studies_of(&variants, games, max_turns);
        let differences = |case| -> Vec<Difference> {
            studies.iter().filter_map(|results| Some(results.case(case).comparison(&metric)?.difference)).collect()
        };
        let coverage = share_of(&differences(1), |difference| holds(difference.estimate, 3.0 / 5.0 - 6.0 / 11.0));
        let false_alarms = share_of(&differences(2), |difference| difference.p.unwrap() < 0.05);
        println!("{games} games of {max_turns} turns: covered {coverage}, and flagged {false_alarms}");
        assert!(coverage >= 0.95 - allowance());
        assert!(false_alarms <= 0.05 + allowance());
    }
}
