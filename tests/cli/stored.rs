//! What a release stored. It must open and play alike in every later one, so never write it again.

use std::fs;
use std::path::PathBuf;

use crate::support::{Desk, assert_says, in_repository};

fn stored() -> impl Iterator<Item = PathBuf> {
    fs::read_dir(in_repository("tests/stored")).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
fn every_stored_run_reproduces_and_replays() {
    let folders: Vec<_> = stored().filter(|path| path.is_dir()).collect();
    assert!(folders.len() >= 20);
    for folder in folders {
        let desk = Desk::new();
        assert_says(&desk.ok(&format!("reproduce '{}'", folder.display())).out, "agree");
        let manifest: toml::Table = fs::read_to_string(folder.join("run.toml")).unwrap().parse().unwrap();
        let replay = format!("replay '{}' --game {}", folder.display(), manifest["first_game"]);
        assert_says(&desk.ok(&replay).out, "Turn 1.");
    }
}

#[test]
fn stored_shards_of_a_profiled_learner_merge_with_no_training() {
    let (desk, shard) = (Desk::new(), |index: u32| in_repository(&format!("tests/stored/0.2.0-shard-{index}")));
    desk.ok(&format!("merge '{}' '{}' --out whole", shard(1).display(), shard(2).display()));
    assert_says(&desk.ok("reproduce whole").out, "agree");
    assert!(desk.cached().is_empty());
}

#[test]
fn a_stored_game_goes_on_from_where_it_was_left() {
    let desk = Desk::new();
    fs::copy(in_repository("tests/stored/0.2.0-game.toml"), desk.path("game.toml")).unwrap();
    let told = desk.ok("play game.toml").out;
    assert_says(&told, "Black: stone on 11, stone on 12, stone on 13, stone on 20, stone on 16a and owl on water.");
    assert_says(&told, "1. stone from hand to 2 with 2");
}
