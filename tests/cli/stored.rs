//! Runs that were stored by a release. They must reproduce in every later one, so never write them again.

use crate::support::{Desk, assert_says, in_repository};

#[test]
fn every_stored_run_reproduces_and_replays() {
    let folders: Vec<_> =
        std::fs::read_dir(in_repository("tests/stored")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(folders.len() >= 3);
    for folder in folders {
        let desk = Desk::new();
        assert_says(&desk.ok(&format!("reproduce '{}'", folder.display())).out, "agree");
        let manifest: toml::Table = std::fs::read_to_string(folder.join("run.toml")).unwrap().parse().unwrap();
        let replay = format!("replay '{}' --game {}", folder.display(), manifest["first_game"]);
        assert_says(&desk.ok(&replay).out, "Turn 1.");
    }
}
