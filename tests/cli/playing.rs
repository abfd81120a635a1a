//! `play` and `review`.

use std::process::Stdio;

use crate::support::*;

fn typed(desk: &Desk, line: &str, input: &str) -> Outcome {
    desk.write("typed.txt", input);
    let outcome = Outcome::from(
        desk.command(line).stdin(Stdio::from(std::fs::File::open(desk.path("typed.txt")).unwrap())).output().unwrap(),
    );
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    outcome
}

fn throws_in(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.split_once(" throws ")?.1.split(", for").next()).collect()
}

#[test]
fn every_shipped_variant_is_played_to_its_end() {
    let desk = Desk::new();
    // The last move of a list takes any option, so owls are made. A number past the end is only asked again.
    let input = "9\n8\n7\n6\n5\n4\n3\n2\n1\n".repeat(3000);
    for name in shipped().keys() {
        let told = typed(&desk, &format!("play {name} --players human,random --seed 7"), &input).out;
        assert!([" wins by ", " drawn by "].iter().any(|end| told.contains(end)), "{name}");
        assert_says(&told, &format!("Next: liubo review games{}{name}-7.toml", std::path::MAIN_SEPARATOR));
    }
}

#[test]
fn the_throws_are_those_of_game_one_of_the_seed_whatever_is_undone() {
    let desk = Desk::new();
    desk.ok(&format!("run race.toml {QUICK} --out out"));
    let (replay, line) = (desk.ok("replay out --game 1").out, "play race.toml --players human,random --seed 7");
    let straight = typed(&desk, &format!("{line} --save straight.toml"), "1\n1\n1\n").out;
    assert_eq!(throws_in(&straight)[..6], throws_in(&replay)[..6]);
    let roundabout = typed(
        &desk,
        &format!("{line} --save roundabout.toml"),
        "undo\n1\n2\n1\nundo\nu\nhint\nboard\n0\nfly\n1\n1\nquit\n1\n",
    )
    .out;
    assert_eq!(desk.read("straight.toml"), desk.read("roundabout.toml"));
    for phrase in ["no move of yours to undo", "search:100 would play move", "[W", "That is not a number from 1 to"] {
        assert_says(&roundabout, phrase);
    }
}

#[test]
fn a_saved_game_is_taken_up_again_by_either_command_and_needs_no_other_file() {
    let (desk, line) = (Desk::new(), "play race.toml --players random,human --seed 7");
    typed(&desk, &format!("{line} --save whole.toml"), "1\n1\n1\n");
    typed(&desk, &format!("{line} --save parts.toml"), "1\n");
    typed(&desk, &format!("{line} --save parts.toml"), "1\n");
    std::fs::remove_file(desk.path("race.toml")).unwrap();
    typed(&desk, "play parts.toml", "1\n");
    assert_eq!(desk.read("whole.toml"), desk.read("parts.toml"));
}

#[test]
fn no_other_file_is_saved_over_and_a_damaged_game_is_refused() {
    let desk = Desk::new();
    typed(&desk, "play race.toml --players human --seed 7 --save mine.toml", "1\n1\n");
    desk.refuses("play race.toml --players human --save race.toml", &["already exists"]);
    desk.refuses("play race.toml --seed 8 --save mine.toml", &["other rules, players or throws"]);
    desk.refuses("play mine.toml --set pieces.runner.count=3", &["cannot be changed"]);
    desk.refuses("play race.toml --players humn,greedy", &["write `human`"]);
    desk.refuses("play race.toml --players human,greedy+never=fly", &["no optional rule"]);
    desk.refuses("review race.toml", &["is not a saved game"]);
    desk.refuses("play cazaux --players human,perfect --save large.toml", &["memory"]);
    desk.edit("mine.toml", "[board]", "# A remark.\n[board]");
    typed(&desk, "play mine.toml", "");
    let saved = desk.read("mine.toml");
    for (old, new, phrase) in [
        ("choices = [1, 1]", "choices = [1, 99]", "choice 2 of this game"),
        ("choices = [1, 1]", "choices = [0]", "choice 1 of this game"),
        ("choices = [1, 1]", "choices = [1]", "do not lead to the position"),
        ("game_format = 1", "game_format = 2", "install the release"),
        ("seed = 7", "seed = -7", "is not a saved game"),
    ] {
        desk.write("damaged.toml", &saved.replace(old, new));
        desk.refuses("play damaged.toml", &[phrase]);
    }
}

#[test]
fn a_review_finds_the_mistake_and_parts_luck_from_play() {
    let desk = Desk::new();
    // Every throw is a 1, and the first mover wins by leaping at once, or else loses to a leap.
    let leap = "board.points = '1..4'\nthrow = { dice = 1, faces = [1, 1] }\nwins.home.if = 'my pawns in play = 0'\n\
        pieces.pawn = { count = 1, track = '1..4', at_end = 'bears off' }\nrules.leap = { when = 'pawn enters', may = 'go to 3' }";
    desk.write("leap.toml", leap);
    typed(&desk, "play leap.toml --players human,perfect --save game.toml", &"1\n".repeat(9));
    let told = desk.ok("review game.toml").out;
    assert_says(&told, "Turn 1, White: pawn from hand to 1 with 1. That gave up 100.0 percentage points. Better was:");
    assert_says(&told, "0.0 percentage points. White's moves gave up 100.0, and Black's 0.0. Play counted for more");
    desk.ok("review game.toml --html review.html");
    assert_says(&desk.read("review.html"), "Better was: pawn from hand towards 1 with 1, choosing leap, and ends on 3");

    typed(&desk, "play race.toml --players perfect --seed 7 --save race-game.toml", "");
    assert_says(
        &desk.ok("review race-game.toml").out,
        "White's moves gave up 0.0, and Black's 0.0. Luck counted for more",
    );
}
