//! The tables of a run, and the promises about their bytes.

use crate::support::*;

#[test]
fn tables_have_the_promised_columns() {
    let desk = Desk::new();
    desk.ok(&format!("run cazaux {QUICK} --per-game --out out"));
    for (table, columns) in [
        ("summary", "metric,value,ci_low,ci_high"),
        ("lengths", "turns,games,share,cumulative_share"),
        ("throws", "score_1,score_2,name,count,share,expected_share"),
        ("patterns", "pattern,count,share,expected_share,hexagram,hexagram_name"),
        ("wins", "condition,games,share,ci_low,ci_high,first_mover_games,turns_mean"),
        // A rule and a shortcut may share a name, so a last column tells them apart.
        ("rules", "rule,evidence,times,games,share,part"),
        ("points", "point,mark,landings,landings_per_game,ci_low,ci_high,captures"),
        ("games", "game,turns,moves,first_mover,player_a_seat,winner,condition"),
    ] {
        assert_eq!(desk.header(&format!("out/{table}.csv")), format!("case,variant,players,{columns}"));
    }
    for file in ["run.toml", "variant.toml", "report.html", "report.xlsx"] {
        assert!(desk.path("out").join(file).is_file(), "{file}");
    }
    let summary = desk.rows("out/summary.csv");
    let metrics = "games turns_mean turns_sd turns_median turns_p05 turns_p95 moves_mean choices_mean \
        first_mover_win_share unfinished_share finished_turns_mean finished_first_mover_win_share";
    for metric in metrics.split_whitespace() {
        assert!(number(find(&summary, "metric", metric), "value") >= 0.0);
    }
    assert!(summary.iter().all(|row| row["metric"] != "player_a_win_share"));
}

#[test]
fn the_tables_agree_with_the_list_of_games() {
    let desk = Desk::new();
    desk.ok(&format!("run cazaux {QUICK} --max-turns 40 --per-game --out out"));
    let [games, summary, wins, lengths] =
        ["games", "summary", "wins", "lengths"].map(|table| desk.rows(&format!("out/{table}.csv")));
    let sum = |rows: &[Row], column: &str| rows.iter().map(|row| number(row, column)).sum::<f64>();
    let count = |is_counted: &dyn Fn(&Row) -> bool| games.iter().filter(|game| is_counted(game)).count() as f64;
    let finished: Vec<Row> = games.iter().filter(|game| game["condition"] != "unfinished").cloned().collect();
    let first_mover_wins = count(&|game| game["winner"] == game["first_mover"]);
    for (metric, value) in [
        ("turns_mean", sum(&games, "turns") / 200.0),
        ("moves_mean", sum(&games, "moves") / 200.0),
        ("first_mover_win_share", first_mover_wins / 200.0),
        ("unfinished_share", 1.0 - finished.len() as f64 / 200.0),
        ("finished_turns_mean", sum(&finished, "turns") / finished.len() as f64),
        ("finished_first_mover_win_share", first_mover_wins / finished.len() as f64),
    ] {
        assert!((number(find(&summary, "metric", metric), "value") - value).abs() < 1e-4, "{metric}");
    }
    for (rows, column) in [(&wins, "condition"), (&lengths, "turns")] {
        assert_eq!(sum(rows, "games"), 200.0);
        rows.iter().for_each(|row| assert_eq!(number(row, "games"), count(&|game| game[column] == row[column])));
    }
    for table in ["out/throws.csv", "out/patterns.csv"] {
        assert_eq!(sum(&desk.rows(table), "count"), sum(&games, "turns"));
        assert!((sum(&desk.rows(table), "expected_share") - 1.0).abs() < 1e-6);
    }
}

