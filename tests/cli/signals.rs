//! Ctrl-C, the other signals, a kill, and `--resume`.

use std::process::{Child, Command, Stdio};

use crate::support::*;

const ENDLESS: &str = "run race.toml --players random --seed 7 --per-game";
const CHECKPOINT: &str = "out.liubo-unfinished/checkpoint.json";

/// Ends its process if a test fails first.
struct Running(Option<Child>);

impl Running {
    /// Returns once `file` exists, or the program has ended.
    fn until(desk: &Desk, line: &str, file: &str) -> Self {
        Self::start(desk.command(line).stdout(Stdio::piped()), desk, file)
    }

    fn start(command: &mut Command, desk: &Desk, file: &str) -> Self {
        let mut running = Self(Some(command.stderr(Stdio::piped()).spawn().unwrap()));
        running.wait_for(|| desk.path(file).exists());
        running
    }

    /// Or for the program to end.
    fn wait_for(&mut self, has_happened: impl Fn() -> bool) {
        while !has_happened() && self.is_running() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
    }

    fn is_running(&mut self) -> bool {
        self.0.as_mut().unwrap().try_wait().unwrap().is_none()
    }

    fn signal(&mut self, signal: &str) {
        if self.is_running() {
            let script = format!("kill -{signal} {}", self.0.as_ref().unwrap().id());
            assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        }
    }

    fn send(mut self, signal: &str) -> Outcome {
        self.signal(signal);
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// Whether this process would pass on an order to ignore the signal, as it does under `nohup`.
fn is_ignored(signal: &str) -> bool {
    Command::new("sh").args(["-c", &format!("kill -{signal} $$")]).status().unwrap().success()
}

#[test]
fn a_request_to_stop_leaves_a_valid_shorter_run() {
    for signal in ["INT", "TERM", "HUP"].into_iter().filter(|signal| *signal == "INT" || !is_ignored(signal)) {
        let desk = Desk::new();
        let line = format!("{ENDLESS} --games 1e12 --out out");
        let outcome = Running::until(&desk, &line, CHECKPOINT).send(signal);
        assert_eq!(outcome.status, Some(130), "{signal}");
        assert_eq!(outcome.err.starts_with("Stopping."), signal == "INT", "{}", outcome.err);
        assert_says(&outcome.err, "--resume");
        assert!(!desk.path("out.liubo-unfinished").exists());
        desk.ok("reproduce out");
        desk.ok(&format!("{ENDLESS} --games {} --out short", desk.manifest("out")["games"]));
        assert_same(&desk.tables("out"), &desk.tables("short"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_games_are_saved_when_nothing_can_be_printed_and_the_signal_comes_twice() {
    let desk = Desk::new();
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let mut command = desk.command(&format!("{ENDLESS} --games 1e12 --out out"));
    let mut running = Running::start(command.stdout(full), &desk, CHECKPOINT);
    drop(running.0.as_mut().unwrap().stderr.take());
    running.signal("HUP");
    running.signal("HUP");
    assert_eq!(running.send("TERM").status, Some(130));
    desk.ok("reproduce out");
}

#[test]
fn under_nohup_a_run_plays_on_after_its_terminal_has_gone() {
    let desk = Desk::new();
    let mut command = desk.program("sh");
    command.args(["-c", "trap '' HUP; exec \"$0\" \"$@\"", PROGRAM]).stdout(Stdio::piped());
    let line = format!("{ENDLESS} --games 1e12 --out out");
    let mut running = Running::start(command.args(words(&line)), &desk, CHECKPOINT);
    running.signal("HUP");
    // A run that was stopping would write no more than two.
    for _ in 0..3 {
        let read = || std::fs::read(desk.path(CHECKPOINT)).ok();
        let before = read();
        running.wait_for(|| read() != before);
    }
    assert!(running.is_running() && !desk.path("out").exists());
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
        let outcome = Running::until(desk, &format!("{line} --threads 1 --out out"), CHECKPOINT).send(signal);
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
