//! `compare`, `sweep`, `readings`, `ablate` and `skill`.

use crate::support::*;

/// Requires a case of the study in `study` to have the rows of a plain run.
#[track_caller]
fn assert_same_alone(desk: &Desk, case: usize, run: &str) {
    desk.ok(&format!("run {run} --out alone --force"));
    for name in desk.tables("alone").keys() {
        let (alone, within) = (desk.rows(&format!("alone/{name}")), of_case(desk.rows(&format!("study/{name}")), case));
        assert_eq!(alone.len(), within.len(), "{name}");
        for (alone, within) in alone.iter().zip(&within) {
            alone.iter().filter(|(column, _)| *column != "case").for_each(|(column, cell)| {
                assert_eq!(*cell, within[column], "{column} of {name}");
            });
        }
    }
}

/// One column of the study in `study`, with a cell for each case.
fn by_case(desk: &Desk, column: &str) -> Vec<String> {
    let rows = desk.rows("study/summary.csv");
    rows.iter().filter(|row| row["metric"] == "games").map(|row| row[column].clone()).collect()
}

#[test]
fn compare_gives_each_difference_from_the_first() {
    let desk = Desk::new();
    let outcome = desk.ok(&format!("compare cazaux race.toml cazaux {QUICK} --per-game --out study"));
    assert_says(
        &outcome.out,
        "In cazaux (case 3), compared with cazaux (case 1), any change in length or balance is within chance",
    );
    let columns = "case,variant,players,baseline,metric,difference,ci_low,ci_high,p,p_adjusted";
    assert_eq!(desk.header("study/differences.csv"), columns);
    assert_same_alone(&desk, 2, &format!("race.toml {QUICK} --per-game"));

    // The paired t interval, worked out again from the games.
    let turns = |case| of_case(desk.rows("study/games.csv"), case).into_iter().map(|game| number(&game, "turns"));
    let gaps: Vec<f64> = turns(2).zip(turns(1)).map(|(own, baseline)| own - baseline).collect();
    let mean = gaps.iter().sum::<f64>() / 200.0;
    let margin = 1.971_957 * (gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() / 199.0 / 200.0).sqrt();
    let differences = of_case(desk.rows("study/differences.csv"), 2);
    let row = find(&differences, "metric", "turns_mean");
    for (column, value) in [("difference", mean), ("ci_low", mean - margin), ("ci_high", mean + margin)] {
        assert!((number(row, column) - value).abs() < 1e-4, "{column} of {row:?} should be {value}");
    }

    let with_itself = of_case(desk.rows("study/differences.csv"), 3);
    assert!(!with_itself.is_empty());
    for row in with_itself {
        assert_eq!([&row["baseline"], &row["difference"], &row["p"], &row["p_adjusted"]], ["1", "0", "1", "1"]);
    }
}

#[test]
fn sweep_covers_the_grid() {
    let desk = Desk::new();
    let grid = "--vary throw.flat_chance=0.4..0.6:0.1 --vary pieces.runner.count=1,3";
    desk.ok(&format!("sweep race.toml {grid} {QUICK} --per-game --out study"));
    assert_eq!(by_case(&desk, "throw.flat_chance"), ["0.4", "0.4", "0.5", "0.5", "0.6", "0.6"]);
    assert_eq!(by_case(&desk, "pieces.runner.count"), ["1", "3", "1", "3", "1", "3"]);
    let sets = "--set throw.flat_chance=0.6 --set pieces.runner.count=1";
    assert_same_alone(&desk, 5, &format!("race.toml {sets} {QUICK} --per-game"));
    desk.rows("study/games.csv").iter().take(6).for_each(|row| desk.assert_replays("study", row));
    std::fs::remove_file(desk.path("race.toml")).unwrap();
    desk.ok("reproduce study");
    desk.edit("study/differences.csv", "turns_mean,", "turns_mean,1");
    assert_says(&desk.exits(1, "reproduce study").out, "differences.csv");
}

#[test]
fn readings_covers_every_combination_and_ranks_the_questions() {
    let desk = Desk::new();
    let outcome = desk.ok(&format!("readings cazaux {QUICK} --out study"));
    assert_says(&outcome.out, "Under all 24 readings");
    let ranking = desk.rows("study/influence.csv");
    assert_eq!((ranking.len(), find(&ranking, "rank", "1")["question"].as_str()), (4, "five-stones"));
    let columns = ["five-stones", "promotion", "lone-stone", "entry"].map(|name| (name, by_case(&desk, name)));
    let options = |case: usize| columns.each_ref().map(|(name, options)| format!("--reading {name}={}", options[case]));
    assert_eq!((0..24).map(options).collect::<std::collections::HashSet<_>>().len(), 24);
    assert_same_alone(&desk, 20, &format!("cazaux {} {QUICK}", options(19).join(" ")));
    desk.ok("reproduce study");
    desk.refuses("readings race.toml", &["no open readings"]);
}

#[test]
fn ablate_tells_a_rule_that_matters_from_one_that_does_not() {
    let desk = Desk::new();
    desk.write("idle.toml", "extends = \"race.toml\"\n[rules.idle]\nwhen = \"turn ends\"\ndo = [\"count it\"]\n");
    let outcome = desk.ok(&format!("ablate idle.toml {QUICK} --out study"));
    assert_eq!(by_case(&desk, "without"), ["", "rules.capture", "rules.idle"]);
    assert_says(&outcome.out, "the weightiest first: rules.capture.");
    assert_says(&outcome.out, "no figure at all: rules.idle.");
    desk.write("peace.toml", "extends = \"idle.toml\"\nname = \"idle\"\nremove = [\"rules.capture\"]\n");
    assert_same_alone(&desk, 2, &format!("peace.toml {QUICK}"));
    desk.ok("reproduce study");
}

