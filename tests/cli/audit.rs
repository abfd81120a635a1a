//! `audit`.

use crate::support::*;

/// A coin is a step towards a win, and `greedy` sees no further. But whoever holds one loses at the next throw of 1.
const TRAP: &str = "extends = 'race.toml'
    counters.coins = { most = 9 }
    rules.loot = { when = 'runner lands', may = 'gain 1 coin' }
    wins.rich.if = 'my coins >= 9'
    wins.robbed = { when = 'throw is 1', if = 'my coins >= 1', winner = 'opponent' }";

/// Whoever gambles wins one time in three, and otherwise loses. Nothing else ends the game.
const STAND_OFF: &str = "board.points = '1..2'
    throw = { dice = 1, faces = ['sun', 'moon', 'star'], scores = { sun = 1, moon = 1, star = 1 } }
    pieces.pawn = { count = 1, start = '1', track = '1..2', at_end = 'laps' }
    counters.debts = { most = 2 }
    rules.gamble = { when = 'pawn moves', if = ['my debts = 0', 'opposing debts = 0'], may = 'gain 1 debt' }
    rules.interest = { when = 'pawn moves', if = 'my debts >= 1', do = 'gain 1 debt' }
    wins.luck = { when = 'throw is sun', if = 'my debts = 1' }
    wins.ruin = { if = 'my debts >= 2', winner = 'opponent' }";

#[test]
fn it_finds_a_trap_that_greedy_falls_for() {
    let desk = Desk::new();
    desk.write("trap.toml", TRAP);
    let printed = desk.ok("audit trap.toml --effort 1 --games 200 --seed 7 --out out").out;
    assert_says(&printed, "The rule loot is a trap for greedy");
    assert_says(&printed, "greedy can be beaten");
    assert_says(&desk.read("out/report.html"), "The rule loot is a trap for greedy");
    assert_eq!(
        desk.header("out/audit.csv"),
        "case,variant,players,challenger,win_share,ci_low,ci_high,unfinished_share"
    );
    let rows = desk.rows("out/audit.csv");
    let challengers = ["greedy+never=loot", "greedy+always=loot", "search:100", "learned:1", "challenger:1"];
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["challenger"])), challengers);
    for winner in ["greedy+never=loot", "learned:1", "challenger:1"] {
        assert!(number(find(&rows, "challenger", winner), "ci_low") > 0.6, "{rows:?}");
    }
    assert_eq!(find(&desk.rows("out/settling.csv"), "metric", "win:robbed")["verdict"], "unsettled");
    assert_says(
        &desk.read("out/report.html"),
        "liubo audit trap.toml --effort 1 --players greedy-1 --games 200 --seed 7",
    );
    desk.empty_the_cache();
    desk.ok("reproduce out");
    assert!(desk.cached().is_empty());
}

#[test]
fn it_tells_a_stand_off_from_weakness_and_compares_trainings() {
    let desk = Desk::new();
    desk.write("wary.toml", STAND_OFF);
    let printed = desk.ok("audit wary.toml --players learned:1 --games 500 --max-turns 50 --seed 7 --out out").out;
    assert_says(&printed, "This is a stand-off in the rules, and not weakness");
    assert!(!printed.contains("stalling"), "{printed}");
    assert_says(&printed, "Nobody here beats learned:1");
    assert_says(&printed, "Settled: it is 100% in all 3 trainings");
    let rows = desk.rows("out/audit.csv");
    let challengers = [
        "learned:1+never=gamble",
        "learned:1+always=gamble",
        "learned:1#2",
        "learned:1#3",
        "learned:4",
        "challenger:1",
    ];
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["challenger"])), challengers);
    let gambler = find(&rows, "challenger", challengers[1]);
    let four_errors = number(gambler, "ci_high") - number(gambler, "ci_low");
    assert!((number(gambler, "win_share") - 1.0 / 3.0).abs() < four_errors, "{gambler:?}");
    let settling = desk.rows("out/settling.csv");
    let unfinished = find(&settling, "metric", "unfinished_share");
    assert_eq!(["value", "trainings_sd", "verdict"].map(|column| &unfinished[column]), ["1", "0", "settled"]);
}

#[test]
fn it_takes_one_player_at_a_time() {
    Desk::new().refuses("audit race.toml --players greedy,random", &["an audit is of one player", "--players twice"]);
}
