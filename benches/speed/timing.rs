//! Times one command of a `liubo` program, from its start to its last file.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Program(PathBuf);

pub struct Timed {
    pub seconds: f64,
    games: f64,
    /// Only Linux says this, and the next.
    processor_seconds: Option<f64>,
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

    pub fn time(&self, arguments: &str) -> Timed {
        Self::watch(Command::new(&self.0), arguments, None)
    }

    /// Leaves out any training or solving that `cache` already holds.
    pub fn time_with_cache(&self, arguments: &str, cache: &Path) -> Timed {
        Self::watch(Command::new(&self.0), arguments, Some(cache))
    }

    /// How many times as fast as `other` it is. The two take turns on one core, every few milliseconds, so a busy
    /// machine slows them alike. It needs Linux's `taskset`.
    pub fn race(&self, other: &Self, arguments: &str) -> f64 {
        let on_one_core = |program: &Self| {
            let mut command = Command::new("taskset");
            command.args(["-c", "0"]).arg(&program.0);
            Self::watch(command, arguments, None).processor_seconds.expect("Linux gives a program's time")
        };
        std::thread::scope(|scope| {
            let of_other = scope.spawn(|| on_one_core(other));
            let own = on_one_core(self);
            of_other.join().expect("the other build runs") / own
        })
    }

    /// Without a `cache`, any training or solving is timed too.
    fn watch(mut command: Command, arguments: &str, cache: Option<&Path>) -> Timed {
        let folder = tempfile::tempdir().expect("a scratch folder");
        command.args(arguments.split_whitespace()).args(["--seed", "1", "--csv", "plain", "--out", "out"]);
        let empty_cache = folder.path().join("cache");
        command.current_dir(folder.path()).env("LIUBO_CACHE", cache.unwrap_or(&empty_cache));
        let (began, mut peak_megabytes, mut processor_seconds) = (Instant::now(), None, None);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("liubo starts");
        while child.try_wait().expect("liubo runs").is_none() {
            peak_megabytes = peak_memory(child.id()).or(peak_megabytes);
            processor_seconds = processor_time(child.id()).or(processor_seconds);
            std::thread::sleep(Duration::from_millis(5));
        }
        let seconds = began.elapsed().as_secs_f64();
        let summary = std::fs::read_to_string(folder.path().join("out/summary.csv")).expect("liubo writes a summary");
        let games = metric(&summary, "games").expect("the summary counts games");
        Timed { seconds, games, processor_seconds, peak_megabytes }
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

fn processor_time(process: u32) -> Option<f64> {
    const TICKS_A_SECOND: f64 = 100.0;
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    // Its own time and the system's are the 12th and 13th fields after its name.
    let ticks = status.rsplit_once(')')?.1.split_whitespace().skip(11).take(2).map(|field| field.parse::<f64>().ok());
    Some(ticks.sum::<Option<f64>>()? / TICKS_A_SECOND)
}

fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}
