//! What the shells of Windows leave to the program, and commands that must survive any shell.

use crate::support::*;

#[test]
fn merge_expands_a_pattern() {
    let desk = Desk::new();
    for shard in 1..=2 {
        desk.ok(&format!("run race.toml {QUICK} --shard {shard}/2 --out [parts]/{shard}"));
    }
    ["Thumbs.db", ".hidden"].iter().for_each(|name| desk.write(&format!("[parts]/{name}"), ""));
    for shards in ["[parts]/*", "[parts]/?", "*/**/", "[parts]/1 [parts]/2 [parts]/Thumbs.db"] {
        desk.ok(&format!("merge {shards} --out whole"));
        std::fs::remove_dir_all(desk.path("whole")).unwrap();
    }
    desk.refuses("merge prats/* --out whole", &["nothing matches `prats/*`"]);
}

#[test]
fn check_and_compare_expand_a_pattern() {
    let desk = Desk::new();
    desk.refuses("compare *.toml", &["nothing to compare `race.toml` with"]);
    desk.write("another.toml", "extends = 'race.toml'");
    assert_eq!(flowed(&desk.ok("check *.toml").out), "another.toml: no faults. race.toml: no faults.");
    desk.ok(&format!("compare *.toml {QUICK} --out out"));
    assert!(desk.read("out/report.html").contains("liubo compare another.toml race.toml "));
    desk.refuses("check cazaux *.tmol", &["nothing matches `*.tmol`"]);
}

#[cfg(unix)]
#[test]
fn a_name_that_exists_is_no_pattern() {
    let desk = Desk::new();
    desk.write("r*.toml", RACE);
    assert_eq!(flowed(&desk.ok("check r*.toml").out), "r*.toml: no faults.");
}

#[test]
fn a_value_that_the_shell_has_split_gets_a_tip() {
    let desk = Desk::new();
    for line in ["run cazaux --games 10 000", "run cazaux --players greedy random", "throws cazaux --set name=a b"] {
        desk.refuses(line, &["put the whole value in double quotes"]);
    }
}

/// The lines under "To reproduce this", each with the words before it.
fn commands(desk: &Desk, folder: &str) -> Vec<(String, String)> {
    let page = desk.read(&format!("{folder}/report.html"));
    let section = page.split_once("plays the same games:").unwrap().1;
    let unescaped =
        |text: &str| text.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    let parts = section.split("</pre>").filter_map(|part| part.split_once("<pre>"));
    parts.map(|(label, line)| (label.into(), unescaped(line))).collect()
}

#[test]
fn one_line_serves_every_shell_where_it_can() {
    let desk = Desk::new();
    desk.ok("sweep race.toml --vary pieces.runner.count=1..2 --players greedy,random --games 9 --seed 7 --out out");
    let line =
        r#"liubo sweep race.toml --vary "pieces.runner.count=1,2" --players "greedy-1,random-1" --games 9 --seed 7"#;
    assert_eq!(commands(&desk, "out"), [("</p>".into(), line.into())]);
}

/// Runs a line in the shell that this system is sure to have.
fn in_own_shell(desk: &Desk, line: &str) -> Outcome {
    let line = line.replacen("liubo", &format!("\"{PROGRAM}\""), 1);
    let mut shell = desk.program(if cfg!(windows) { "cmd" } else { "sh" });
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/s /c \"{line}\""));
    #[cfg(not(windows))]
    shell.args(["-c", &line]);
    shell.output().unwrap().into()
}

#[test]
fn the_command_in_a_report_keeps_a_users_text() {
    let desk = Desk::new();
    desk.write("@my idea, 2.toml", RACE);
    let mut first = desk.command(&format!("sweep '@my idea, 2.toml' {QUICK} --out first"));
    first.args(["--set", "name=It's $HOME & %PATH%, `x`", "--set", r#"note="a \"b\" c""#]);
    assert!(first.args(["--vary", r#"pieces.runner.track="1..8","1..4, 6""#]).output().unwrap().status.success());
    let commands = commands(&desk, "first");
    assert_eq!(commands.len(), 4);
    let own = if cfg!(windows) { "(cmd)" } else { "(sh)" };
    let (_, line) = commands.iter().find(|(label, _)| label.contains(own)).unwrap();
    let outcome = in_own_shell(&desk, &format!("{line} --out second"));
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    assert_same(&desk.files("first"), &desk.files("second"));
}

#[test]
fn the_examples_need_no_particular_shell() {
    let pages = ["README.md", "docs/tutorial.md", "docs/runs.md", "docs/studies.md", "docs/output.md"];
    let mut texts = pages.map(|page| std::fs::read_to_string(in_repository(page)).unwrap()).to_vec();
    texts.extend(["run", "sweep", "compare", "merge"].map(|command| Desk::new().ok(&format!("{command} --help")).out));
    let lines = texts.iter().flat_map(|text| text.lines());
    for line in lines.filter(|line| line.starts_with("$ liubo ") || line.starts_with("  liubo ")) {
        let outside_quotes: String = line[1..].split('"').step_by(2).collect();
        assert!(!outside_quotes.contains([',', '\'', '@', '$', '%', '{', '(']), "{line}");
    }
}

#[test]
#[cfg(unix)]
fn the_command_that_new_suggests_checks_its_file() {
    for name in ["my idea.toml", "-mine.toml"] {
        let desk = Desk::new();
        let said = Outcome::from(desk.command("new --").arg(name).output().unwrap()).out;
        let (_, suggested) = said.trim().split_once("try: liubo ").unwrap();
        assert_says(&desk.ok(suggested).out, "no faults");
    }
}
