//! The commands that play no run, and what all commands print.

use crate::support::*;

const COMMANDS: &str = "run reproduce replay list new check explain throws compare sweep readings ablate skill solve audit fit play review open merge completions";

/// Plays with no trial, and returns the digest.
fn games_of(desk: &Desk, variant: &str) -> String {
    desk.ok(&format!("compare {variant} race.toml --players random --seed 7 --games 30 --out out --force"));
    desk.digest("out")
}

#[test]
fn the_examples_in_a_new_file_work_when_uncommented() {
    let desk = Desk::new();
    for name in shipped().keys() {
        let file = format!("my-{name}.toml");
        desk.ok(&format!("new {file} --from {name}"));
        let text = desk.read(&file);
        let examples: Vec<&str> = text.split("\n\n").filter(|block| block.contains("\n#   ")).collect();
        assert_eq!(examples.len(), 3, "{text}");
        let uncommented = |text: &str| text.replace("\n#   ", "\n   ");
        let mut leaflets = std::collections::HashSet::from([desk.ok(&format!("explain {file}")).out]);
        for example in examples.into_iter().chain([text.as_str()]) {
            desk.write(&file, &text.replace(example, &uncommented(example)));
            assert!(leaflets.insert(desk.ok(&format!("explain {file}")).out), "this changes nothing:\n{example}");
        }
    }
}

#[test]
fn a_new_file_plays_as_its_parent() {
    let desk = Desk::new();
    for name in shipped().keys() {
        desk.ok(&format!("new short-{name}.toml --from {name}"));
        desk.ok(&format!("new full-{name}.toml --from {name} --full"));
        assert!(!desk.read(&format!("full-{name}.toml")).contains("\nextends"));
        let files = format!("{name} short-{name}.toml full-{name}.toml");
        desk.ok(&format!("compare {files} --players random --seed 7 --games 30 --out {name}-out"));
        let differences = desk.rows(&format!("{name}-out/differences.csv"));
        assert!(!differences.is_empty() && differences.iter().all(|row| row["difference"] == "0"), "{name}");
    }
}

#[test]
fn a_new_file_finds_a_parent_in_another_folder() {
    let desk = Desk::new();
    desk.write("old ideas/base.toml", "extends = \"../race.toml\"\n[throw]\nscores = \"scores.csv\"\n");
    desk.write("old ideas/scores.csv", "flat,score\n0,6\n1,1\n2,2\n3,3\n4,4\n");
    let games = games_of(&desk, "'old ideas/base.toml'");
    for (file, full) in [("here.toml", ""), ("六博/deep/mine.toml", ""), ("六博/full.toml", "--full")] {
        desk.ok(&format!("new {file} --from 'old ideas/base.toml' {full}"));
        assert_eq!(games_of(&desk, file), games, "{file}");
    }
    desk.refuses("new here.toml --from cazaux", &["already exists"]);
}

#[test]
fn explain_reads_as_a_leaflet() {
    let desk = Desk::new();
    for name in ["cazaux", "ars-ludorum"] {
        insta::assert_snapshot!(format!("explain-{name}"), desk.ok(&format!("explain {name}")).out);
    }
}

#[test]
fn explain_follows_the_rules_and_not_the_notes() {
    let desk = Desk::new();
    let changes = "--set pieces.runner.count=5 --set 'pieces.runner.note=There are nine.'";
    let leaflet = desk.ok(&format!("explain race.toml {changes}")).out;
    assert_says(&leaflet, "runner: Each side starts with 5");
}

#[test]
fn throws_gives_exact_chances() {
    let desk = Desk::new();
    let text = desk.ok("throws race.toml --set throw.flat_chance=0.6").out;
    // The binomial terms for four sticks.
    for line in ["1 0.1536", "2 0.3456", "3 0.3456", "4 0.1296", "5 0.0256"] {
        assert_says(&text, &format!(" {line} 1 in"));
    }
    assert_eq!(desk.files("").len(), 1);
}

#[test]
fn list_has_a_line_for_each_variant() {
    let text = Desk::new().ok("list").out;
    let mut names: Vec<&str> = text.lines().map(|line| line.split(' ').next().unwrap()).collect();
    names.sort_unstable();
    assert_eq!(names, shipped().keys().collect::<Vec<_>>());
}

#[test]
fn completions_know_the_commands_and_options() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = desk.ok(&format!("completions {shell}")).out;
        assert!(COMMANDS.split(' ').chain(["max-turns"]).all(|word| script.contains(word)), "{shell}");
    }
}

