//! The cache saves time, and never changes a result.

use std::fs;

use crate::support::*;

const LEARNED: &str = "run race.toml --players learned:1 --games 50 --seed 7 --force --out out";
const SOLVE: &str = "solve royal-ur --set pieces.piece.count=2 --games 50 --seed 7 --force --out out";

fn last_written(desk: &Desk) -> Vec<std::time::SystemTime> {
    desk.cached().iter().map(|path| path.metadata().unwrap().modified().unwrap()).collect()
}

#[test]
fn what_is_cached_is_used_and_what_is_damaged_is_made_again() {
    for command in [LEARNED, SOLVE] {
        let desk = Desk::new();
        desk.ok(command);
        let (first, written) = (desk.files("out"), last_written(&desk));
        let [entry] = desk.cached().try_into().unwrap();
        let whole = fs::read(&entry).unwrap();
        desk.ok(command);
        assert_eq!(last_written(&desk), written);
        assert_same(&first, &desk.files("out"));
        let mut flipped = whole.clone();
        flipped[whole.len() / 2] ^= 1;
        for damaged in [&flipped, &whole[..20]] {
            fs::write(&entry, damaged).unwrap();
            desk.ok(command);
            assert_same(&first, &desk.files("out"));
            assert!(fs::read(&entry).unwrap() == whole);
        }
    }
}

#[test]
fn an_entry_under_anothers_name_is_not_used() {
    let desk = Desk::new();
    desk.ok(LEARNED);
    let (first, [entry]) = (desk.files("out"), desk.cached().try_into().unwrap());
    desk.ok(&LEARNED.replace(":1", ":1#2"));
    fs::copy(desk.cached().iter().find(|other| **other != entry).unwrap(), &entry).unwrap();
    desk.ok(LEARNED);
    assert_same(&first, &desk.files("out"));
}

#[test]
fn a_cache_that_cannot_be_written_to_stops_nothing() {
    let desk = Desk::new();
    desk.ok(SOLVE);
    let first = desk.files("out");
    assert!(desk.command(SOLVE).env("LIUBO_CACHE", desk.path("race.toml")).output().unwrap().status.success());
    assert_same(&first, &desk.files("out"));
}

#[test]
fn a_solution_that_was_cached_for_play_still_gives_figures() {
    let desk = Desk::new();
    desk.ok(&SOLVE.replacen("solve", "run", 1).replace("--games", "--players perfect --games"));
    assert_says(&desk.ok(SOLVE).out, "51.8573%");
}
