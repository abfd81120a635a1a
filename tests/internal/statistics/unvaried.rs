//! Figures that are the same in every game.

use statrs::distribution::{Binomial, DiscreteCDF};

use super::*;

/// The chance that gives none in 8 trials once in 40 times.
const UNSEEN_IN_EIGHT: f64 = 0.369_416_648;

fn pairs(own: [&[u128]; 2], baseline: [&[u128]; 2]) -> PairedRatios {
    let games = own[0].len() as u64;
    let (own, baseline, cross) = paired(own, baseline);
    PairedRatios::new(&own, &baseline, &cross, games).unwrap()
}

#[test]
fn a_mean_has_no_interval() {
    assert_eq!(ratio(&sums(&[7; 8], &ONES), 8), Some(Estimate::around(7.0, None)));
    // Thirds are rounded, so the residuals need not come to exactly 0.
    for above in 1..100 {
        let sums = sums(&FIRST.map(|it| it * above), &FIRST.map(|it| it * 3));
        assert_eq!(ratio(&sums, 8).unwrap().interval, None);
    }
}

#[test]
fn one_game_in_a_million_is_still_a_variance() {
    let (games, turns) = (1_000_000, 2000);
    let total = games * turns - 1;
    let sums = Moments { x: total, y: games, xx: (games * turns - 2) * turns + 1, xy: total, yy: games };
    assert!(ratio(&sums, 1_000_000).unwrap().interval.is_some());
}

#[test]
fn a_share_within_games_allows_for_unseen_games() {
    let quarters = pairs([&ONES, &[4; 8]], [&[0; 8], &[4; 8]]).of_shares();
    assert_interval(quarters.estimate, 0.25 - 1.25 * UNSEEN_IN_EIGHT, 0.25 + 0.75 * UNSEEN_IN_EIGHT, 1e-8);
    assert_eq!(quarters.p, Some(2.0 / 256.0));
    // Games with nothing below the line tell nothing, so these count as one.
    let one_of_three = pairs([&[0; 3], &[5, 0, 0]], [&[0; 3], &[5, 0, 0]]).of_shares();
    assert_interval(one_of_three.estimate, -0.975, 0.975, 1e-12);
    assert_eq!(one_of_three.p, Some(1.0));
}

#[test]
fn a_steady_gap_between_varying_games_takes_the_sign_test() {
    for gap in 1..100 {
        let difference = pairs([&FIRST.map(|turns| turns + gap), &ONES], [&FIRST, &ONES]).of_means();
        assert_eq!(difference, Difference { estimate: Estimate::around(gap as f64, None), p: Some(2.0 / 256.0) });
    }
    assert_eq!(pairs([&[3], &[1]], [&[2], &[1]]).of_means().p, None);
}

#[test]
fn the_sign_test_never_rounds_to_nothing() {
    for games in [30, 5000] {
        let (ones, twos) = (vec![1; games], vec![2; games]);
        assert_eq!(pairs([&twos, &ones], [&ones, &ones]).of_means().p, Some(0.000_001));
        assert_eq!(Difference::of_shares(games as u64, 0, 0, games as u64).unwrap().p, Some(0.000_001));
    }
}

#[test]
fn a_lone_gap_that_rounding_hides_is_not_taken_for_a_steady_one() {
    let (ones, baseline) = (vec![1; 1000], vec![1_000_000; 1000]);
    let mut own = baseline.clone();
    own[0] -= 1;
    assert!(pairs([&own, &ones], [&baseline, &ones]).of_means().p.unwrap() > 0.3);
}

#[test]
fn the_ranks_of_a_quantile_hold_it_whatever_the_law() {
    for games in 1..=1200 {
        let ranks: BTreeMap<u32, u64> = (1..=games).map(|rank| (rank, 1)).collect();
        for percent in [5, 50, 95] {
            let Some((low, high)) = quantile(&ranks, percent).unwrap().interval else { continue };
            let below = Binomial::new(percent as f64 / 100.0, games.into()).unwrap();
            assert!(below.cdf(high as u64 - 1) - below.cdf(low as u64 - 1) >= 0.95, "{percent}% of {games}");
        }
    }
    assert_eq!(quantile(&BTreeMap::from([(3, 9)]), 50).unwrap().interval, Some((3.0, 3.0)));
}

/// The first move wins, and a turn has no move with this chance.
fn seldom_stuck(chance: f64) -> String {
    format!(
        r#"
        board.points = "1..2"
        throw = {{ dice = 1, faces = [0, 3], chances = [{chance}, {}] }}
        pieces.pawn = {{ count = 1, track = "1..2", at_end = "bears off", exact = false }}
        wins.home.if = ["my pawns in play = 0"]
        "#,
        1.0 - chance
    )
}

#[test]
fn intervals_allow_for_an_event_that_few_games_show() {
    let metric = Metric::Of(Measure::NoMoveTurns);
    // An event that is expected a few times is often seen just once, and then the delta method falls short.
    for (chance, least) in [(0.002, 0.95), (0.01, 0.95), (0.02, 0.95), (0.035, 0.9), (0.1, 0.92)] {
        let studies = studies_of(&[seldom_stuck(chance), seldom_stuck(chance / 2.0)], 100, 2000);
        let alone = share_of(&studies, |results| holds(figure(results, "no_move_turn_share"), chance));
        let paired = share_of(&studies, |results| holds(change(results, &metric).estimate, -chance / 2.0));
        println!("a chance of {chance}: covered {alone}, and its difference {paired}");
        assert!(alone.min(paired) >= least - allowance());
    }
}
