//! The corrected figures, and how `reproduce` treats runs that 0.1.0 wrote before them.

use sha2::{Digest, Sha256};

use crate::support::*;

const FINISHED: &str = "finished-share-differences";
const RANGE: &str = "share-difference-range";
const UNVARIED: &str = "unvaried-figures";
const NARROW: &str = "narrow-intervals";

/// With a copy of a stored run in `old`.
fn desk_with(run: &str) -> Desk {
    let desk = Desk::new();
    let folder = in_repository(&format!("tests/stored/0.1.0-{run}"));
    for (name, bytes) in desk.files(folder.to_str().unwrap()).into_iter().filter(|(name, _)| !name.ends_with('/')) {
        desk.write(&format!("old/{name}"), &String::from_utf8(bytes).unwrap());
    }
    desk
}

#[track_caller]
fn assert_row(rows: &[Row], (key, name): (&str, &str), columns: &str, cells: &str) {
    let row = find(rows, key, name);
    assert_eq!(columns.split(',').map(|column| row[column].as_str()).collect::<Vec<_>>().join(","), cells, "{name}");
}

const VALUE: &str = "value,ci_low,ci_high";
const DIFFERENCE: &str = "difference,ci_low,ci_high,p,p_adjusted";

#[test]
fn a_difference_among_few_finished_games_is_possible() {
    let desk = Desk::new();
    let outcome = desk.ok("compare cazaux five-white --players random --games 300 --max-turns 8 --seed 7 --out out");
    assert_says(&outcome.out, "any change in length or balance is within chance");
    let metric = ("metric", "finished_first_mover_win_share");
    assert_row(&desk.rows("out/differences.csv"), metric, DIFFERENCE, "-0.25,-0.710824,0.444157,1,1");
}

#[test]
fn with_every_game_finished_a_share_equals_its_plain_twin() {
    let desk = Desk::new();
    desk.ok("sweep race.toml --vary pieces.runner.count=1..3 --players greedy,random --games 640 --seed 7 --out out");
    for case in [2, 3] {
        let rows = of_case(desk.rows("out/differences.csv"), case);
        for twin in ["first_mover_win_share", "player_a_win_share"] {
            let (plain, finished) = (find(&rows, "metric", twin), find(&rows, "metric", &format!("finished_{twin}")));
            DIFFERENCE.split(',').for_each(|column| assert_eq!(plain[column], finished[column], "{column} of {twin}"));
        }
    }
}

#[test]
fn an_event_that_no_game_showed_is_allowed_for() {
    let desk = desk_with("rare-event");
    let outcome = desk.ok("run old/variant.toml --players random --games 500 --seed 2 --out out");
    assert_says(&outcome.out, "A game lasts 1.00 turns on average. Half");
    let summary = desk.rows("out/summary.csv");
    for (metric, cells) in [
        ("no_move_turn_share", "0,0,0.007351"),
        ("board_coverage", "0,0,0.007351"),
        ("turns_mean", "1,,"),
        ("turns_sd", "0,,"),
        ("choices_mean", "1,,"),
        ("captures_mean", "0,,"),
        ("turns_median", "1,1,1"),
    ] {
        assert_row(&summary, ("metric", metric), VALUE, cells);
    }
    assert_row(&desk.rows("out/points.csv"), ("point", "1"), "landings_per_game,ci_low,ci_high", "0,,");
    assert_row(&desk.rows("out/flags.csv"), ("flag", "little-choice"), "share,ci_low,ci_high", "0,0,0.007351");
}

#[test]
fn three_games_that_agree_prove_little() {
    let desk = desk_with("few-games");
    let variants = "old/variant.toml old/variants/case-2.toml old/variants/case-3.toml";
    let outcome = desk.ok(&format!("compare {variants} --players random --games 3 --seed 7 --out out"));
    assert_says(&outcome.out, "In stroll, compared with walk, any change in length or balance is within chance");
    let differences = desk.rows("out/differences.csv");
    assert_row(&differences, ("metric", "moves_mean"), DIFFERENCE, "-6,,,0.25,0.5");
    assert_row(&differences, ("metric", "board_coverage"), DIFFERENCE, "-0.5,-0.853799,0.561397,0.25,0.5");
    for row in differences.iter().filter(|row| row["metric"].ends_with("_share")) {
        let (low, high) = (number(row, "ci_low"), number(row, "ci_high"));
        assert!(-1.0 <= low && low < high && high <= 1.0, "{row:?}");
    }
    assert_eq!(desk.rows("out/flags.csv"), []);
}

