//! Times the real `liubo`, with every table recorded, beside a hard-coded game and any earlier build.
//!
//! `cargo bench` runs every part, and `cargo bench -- threads memory` only those.

mod timing;
mod ur_baseline;

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use timing::Program;

const ROUNDS: usize = 5;
const GAMES: u64 = 300_000;
const PARTS: [(&str, fn()); 7] = [
    ("earlier", against_earlier),
    ("baseline", against_the_baseline),
    ("games", known_games),
    ("peer", against_open_spiel),
    ("players", players),
    ("threads", threads),
    ("memory", memory),
];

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
    best_of(ROUNDS, measures)
}

fn best_of<const N: usize>(rounds: usize, measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    (0..rounds).fold([0.0; N], |best, _| std::array::from_fn(|nth| best[nth].max(measures[nth]())))
}

fn on_one_thread(variant: &str, players: &str, games: u64) -> String {
    format!("run {variant} --players {players} --games {games} --threads 1")
}

/// Each with its name.
fn usual_runs() -> impl Iterator<Item = (String, String)> {
    [("random", GAMES), ("greedy", GAMES / 10)].into_iter().flat_map(|(players, games)| {
        let run = |variant| (format!("{variant}, {players}"), on_one_thread(variant, players, games));
        ["royal-ur", "cazaux", "ars-ludorum"].map(run)
    })
}

fn against_earlier() {
    let Some(earlier) = Program::earlier() else { return };
    for (name, run) in usual_runs() {
        let mut gains: [f64; 3] = std::array::from_fn(|_| Program::current().race(&earlier, &run));
        gains.sort_by(f64::total_cmp);
        let [least, middle, most] = gains;
        println!("{name}: {middle:.2} times as fast as the earlier build ({least:.2} to {most:.2})");
    }
}

fn against_the_baseline() {
    for (name, run) in usual_runs() {
        let [base, own] = best([&|| baseline(1), &|| Program::current().time(&run).games_a_second()]);
        println!("{name}: {own:.0} games a second, {:.3} of the baseline's {base:.0}", own / base);
    }
}

fn known_games() {
    for (variant, games) in
        [("yut", 20_000), ("chupu", 5000), ("senet", 10_000), ("backgammon", 2000), ("goose", 100_000)]
    {
        let time = |players| Program::current().time(&on_one_thread(variant, players, games));
        let [random, greedy] = best([&|| time("random").games_a_second(), &|| time("greedy").games_a_second()]);
        println!("{variant}: {random:.0} games a second with random, and {greedy:.0} with greedy");
    }
}

/// In games a second: with each played wholly in C++, and with its moves asked for from Python.
fn open_spiel() -> Option<(f64, f64)> {
    let output = Command::new("python3").args(["-c", include_str!("open_spiel_peer.py")]).output().ok()?;
    let (in_cpp, from_python) = str::from_utf8(&output.stdout).ok()?.trim().split_once(' ')?;
    in_cpp.parse().ok().zip(from_python.parse().ok())
}

fn against_open_spiel() {
    if open_spiel().is_none() {
        return println!("OpenSpiel is left out. To add it: python3 -m pip install open_spiel");
    }
    let peer = || open_spiel().expect("it has run once");
    let own = || Program::current().time(&on_one_thread("backgammon", "random", 2000)).games_a_second();
    let [own, in_cpp, from_python] = best([&own, &|| peer().0, &|| peer().1]);
    println!("backgammon, random: {own:.0} games a second, {:.2} times OpenSpiel's {in_cpp:.0} in C++", own / in_cpp);
    println!("From Python, OpenSpiel plays {from_python:.0}, which is {:.2} of that", from_python / in_cpp);
}

fn players() {
    let cache = tempfile::tempdir().expect("a scratch folder");
    for (variant, players, games) in [
        ("cazaux", "learned", 10_000),
        ("cazaux", "search", 40),
        ("royal-ur --set pieces.piece.count=2", "perfect", 200_000),
    ] {
        let rate = |players, games| {
            let run = on_one_thread(variant, players, games);
            Program::current().time_with_cache(&run, cache.path()).games_a_second()
        };
        // The first round trains or solves, so it is never the best.
        let [own, greedy] = best([&|| rate(players, games), &|| rate("greedy", games.max(GAMES / 10))]);
        println!("{variant}, {players}: {own:.0} games a second, in {:.1} times greedy's time", greedy / own);
    }
}

fn threads() {
    for (work, command, rounds) in [
        ("random games", "run cazaux --players random --games 600000", ROUNDS),
        ("a short training", "run cazaux --players learned:3 --games 1", ROUNDS),
        ("a longer training", "run cazaux --players learned:30 --games 1", 2),
        ("solving", "solve royal-ur --set pieces.piece.count=4 --games 1", 2),
    ] {
        let on = |threads: u32| 1.0 / Program::current().time(&format!("{command} --threads {threads}")).seconds;
        let [one_copy, two_copies, one, two] =
            best_of(rounds, [&|| baseline(1), &|| baseline(2), &|| on(1), &|| on(2)]);
        let (gain, of_baseline) = (two / one, two_copies / one_copy);
        println!(
            "{work}: two threads give {gain:.2} times one, where two copies of the baseline give {of_baseline:.2}"
        );
    }
}

fn memory() {
    for (options, games) in [("random", GAMES), ("random --per-game", GAMES), ("greedy", GAMES / 10)] {
        let time = |games| Program::current().time(&format!("run cazaux --players {options} --games {games}"));
        let (short, long) = (time(games), time(10 * games));
        print!("{options}, {games} games and ten times that: {:.1} times as long", long.seconds / short.seconds);
        if let Some((short, long)) = short.peak_megabytes.zip(long.peak_megabytes) {
            print!(", at {short:.0} MB and {long:.0} MB");
        }
        println!();
    }
}

fn main() {
    let (flags, named): (Vec<String>, Vec<String>) = std::env::args().skip(1).partition(|it| it.starts_with('-'));
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    for (name, measure) in PARTS {
        if named.is_empty() || named.iter().any(|it| it == name) {
            measure();
        }
    }
}
