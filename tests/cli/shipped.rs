//! The shipped variants, against outside figures and their own transcripts.

use crate::support::*;

#[test]
fn figures_agree_with_outside_programs() {
    const Z: f64 = 1.96;
    let desk = Desk::new();
    let mut reader = csv::Reader::from_path(in_repository("tests/reference-figures.csv")).unwrap();
    let references: Vec<Row> = reader.deserialize().map(Result::unwrap).collect();
    assert!(references.len() >= 36);
    for reference in &references {
        let (variant, reading, metric) = (&reference["variant"], &reference["reading"], &reference["metric"]);
        let folder = format!("{variant}-{reading}");
        let games = if ["chupu", "senet", "backgammon"].contains(&variant.as_str()) { 10_000 } else { 100_000 };
        if !desk.path(&folder).exists() {
            let reading = if reading.is_empty() { String::new() } else { format!("--reading {reading}") };
            desk.ok(&format!("run {variant} {reading} --players random --seed 7 --games {games} --out {folder}"));
        }
        let (table, key, name, column) = match metric.strip_prefix("win:") {
            Some(win) => ("wins", "condition", win, "share"),
            None => ("summary", "metric", metric.as_str(), "value"),
        };
        let rows = desk.rows(&format!("{folder}/{table}.csv"));
        let row = find(&rows, key, name);
        // From the reference's own spread, so that an interval that is too wide cannot excuse a wrong figure.
        let outside = number(reference, "standard_error");
        let ours = outside * (number(reference, "games") / f64::from(games)).sqrt();
        let gap = (number(row, column) - number(reference, "value")).abs();
        assert!(gap <= 4.0 * ours.hypot(outside), "{row:?} against {reference:?}");
        let stated = (number(row, "ci_high") - number(row, "ci_low")) / (2.0 * Z);
        assert!((0.5..2.0).contains(&(stated / ours)), "the interval of {row:?} against {reference:?}");
    }
}

#[test]
fn each_has_its_golden_transcript() {
    let desk = Desk::new();
    for name in shipped().keys() {
        desk.ok(&format!("run {name} --players random --seed 7 --games 1 --out {name}"));
        insta::assert_snapshot!(format!("replay-{name}"), desk.ok(&format!("replay {name} --game 1")).out);
    }
}

#[test]
fn each_passes_check_and_runs_under_every_single_reading() {
    let desk = Desk::new();
    for name in shipped().keys() {
        assert_says(&desk.ok(&format!("check {name}")).out, "no faults");
        // Written out in full, a variant shows its inherited readings too.
        desk.ok(&format!("new full/{name}.toml --from {name} --full"));
        let whole: toml::Table = desk.read(&format!("full/{name}.toml")).parse().unwrap();
        let readings = whole.get("readings").and_then(toml::Value::as_table).cloned().unwrap_or_default();
        assert!(!readings.is_empty() || !shipped()[name].contains("[readings."));
        for (reading, question) in &readings {
            let options: Vec<&str> = question["options"].as_table().unwrap().keys().map(String::as_str).collect();
            // A sweep plays each option as `run` would, without a trial for each.
            desk.ok(&format!("sweep {name} --vary {reading}={} {QUICK} --out out --force", options.join(",")));
            let summary = desk.rows("out/summary.csv");
            let played = summary.iter().filter(|row| row["metric"] == "games" && row["value"] == "200");
            assert_eq!(played.map(|row| row[reading].as_str()).collect::<Vec<_>>(), options);
        }
    }
}

#[test]
fn a_win_that_cannot_be_reached_gets_a_warning() {
    let desk = Desk::new();
    for command in ["check gu-bo-jing".into(), format!("run gu-bo-jing {QUICK}")] {
        assert_says(&desk.ok(&format!("{command} --reading fish=once")).err, "was never reached");
    }
}

#[test]
fn a_rare_win_does_not_read_as_a_fault() {
    let defaults = "five-stones=against-owl promotion=optional lone-stone=alone-on-board entry=counts-start";
    let outcome = Desk::new().ok(&format!("check cazaux --reading {}", defaults.replace(' ', " --reading ")));
    assert_eq!((outcome.out.as_str(), outcome.err.as_str()), ("cazaux: no faults.\n", ""));
}

#[test]
fn each_hypothesis_is_under_forty_lines() {
    let all = shipped();
    for name in ["small-liubo", "eighteen-sided-die", "hexagrams", "five-white", "owl-throw", "born-owl", "free-moves"]
    {
        let lines = all[name].lines().filter(|line| !line.trim_start().starts_with('#')).count();
        assert!(lines < 40, "{name} has {lines} lines");
    }
}

#[test]
fn each_yardstick_is_under_120_lines() {
    for name in ["yut", "chupu", "senet", "backgammon", "goose"] {
        assert!(shipped()[name].lines().count() < 120, "{name}");
    }
}

#[test]
fn a_users_file_keeps_a_name_that_became_built_in_later() {
    let desk = Desk::new();
    let variant_played = |name: &str| {
        desk.ok(&format!("run {name} {QUICK} --out out --force"));
        desk.rows("out/summary.csv")[0]["variant"].clone()
    };
    assert_eq!(variant_played("senet"), "senet");
    for name in ["senet", "cazaux"] {
        desk.write(&format!("{name}.toml"), &format!("name = 'mine'\n{RACE}"));
    }
    assert_eq!([variant_played("senet"), variant_played("cazaux")], ["mine", "cazaux"]);
    desk.ok("new ideas/child.toml --from senet");
    assert_says(&desk.ok("explain ideas/child.toml").out, "runner");
    desk.ok("new yut --from yut");
    assert_says(&desk.ok("explain yut").out, "horse");
}
