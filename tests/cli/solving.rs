//! `solve`, and the `perfect` player.

use crate::support::*;

const SMALL_UR: &str = "royal-ur --set pieces.piece.count=2";

/// Whoever throws a 1 first wins.
const FIRST_TO_A_ONE: &str = "board.points = '1..2'
    throw = { dice = 1, faces = [0, 1] }
    pieces.pawn = { count = 1, start = '2', track = '1..2', at_end = 'bears off' }
    wins.home.if = 'my pieces in play = 0'";

fn exact(desk: &Desk, players: &str, metric: &str) -> String {
    let rows = desk.rows("out/exact.csv");
    rows.iter().find(|row| row["players"] == players && row["metric"] == metric).expect(metric)["value"].clone()
}

fn solved(rules: &str) -> Desk {
    let desk = Desk::new();
    desk.write("game.toml", rules);
    desk.ok("solve game.toml --games 20 --max-turns 50 --seed 7 --out out");
    desk
}

/// Each simulated figure is within four standard errors.
fn assert_the_games_agree(desk: &Desk) {
    let simulated = desk.rows("out/summary.csv").into_iter().map(|row| (row["metric"].clone(), "value", row));
    let wins = desk.rows("out/wins.csv").into_iter().map(|row| (format!("win:{}", row["condition"]), "share", row));
    let is_solved = |metric: &str| desk.rows("out/exact.csv").iter().any(|row| row["metric"] == metric);
    let figures = Vec::from_iter(simulated.chain(wins).filter(|(metric, ..)| is_solved(metric)));
    assert!(figures.len() >= 8);
    for (metric, column, row) in figures {
        let gap = number(&row, column) - exact(desk, &row["players"], &metric).parse::<f64>().unwrap();
        assert!(gap.abs() <= number(&row, "ci_high") - number(&row, "ci_low"), "{gap}: {row:?}");
    }
}

/// The figures are RoyalUr-Java's.
#[test]
fn ur_with_two_pieces_has_its_known_figures() {
    let desk = Desk::new();
    assert_says(&desk.ok(&format!("solve {SMALL_UR} --seed 7 --out out")).out, "the first mover wins 51.8573%");
    assert_eq!(exact(&desk, "perfect", "first_mover_win_share"), "0.5185729075");
    assert!((exact(&desk, "random", "turns_mean").parse::<f64>().unwrap() - 37.210).abs() <= 0.016);
    assert_the_games_agree(&desk);
    assert_says(&desk.read("out/report.html"), "51.8573%");
}

#[test]
fn a_game_that_can_be_worked_by_hand_has_those_figures() {
    let desk = solved(FIRST_TO_A_ONE);
    let metrics = ["positions", "first_mover_win_share", "turns_mean", "unfinished_share", "win:home"];
    for players in ["perfect", "random"] {
        assert_eq!(metrics.map(|metric| exact(&desk, players, metric)), ["1", "0.6666666667", "2", "0", "1"]);
    }
}

#[test]
fn an_opening_throw_and_two_scores_a_turn_are_solved() {
    let desk = Desk::new();
    desk.write(
        "game.toml",
        "board.points = '1..8'
        opening.first_mover = 'higher throw'
        throw = { groups = 2, dice = 1, faces = [1, 2, 3] }
        pieces.stone = { count = 2, track = { white = '1..8', black = '7..1' }, at_end = 'bears off', exact = false }
        counters.captures = { most = 2 }
        rules.capture = { when = 'stone lands on opposing stone', may = ['send it to hand', 'gain 1 capture'] }
        wins.home.if = 'my pieces in play = 0'
        wins.fierce.if = 'my captures >= 2'",
    );
    desk.ok("solve game.toml --seed 7 --out out");
    assert_the_games_agree(&desk);
}

#[test]
fn owls_and_shortcuts_are_solved() {
    let desk = Desk::new();
    desk.write("lone.toml", "extends = 'cazaux'\npieces.stone.count = 1\nwins.prisoners.if = 'my prisoners >= 1'");
    desk.ok("solve lone.toml --games 2000 --seed 7 --out out");
    assert_the_games_agree(&desk);
}

