//! A solve that is interrupted goes on from its solved layers.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::support::{Rules, accepted, open, pairs};
use crate::cache::Cache;
use crate::solve::{Allowance, Bytes, Solution, Wanted, solve};
use crate::variant::Choices;
use crate::watch::{Task, Watch, Work};

const BOTH: Wanted = Wanted { perfect: true, random: true };
const NEVER: f64 = f64::INFINITY;

fn small_ur() -> Rules {
    accepted(open("royal-ur", &Choices { sets: pairs(&["pieces.piece.count=2"]), ..Choices::default() }))
}

/// Interrupts it once so much is settled. Also gives the share at which the settling began.
fn solve_until(rules: &Rules, wanted: Wanted, cache: &Cache, share_to_stop_at: f64) -> (Option<Solution>, f64) {
    let (stop, shares) = (AtomicBool::new(false), Mutex::new(Vec::new()));
    let progress = |work: Work| {
        if work.task == Task::Settling {
            shares.lock().unwrap().push(work.share_done);
            stop.fetch_or(work.share_done >= share_to_stop_at, Ordering::Relaxed);
        }
    };
    let allowance = Allowance { memory: Bytes::default(), watch: Watch { stop: &stop, progress: &progress }, cache };
    let solution = solve(rules.book(), wanted, allowance).ok();
    (solution, shares.into_inner().unwrap()[0])
}

fn entries(folder: &tempfile::TempDir) -> Vec<Vec<u8>> {
    let paths = std::fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| std::fs::read(path).unwrap()).collect()
}

#[test]
fn an_interrupted_solve_goes_on_and_comes_to_the_same_bytes() {
    let (rules, [at_once, paused]) = (small_ur(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    let (_, first_share) = solve_until(&rules, BOTH, &Cache::at(at_once.path()), NEVER);
    let cache = Cache::at(paused.path());
    assert!(solve_until(&rules, BOTH, &cache, 0.9).0.is_none());
    let (solution, resumed_share) = solve_until(&rules, BOTH, &cache, NEVER);
    assert!(solution.is_some());
    assert!(resumed_share > first_share, "{resumed_share} against {first_share}");
    assert_eq!(entries(&paused).len(), 1);
    assert!(entries(&paused) == entries(&at_once));
}

#[test]
fn layers_that_were_solved_for_play_alone_are_not_taken_for_figures() {
    let (rules, folder) = (small_ur(), tempfile::tempdir().unwrap());
    let cache = Cache::at(folder.path());
    assert!(solve_until(&rules, Wanted::default(), &cache, 0.9).0.is_none());
    let [resumed, afresh] = [cache, Cache::none()].map(|cache| solve_until(&rules, BOTH, &cache, NEVER).0.unwrap());
    assert_eq!(format!("{resumed:?}"), format!("{afresh:?}"));
}