#[test]
fn a_figure_that_does_not_exist_is_an_empty_cell() {
    let desk = Desk::new();
    let outcome = desk.ok("run race.toml --players random --seed 7 --games 1 --max-turns 1 --out out");
    assert_says(&outcome.out, "unfinished");
    let (summary, wins) = (desk.rows("out/summary.csv"), desk.rows("out/wins.csv"));
    assert_eq!(find(&summary, "metric", "finished_turns_mean")["value"], "");
    assert_eq!(find(&summary, "metric", "turns_sd")["value"], "");
    assert_eq!(find(&summary, "metric", "turns_mean")["ci_low"], "");
    let never = find(&wins, "condition", "all-home");
    assert_eq!([&never["games"], &never["turns_mean"]], ["0", ""]);
    for (name, bytes) in desk.files("out") {
        assert!(name.ends_with(".xlsx") || !String::from_utf8(bytes).unwrap().contains("NaN"), "{name}");
    }
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    let desk = Desk::new();
    for command in ["run cazaux --players greedy,random", "compare cazaux ars-ludorum --players random"] {
        for threads in [1, 2, 7] {
            desk.ok(&format!("{command} --seed 7 --games 1500 --per-game --threads {threads} --out {threads} --force"));
            assert_same(&desk.files("1"), &desk.files(&threads.to_string()));
        }
    }
}

#[test]
fn a_longer_run_begins_with_a_shorter_one() {
    let desk = Desk::new();
    for games in ["333", "1e3"] {
        desk.ok(&format!("run race.toml --players greedy,random --seed 7 --games {games} --per-game --out {games}"));
    }
    let (short, long) = (desk.rows("333/games.csv"), desk.rows("1e3/games.csv"));
    assert_eq!((&short[..], long.len()), (&long[..333], 1000));
    assert!(long.windows(2).all(|pair| pair[0]["player_a_seat"] != pair[1]["player_a_seat"]));
}

#[test]
fn a_copy_on_disk_and_the_resolved_variant_play_the_same() {
    let desk = Desk::new();
    let options = format!("{QUICK} --per-game --force");
    for name in ["ars-ludorum", "hexagrams"] {
        desk.write("copy.toml", &shipped()[name]);
        desk.ok(&format!("run {name} {options} --out built-in"));
        desk.ok(&format!("run copy.toml {options} --out copy"));
        assert_same(&desk.tables("built-in"), &desk.tables("copy"));
    }
    desk.ok(&format!("run hexagrams --reading entry=beyond-start --set pieces.stone.count=7 {options} --out changed"));
    let elsewhere = Desk::new();
    elsewhere.write("alone.toml", &desk.read("changed/variant.toml"));
    elsewhere.ok(&format!("run alone.toml {options} --out out"));
    assert_same(&desk.tables("changed"), &elsewhere.tables("out"));
    assert_ne!(desk.digest("changed"), desk.digest("copy"));
}

#[test]
fn a_player_or_a_rule_leaves_the_throws_as_they_were() {
    let desk = Desk::new();
    let throws = |options: &str| {
        desk.ok(&format!("run royal-ur {options} --seed 7 --games 3 --out out --force"));
        let game = desk.replay("out --game 3");
        let steps = game["steps"].as_array().unwrap().iter();
        (steps.filter_map(|step| Some(step.get("throw")?["pattern"].clone())).take(40).collect::<Vec<_>>(), game)
    };
    let (usual, usual_game) = throws("--players random");
    assert_eq!(usual.len(), 40);
    for change in [
        "--players greedy",
        "--players search:1,random",
        r#"--players random --set 'rules.again={when="throw is 2", do="extra turn"}'"#,
    ] {
        let (changed, game) = throws(change);
        assert_eq!(changed, usual, "{change}");
        assert_ne!(game["steps"], usual_game["steps"], "{change}");
    }
}

#[test]
fn the_styles_hold_the_same_cells() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --per-game --out usual"));
    for style in ["excel", "excel-semicolon", "plain", "raw"] {
        desk.ok(&format!("run race.toml {QUICK} --per-game --csv {style} --out {style}"));
        desk.ok(&format!("reproduce {style}"));
    }
    assert_same(&desk.tables("usual"), &desk.tables("excel"));
    for name in desk.tables("plain").keys() {
        let plain = desk.read(&format!("plain/{name}"));
        assert!(plain.starts_with("case,"));
        assert_eq!(desk.read(&format!("raw/{name}")), plain);
        assert_eq!(desk.read(&format!("excel/{name}")), format!("\u{feff}{plain}"));
        let continental = plain.replace(',', ";").replace('.', ",");
        assert_eq!(desk.read(&format!("excel-semicolon/{name}")), format!("\u{feff}{continental}"));
    }
}