#[test]
fn skill_plays_each_rung_against_those_below() {
    let desk = Desk::new();
    let options = "--seed 7 --games 100 --per-game";
    let rungs = "--players search:1 --players random --players greedy";
    let outcome = desk.ok(&format!("skill race.toml {rungs} {options} --out study"));
    assert_eq!(by_case(&desk, "players").len(), 3);
    for phrase in ["Against random, greedy wins", "Against random, search:1 wins", "Against greedy, search:1 wins"] {
        assert_says(&outcome.out, phrase);
    }
    assert_same_alone(&desk, 3, &format!("race.toml --players search:1,greedy {options}"));
    let games = of_case(desk.rows("study/games.csv"), 1);
    let won = games.iter().filter(|game| game["winner"] == game["player_a_seat"]).count();
    let summary = of_case(desk.rows("study/summary.csv"), 1);
    assert_eq!(number(find(&summary, "metric", "player_a_win_share"), "value"), won as f64 / 100.0);
    desk.ok("reproduce study");
    desk.refuses("skill race.toml --players greedy", &["nobody to play against"]);
}

#[test]
fn each_of_several_players_has_its_own_baseline() {
    let desk = Desk::new();
    desk.ok(&format!("sweep race.toml --vary pieces.runner.count=2,3 {QUICK} --players greedy --out study"));
    assert_eq!(by_case(&desk, "players"), ["random", "random", "greedy", "greedy"]);
    let differences = desk.rows("study/differences.csv");
    let pairs = differences.iter().filter(|row| row["metric"] == "turns_mean");
    assert_eq!(pairs.map(|row| [&row["case"], &row["baseline"]]).collect::<Vec<_>>(), [["2", "1"], ["4", "3"]]);
    assert_same_alone(&desk, 4, "race.toml --set pieces.runner.count=3 --players greedy --seed 7 --games 200");
    desk.refuses("run race.toml --players random --players random", &["given twice"]);
}

#[test]
fn a_game_that_nobody_would_play_is_flagged() {
    let desk = Desk::new();
    let at_once = r#"--set 'wins.at-once={when="runner enters"}'"#;
    let mover_loses = r#"--set 'wins.at-once={when="runner enters", winner="opponent"}'"#;
    for (options, flags, phrase) in [
        ("--set pieces.runner.count=4", &[][..], "A game lasts"),
        ("--set pieces.runner.count=1", &["little-choice"], "hardly a choice"),
        ("--set pieces.runner.count=4 --max-turns 3", &["often-unfinished"], "often does not end"),
        (at_once, &["first-mover-dominates", "rare-win", "dominant-win"], "crowds out the rest"),
        (mover_loses, &["second-mover-dominates"], "The second mover dominates"),
    ] {
        let outcome =
            desk.ok(&format!("run race.toml {options} --players random --seed 7 --games 1000 --out out --force"));
        let raised: Vec<String> = desk.rows("out/flags.csv").iter().map(|row| row["flag"].clone()).collect();
        assert!(flags.iter().all(|flag| raised.iter().any(|name| name == flag)), "{options}: {raised:?}");
        assert_eq!(flags.is_empty(), raised.is_empty(), "{options}: {raised:?}");
        assert_says(&outcome.out, phrase);
    }
}

#[test]
fn every_case_is_checked_before_the_first_runs() {
    let desk = Desk::new();
    for (options, phrase) in [
        ("--vary pieces.runner.count=1,2,17", "16"),
        ("--vary pieces.runner.cuont=1,2", "`count`"),
        ("--vary throw.flat_chance=0,4,0,5", "with a point"),
        ("--vary pieces.runner.count=1,2 --set pieces.runner.count=3", "give it once"),
    ] {
        desk.refuses(&format!("sweep race.toml {options} --games 1e12"), &[phrase]);
    }
}

#[test]
fn a_conclusion_does_not_claim_cases_in_which_no_game_ends() {
    let outcome = Desk::new().ok(&format!("sweep race.toml --vary pieces.runner.count=1,16 --max-turns 20 {QUICK}"));
    assert_says(&outcome.out, "Leaving out 1 case in which no game is finished, a game lasts");
}

#[test]
fn a_study_of_over_ten_thousand_cases_is_refused() {
    let desk = Desk::new();
    for options in [
        "--vary throw.flat_chance=0..1:0.0001",
        "--vary throw.flat_chance=0..1:0.001 --vary pieces.runner.count=1..10",
        "--vary throw.flat_chance=0..1:0.001 --vary pieces.runner.count=1..5 --players random --players greedy",
    ] {
        desk.refuses(&format!("sweep race.toml {options}"), &["limit of 10,000"]);
    }
}

#[test]
fn a_ladder_plays_a_pair_once_that_is_also_named() {
    let desk = Desk::new();
    desk.ok("skill race.toml --players random --players greedy --players greedy,random --games 10 --out study");
    assert_eq!(desk.manifest("study")["cases"].as_array().unwrap().len(), 1);
}