#[test]
fn play_that_never_ends_is_a_third_outcome() {
    // Each pawn either bears off at once or sticks on 1, where no throw moves it.
    let desk = solved(
        "board.points = '1..2'
        throw = { dice = 1, faces = [1, 3] }
        pieces.pawn = { count = 1, track = '1..2', at_end = 'bears off' }
        rules.stuck = { when = 'pawn leaves 1', do = 'forbid the move' }
        wins.home.if = 'my pieces in play = 0'",
    );
    let metrics = ["first_mover_win_share", "unfinished_share", "turns_mean"];
    assert_eq!(metrics.map(|metric| exact(&desk, "random", metric)), ["0.5", "0.25", ""]);
}

/// A gamble wins at once one time in three, and otherwise loses some turns later. So it looks good at first sight.
#[test]
fn perfect_players_decline_a_bad_gamble_for_ever() {
    let desk = solved(
        "board.points = '1..2'
        throw = { dice = 1, faces = ['sun', 'moon', 'star'], scores = { sun = 1, moon = 1, star = 1 } }
        pieces.pawn = { count = 1, start = '1', track = '1..2', at_end = 'laps' }
        counters.debts = { most = 6 }
        rules.gamble = { when = 'pawn moves', if = ['my debts = 0', 'opposing debts = 0'], may = 'gain 1 debt' }
        rules.interest = { when = 'pawn moves', if = 'my debts >= 1', do = 'gain 1 debt' }
        wins.luck = { when = 'throw is sun', if = 'my debts = 1' }
        wins.ruin = { if = 'my debts >= 6', winner = 'opponent' }",
    );
    assert_eq!(exact(&desk, "perfect", "unfinished_share"), "1");
    assert_eq!(exact(&desk, "random", "win:luck"), "0.3333333333");
}

#[test]
fn of_equally_good_moves_perfect_takes_the_sooner_end() {
    let desk = solved(
        "board.points = '1..2'
        throw = { dice = 1, faces = [1, 1] }
        pieces.pawn = { count = 1, start = { white = '1', black = '2' }, track = { white = '1..2', black = '2..1' }, at_end = 'laps' }
        counters.coins = { shared = true, most = 3 }
        rules.take = { when = 'pawn leaves 1', if = 'opposing pawns on 2 = 1', may = 'add 1 to coins' }
        wins.rich.when = 'pawn moves'
        wins.rich.if = 'coins >= 3'",
    );
    assert_eq!(["first_mover_win_share", "turns_mean"].map(|metric| exact(&desk, "perfect", metric)), ["1", "9"]);
}

#[test]
fn a_solved_run_is_the_same_on_any_threads_and_in_shards_and_reproduces() {
    let (desk, command) = (Desk::new(), format!("solve {SMALL_UR} --games 50 --seed 7"));
    desk.ok(&format!("{command} --threads 1 --out one"));
    desk.empty_the_cache();
    desk.ok(&format!("{command} --threads 7 --out seven"));
    desk.ok(&format!("{command} --shard 1/1 --out part"));
    desk.ok("merge part --out merged");
    assert_same(&desk.tables("one"), &desk.tables("seven"));
    assert_same(&desk.tables("one"), &desk.tables("merged"));
    desk.ok("reproduce one");
    assert_says(&desk.ok("replay one --game 3").out, "White is perfect");
}

/// Black's extra point is one that no piece can reach, so the game is the same, though it has no mirror.
#[test]
fn the_mirror_halves_the_positions_and_changes_no_figure() {
    let lopsided = "areas.nook = { white = '13', black = '14' }
        [rules.idle]
        when = 'runner lands on 13'
        if = 'my runners on my nook >= 1'
        do = 'extra turn'
        [throw]";
    let [alike, unlike] =
        [RACE.into(), RACE.replacen("1..12", "1..14", 1).replace("[throw]", lopsided)].map(|it| solved(&it));
    let positions = |desk: &Desk| exact(desk, "perfect", "positions").parse::<f64>().unwrap();
    assert!(positions(&unlike) > 1.9 * positions(&alike));
    for (players, metric) in
        [("perfect", "first_mover_win_share"), ("random", "first_mover_win_share"), ("random", "turns_mean")]
    {
        assert_eq!(exact(&alike, players, metric), exact(&unlike, players, metric));
    }
}