#[test]
fn the_raw_style_leaves_text_as_it_is() {
    let desk = Desk::new();
    let file = r#"
        extends = "race.toml"
        name = "=1+1"
        remove = ["wins.all-home"]
        wins."007".if = ["my runners in play = 0"]
        readings."4-4" = { default = "-a", options = { "-a" = {}, "'b" = { set.pieces.runner.count = 1 } } }
    "#;
    desk.write("odd.toml", file);
    let study = format!("readings odd.toml {QUICK} --per-game --csv raw");
    desk.ok(&format!("{study} --out whole"));
    assert!(desk.read("whole/games.csv").starts_with("case,"));
    let games = desk.rows("whole/games.csv");
    assert_eq!([&games[0]["variant"], &games[0]["condition"]], ["=1+1", "007"]);
    assert_eq!([&games[0]["4-4"], &games[1]["4-4"]], ["-a", "'b"]);
    for shard in [1, 2] {
        desk.ok(&format!("{study} --shard {shard}/2 --out {shard}"));
    }
    desk.ok("merge 1 2 --out merged");
    assert_same(&desk.tables("whole"), &desk.tables("merged"));
    for folder in ["whole", "2", "merged"] {
        desk.ok(&format!("reproduce {folder}"));
    }
}

#[test]
fn the_list_of_games_goes_on_in_a_second_file() {
    let desk = Desk::new();
    desk.ok("run race.toml --players random --seed 7 --games 1,000,002 --max-turns 1 --per-game --out out");
    let first = desk.read("out/games.csv");
    assert_eq!(first.lines().count(), 1_000_001);
    assert!(first.lines().last().unwrap().starts_with("1,race,random,1000000,"));
    assert_eq!(desk.header("out/games-2.csv"), desk.header("out/games.csv"));
    let rest = desk.rows("out/games-2.csv");
    assert_eq!(rest.iter().map(|row| &row["game"]).collect::<Vec<_>>(), ["1000001", "1000002"]);
    desk.ok("reproduce out");
}

#[test]
fn a_drawn_seed_is_printed_and_recorded() {
    let desk = Desk::new();
    let outcome = desk.ok("run race.toml --games 20");
    let folders: Vec<_> = std::fs::read_dir(desk.path("runs")).unwrap().map(|entry| entry.unwrap()).collect();
    let name = folders[0].file_name().into_string().unwrap();
    let folder = format!("runs/{name}");
    let seed = desk.manifest(&folder)["seed"].as_integer().unwrap().to_string();
    assert!(seed.len() <= 12);
    assert_says(&outcome.out, &format!("seed {seed}"));
    assert!(outcome.out.trim_end().ends_with(&name));
    assert!(desk.read(&format!("{folder}/run.toml")).contains("greedy-1"));
    // The same command again takes a folder of its own.
    desk.ok(&format!("run race.toml --games 20 --seed {seed}"));
    assert_same(&desk.files(&folder), &desk.files(&format!("{folder}-2")));
}

#[test]
fn a_piece_that_is_turned_aside_on_its_way_does_not_land() {
    let desk = Desk::new();
    let pit = "[rules.pit]\nwhen = 'runner passes or lands on 2'\ndo = 'return to hand'\n";
    desk.write("pit.toml", &format!("extends = 'race.toml'\n{pit}"));
    desk.ok(&format!("run pit.toml {QUICK} --max-turns 20 --out out"));
    let reached = desk.rows("out/points.csv").into_iter().filter(|row| row["landings"] != "0");
    assert_eq!(reached.map(|row| row["point"].clone()).collect::<Vec<_>>(), ["1", "2"]);
}

#[test]
fn a_run_reproduces_after_its_line_endings_are_changed() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --per-game --out out"));
    for file in ["out/variant.toml", "out/run.toml", "out/summary.csv", "out/games.csv"] {
        desk.write(file, &desk.read(file).replace('\n', "\r\n"));
    }
    assert!(desk.ok("reproduce out").out.contains("agree"));
}
