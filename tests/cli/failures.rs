//! Bad input gets a mend and writes nothing, and no failure costs earlier results.

use crate::support::*;

#[test]
fn a_faulty_file_is_refused_by_every_command() {
    let desk = Desk::new();
    desk.write("bad.toml", &RACE.replace("count = 2", "cuont = 2"));
    for command in ["run", "explain", "throws", "ablate", "skill", "readings", "compare cazaux", "new x.toml --from"] {
        desk.refuses(&format!("{command} bad.toml"), &["bad.toml:10", "cuont", "`count`"]);
    }
    let outcome = desk.exits(2, "check bad.toml race.toml");
    assert_says(&outcome.err, "bad.toml:10");
    assert_says(&outcome.out, "race.toml: no faults");
}

#[test]
fn an_unknown_name_gets_the_nearest_right_one() {
    let desk = Desk::new();
    for (arguments, mend) in [
        ("cazeaux", "`cazaux`"),
        ("cazaux --reading five-stone=literal", "`five-stones`"),
        ("cazaux --reading five-stones=litteral", "`literal`"),
        ("cazaux --set throw.flat_chanse=0.6", "`flat_chance`"),
        ("cazaux --set pieces.stne.count=4", "`stone`"),
        ("cazaux --players gredy", "`greedy`"),
        ("cazaux --gmaes 5", "--games"),
        ("cazaux --csv exel", "excel"),
    ] {
        desk.refuses(&format!("run {arguments}"), &[mend]);
    }
}

#[test]
fn a_bad_option_says_what_is_allowed() {
    let desk = Desk::new();
    for (options, mend) in [
        ("--games 0", "whole number from 1"),
        ("--games 1.5", "whole number from 1"),
        ("--seed -1", "whole number from 0"),
        ("--max-turns 0", "whole number from 1"),
        ("--threads 0", "whole number from 1"),
        ("--players search:0", "search:50"),
        ("--reading literal", "equals sign"),
        ("--set pieces.runner.count=17", "16"),
        ("--set pieces.runner.count=3 --set pieces.runner.count=4", "give it once"),
        ("--shard 0/2 --seed 7", "from 1 to N"),
        ("--shard 1/2", "same --seed"),
        ("--shard 1/9 --seed 7 --games 3", "fewer shards"),
    ] {
        desk.refuses(&format!("run race.toml {options}"), &[mend]);
    }
}

#[test]
fn a_folder_is_tested_before_any_game_is_played() {
    let desk = Desk::new();
    desk.write("taken/notes.txt", "mine");
    // So many games would never end.
    let run = "run race.toml --games 1e12 --out";
    desk.refuses(&format!("{run} taken"), &["already has something in it", "--force"]);
    desk.refuses(&format!("{run} taken --resume"), &["already has something in it"]);
    desk.refuses(&format!("{run} race.toml --force"), &["is a file"]);
    // Nobody can write under a file, not even root.
    desk.refuses(&format!("{run} race.toml/inside"), &["cannot write", "choose another place"]);
}

#[cfg(unix)]
#[test]
fn a_folder_without_permission_is_refused() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    std::fs::create_dir(desk.path("locked")).unwrap();
    std::fs::set_permissions(desk.path("locked"), std::fs::Permissions::from_mode(0o555)).unwrap();
    let line = format!("run race.toml {QUICK} --out locked/out");
    // Permissions do not bind root.
    if std::fs::create_dir(desk.path("locked/probe")).is_ok() {
        desk.ok(&line);
    } else {
        desk.refuses(&line, &["cannot write", "a place that you may use"]);
    }
}

#[test]
fn force_replaces_only_what_liubo_wrote() {
    let desk = Desk::new();
    desk.ok(&format!("sweep race.toml --vary pieces.runner.count=1,2 {QUICK} --per-game --out out"));
    desk.ok(&format!("run race.toml {QUICK} --out fresh"));
    for folder in ["out", "fresh"] {
        for name in ["notes.txt", "my-table.csv", "figures/mine.svg", "drafts/summary.csv"] {
            desk.write(&format!("{folder}/{name}"), "mine");
        }
    }
    desk.refuses(&format!("run race.toml {QUICK} --out out"), &["--force"]);
    desk.ok(&format!("run race.toml {QUICK} --out out --force"));
    assert_same(&desk.files("out"), &desk.files("fresh"));
}

#[test]
fn force_spares_a_users_file_with_the_name_of_a_table() {
    let desk = Desk::new();
    for name in ["summary.csv", "games.csv", "variant.toml", "run.toml"] {
        desk.write(&format!("in-{name}/{name}"), "mine");
        let line = format!("run race.toml --games 1e12 --per-game --out in-{name} --force");
        desk.refuses(&line, &[name, "in the way"]);
    }
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let desk = Desk::new();
    for line in [&format!("run race.toml {QUICK} --out out"), "replay out --game 1", "explain yut", "completions bash"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = Outcome::from(desk.command(line).stdout(writer).output().unwrap());
        assert_eq!((outcome.status, outcome.err.as_str()), (Some(0), ""), "{line}");
    }
    desk.ok("reproduce out");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_output_is_reported_and_the_results_are_kept() {
    let desk = Desk::new();
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let outcome =
        Outcome::from(desk.command(&format!("run race.toml {QUICK} --out out")).stdout(full).output().unwrap());
    assert_eq!(outcome.status, Some(2));
    assert_says(&outcome.err, "standard output");
    assert_says(&outcome.err, "The results are saved in out");
    desk.ok("reproduce out");
}

#[cfg(unix)]
#[test]
fn a_failed_write_loses_no_earlier_results() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --out out"));
    let earlier = desk.files("out");
    // In blocks: too few for any file, for the page, and for the list of games.
    for (blocks, options) in [(0, "--games 50"), (8, "--games 50"), (200, "--games 20000 --per-game")] {
        for folder in ["out", "new"] {
            let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"");
            let line = format!("run race.toml --players random --seed 8 {options} --out {folder} --force");
            let outcome =
                Outcome::from(desk.program("sh").args(["-c", &script, PROGRAM]).args(words(&line)).output().unwrap());
            assert_eq!(outcome.status, Some(2), "{outcome:?}");
            assert_says(&outcome.err, "free some space");
        }
        let mut now = desk.files("out");
        // A slow machine gets as far as a checkpoint, which is kept for --resume.
        now.retain(|name, _| !name.starts_with("liubo-unfinished"));
        assert_same(&earlier, &now);
        assert!(!desk.path("new").exists());
    }
}

#[cfg(debug_assertions)]
#[test]
fn a_report_that_cannot_be_made_costs_no_table() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --out plain"));
    for part in ["report.xlsx", "report.html", "figures"] {
        let outcome = desk.failing(part, &format!("run race.toml {QUICK} --out out --force"));
        assert_eq!(outcome.status, Some(0));
        assert_says(&outcome.err, &format!("warning: the tables are saved, but not the {part}"));
        assert!(!desk.path("out").join(part).exists());
        assert_same(&desk.tables("plain"), &desk.tables("out"));
        desk.ok("reproduce out");
    }
}

#[test]
fn far_more_threads_than_cores_are_not_started() {
    let most = 4 * std::thread::available_parallelism().unwrap().get();
    let said = Desk::new().ok(&format!("run race.toml {QUICK} --threads 1024")).err;
    assert_eq!(said.contains(&format!("Using {most} threads")), most < 1024);
}
