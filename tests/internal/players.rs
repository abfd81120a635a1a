//! The players, on set positions and against each other.

use std::collections::BTreeSet;

use super::support::{Scene, White};
use crate::Simulation;
use crate::players::Player;
use crate::variant::shipped;

/// Everything that `greedy` and `search` pick there, over several seeds.
fn picks(scene: &Scene) -> BTreeSet<String> {
    assert!(scene.moves().len() > 1);
    [Player::Greedy, Player::Search(30)]
        .into_iter()
        .flat_map(|player| (0..5).map(move |seed| scene.choice(player, seed)))
        .collect()
}

#[track_caller]
fn assert_picks(scene: &Scene, wanted: &str) {
    assert_eq!(picks(scene), BTreeSet::from([wanted.to_string()]), "among {:?}", scene.moves());
}

#[test]
fn they_take_a_win() {
    assert_picks(&Scene::new("cazaux").white("2, 7").black("owl 9, 12").throw(&[2, 3]), "2: 7>9");
    let prisoners = Scene::new("cazaux").white("owl 2, 8").black("20, prison, prison, prison, prison, prison");
    assert_picks(&prisoners.throw(&[2, 3]), "2: owl 2>20");
    let tallies = Scene::new("ars-ludorum").white("14, 2, owl B").with(White, "tallies", 5).with(White, "fish", 0);
    assert_picks(&tallies.throw(&[1, 3]), "3: 14>1");
}

#[test]
fn they_take_the_owl_out_of_reach() {
    let scene = Scene::new("ars-ludorum").white("owl 5, 14").black("2, 3").throw(&[1, 3]).play("1: 14>15");
    for pick in picks(&scene) {
        assert!(pick.starts_with("3: owl 5>") && !pick.ends_with(">8"), "{pick}");
    }
}

#[test]
fn they_break_up_five_stones_that_would_win_when_the_sticks_pass() {
    let scene = Scene::new("cazaux").white("owl 6a, 13").black("12, 12, 12, 12, 17").throw(&[3, 4]);
    assert_picks(&scene.play("3: hand>3"), "4: 13>17");
}

#[test]
fn they_shun_a_capture_that_loses() {
    let scene = Scene::new("cazaux five-stones=literal").white("owl 2, 5").black("owl 4, 9, 9, 9, 9, 9");
    // Taking the owl would leave Black with five stones and no owl.
    assert!(!picks(&scene.throw(&[2, 3])).contains("2: owl 2>4"));
}

#[test]
fn greedy_breaks_ties_at_random() {
    // The two ways into the board are mirror images.
    let scene = Scene::new("liubo-lab").throw(&[1, 1]);
    let picked: BTreeSet<String> = (0..20).map(|seed| scene.choice(Player::Greedy, seed)).collect();
    assert_eq!(picked.len(), 2);
}

fn lowest_share_of_wins(variant: &str, players: &str, games: u64) -> f64 {
    let summary = Simulation::new(variant, 7).games(games).players(players).run().unwrap();
    summary.metric("player_a_win_share").unwrap().interval.unwrap().0
}

#[test]
fn greedy_beats_random_in_every_shipped_variant() {
    for variant in shipped::names() {
        assert!(lowest_share_of_wins(variant, "greedy,random", 1000) > 0.5, "{variant}");
    }
    assert!(lowest_share_of_wins("royal-ur", "greedy,random", 1000) > 0.94);
}

#[test]
fn even_a_little_search_beats_greedy() {
    for variant in ["cazaux", "ars-ludorum"] {
        assert!(lowest_share_of_wins(variant, "search:10,greedy", 100) > 0.55, "{variant}");
    }
}

fn tallies_variant(win: &str) -> Simulation {
    let simulation = Simulation::new("gu-bo-jing", 7).games(200).players("greedy,random");
    simulation.set("wins.tallies.if", win)
}

#[test]
fn greedy_works_towards_a_distant_target() {
    let summary = tallies_variant("my tallies >= 100").run().unwrap();
    assert!(summary.metric("player_a_win_share").unwrap().interval.unwrap().0 > 0.5);
}

#[test]
fn the_order_of_a_wins_alternatives_changes_no_game() {
    let turns = |win| tallies_variant(win).run().unwrap().metric("turns_mean");
    assert_eq!(turns("my tallies >= 10 or my prisoners >= 3"), turns("my prisoners >= 3 or my tallies >= 10"));
}
