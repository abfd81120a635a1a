//! A match for stakes: rounds, payments, draws, and an owl that may stay.

use std::collections::BTreeMap;

use crate::support::*;

const GAMES: f64 = 400.0;

fn played(players: &str) -> Desk {
    let desk = Desk::new();
    desk.write("match.toml", &std::fs::read_to_string(in_repository("tests/games/owl-match.toml")).unwrap());
    desk.ok(&format!("run match.toml --players {players} --games {GAMES} --seed 7 --per-game --out out"));
    desk
}

fn tallies(position: &serde_json::Value) -> i64 {
    ["white", "black"].iter().map(|side| position["counters"][side]["tallies"].as_i64().unwrap()).sum()
}

#[test]
fn the_tallies_always_add_up_and_the_replays_tell_each_mechanism() {
    let (desk, mut told) = (played("random"), String::new());
    for row in &desk.rows("out/games.csv")[..6] {
        desk.assert_replays("out", row);
        let game = desk.replay(&format!("out --game {}", row["game"]));
        for step in game["steps"].as_array().unwrap() {
            assert_eq!(tallies(&step["position"]), tallies(&game["start"]));
            told += step["text"].as_str().unwrap();
        }
    }
    assert!(told.contains("owl stays on") && told.contains("round 2 begins"));
}

#[test]
fn the_tables_count_draws_rounds_and_what_was_won() {
    let desk = played("random");
    let (games, summary) = (desk.rows("out/games.csv"), desk.rows("out/summary.csv"));
    let figure = |metric| number(find(&summary, "metric", metric), "value");
    let drawn = Vec::from_iter(games.iter().filter(|game| game["winner"].is_empty()));
    assert!(!drawn.is_empty() && drawn.len() < games.len() && drawn.iter().all(|game| game["turns"] == "200"));
    assert_eq!((figure("draw_share"), figure("unfinished_share")), (drawn.len() as f64 / GAMES, 0.0));
    assert!(figure("rounds_mean") > 1.0);
    let mut by_owner: BTreeMap<String, (f64, f64)> = BTreeMap::new();
    for row in desk.rows("out/counters.csv").iter().filter(|row| row["counter"] == "tallies") {
        let (count, held) = by_owner.entry(row["owner"].clone()).or_default();
        *count += number(row, "games");
        *held += number(row, "games") * number(row, "value");
    }
    let (in_all, draws) = (tallies(&desk.replay("out --game 1")["start"]) as f64, drawn.len() as f64);
    assert_eq!(by_owner["winner"], (GAMES - draws, (GAMES - draws) * in_all));
    assert_eq!(by_owner["loser"], (GAMES - draws, 0.0));
    assert_eq!(by_owner["player"], (2.0 * draws, draws * in_all));
    desk.ok("reproduce out");
}

#[test]
fn greedy_plays_for_the_stakes() {
    let summary = played("greedy,random").rows("out/summary.csv");
    let [won, drawn] = ["player_a_win_share", "draw_share"].map(|it| number(find(&summary, "metric", it), "value"));
    assert!(won > 2.0 * (1.0 - won - drawn), "{won} won and {drawn} drawn");
}

#[test]
fn a_variant_without_rounds_has_no_row_for_them() {
    let desk = Desk::new();
    desk.ok(&format!("run goose {QUICK} --out out"));
    assert!(desk.rows("out/summary.csv").iter().all(|row| row["metric"] != "rounds_mean"));
    assert!(desk.rows("out/counters.csv").is_empty());
}

#[test]
fn ablate_takes_out_the_keys_that_are_rules() {
    let desk = Desk::new();
    for (variant, key) in [("yut", "pieces.horse.stacks"), ("backgammon", "turn.must_use")] {
        desk.ok(&format!("ablate {variant} --players random --games 10 --seed 7 --out {variant}"));
        assert!(desk.rows(&format!("{variant}/summary.csv")).iter().any(|row| row["without"] == key));
    }
}
