//! The `learned` and `challenger` players, and their weights in a run folder.

use crate::support::*;

const LEARNED: &str = "run race.toml --players learned:1 --games 100 --seed 7";
const WEIGHTS: &str = "weights/case-1-a.bin";

fn weights_hash(desk: &Desk, folder: &str) -> String {
    desk.manifest(folder)["weights"][WEIGHTS].as_str().unwrap().into()
}

/// `cazaux` has a mirror, an optional rule and turns of two moves. The other has counters and no mirror.
#[test]
fn the_training_and_the_play_of_version_1_never_change() {
    let desk = Desk::new();
    let lopsided = RACE.replace("track = \"1..12\"", "track = { white = '1..12', black = '2..12' }");
    desk.write(
        "lopsided.toml",
        &format!("{}\n[counters.hits]", lopsided.replace("\"send it to hand\"", "'send it to hand', 'gain 9 hits'")),
    );
    desk.ok("run cazaux --players learned-1:1 --games 100 --seed 7 --out cazaux");
    desk.ok("run lopsided.toml --players challenger-1:1,greedy --games 100 --seed 7 --out lopsided");
    assert_eq!(
        ["cazaux", "lopsided"].map(|run| [weights_hash(&desk, run), desk.digest(run)]),
        [
            [
                "a18a409dfef8b79d0f98a0f33a96d182b3df3752bc01452d19a56fd79af1e760",
                "8321f556cb8ec9ab2890330b5051888b94a09ac65236e43f5b5bac1ad9ff0aca"
            ],
            [
                "7ab06362a0a8cc18cb28f1052ddd2fdb555ec4cc3644114dea5a5d3c6f10b0e1",
                "1e0c125bd9cd223bb88cf1b345195aeba06068f8b041abc4176f1a7ca56e419b"
            ]
        ]
    );
}

#[test]
fn a_training_depends_on_its_number_and_not_on_the_threads_or_the_seed() {
    let desk = Desk::new();
    desk.ok(&format!("{LEARNED} --threads 1 --out one"));
    desk.empty_the_cache();
    desk.ok(&format!("{} --threads 7 --out seven", LEARNED.replace("--seed 7", "--seed 8")));
    desk.ok(&format!("{} --out second", LEARNED.replace(":1", ":1#2")));
    assert_eq!(weights_hash(&desk, "one"), weights_hash(&desk, "seven"));
    assert_ne!(weights_hash(&desk, "one"), weights_hash(&desk, "second"));
    assert_eq!(desk.rows("second/wins.csv")[0]["players"], "learned:1#2");
    assert_says(&desk.read("second/report.html"), "learned-1:1#2");
}

#[test]
fn a_folder_reproduces_replays_and_merges_with_no_training() {
    let desk = Desk::new();
    desk.ok(&format!("{LEARNED} --per-game --out whole"));
    (1..=2).for_each(|shard| _ = desk.ok(&format!("{LEARNED} --per-game --shard {shard}/2 --out part-{shard}")));
    desk.empty_the_cache();
    desk.ok("reproduce whole");
    desk.assert_replays("whole", &desk.rows("whole/games.csv")[4]);
    desk.ok("merge part-1 part-2 --out merged");
    desk.ok("reproduce merged");
    assert_same(&desk.tables("whole"), &desk.tables("merged"));
    assert_eq!(weights_hash(&desk, "whole"), weights_hash(&desk, "merged"));
    assert!(desk.cached().is_empty());

    desk.write(&format!("whole/{WEIGHTS}"), "something else");
    assert_says(&desk.exits(1, "reproduce whole").out, &format!("{WEIGHTS} has been changed"));
    desk.refuses("replay whole --game 1", &["has been changed", "put back the file"]);
    desk.edit("part-2/run.toml", &weights_hash(&desk, "part-2"), "0");
    desk.refuses("merge part-1 part-2 --out mixed", &["weights differ"]);
}

#[test]
fn a_study_trains_each_variant_and_learned_beats_greedy_there() {
    let desk = Desk::new();
    desk.ok("sweep race.toml --vary pieces.runner.count=2,3 --players learned:1,greedy --players learned:1 --games 4000 --seed 7 --out out");
    assert_eq!(Vec::from_iter(desk.files("out/weights").into_keys()), ["case-1-a.bin", "case-2-a.bin"]);
    let shares =
        Vec::from_iter(desk.rows("out/summary.csv").into_iter().filter(|row| row["metric"] == "player_a_win_share"));
    assert!(shares.len() == 2 && shares.iter().all(|row| number(row, "ci_high") > 0.5), "{shares:?}");
    assert!(shares.iter().any(|row| number(row, "ci_low") > 0.5), "{shares:?}");
}

#[test]
fn slips_in_a_players_name_are_refused() {
    let desk = Desk::new();
    for (players, phrase) in [
        ("learned#0", "as in learned#2"),
        ("learned#2:25", "learned:25#2"),
        ("learned:0", "from 1 to"),
        ("greedy#2", "is not trained"),
        ("challenger", "name that too"),
        ("learnt", "did you mean `learned`"),
    ] {
        desk.refuses(&format!("run race.toml --players {players}"), &[phrase]);
    }
}

#[test]
fn greedys_summaries_give_the_command_for_learned() {
    let desk = Desk::new();
    let printed = desk.ok("run race.toml --set pieces.runner.count=3 --games 10 --out out").out;
    let line = printed.lines().find(|line| line.starts_with("greedy is a quick, weak player")).unwrap();
    assert!(line.contains("liubo run race.toml --set ") && line.ends_with(" --players learned"), "{line}");
    assert_says(&desk.read("out/report.html"), "greedy is a quick, weak player");
    assert!(!desk.ok(&format!("run race.toml {QUICK}")).out.contains("weak player"));
}
