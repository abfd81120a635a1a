//! Times the real `liubo run`, with every table recorded, beside a hard-coded game. Run it with `cargo bench`.

mod ur_baseline;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;
const GAMES: u64 = 500_000;
const VARIANTS: [&str; 3] = ["royal-ur", "cazaux", "ars-ludorum"];

struct Timed {
    seconds: f64,
    moves: f64,
    /// Only Linux says.
    peak_megabytes: Option<f64>,
}

fn run(arguments: &str) -> Timed {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let mut command = Command::new(env!("CARGO_BIN_EXE_liubo"));
    command.args(["run", "--csv", "plain", "--out", "out"]).args(arguments.split(' '));
    let (began, mut peak_megabytes) = (Instant::now(), None);
    let mut child =
        command.current_dir(folder.path()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("liubo starts");
    while child.try_wait().expect("liubo runs").is_none() {
        peak_megabytes = peak_memory(child.id()).or(peak_megabytes);
        std::thread::sleep(Duration::from_millis(5));
    }
    let seconds = began.elapsed().as_secs_f64();
    let summary = std::fs::read_to_string(folder.path().join("out/summary.csv")).expect("liubo writes a summary");
    let metric = |name: &str| -> Option<f64> {
        summary.lines().find_map(|row| row.split_once(&format!(",{name},"))?.1.split(',').next()?.parse().ok())
    };
    let moves = metric("games").zip(metric("moves_mean")).map(|(games, moves)| games * moves);
    Timed { seconds, moves: moves.expect("the summary counts moves"), peak_megabytes }
}

fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

/// Games a second, over all copies.
fn baseline(copies: u64) -> f64 {
    let began = Instant::now();
    std::thread::scope(|scope| {
        for seed in 0..copies {
            scope.spawn(move || black_box(ur_baseline::play_games(black_box(GAMES), seed)));
        }
    });
    (copies * GAMES) as f64 / began.elapsed().as_secs_f64()
}

/// The best of several rounds of each measure. The measures take turns, so that a busy moment hurts them alike.
fn best<const N: usize>(measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    (0..ROUNDS).fold([0.0; N], |best, _| std::array::from_fn(|nth| best[nth].max(measures[nth]())))
}

fn random(variant: &str, games: u64, more: &str) -> Timed {
    run(&format!("{variant} --players random --seed 1 --games {games} {more}"))
}

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    for variant in VARIANTS {
        let [base, own] = best([&|| baseline(1), &|| GAMES as f64 / random(variant, GAMES, "--threads 1").seconds]);
        println!(
            "{variant}, random, one thread: {own:.0} games a second, {:.2} of the baseline's {base:.0}",
            own / base
        );
    }
    for variant in VARIANTS {
        let moves_a_second = |timed: Timed| timed.moves / timed.seconds;
        let greedy = || moves_a_second(run(&format!("{variant} --seed 1 --games 30000 --threads 1")));
        let [random, greedy] = best([&|| moves_a_second(random(variant, GAMES / 2, "--threads 1")), &greedy]);
        println!("{variant}, greedy: 1/{:.1} of random's moves a second", random / greedy);
    }
    let on = |threads: &str| 1.0 / random("cazaux", 2 * GAMES, threads).seconds;
    let [one_copy, two_copies, one, two] =
        best([&|| baseline(1), &|| baseline(2), &|| on("--threads 1"), &|| on("--threads 2")]);
    println!(
        "two threads: {:.2} times one, where two copies of the baseline give {:.2}",
        two / one,
        two_copies / one_copy
    );
    for more in ["--threads 2", "--threads 2 --per-game"] {
        let [short, long] = [GAMES, 10 * GAMES].map(|games| random("cazaux", games, more));
        let memory = short
            .peak_megabytes
            .zip(long.peak_megabytes)
            .map(|(short, long)| format!(", at {short:.0} MB and {long:.0} MB"));
        println!(
            "ten times the games, {more}: {:.1} times as long{}",
            long.seconds / short.seconds,
            memory.unwrap_or_default()
        );
    }
    let [quickest] = best([&|| 1.0 / run("cazaux").seconds]);
    println!("`liubo run cazaux`: {:.2} seconds", 1.0 / quickest);
}
