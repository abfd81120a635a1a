//! Runs and shards that 0.1.0 wrote, of rules that it played wrongly. They are never written again.

use crate::support::*;

fn old(name: &str) -> String {
    format!("'{}'", in_repository("tests/corrected").join(name).display())
}

#[test]
fn a_correction_that_changes_the_games_is_named() {
    for (folder, correction) in [("0.1.0-jump", "- jump-on-the-way:"), ("0.1.0-loop", "- endless-chain:")] {
        let outcome = Desk::new().exits(1, &format!("reproduce {}", old(folder)));
        assert_says(&outcome.out, "does not reproduce");
        assert_says(&outcome.out, correction);
        let replayed =
            Outcome::from(Desk::new().command(&format!("replay {} --game 1", old(folder))).output().unwrap());
        assert_says(&replayed.err, correction.trim_matches(['-', ' ', ':']));
        assert_eq!(outcome.out.matches("\n- ").count(), 1, "{}", outcome.out);
    }
}

#[test]
fn a_correction_that_changes_only_counts_is_named_and_the_run_reproduces() {
    let outcome = Desk::new().ok(&format!("reproduce {}", old("0.1.0-kinds")));
    assert_says(&outcome.out, "The games agree");
    assert_says(&outcome.out, "- each-change-of-kind:");
}

#[test]
fn no_correction_excuses_a_run_of_the_release_that_made_it() {
    let desk = Desk::new();
    desk.ok(&format!("run {} {QUICK} --out out", old("0.1.0-jump/variant.toml")));
    desk.edit("out/run.toml", "seed = 7", "seed = 8");
    assert!(!desk.exits(1, "reproduce out").out.contains("jump-on-the-way"));
}

#[test]
fn shards_of_0_1_0_are_joined_into_what_they_hold() {
    let desk = Desk::new();
    let study = format!("compare royal-ur cazaux {QUICK}");
    let shard = |index: u32| format!("'{}'", in_repository(&format!("tests/stored/0.1.0-shard-{index}")).display());
    desk.ok(&format!("merge {} {} --out whole", shard(2), shard(1)));
    desk.ok(&format!("{study} --out plain"));
    assert_eq!(desk.digest("whole"), desk.digest("plain"));
    for table in ["summary.csv", "wins.csv", "differences.csv", "points.csv"] {
        assert_eq!(desk.read(&format!("whole/{table}")), desk.read(&format!("plain/{table}")), "{table}");
    }
    let manifest = desk.manifest("whole");
    assert_eq!(manifest["program_version"].as_str(), Some("0.1.0"));
    assert_eq!(manifest["merged_by"].as_str(), Some(env!("CARGO_PKG_VERSION")));
    desk.ok("reproduce whole");

    desk.ok(&format!("{study} --shard 2/2 --out new"));
    desk.refuses(&format!("merge {} new --out mixed", shard(1)), &["different releases"]);
}

#[test]
fn every_correction_is_in_the_manual() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --out out"));
    let page = std::fs::read_to_string(in_repository("docs/corrections.md")).unwrap();
    for name in desk.manifest("out")["corrections"].as_array().unwrap() {
        assert!(page.contains(&format!("`{}`", name.as_str().unwrap())), "{name}");
    }
}

#[test]
fn a_reports_command_names_its_players_with_their_versions() {
    let desk = Desk::new();
    desk.ok("run race.toml --games 5 --seed 7 --out out");
    assert_says(&desk.read("out/report.html"), "liubo run race.toml --players greedy-1 --games 5 --seed 7");
}

#[test]
fn a_replay_tells_where_a_piece_ended_and_the_counters() {
    let desk = Desk::new();
    let rules = "board.points = '1..12'
        throw = { dice = 1, faces = [4, 4] }
        pieces.stone = { count = 1, track = '1..12', at_end = 'bears off' }
        counters.tallies = {}
        rules.ladder = { when = 'stone lands on 4', do = ['go to 6', 'gain 2 tallies'] }
        rules.pit = { when = 'stone passes 8', do = 'return to hand' }
        wins.rich.if = 'my tallies >= 4'";
    desk.write("jumps.toml", rules);
    desk.ok("run jumps.toml --games 1 --seed 7 --out out");
    let text = desk.ok("replay out --game 1").out;
    assert_says(&text, "stone from hand to 4 with 4, and ends on 6 [ladder] now tallies: White 2, Black 0");
    assert_says(&text, "stone from 6 towards 10 with 4, and ends in hand [pit]");
    let first = &desk.replay("out --game 1")["steps"][1];
    assert_eq!([&first["move"]["to"], &first["move"]["ended"]], ["4", "6"]);
    assert_eq!(first["position"]["counters"]["white"]["tallies"], 2);
}

const THREE_JUMPS: &str = "board.points = '1..12'
    throw = { dice = 1, faces = [1, 2, 3, 4] }
    pieces.stone = { count = 2, track = '1..12', at_end = 'bears off', exact = false }
    counters.falls = {}
    wins.home.if = 'my pieces in play = 0'
    rules.a = { when = 'stone lands on 3', do = 'go forward 2' }
    rules.b = { when = 'stone lands on 3', do = 'go back 1' }
    rules.c = { when = 'stone lands on 4', if = 'my falls < 1', do = ['go back 1', 'gain 1 fall'] }
    rules.z = { when = 'stone lands', do = 'go back 20' }";

#[test]
fn a_chain_that_counts_itself_out_is_played_and_one_that_does_not_names_a_rule_of_its_loop() {
    let desk = Desk::new();
    desk.write("ends.toml", THREE_JUMPS);
    desk.ok(&format!("run ends.toml {QUICK} --out out"));
    desk.write("endless.toml", &THREE_JUMPS.replace(", 'gain 1 fall'", ""));
    let refusal = desk.exits(2, "check endless.toml").err;
    assert!(refusal.contains("is part of a chain that does not end") && !refusal.contains("`z`"), "{refusal}");
}

#[test]
fn a_correction_of_play_is_not_named_for_a_cell_that_another_explains() {
    let told = Desk::new().ok(&format!("reproduce {}", old("0.1.0-two-ladders"))).out;
    assert!(told.contains("- unvaried-figures:") && !told.contains("endless-chain"), "{told}");
}
