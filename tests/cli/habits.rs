//! Habits, and `options.csv`.

use crate::support::*;

const FEW: &str = "--seed 7 --games 12";
const LEAP: &str = "跳, \"leap\" +1";
/// Both options can come at one choice, by different runners.
const OPTIONS: &str = r#"
extends = "race.toml"

[rules.'跳, "leap" +1']
when = "runner lands on 3"
may = ["extra turn"]

[rules."Second Wind"]
when = "runner lands on 5"
may = ["extra turn"]
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("may.toml", OPTIONS);
    desk
}

fn counts(row: &Row) -> [f64; 2] {
    ["offered", "taken"].map(|column| number(row, column))
}

#[test]
fn options_are_counted_as_the_replays_tell_them() {
    let desk = desk();
    // `search` imagines many more choices than it makes.
    desk.ok("run may.toml --players search:1,random --seed 7 --games 6 --out out");
    assert_eq!(desk.header("out/options.csv"), "case,variant,players,rule,offered,taken,share");
    let games: Vec<_> = (1..=6).map(|game| desk.replay(&format!("out --game {game}"))).collect();
    let steps = games.iter().flat_map(|game| game["steps"].as_array().unwrap());
    let choices: Vec<_> = steps.filter(|step| step.get("move").is_some()).collect();
    let rows = desk.rows("out/options.csv");
    assert_eq!(rows.len(), 2);
    for row in rows {
        let takes = |told: &serde_json::Value| {
            told["taking"].as_array().is_some_and(|rules| rules.iter().any(|rule| *rule == row["rule"]))
        };
        let offered = choices.iter().filter(|step| step["legal_moves"].as_array().unwrap().iter().any(takes)).count();
        let taken = choices.iter().filter(|step| takes(&step["move"])).count();
        assert!(offered > 0);
        assert_eq!(counts(&row), [offered as f64, taken as f64]);
        assert!((number(&row, "share") - taken as f64 / offered as f64).abs() < 1e-6);
    }
}

#[test]
fn options_that_do_not_exist_or_never_come_have_no_figures() {
    let desk = desk();
    desk.ok(&format!(
        "compare race.toml cazaux --players random --max-turns 1 {FEW} --set throw.flat_chance=1 --out out"
    ));
    let rows = desk.rows("out/options.csv");
    assert_eq!(rows.len(), 1);
    assert_eq!(["case", "offered", "taken", "share"].map(|column| &rows[0][column]), ["2", "0", "0", ""]);
}

#[test]
fn habits_show_in_the_options_and_the_earlier_prevails() {
    let desk = desk();
    let (leap, wind) = (format!("[{LEAP}]"), "second wind");
    let players = [
        format!("greedy+never={leap}+always={wind}"),
        format!("random+always={leap}+always={wind}"),
        format!("random+always={wind}+always={leap}"),
    ];
    let players = players.map(|player| format!("--players '{player}'")).join(" ");
    desk.ok(&format!("run may.toml {players} --seed 7 --games 100 --out out"));
    let shares = |case| {
        let rows = of_case(desk.rows("out/options.csv"), case);
        [LEAP, "Second Wind"].map(|rule| number(find(&rows, "rule", rule), "share"))
    };
    assert_eq!(shares(1), [0.0, 1.0]);
    assert!(shares(2)[0] == 1.0 && shares(2)[1] < 1.0);
    assert!(shares(3)[1] == 1.0 && shares(3)[0] < 1.0);
}

#[test]
fn habits_are_part_of_the_name_everywhere() {
    let (desk, habits) = (desk(), format!("+never=[{LEAP}]+always=Second Wind+careless=10"));
    let typed = format!("greedy+careless=10+never=[{LEAP}]+always=second-wind,greedy");
    let line = format!("run may.toml --players '{typed}' {FEW} --per-game");
    desk.ok(&format!("{line} --out plain"));
    let name = format!("greedy{habits} vs greedy");
    assert_eq!(desk.rows("plain/summary.csv")[0]["players"], name);
    assert_eq!(desk.replay("plain --game 1")["players"], name);
    assert_eq!(desk.manifest("plain")["cases"][0]["players"][0].as_str().unwrap(), format!("greedy-1{habits}"));
    let command = format!("--players 'greedy-1{habits},greedy-1'");
    assert_says(&desk.read("plain/report.html").replace("&quot;", "\""), &command);
    desk.assert_replays("plain", find(&desk.rows("plain/games.csv"), "game", "2"));
    desk.ok("reproduce plain");

    desk.ok(&format!("{line} --shard 1/2 --threads 1 --out s1"));
    desk.ok(&format!("run may.toml {command} {FEW} --per-game --shard 2/2 --out s2"));
    desk.ok("merge s1 s2 --out whole");
    assert_same(&desk.tables("plain"), &desk.tables("whole"));
    desk.ok(&format!("{} --shard 2/2 --out other", line.replace("=10", "=11")));
    desk.refuses("merge s1 other --out mixed", &["the players differ"]);
}

