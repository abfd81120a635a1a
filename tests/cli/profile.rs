//! `--profile` and `--seconds-a-turn`.

use crate::support::*;

const STAYING: &str = "race.toml --set pieces.runner.may_stay=true --seed 7 --games 101 --per-game";

#[test]
fn a_profile_changes_no_game_and_adds_its_figures() {
    let desk = Desk::new();
    desk.ok(&format!("run {STAYING} --players learned:1 --out plain"));
    let summary = desk.ok(&format!("run {STAYING} --players learned:1 --profile --out profiled")).out;
    assert_eq!(desk.read("plain/games.csv"), desk.read("profiled/games.csv"));
    let (plain, profiled) = (desk.rows("plain/summary.csv"), desk.rows("profiled/summary.csv"));
    let added: Vec<&str> =
        profiled.iter().filter(|row| !plain.contains(row)).map(|row| row["metric"].as_str()).collect();
    assert_eq!(
        added.join(" "),
        "lead_changes_mean comeback_share decided_share throw_swing_mean move_swing_mean skill_edge"
    );
    assert!(desk.header("profiled/options.csv").ends_with("share,gain_mean,declining_best_share,taking_best_share"));
    assert!(number(find(&desk.rows("profiled/options.csv"), "rule", "stay"), "declining_best_share") > 0.5);
    assert_says(&summary, "Beside the known games");
    for heading in ["chance through the first games", "chances come true", "The best first move for each throw"] {
        assert_says(&desk.read("profiled/report.html"), heading);
    }
    desk.empty_the_cache();
    desk.ok("reproduce profiled");
    assert!(desk.cached().is_empty(), "the judge's weights are in the folder");
}

#[test]
fn a_profile_is_the_same_in_shards_and_at_any_thread_count() {
    let (desk, line) = (Desk::new(), format!("run {STAYING} --players perfect,random --profile"));
    desk.ok(&format!("{line} --threads 1 --out plain"));
    for shard in 1..=2 {
        desk.ok(&format!("{line} --threads 3 --shard {shard}/2 --out parts/{shard}"));
    }
    desk.ok("merge parts/1 parts/2 --out whole");
    assert_same(&desk.tables("plain"), &desk.tables("whole"));
}

#[test]
fn lengths_are_told_in_minutes_on_request() {
    let desk = Desk::new();
    let summary = desk.ok(&format!("run race.toml {QUICK} --seconds-a-turn 30 --out out")).out;
    let minutes = number(find(&desk.rows("out/summary.csv"), "metric", "turns_mean"), "value") / 2.0;
    let told =
        flowed(&summary).split("a game takes ").nth(1).unwrap().split(' ').next().unwrap().parse::<f64>().unwrap();
    assert!((told - minutes).abs() <= 0.05, "{summary}");
    desk.refuses("run race.toml --seconds-a-turn -1", &["above 0"]);
}