#[test]
fn rounding_leaves_an_interval_some_width() {
    let desk = desk_with("narrow");
    let outcome = desk.ok("run old/variant.toml --players random --games 100000 --seed 7 --out out");
    assert_says(&outcome.out, "1.00 turns on average (95% interval 0.99 to 1.01)");
    assert_row(&desk.rows("out/summary.csv"), ("metric", "moves_mean"), VALUE, "1,0.9999,1.0001");
    assert_row(&desk.rows("out/points.csv"), ("point", "1"), "landings_per_game,ci_low,ci_high", "0,0,0.0001");
}

#[test]
fn a_comparison_with_no_figures_says_why() {
    let outcome = Desk::new().ok(&format!("compare race.toml cazaux {QUICK} --max-turns 1"));
    assert_says(&outcome.out, "In cazaux, compared with race, no game is finished.");
}

#[test]
fn reproduce_names_just_the_corrections_that_change_a_cell() {
    for (run, named) in [
        ("finished-shares", &[FINISHED, UNVARIED][..]),
        ("rare-event", &[UNVARIED]),
        ("few-games", &[FINISHED, RANGE, UNVARIED]),
        ("narrow", &[UNVARIED, NARROW]),
    ] {
        let said = desk_with(run).ok("reproduce old").out;
        for correction in [FINISHED, RANGE, UNVARIED, NARROW] {
            assert_eq!(said.contains(correction), named.contains(&correction), "{correction} in {run}:\n{said}");
        }
    }
}

/// Edits one cell of the first row that holds `words`, and the table's hash to match.
#[track_caller]
fn assert_edit_is_caught(desk: &Desk, table: &str, words: &str, column: usize) {
    let (path, manifest) = (format!("old/{table}.csv"), desk.read("old/run.toml"));
    let original = desk.read(&path);
    let separator = if desk.header(&path).contains(';') { ";" } else { "," };
    let row = original.lines().find(|row| row.contains(words)).unwrap();
    let mut cells: Vec<String> = row.split(separator).map(String::from).collect();
    cells[column].push('7');
    desk.edit(&path, row, &cells.join(separator));
    let hash = |text: &str| Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    desk.edit("old/run.toml", &hash(&original), &hash(&desk.read(&path)));
    assert_says(&desk.exits(1, "reproduce old").out, &format!("of {table}.csv is not what the games give"));
    desk.write(&path, &original);
    desk.write("old/run.toml", &manifest);
}

#[test]
fn an_edit_to_any_cell_is_caught_even_in_a_corrected_row() {
    let desk = desk_with("few-games");
    for (table, words) in [
        ("summary", "no_move_turn_share"),
        ("summary", "turns_sd"),
        ("wins", "home"),
        ("points", "walk"),
        ("flags", "little-choice"),
        ("differences", "stroll;random;1;moves_mean"),
        ("differences", "dawdle;random;1;turns_mean"),
        ("differences", "dawdle;random;1;no_move_turn_share"),
        ("differences", "dawdle;random;1;finished_first_mover_win_share"),
        ("differences", "win:home"),
    ] {
        let columns = desk.header(&format!("old/{table}.csv")).split(';').count();
        (0..columns).for_each(|column| assert_edit_is_caught(&desk, table, words, column));
    }
    desk.ok("reproduce old");
}

#[test]
fn an_edit_is_caught_beside_each_correction() {
    for (run, table, words, column) in [
        ("finished-shares", "differences", "finished_turns_mean", 6),
        ("rare-event", "summary", "turns_median", 6),
        ("rare-event", "flags", "little-choice", 7),
        ("narrow", "summary", "moves_mean", 4),
    ] {
        assert_edit_is_caught(&desk_with(run), table, words, column);
    }
}
