//! What a study tells its reader first.

use crate::support::*;

const TWO_QUESTIONS: &str = r#"
extends = "race.toml"
[readings.army]
question = "How many runners has a player?"
default = "two"
options.two.meaning = "A pair."
options.four = { meaning = "Two pairs.", set.pieces.runner.count = 4 }
options.one = { meaning = "A lone runner.", set.pieces.runner.count = 1 }
[readings.naming]
question = "What is the game called?"
default = "race"
options.race.meaning = "A race."
options.chase = { meaning = "A chase.", set.rules.capture.note = "It is a chase." }
"#;

#[test]
fn readings_lead_with_the_files_own_words_and_tell_a_shared_flag_once() {
    let desk = Desk::new();
    desk.write("asks.toml", TWO_QUESTIONS);
    let summary = desk.ok(&format!("readings asks.toml {QUICK} --out out")).out;
    let page = desk.read("out/report.html");
    for text in [&summary, &page] {
        assert_says(text, "The one that matters most is “How many runners has a player?” With the answer “Two pairs”");
        assert_says(text, "The effect of “What is the game called?” is within chance");
    }
    assert_says(&summary, "Whenever army is one, there is hardly a choice");
    assert_says(&page, "Whenever the answer to “How many runners has a player?” is “A lone runner”, there is hardly");
    let turns = find(&desk.rows("out/cases.csv"), "army", "four")["turns_mean"].parse::<f64>().unwrap();
    assert_says(&summary, &format!("“Two pairs”, a game lasts {turns:.1} turns"));
    let places = ["matters most", "<table", "How far to trust", "<svg"].map(|part| page.find(part).unwrap());
    assert!(places.is_sorted(), "{places:?}");
}

#[test]
fn two_different_players_put_player_as_share_on_top() {
    let desk = Desk::new();
    for command in ["sweep race.toml --vary pieces.runner.count=2,4", "compare race.toml cazaux", "run race.toml"] {
        let summary = desk.ok(&format!("{command} --players greedy,random --games 500 --seed 7 --out out --force")).out;
        let share = number(find(&desk.rows("out/summary.csv"), "metric", "player_a_win_share"), "value");
        for text in [flowed(&summary), desk.read("out/report.html")] {
            let own = text.find(&format!("greedy wins {:.1}%", 100.0 * share)).expect(&text);
            assert!(own < text.find("first mover").unwrap(), "{text}");
        }
    }
}

#[test]
fn a_large_study_prints_a_table_that_fits_a_screen_and_draws_every_case() {
    let desk = Desk::new();
    for grid in [
        "--vary throw.flat_chance=0.301..0.5:0.001",
        "--vary throw.flat_chance=0.31..0.7:0.01 --vary pieces.runner.count=1..5",
    ] {
        let summary =
            desk.ok(&format!("sweep race.toml {grid} --players random --games 40 --seed 7 --out out --force")).out;
        assert_says(&summary, "cases.csv has all 200");
        assert!(summary.lines().count() <= 40 && summary.lines().all(|line| line.chars().count() <= 80), "{summary}");
        assert_eq!(desk.read("out/figures/lengths-overlaid.svg").matches("<circle").count(), 200);
    }
}

#[test]
fn a_study_in_which_no_game_is_finished_says_so() {
    let desk = Desk::new();
    for command in ["sweep race.toml --vary pieces.runner.count=3,4", "ablate race.toml", "compare race.toml royal-ur"]
    {
        let summary = desk.ok(&format!("{command} {QUICK} --max-turns 2 --out out --force")).out;
        assert_says(&summary, "no game is finished");
        let text = summary + desk.read("out/report.html").split("<main>").nth(1).unwrap();
        assert!([": .", ", .", "NaN"].iter().all(|gap| !text.contains(gap)), "{text}");
    }
}

#[test]
fn cases_csv_has_a_row_for_each_case_with_the_figures_of_the_other_tables() {
    let desk = Desk::new();
    desk.ok(&format!("compare race.toml cazaux {QUICK} --out out"));
    let cases = desk.rows("out/cases.csv");
    assert_eq!(cases.len(), 2);
    for row in desk.rows("out/summary.csv") {
        assert_eq!(find(&cases, "case", &row["case"])[&row["metric"]], row["value"]);
    }
    for row in desk.rows("out/wins.csv").iter().filter(|row| row["condition"] != "unfinished") {
        assert_eq!(find(&cases, "case", &row["case"])[&format!("win:{}", row["condition"])], row["share"]);
    }
    assert_eq!(cases[0]["win:prisoners"], "");
}

#[test]
fn the_figures_of_the_first_release_keep_their_names() {
    let desk = Desk::new();
    desk.ok(&format!("readings cazaux {QUICK} --out out"));
    let names = "ranking lengths-overlaid differences-turns differences-first-mover differences-win-3 board-case-1";
    names.split(' ').for_each(|name| assert!(desk.path(&format!("out/figures/{name}.svg")).is_file(), "{name}"));
}

#[test]
fn an_answers_interval_between_unequal_players_is_as_narrow_as_its_games_allow() {
    let desk = Desk::new();
    let grid =
        "--vary pieces.piece.count=3..7 --vary pieces.piece.exact=true,false --vary opening.first_mover=white,black";
    desk.ok(&format!("sweep royal-ur {grid} --players greedy,random --games 400 --seed 7 --out out"));
    // The stronger player wins from either seat, so the first mover's share is very near a half in every batch.
    let page = desk.read("out/report.html");
    let cell = page.split("<td class=\"name\">black").nth(1).unwrap().split("<td ").nth(3).unwrap();
    let interval = cell.split(['(', ')']).nth(1).unwrap();
    let ends: Vec<f64> = interval.split(['%', ' ']).filter_map(|word| word.parse().ok()).collect();
    assert!(ends.len() == 2 && ends[1] - ends[0] < 6.0, "{ends:?}");
}