#[cfg(debug_assertions)]
#[test]
fn a_run_with_habits_resumes() {
    let (desk, line) =
        (desk(), format!("run may.toml --players 'random+never=second wind+careless=5' {FEW} --threads 1"));
    desk.ok(&format!("{line} --out plain"));
    assert_eq!(desk.failing("interrupt", &format!("{line} --out out")).status, Some(130));
    desk.refuses(&format!("{} --out out --resume", line.replace("never", "always")), &["the players differ"]);
    desk.ok(&format!("{line} --out out --resume"));
    assert_same(&desk.tables("plain"), &desk.tables("out"));
}

#[test]
fn on_the_ladder_a_habit_is_a_rung_below_its_player() {
    let desk = desk();
    let out = desk.ok(&format!("skill race.toml --players greedy --players greedy+careless=50 {FEW}")).out;
    assert_says(&out, "Against greedy+careless=50, greedy wins");
}

#[test]
fn a_habit_needs_an_optional_rule() {
    let desk = desk();
    desk.refuses("run cazaux --players greedy+never=promoton", &["names no rule", "did you mean `promotion`?"]);
    desk.refuses("run may.toml --players greedy,greedy+always=capture", &["is not optional", &format!("`[{LEAP}]`")]);
    desk.refuses("run cazaux --reading promotion=forced --players greedy+never=promotion", &["is not optional"]);
    desk.refuses("compare race.toml royal-ur --players greedy+never=leap", &["any case", "take the habit out"]);
    desk.refuses("run cazaux --players greedy+carless=5", &["did you mean `careless`?"]);
}

#[test]
fn a_case_without_the_rule_is_played_as_if_without_the_habit_and_says_so() {
    let desk = desk();
    let outcome = desk.ok(&format!("compare may.toml race.toml --players 'random+never=second wind' {FEW} --out out"));
    assert_says(&outcome.err, "the habit `never=Second Wind` does nothing");
    for text in [outcome.out, desk.read("out/report.html")] {
        assert_says(&text, "The habit never=Second Wind does nothing in case 2");
    }
    desk.ok(&format!("run race.toml --players random {FEW} --out plain"));
    let values = |rows: Vec<Row>| Vec::from_iter(rows.into_iter().map(|row| row["value"].clone()));
    assert_eq!(values(of_case(desk.rows("out/summary.csv"), 2)), values(desk.rows("plain/summary.csv")));
    desk.ok("reproduce out");
    assert_says(&desk.ok(&format!("ablate may.toml --players 'random+never=second wind' {FEW}")).out, "does nothing");
}

#[test]
fn the_note_on_stalling_counts_chances() {
    let desk = desk();
    let out = desk.ok(&format!("run cazaux --players random+never=promotion --max-turns 50 {FEW} --out out")).out;
    let offered = &desk.rows("out/options.csv")[0]["offered"];
    assert_says(&out, &format!("They never choose promotion, in {offered} chances."));
}

#[test]
fn shards_that_never_counted_options_merge_with_empty_cells() {
    let desk = desk();
    let shard = |index: u32| format!("'{}'", in_repository(&format!("tests/stored/0.1.0-shard-{index}")).display());
    assert_says(&desk.ok(&format!("merge {} {} --out out", shard(1), shard(2))).err, "options.csv has empty cells");
    let rows = desk.rows("out/options.csv");
    assert_eq!(["rule", "offered", "taken", "share"].map(|column| &rows[0][column]), ["promotion", "", "", ""]);
    desk.ok("reproduce out");
}

#[cfg(debug_assertions)]
#[test]
fn options_that_were_counted_in_only_some_games_are_left_empty() {
    use sha2::{Digest, Sha256};

    let (desk, line) = (desk(), format!("run may.toml --players random {FEW} --threads 1 --out out"));
    assert_eq!(desk.failing("interrupt", &line).status, Some(130));
    let hash = || Sha256::digest(desk.read("out/tallies.json")).iter().map(|byte| format!("{byte:02x}")).collect();
    let with_options: String = hash();
    desk.edit("out/tallies.json", "\"options\"", "\"unknown\"");
    desk.edit("out/run.toml", &with_options, &hash());
    assert_says(&desk.ok(&format!("{line} --resume")).err, "options.csv has empty cells");
    assert_eq!(desk.rows("out/options.csv")[0]["offered"], "");
    desk.ok("reproduce out");
}
