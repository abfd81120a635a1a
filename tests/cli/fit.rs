//! `fit`, and files of claims.

use crate::support::*;

const GRID: &str = "race.toml --vary pieces.runner.count=1,2,3 --vary throw.flat_chance=0.5,0.7 --players random";

fn verdicts(desk: &Desk, claim: &str) -> String {
    let rows = desk.rows("out/fit.csv").into_iter().filter(|row| row["claim"] == claim);
    rows.map(|row| row["verdict"].clone()).collect::<Vec<_>>().join(" ")
}

#[test]
fn claims_made_from_a_cases_own_figures_find_that_case_alone() {
    let desk = Desk::new();
    desk.ok(&format!("sweep {GRID} --seed 1 --games 10000 --out known"));
    for case in [2, 3] {
        let claim = |row: Row| {
            let (name, value, width) =
                (&row["metric"], number(&row, "value"), number(&row, "ci_high") - number(&row, "ci_low"));
            format!(
                "claims.{name} = {{ figure = '{name}', at_least = {}, at_most = {} }}\n",
                value - 2.0 * width,
                value + 2.0 * width
            )
        };
        let rows = of_case(desk.rows("known/summary.csv"), case).into_iter();
        let is_used = |row: &Row| ["turns_mean", "moves_mean", "captures_mean"].contains(&row["metric"].as_str());
        desk.write("claims.toml", &rows.filter(is_used).map(claim).collect::<String>());
        let summary = desk.ok(&format!("fit {GRID} --claims claims.toml --seed 2 --games 10000 --out out --force")).out;
        assert_says(&summary, "Of 6 cases, one fits every claim");
        for other in 1..=6 {
            let verdicts =
                Vec::from_iter(of_case(desk.rows("out/fit.csv"), other).into_iter().map(|row| row["verdict"].clone()));
            assert!(
                if other == case { verdicts == ["holds"; 3] } else { verdicts.contains(&"fails".into()) },
                "{summary}"
            );
        }
    }
}

#[test]
fn a_verdict_follows_from_the_interval_and_from_what_the_variant_has() {
    let desk = Desk::new();
    desk.write(
        "claims.toml",
        "claims.even = { figure = 'first_mover_win_share', at_least = 0.55 }
        claims.owl = { figure = 'win:owl-captured', at_most = 1 }
        claims.pair = { ever = 'my runners on the board >= 2', at_least = 0.5 }
        claims.trio = { ever = 'my runners on the board >= 3', at_least = 0.1 }
        claims.hits = { figure = 'rule:capture', at_least = 0.01, variants = ['race'] }",
    );
    desk.ok(
        "fit race.toml owl-throw --reading entry=counts-start --reading promotion=forced --reading five-stones=held \
             --reading lone-stone=last-in-play --claims claims.toml --players random --seed 7 --games 100 --out out",
    );
    assert!(verdicts(&desk, "even").starts_with("undecided"));
    assert_eq!(verdicts(&desk, "owl"), "not-applicable holds");
    assert_eq!(verdicts(&desk, "pair"), "holds not-applicable");
    assert_eq!(verdicts(&desk, "trio"), "fails not-applicable");
    assert_eq!(verdicts(&desk, "hits"), "holds not-applicable");
    assert!(desk.header("out/fit.csv").starts_with("case,variant,players,claim,value,ci_low,ci_high,verdict"));
}

#[test]
fn a_fit_plays_the_games_of_a_sweep_and_can_be_sharded_and_reproduced() {
    let (desk, grid) = (Desk::new(), format!("{GRID} --seed 7 --games 101 --per-game"));
    desk.write("claims.toml", "claims.pair = { ever = 'runners on the board >= 3', at_least = 0.5 }");
    desk.ok(&format!("sweep {grid} --out sweep"));
    desk.ok(&format!("fit {grid} --claims claims.toml --out out"));
    assert_eq!(desk.read("sweep/games.csv"), desk.read("out/games.csv"));
    for shard in 1..=2 {
        desk.ok(&format!("fit {grid} --claims claims.toml --shard {shard}/2 --out parts/{shard}"));
    }
    desk.write("claims.toml", "");
    desk.ok("merge parts/1 parts/2 --out whole");
    assert_same(&desk.tables("out"), &desk.tables("whole"));
    desk.ok("reproduce out");
}