#[test]
fn every_help_has_an_example() {
    let desk = Desk::new();
    let help = desk.ok("--help").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let listed = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    assert_eq!(listed.filter(|name| *name != "help").collect::<Vec<_>>().join(" "), COMMANDS);
    for command in COMMANDS.split(' ') {
        assert_says(&desk.ok(&format!("{command} --help")).out, &format!("Example: liubo {command}"));
    }
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress_bar() {
    let desk = Desk::new();
    let flagged = format!("run race.toml {QUICK} --max-turns 2");
    for (status, line) in [(0, &*flagged), (0, "explain cazaux"), (0, "--help"), (2, "run nothing"), (2, "run --x")] {
        let outcome = desk.exits(status, line);
        assert!(!(outcome.out + &outcome.err).contains(['\x1b', '\r']), "{line}");
    }
}

#[test]
fn a_summary_fits_one_screen_and_names_its_grounds() {
    let desk = Desk::new();
    for (name, text) in shipped() {
        let summary = desk.ok(&format!("run {name} --players random --seed 7 --games 2000 --out {name}")).out;
        assert!(summary.lines().count() <= 24, "{summary}");
        assert!(summary.lines().all(|line| line.chars().count() <= 80), "{summary}");
        assert_says(&summary, "random players, seed 7");
        if text.contains("[readings.") {
            assert_says(&summary, "Readings:");
        }
        if name == "cazaux" {
            assert_says(&summary, "second-hand");
        }
    }
}

#[test]
fn the_summary_says_when_players_stall_and_what_they_shun() {
    let play = |players| format!("run eighteen-sided-die --players {players} --games 40 --max-turns 400 --seed 7");
    let stalled = Desk::new().ok(&play("search:1")).out;
    assert_says(&stalled, "These players may be stalling");
    assert_says(&stalled, "choose promotion");
    assert!(!Desk::new().ok(&play("random")).out.contains("stalling"));
}

#[test]
fn a_few_stalled_games_are_told_without_a_flag() {
    let out = Desk::new().ok("run liubo-lab --games 1000 --seed 7").out;
    assert_says(&out, "These players may be stalling");
    assert!(!out.contains("often does not end"), "{out}");
    assert_says(&Desk::new().ok("compare cazaux liubo-lab --games 1000 --seed 7").out, "may be stalling");
}

#[test]
fn new_with_no_parent_writes_a_whole_game() {
    let desk = Desk::new();
    desk.ok("new my-game");
    assert_eq!(desk.ok("check my-game.toml").out, "my-game.toml: no faults.\n");
    assert!(!desk.read("my-game.toml").contains("extends"));
    desk.ok(&format!("run my-game {QUICK} --out out"));
    assert_eq!(find(&desk.rows("out/wins.csv"), "condition", "all-home")["games"], "200");
}

#[test]
fn check_warns_under_a_reading_that_is_not_the_default() {
    let desk = Desk::new();
    let reading = "[readings.lucky]\ndefault = 'no'\noptions.no = {}\n\
        options.yes.set.rules.luck = { when = 'runner lands', if = 'my runners there >= 2', do = 'extra turn' }";
    desk.write("race.toml", &format!("{RACE}{reading}"));
    assert_says(&desk.ok("check race.toml").err, "under the reading lucky=yes, the rule `luck` never fired");
    assert_eq!(desk.ok("check race.toml --reading lucky=no").err, "");
}

#[test]
fn a_reading_can_replace_a_table() {
    let desk = Desk::new();
    let reading = "[readings.back]\ndefault = 'merged'\n\
        options.merged.set.throw.scores = { 0 = 6, 1 = 1, 2 = 2, 3 = 3, 4 = 4 }\n\
        options.replaced.replace.throw.scores = { 0 = 6, 1 = 1, 2 = 2, 3 = 3, 4 = 4 }";
    desk.write("mine.toml", &format!("extends = 'yut'\n{reading}"));
    desk.ok("new whole --from mine.toml --full");
    for file in ["mine.toml", "whole.toml"] {
        assert!(desk.ok(&format!("throws {file}")).out.contains("-1"));
        assert!(!desk.ok(&format!("throws {file} --reading back=replaced")).out.contains("-1"));
    }
}

#[test]
fn a_key_can_be_set_in_a_section_that_the_file_leaves_out() {
    let desk = Desk::new();
    desk.ok(
        "sweep race.toml --vary turn.moving=compulsory,optional --set opening.first_mover=black --games 20 --out out",
    );
    assert_eq!(find(&desk.rows("out/options.csv"), "rule", "pass")["case"], "2");
    desk.refuses("run race.toml --set turn.movng=optional", &["movng", "`moving`"]);
}
