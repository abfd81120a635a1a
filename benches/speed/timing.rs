//! Times one command of a `liubo` program, from its start to its last file.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Program(PathBuf);

pub struct Timed {
    pub seconds: f64,
    games: f64,
    /// Only Linux says.
    pub peak_megabytes: Option<f64>,
}

impl Program {
    pub fn current() -> Self {
        Self(env!("CARGO_BIN_EXE_liubo").into())
    }

    /// The build that `LIUBO_EARLIER` names.
    pub fn earlier() -> Option<Self> {
        let path = std::env::var_os("LIUBO_EARLIER")?;
        Some(Self(std::fs::canonicalize(path).expect("LIUBO_EARLIER is the path of a program")))
    }

    /// Its cache is empty, so any training or solving is timed too.
    pub fn time(&self, arguments: &str) -> Timed {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut command = Command::new(&self.0);
        command.args(arguments.split_whitespace()).args(["--seed", "1", "--csv", "plain", "--out", "out"]);
        command.current_dir(folder.path()).env("LIUBO_CACHE", folder.path().join("cache"));
        let (began, mut peak_megabytes) = (Instant::now(), None);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("liubo starts");
        while child.try_wait().expect("liubo runs").is_none() {
            peak_megabytes = peak_memory(child.id()).or(peak_megabytes);
            std::thread::sleep(Duration::from_millis(5));
        }
        let seconds = began.elapsed().as_secs_f64();
        let summary = std::fs::read_to_string(folder.path().join("out/summary.csv")).expect("liubo writes a summary");
        let games = metric(&summary, "games").expect("the summary counts games");
        Timed { seconds, games, peak_megabytes }
    }
}

impl Timed {
    pub fn games_a_second(&self) -> f64 {
        self.games / self.seconds
    }
}

fn metric(summary: &str, name: &str) -> Option<f64> {
    summary.lines().find_map(|row| row.split_once(&format!(",{name},"))?.1.split(',').next()?.parse().ok())
}

fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}
