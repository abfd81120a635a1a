//! Counts the instructions of whole commands of the release build, and fails if one grew since the last count.

use gungraun::{
    BinaryBenchmarkConfig, Callgrind, Command, EventKind, Sandbox, binary_benchmark, binary_benchmark_group, main,
};

const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/release/liubo");
const PERCENT_OF_GROWTH_ALLOWED: f64 = 2.0;

#[binary_benchmark]
#[bench::royal_ur_random("run royal-ur --players random --games 20000")]
#[bench::cazaux_random("run cazaux --players random --games 20000")]
#[bench::ars_ludorum_random("run ars-ludorum --players random --games 10000")]
#[bench::royal_ur_greedy("run royal-ur --players greedy --games 4000")]
#[bench::cazaux_greedy("run cazaux --players greedy --games 2000")]
#[bench::ars_ludorum_greedy("run ars-ludorum --players greedy --games 2000")]
#[bench::yut_random("run yut --players random --games 10000")]
#[bench::backgammon_random("run backgammon --players random --games 200")]
#[bench::search("run cazaux --players search:5 --games 10")]
#[bench::training("run cazaux --players learned:1 --games 1")]
#[bench::solving("solve royal-ur --set pieces.piece.count=2 --games 1")]
fn liubo(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace()).args(["--seed", "1", "--threads", "1", "--out", "out"]);
    command.env("LIUBO_CACHE", "cache").build()
}

binary_benchmark_group!(name = commands, benchmarks = [liubo]);

main!(
    // Each command has an empty folder, and so an empty cache.
    config = BinaryBenchmarkConfig::default()
        .sandbox(Sandbox::new(true))
        .tool(Callgrind::with_args(["--cache-sim=no"]).soft_limits([(EventKind::Ir, PERCENT_OF_GROWTH_ALLOWED)])),
    binary_benchmark_groups = commands
);
