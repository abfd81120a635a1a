//! The players, on set positions and against each other.

use std::collections::BTreeSet;

use super::support::{Black, Scene, White};
use crate::Simulation;
use crate::players::Player;
use crate::variant::shipped;

/// Everything that `greedy` and `search` pick there, over several seeds.
fn picks(scene: &Scene) -> BTreeSet<String> {
    assert!(scene.moves().len() > 1);
    [Player::GREEDY, "search:30".parse().unwrap()]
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
        let (after, onto_the_owl) = (scene.clone().play(&pick).next_is(Black), &pick[pick.find('>').unwrap()..]);
        for scores in (1..=4).flat_map(|low| (low..=4).map(move |high| [low, high])) {
            let replies = after.clone().throw(&scores).moves();
            assert!(!replies.is_empty() && !replies.iter().any(|reply| reply.ends_with(onto_the_owl)), "{pick}");
        }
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
fn they_shun_a_promotion_that_five_stones_would_punish() {
    let scene = Scene::new("cazaux").white("6, 2").throw(&[1, 3]).play("1: 2>3");
    let is_promotion = |pick: &String| pick.ends_with("+promotion");
    assert!(is_promotion(&scene.choice(Player::GREEDY, 0)));
    assert!(!picks(&scene.black("8, 9, 13, 14, 18, 19")).iter().any(is_promotion));
}

fn greedy_picks(scene: &Scene) -> BTreeSet<String> {
    (0..20).map(|seed| scene.choice(Player::GREEDY, seed)).collect()
}

#[test]
fn greedy_gives_up_a_lap_to_flee_a_lone_stone_that_may_take_both_scores() {
    // The owl is five points ahead of the stone, and no single score is more than 4.
    let pick = |variant| {
        let scene = Scene::new(variant).white("owl 17, 19, 14").black("12").throw(&[1, 3]).play("1: 14>15");
        scene.choice(Player::GREEDY, 0)
    };
    assert!(pick("cazaux").starts_with("3: owl 17>"));
    assert_eq!(pick("cazaux lone-stone=last-in-play"), "3: 19>2");
}

#[test]
fn greedy_fears_only_the_throws_that_a_capture_needs() {
    let picks_if = |condition: &str| {
        let win = format!("when = 'stone lands on opposing stone'\nif = ['{condition}']\nevidence = 'invented'");
        let scene = Scene::from_text(&format!("extends = 'cazaux'\n[wins.ambush]\n{win}"));
        greedy_picks(&scene.white("2, 16, 8").black("15, 15").throw(&[1, 4]).play("1: 8>9"))
    };
    // Black needs a 1 to land on 16.
    assert_eq!(picks_if("throw is 1-2"), BTreeSet::from(["4: 16>20".into()]));
    assert_eq!(picks_if("throw is 3-4"), BTreeSet::from(["4: 2>6".into()]));
}

#[test]
fn greedy_draws_a_fish_that_it_can_reach() {
    let scene = Scene::new("gu-bo-jing").white("owl 12, 3").throw(&[1, 1]);
    assert!(scene.choice(Player::GREEDY, 0).ends_with(">water"), "{:?}", scene.moves());
}

#[test]
fn greedy_breaks_ties_at_random() {
    // The two ways into the board are mirror images.
    let scene = Scene::new("liubo-lab").throw(&[1, 1]);
    assert_eq!(greedy_picks(&scene).len(), 2);
}

fn lowest_share_of_wins(variant: &str, players: &str, games: u64) -> f64 {
    let summary = Simulation::new(variant, 7).games(games).players(players).run().unwrap();
    summary.metric("player_a_win_share").unwrap().interval.unwrap().0
}

#[test]
fn greedy_beats_random_in_every_shipped_variant_with_choices() {
    // The wins of `old-book` lie several rules away from any move, which is further than `greedy` looks.
    for variant in shipped::names().into_iter().filter(|name| !["goose", "old-book"].contains(name)) {
        assert!(lowest_share_of_wins(variant, "greedy,random", 1000) > 0.5, "{variant}");
    }
    assert!(lowest_share_of_wins("royal-ur", "greedy,random", 1000) > 0.94);
}

#[test]
fn even_a_little_search_beats_greedy() {
    for (variant, games) in [("cazaux", 100), ("ars-ludorum", 100), ("royal-ur", 1000)] {
        assert!(lowest_share_of_wins(variant, "search:10,greedy", games) > 0.55, "{variant}");
    }
}

#[test]
fn more_effort_wins_more() {
    assert!(lowest_share_of_wins("ars-ludorum", "search:20,search:1", 200) > 0.5);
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

#[test]
fn of_two_changes_to_one_thing_the_library_takes_the_later() {
    let turns = |simulation: Simulation| simulation.games(20).players("random").run().unwrap().metric("turns_mean");
    let start = || Simulation::new("cazaux", 7);
    let (key, question) = ("pieces.stone.count", "five-stones");
    assert_eq!(turns(start().set(key, "7").set(key, "8")), turns(start().set(key, "8")));
    let literal = |simulation: Simulation| turns(simulation.reading(question, "literal"));
    assert_eq!(literal(start().reading(question, "held")), literal(start()));
}
