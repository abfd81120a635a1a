//! The solver on generated variants, against simulated games.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::generator::variant_text;
use crate::players::{Pairing, Player};
use crate::sim::{Case, Measure, Seeding, Series, Setup};
use crate::solve::{Allowance, Bytes, Wanted};
use crate::stats::Metric;
use crate::variant::{Choices, Draft};

fn solved(seed: u64) -> Option<Arc<Setup>> {
    let variant = Draft::from_text("test.toml", &variant_text(seed)).ok()?.resolve(&Choices::default()).ok()?;
    let setup = Setup::new(variant).ok()?;
    let allowance = Allowance { memory: Bytes(2_000_000), stop: &AtomicBool::new(false), progress: &|_| () };
    setup.solve(Wanted::Figures, allowance).ok()?;
    Some(Arc::new(setup))
}

#[test]
fn simulated_games_agree_with_the_exact_figures() {
    let mut compared = 0;
    for (seed, setup) in (0..60).filter_map(|seed| Some((seed, solved(seed)?))) {
        let figures = setup.solution().unwrap().figures.as_ref().unwrap();
        for (player, exact) in [(Player::PERFECT, &figures.perfect), (Player::RANDOM, &figures.random)] {
            let total = exact.win_shares.iter().sum::<f64>() + exact.unfinished_share;
            assert!((total - 1.0).abs() < 1e-9, "variant {seed}, {player}: {exact:?}");
            // Longer games would meet the turn limit.
            let Some(turns) = exact.turns_mean.filter(|turns| *turns < 50.0) else { continue };
            let case = Case { setup: Arc::clone(&setup), pairing: Pairing::both(player), baseline: None };
            let tallies = Series::new(&[case], Seeding { seed, max_turns: 10_000 }, 1..501).finish().unwrap();
            for (measure, value) in [(Measure::Turns, turns), (Measure::FirstMoverWins, exact.first_mover_win_share)] {
                let simulated = Metric::Of(measure).estimate(setup.variant(), &tallies[0]).unwrap();
                let Some((low, high)) = simulated.interval else { continue };
                // An interval is about four standard errors wide.
                assert!(
                    (simulated.value - value).abs() <= high - low,
                    "variant {seed}, {player}: {exact:?}, {simulated:?}"
                );
                compared += 1;
            }
        }
    }
    println!("{compared} figures");
    assert!(compared > 0);
}