#[test]
fn a_flag_does_not_scold_a_game_for_what_a_claim_asks() {
    let (desk, line) = (Desk::new(), format!("race.toml {QUICK} --max-turns 5 --out out --force"));
    let is_flagged = || desk.read("out/flags.csv").contains("often-unfinished");
    desk.ok(&format!("run {line}"));
    assert!(is_flagged());
    desk.write("claims.toml", "claims.endless = { figure = 'unfinished_share', at_least = 0.5 }");
    desk.ok(&format!("fit {line} --claims claims.toml"));
    assert!(!is_flagged());
}

#[test]
fn the_built_in_claims_turn_on_a_profile_and_say_what_is_invented() {
    let desk = Desk::new();
    let summary = desk.ok("fit race.toml --claims liubo --players perfect --games 200 --seed 7 --out out").out;
    assert_says(&summary, "the bounds and the way of measuring are invented");
    assert_eq!(verdicts(&desk, "kill-the-owl"), "not-applicable");
    assert_eq!(verdicts(&desk, "better-player-can-lose"), "holds");
    assert_says(&desk.read("out/report.html"), "Han Feizi");
}

#[test]
fn a_faulty_claim_is_refused_with_its_place_and_its_mend() {
    let desk = Desk::new();
    for (claim, mend) in [
        ("figure = 'turn_mean', at_least = 1", "did you mean `turns_mean`?"),
        ("figure = 'win:all-hom', at_least = 0.1", "did you mean `all-home`?"),
        ("figure = 'option:stay:share', at_least = 0.1", "no variant of this study has the option `stay`"),
        ("figure = 'option:stay', at_least = 0.1", "needs a column of options.csv"),
        ("figure = 'draw_share', at_most = 5", "5% is 0.05"),
        ("figure = 'rounds_mean', at_most = 5", "no variant of this study has rounds"),
        ("figure = 'turns_mean'", "add `at_least` or `at_most`"),
        ("figure = 'turns_mean', at_least = 9, at_most = 3", "swap the two"),
        ("figure = 'turns_mean', at_least = nan", "should be a number"),
        ("figure = 'turns_mean', at_lest = 9", "did you mean `at_least`?"),
        ("figure = 'turns_mean', at_least = 9, variants = ['rase']", "did you mean `race`?"),
        ("ever = 'runers on the board >= 3', at_least = 0.1", "did you mean `runner"),
        ("ever = 'turns played >= 3', at_least = 0.1", "use a `figure`"),
        ("at_least = 1", "needs either `figure` or `ever`"),
    ] {
        desk.write("claims.toml", &format!("\nclaims.mine = {{ {claim} }}"));
        desk.refuses("fit race.toml --claims claims.toml", &["claims.toml:2", mend]);
    }
    desk.refuses("fit race.toml --claims nowhere.toml", &["no file called `nowhere.toml`"]);
}

#[test]
fn a_figure_with_no_interval_is_taken_as_exact_only_if_its_games_are_alike() {
    let desk = Desk::new();
    desk.write(
        "claims.toml",
        "claims.long = { figure = 'turns_p95', at_least = 1 }\nclaims.calm = { figure = 'captures_mean', at_most = 0 }",
    );
    desk.ok("fit race.toml --set 'rules.capture.do=count it' --claims claims.toml --players random --games 100 --seed 7 --out out");
    assert_eq!([verdicts(&desk, "long"), verdicts(&desk, "calm")], ["undecided", "holds"]);
}

#[test]
fn a_large_fit_prints_its_best_cases_and_tells_its_claims_before_its_grid() {
    let desk = Desk::new();
    desk.write(
        "claims.toml",
        "claims.long = { says = 'A game was long.', figure = 'unfinished_share', at_most = 1 }
        claims.even = { figure = 'first_mover_win_share', at_most = 0.5 }",
    );
    // With nothing but 4s nobody bears off, so in the last cases the first mover never wins.
    let grid = "--vary throw.flat_chance=0.4,0.42,0.44,0.46,0.48,0.5,0.52,0.54,0.999 --vary pieces.runner.count=2,1";
    let summary = desk
        .ok(&format!("fit race.toml {grid} --claims claims.toml --players random --games 20 --seed 7 --out out"))
        .out;
    assert!(verdicts(&desk, "even").ends_with("holds"), "{summary}");
    assert!(summary.lines().any(|line| line.starts_with("18 ")), "{summary}");
    assert_says(&summary, "The report has 2 more cases, which fit no better.");
    let page = desk.read("out/report.html");
    let grid_begins = page.find("<table class=\"grid\"").unwrap();
    assert_says(&page[..grid_begins], "A game was long.");
    assert_says(&page[..grid_begins], "Under each verdict is the figure");
}
