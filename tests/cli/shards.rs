//! `--shard` and `merge`.

use crate::support::*;

#[test]
fn merged_shards_are_the_same_as_a_plain_run() {
    for command in [
        "run race.toml --players greedy,random",
        "compare cazaux race.toml --players random --per-game",
        "sweep race.toml --vary throw.flat_chance=0.4,0.6 --players random --players greedy --per-game --csv excel-semicolon",
        "readings cazaux --reading entry=beyond-start --players random",
        "ablate royal-ur --players random",
    ] {
        let (desk, line) = (Desk::new(), format!("{command} --seed 7 --games 101"));
        let plain = desk.ok(&format!("{line} --out plain")).out;
        for shard in 1..=3 {
            desk.ok(&format!("{line} --shard {shard}/3 --out parts/{shard}"));
        }
        let merged = desk.ok("merge parts/3 parts/1 parts/2 --out whole").out;
        assert_same(&desk.tables("plain"), &desk.tables("whole"));
        assert_eq!(desk.read("plain/run.toml"), desk.read("whole/run.toml"));
        assert_eq!(merged.trim_end().strip_suffix("whole"), plain.trim_end().strip_suffix("plain"));
        desk.ok("reproduce parts/2");
        desk.ok("reproduce whole");
    }
}

#[test]
fn merge_says_whose_looks_it_follows_when_shards_differ_in_them() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --shard 1/2 --seconds-a-turn 30 --out s1"));
    for (options, warning) in [
        ("--seconds-a-turn 30", None),
        ("--seconds-a-turn 60", Some("`s1` and `s2` differ in --seconds-a-turn, and the merge follows `s1`")),
        ("--pdf", Some("differ in --pdf, --seconds-a-turn, and")),
    ] {
        desk.ok(&format!("run race.toml {QUICK} --shard 2/2 {options} --out s2 --force"));
        let merged = desk.ok("merge s2 s1 --out whole --force");
        assert_says(&merged.out, "At 30 seconds a turn");
        match warning {
            Some(warning) => assert_says(&merged.err, warning),
            None => assert!(!merged.err.contains("differ"), "{}", merged.err),
        }
    }
}

#[test]
fn merge_says_which_shard_is_missing_doubled_or_foreign() {
    let desk = Desk::new();
    for shard in 1..=3 {
        desk.ok(&format!("run race.toml {QUICK} --shard {shard}/3 --out s{shard}"));
    }
    desk.refuses("merge s1 s3 --out whole", &["shard 2 of 3 is missing", "--shard 2/3"]);
    desk.refuses("merge s2 --out whole", &["missing: 1, 3"]);
    desk.refuses("merge s1 s2 s2 s3 --out whole", &["shard 2 is given twice"]);
    desk.refuses("merge s1 s2 s3 --out s1 --force", &["one of the shards"]);
    for (options, how) in [
        ("--players random --seed 8 --games 200 --shard 3/3".into(), "the seeds differ (7 and 8)"),
        ("--players random --seed 7 --games 201 --shard 3/3".into(), "--games differs"),
        ("--players greedy --seed 7 --games 200 --shard 3/3".into(), "the players differ"),
        (format!("{QUICK} --shard 3/3 --set pieces.runner.count=3"), "the rules differ"),
        (format!("{QUICK} --shard 3/3 --max-turns 9"), "--max-turns differs"),
        (format!("{QUICK} --shard 3/4"), "different numbers of shards"),
        (QUICK.into(), "not a shard"),
    ] {
        desk.ok(&format!("run race.toml {options} --out foreign --force"));
        desk.refuses("merge s1 s2 foreign --out whole", &["`foreign`", how]);
    }
    desk.write("s4.liubo-unfinished/checkpoint.json", "");
    assert_says(&desk.exits(2, "merge s? s4.* --out whole").err, "the run into `s4` is under way, or was cut short");
    desk.edit("s3/tallies.json", "\"games\":", "\"games\":1");
    desk.refuses("merge s1 s2 s3 --out whole", &["tallies.json", "has been changed"]);
}

#[test]
fn a_shard_replays_its_own_games() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --per-game --shard 2/2 --out part"));
    desk.assert_replays("part", find(&desk.rows("part/games.csv"), "game", "101"));
    desk.refuses("replay part --game 100", &["from 101 to 200"]);
}
