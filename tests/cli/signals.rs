//! Ctrl-C, a kill, and `--resume`.

use std::process::{Child, Stdio};

use crate::support::*;

const ENDLESS: &str = "run race.toml --players random --seed 7 --per-game";

/// Ends its process if a test fails first.
struct Running(Option<Child>);

impl Running {
    /// Returns once `file` exists, or the program has ended.
    fn until(desk: &Desk, line: &str, file: &str) -> Self {
        let mut child = desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while !desk.path(file).exists() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        Self(Some(child))
    }

    fn send(mut self, signal: &str) -> Outcome {
        let mut child = self.0.take().unwrap();
        if child.try_wait().unwrap().is_none() {
            let script = format!("kill -{signal} {}", child.id());
            assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
        }
        child.wait_with_output().unwrap().into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

#[test]
fn ctrl_c_leaves_a_valid_shorter_run() {
    let desk = Desk::new();
    let line = format!("{ENDLESS} --games 1e12 --out out");
    let outcome = Running::until(&desk, &line, "out.liubo-unfinished/checkpoint.json").send("INT");
    assert_eq!(outcome.status, Some(130));
    assert_says(&outcome.err, "--resume");
    assert!(!desk.path("out.liubo-unfinished").exists());
    desk.ok("reproduce out");
    desk.ok(&format!("{ENDLESS} --games {} --out short", desk.manifest("out")["games"]));
    assert_same(&desk.tables("out"), &desk.tables("short"));
}

#[test]
fn a_kill_spares_the_run_that_was_being_replaced() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --out out"));
    let earlier = desk.tables("out");
    let line = format!("{ENDLESS} --games 1e12 --out out --force");
    let running = Running::until(&desk, &line, "out/liubo-unfinished/checkpoint.json");
    assert_says(&desk.exits(2, &line).err, "another liubo is writing");
    assert_eq!(running.send("KILL").status, None);
    let mut now = desk.tables("out");
    now.retain(|name, _| !name.starts_with("liubo-unfinished"));
    assert_same(&earlier, &now);
    desk.ok("reproduce out");
}

#[test]
fn ctrl_c_spares_the_run_that_was_being_replaced() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --out out"));
    let earlier = desk.files("out");
    let line = format!("{ENDLESS} --games 1e12 --out out --force");
    let outcome = Running::until(&desk, &line, "out/liubo-unfinished/checkpoint.json").send("INT");
    assert_eq!(outcome.status, Some(130));
    assert_says(&outcome.err, "out-interrupted-1");
    assert_same(&earlier, &desk.files("out"));
    desk.ok("reproduce out-interrupted-1");
}

/// Starts a study in `out`, and signals it part-way. Returns its command.
fn cut_short(desk: &Desk, options: &str, signal: &str) -> String {
    // On a fast machine it may end first, so it is tried with more and more games.
    for games in (0..).map(|power| 10_000_u64 << power) {
        let line = format!("compare cazaux race.toml --players random --seed 7 --games {games} {options}");
        let checkpoint = "out.liubo-unfinished/checkpoint.json";
        let outcome = Running::until(desk, &format!("{line} --threads 1 --out out"), checkpoint).send(signal);
        match outcome.status {
            Some(130) => return line,
            None if !desk.path("out").exists() => return line,
            Some(0) | None => std::fs::remove_dir_all(desk.path("out")).unwrap(),
            _ => panic!("{outcome:?}"),
        }
    }
    unreachable!()
}

#[test]
fn a_resumed_study_is_the_same_as_a_plain_one() {
    for (signal, options) in [("KILL", ""), ("KILL", "--per-game"), ("INT", ""), ("INT", "--per-game")] {
        let desk = Desk::new();
        let line = cut_short(&desk, options, signal);
        desk.refuses(&format!("{line} --out out"), &["--resume"]);
        let other_seed = line.replace("--seed 7", "--seed 8");
        desk.refuses(&format!("{other_seed} --out out --resume"), &["the seeds differ"]);
        assert_says(&desk.ok(&format!("{line} --out out --resume")).err, "Going on after game");
        desk.ok(&format!("{line} --out plain"));
        assert_same(&desk.files("out"), &desk.files("plain"));
        assert!(!desk.path("out.liubo-unfinished").exists());
        assert_says(&desk.ok(&format!("{line} --out out --resume")).out, "already complete");
    }
}

#[test]
fn merge_refuses_an_interrupted_shard() {
    let desk = Desk::new();
    cut_short(&desk, "--shard 1/1", "INT");
    desk.refuses("merge out --out whole", &["shard 1", "was interrupted", "--resume"]);
}