#[test]
fn the_play_of_perfect_1_never_changes() {
    let desk = Desk::new();
    desk.ok(&format!("run {SMALL_UR} --players perfect-1 --games 200 --seed 7 --out ur"));
    desk.ok("run race.toml --players perfect-1 --games 200 --seed 7 --out race");
    assert_eq!(
        ["ur", "race"].map(|run| desk.digest(run)),
        [
            "f6697c8b927082a102aea9e97019f1a71044960cf7dda63ce07978c08cfa374d",
            "be447ff5a96107af069f52d8ffb126e82b3a29f0b5f50a92d1e9993be1a1af72"
        ]
    );
}

#[test]
fn perfect_beats_greedy_and_can_have_habits() {
    let desk = Desk::new();
    desk.ok(&format!(
        "run {SMALL_UR} --players perfect,greedy --players perfect,perfect+careless=50 --seed 7 --out out"
    ));
    let shares =
        Vec::from_iter(desk.rows("out/summary.csv").into_iter().filter(|row| row["metric"] == "player_a_win_share"));
    assert!(shares.len() == 2 && shares.iter().all(|row| number(row, "ci_low") > 0.5), "{shares:?}");
}

#[test]
fn what_cannot_be_solved_is_refused_with_a_smaller_setting() {
    let desk = Desk::new();
    desk.refuses("solve royal-ur --memory 20M --out out", &["positions", "pieces.piece.count=2", "--memory"]);
    desk.refuses("run cazaux --players perfect --out out", &["cannot be solved", "pieces.stone.count=2"]);
    desk.refuses("solve race.toml --players greedy", &["none for `greedy`"]);
    desk.refuses("solve race.toml --memory 8", &["as in 8G"]);
    assert!(!desk.path("out").exists());
}

/// The figures are those of Groote, Wiedijk and Zantema's rules, from two other programs.
#[test]
fn the_goose_has_its_known_figures() {
    let desk = Desk::new();
    desk.ok("solve goose --seed 7 --out out");
    for (metric, known) in [("first_mover_win_share", 0.393625), ("win:both-stuck", 0.226390)] {
        assert!((exact(&desk, "random", metric).parse::<f64>().unwrap() - known).abs() < 5e-7, "{metric}");
    }
    assert_the_games_agree(&desk);
}

#[test]
fn elaborate_turns_are_solved() {
    let small = "board.points = '1..5'
        throw = { dice = 1, faces = [0, 1, 2, 3], scores = { 0 = -1 } }
        pieces.pawn = { count = 2, track = '1..5', at_end = 'bears off', exact = false, moves_again = true, stacks = 'may' }
        counters.tallies = { start = 1, most = 2 }
        wins.home.if = 'my pawns in play = 0'
        wins.time = { if = 'turns played >= 7', winner = 'nobody' }
        rules.hit = { when = 'pawn lands on opposing pawn', may = ['opponent pays a tally', 'opponent misses a turn'] }";
    for more in [
        "rules.again = { when = 'throw is 3', do = 'throw again' }",
        "rules.again = { when = 'throw is 3', if = 'my tallies >= 1', do = ['pay a tally', 'throw again'] }",
        "rules.again = { when = 'throw is 1', do = 'repeat the scores' }\nturn.must_use = 'most scores'",
        "rules.again = { when = 'pawn lands on 4', do = 'start a new round with me first' }\nturn.moving = 'optional'",
    ] {
        let desk = Desk::new();
        desk.write("game.toml", &format!("{small}\n{more}"));
        desk.ok("solve game.toml --games 20000 --seed 7 --out out");
        assert_the_games_agree(&desk);
    }
}
