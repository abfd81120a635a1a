//! What a user has edited is never overwritten or deleted.

use crate::support::*;

fn run(desk: &Desk, options: &str) -> Outcome {
    desk.ok(&format!("run race.toml --players random --games 50 --out out {options}"))
}

fn append(desk: &Desk, name: &str) -> Vec<u8> {
    let bytes = [std::fs::read(desk.path(name)).unwrap(), b"# my remark\n".to_vec()].concat();
    std::fs::write(desk.path(name), &bytes).unwrap();
    bytes
}

#[test]
fn force_keeps_each_edited_file_and_says_so() {
    let desk = Desk::new();
    run(&desk, "--seed 1 --per-game");
    // `games.csv` is not replaced, but would be deleted.
    let names =
        ["summary.csv", "games.csv", "variant.toml", "run.toml", "report.xlsx", "report.html", "figures/wins.svg"];
    let mut edited: Files =
        names.iter().map(|name| (name.to_string(), append(&desk, &format!("out/{name}")))).collect();
    let said = run(&desk, "--seed 2 --force").err;
    ["had been edited", "summary.csv", "kept-by-liubo"].iter().for_each(|phrase| assert_says(&said, phrase));
    edited.insert("figures/".into(), Vec::new());
    assert_same(&desk.files("out/kept-by-liubo"), &edited);
    desk.ok("reproduce out");

    edited.insert("summary (2).csv".into(), append(&desk, "out/summary.csv"));
    run(&desk, "--seed 3 --force");
    assert_same(&desk.files("out/kept-by-liubo"), &edited);
}

#[cfg(debug_assertions)]
#[test]
fn resume_keeps_an_edited_file() {
    let (desk, line) = (Desk::new(), format!("run race.toml {QUICK} --out out"));
    desk.failing("interrupt", &line);
    let edited = append(&desk, "out/report.xlsx");
    assert_says(&desk.ok(&format!("{line} --resume")).err, "had been edited: report.xlsx");
    assert_eq!(desk.files("out")["kept-by-liubo/report.xlsx"], edited);
}

#[test]
fn a_users_file_with_the_name_of_a_new_figure_is_kept() {
    let desk = Desk::new();
    desk.write("out/figures/wins.svg", "mine");
    assert_says(&run(&desk, "--force").err, "was not liubo's");
    assert_eq!(desk.read("out/kept-by-liubo/figures/wins.svg"), "mine");
}

#[test]
fn the_reports_of_the_first_release_are_kept_as_no_hash_tells() {
    let desk = Desk::new();
    let stored = std::path::absolute(in_repository("tests/stored/0.1.0-run")).unwrap();
    desk.put("out", &desk.files(stored.to_str().unwrap()));
    desk.write("out/report.xlsx", "perhaps edited");
    assert_says(&run(&desk, "--force").err, "may have been edited");
    assert_eq!(desk.files("out/kept-by-liubo").keys().collect::<Vec<_>>(), ["report.xlsx", "run.toml"]);
}

#[test]
fn changed_line_endings_are_no_edit() {
    let desk = Desk::new();
    run(&desk, "--seed 1");
    for name in ["out/run.toml", "out/summary.csv", "out/report.html"] {
        desk.write(name, &desk.read(name).replace('\n', "\r\n"));
    }
    assert_eq!(run(&desk, "--seed 2 --force").err, "");
}

#[test]
fn a_run_reproduces_after_its_reports_are_saved_or_deleted() {
    let desk = Desk::new();
    run(&desk, "--seed 1");
    append(&desk, "out/report.xlsx");
    append(&desk, "out/report.html");
    std::fs::remove_dir_all(desk.path("out/figures")).unwrap();
    desk.ok("reproduce out");
}

#[test]
fn html_replaces_none_of_a_runs_files() {
    let desk = Desk::new();
    run(&desk, "--seed 1");
    std::fs::remove_file(desk.path("out/wins.csv")).unwrap();
    for command in ["explain race.toml", "replay out --game 1"] {
        for name in ["report.html", "Report.html", "figures/../report.html", "figures/wins.svg", "wins.csv"] {
            desk.refuses(&format!("{command} --html out/{name}"), &["a run's own files"]);
        }
        desk.refuses(&format!("{command} --html out/run.toml"), &["a run's own files"]);
        desk.ok(&format!("{command} --html out/mine.html"));
    }
}

#[test]
fn html_replaces_only_a_page_that_is_as_it_was_written() {
    let desk = Desk::new();
    desk.ok("explain cazaux --html page.html");
    desk.ok("explain race.toml --html page.html");
    let page = desk.read("page.html");
    let unsealed = page.trim_end().rsplit_once('\n').unwrap().0;
    for (text, phrase) in [
        (page.replacen("runner", "racer", 1), "has been edited"),
        (format!("{page}<p>Mine</p>"), "has been edited"),
        (unsealed.into(), "cannot tell whether it has been edited"),
        ("<p>Mine</p>".into(), "not a page that liubo wrote"),
    ] {
        desk.write("page.html", &text);
        desk.refuses("explain cazaux --html page.html", &[phrase, "another name"]);
    }
}
