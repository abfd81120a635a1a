//! Plays the trial. It is bounded by work and not by time, so the same variant always gets the same warnings.

use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use super::sightings::Sightings;
use super::witness::Witness;
use crate::engine::Observer;
use crate::players::{Pairing, Player};
use crate::sim::{EndlessChain, Seeding, Setup, Sitting};
use crate::study::schedule::USUAL_MAX_TURNS;

pub const SEEDING: Seeding = Seeding { seed: 0, max_turns: USUAL_MAX_TURNS };
const FEWEST_GAMES: u64 = 128;
/// The trial goes on this long while anything is unseen, so that rare things turn up.
const MOST_WORK: u64 = 12_000_000;
/// The games are dealt out to this many lanes, however many threads there are. Each lane has its share of the work.
const LANES: u64 = 4;

pub fn play(setup: &Setup, stop: &AtomicBool) -> Result<Sightings, EndlessChain> {
    let mut seen = Sightings::default();
    while seen.games < FEWEST_GAMES || !seen.has_every_part_of(setup.variant()) {
        let (first, each) = (seen.games + 1, (seen.games / 2 / LANES).max(1));
        let share = MOST_WORK.saturating_sub(seen.work) / LANES;
        let lanes = (0..LANES).into_par_iter().map(|lane| play_lane(setup, first + lane * each, each, share, stop));
        for lane in lanes.collect::<Vec<_>>() {
            seen.add(lane?);
        }
        if seen.games + 1 < first + LANES * each {
            break;
        }
    }
    Ok(seen)
}

fn play_lane(
    setup: &Setup,
    first: u64,
    games: u64,
    most_work: u64,
    stop: &AtomicBool,
) -> Result<Sightings, EndlessChain> {
    let pairing = Pairing::both(Player::RANDOM);
    let mut sitting = Sitting::new(setup, &pairing, SEEDING, stop);
    let mut witness = Witness::new(&setup.rules, most_work, stop);
    for number in first..first + games {
        let turns = play_game(&mut sitting, number, &mut witness)?;
        if witness.has_seen_enough() {
            break;
        }
        witness.end_game(sitting.position(), turns);
    }
    Ok(witness.into_sightings())
}

/// Returns its turns.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play_game(sitting: &mut Sitting<'_>, number: u64, witness: &mut Witness<'_>) -> Result<u32, EndlessChain> {
    Ok(sitting.play(number, witness)?.turns)
}
