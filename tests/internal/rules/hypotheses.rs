//! What is special to each of the short variants that extend Cazaux's game.

use super::{chance, scores};
use crate::internal::support::{Black, Scene, White, load};
use crate::variant::model::Lots;

#[test]
fn small_liubo_throws_two_dice() {
    let throw = load("small-liubo").variant().throw.clone();
    assert_eq!((throw.lots, throw.lots_in_all()), (Lots::Dice, 2));
    assert!((chance("small-liubo", &[6, 5]) - 1.0 / 36.0).abs() < 1e-12);
    Scene::new("small-liubo").throw(&[6, 6]).play("6: hand>6, 6: hand>6").next_is(White);
    Scene::new("small-liubo").throw(&[4, 4]).play("4: hand>4, 4: hand>4").next_is(Black);
}

#[test]
fn the_eighteen_sided_die_has_sixteen_numbers_and_two_words() {
    let throw = load("eighteen-sided-die").variant().throw.clone();
    assert_eq!((throw.lots_in_all(), throw.faces.len()), (1, 18));
    for score in 1..=16 {
        Scene::new("eighteen-sided-die").throw(&[score]).offers(&format!("{score}: hand>{score}"));
    }
}

#[test]
fn the_word_faces_trigger_rules() {
    let game = Scene::new("eighteen-sided-die").white("3, prison");
    game.clone().throw_as("jiao").reaches("1: 3", "4, 4 +jiao").play("1: 3>4 +jiao").has(White, "owl 4, prison");
    game.clone().white("owl 9").throw_as("jiao").reaches("1: 3", "4");
    game.throw_as("other word").has(White, "3").next_is(White);
}

#[test]
fn hexagrams_are_scored_by_the_order_of_the_sticks() {
    assert_ne!(scores("hexagrams", "FRRRFR"), scores("hexagrams", "RFRRRF"));
    let table = std::fs::read_to_string("data/hexagrams.csv").unwrap();
    let throw = load("hexagrams").variant().throw.clone();
    assert_eq!((table.lines().count(), throw.falls.len()), (65, 64));
    for (row, line) in (0..).zip(table.lines().skip(1)) {
        let cells: Vec<&str> = line.split(',').collect();
        let fall = &throw.falls[cells.last().unwrap().bytes().fold(0, |n, line| n * 2 + usize::from(line == b'W'))];
        assert_eq!((fall.name.as_deref(), &fall.scores[..]), (Some(cells[1]), &[row / 16 + 1, row % 4 + 1][..]));
    }
}

#[test]
fn five_white_is_exactly_five_flat_faces_and_is_rewarded() {
    let throw = load("five-white").variant().throw.clone();
    for pattern in throw.patterns() {
        assert_eq!(throw.names(pattern) == ["five-white"], pattern.0.count_ones() == 5);
    }
    Scene::new("five-white").throw_as("FRF FFF").play("3: hand>3, 4: hand>4").next_is(White);
    Scene::new("five-white").throw_as("FRF FFR").play("3: hand>3, 3: hand>3").next_is(Black);
}

#[test]
fn the_owl_throw_wins_outright() {
    Scene::new("owl-throw").turn_of(Black).throw_as("owl").won(Black, "owl-throw").has(Black, "");
    Scene::new("owl-throw").throw_as("FFF FFR").goes_on();
}

#[test]
fn a_born_owl_starts_beside_five_stones_and_nothing_is_promoted() {
    assert_eq!(load("born-owl").variant().pieces_a_side(), 6);
    let game = Scene::new("born-owl").has(White, "owl hand").has(Black, "owl hand").white("6").throw(&[1, 3]);
    game.reaches("1: owl hand", "1").reaches("3: 6", "9, water").play("3: 6>water").has(White, "water, owl hand");
}

#[test]
fn a_born_owl_stays_an_owl_and_five_prisoners_win() {
    let game = Scene::new("born-owl").white("owl 2").black("owl 3, 5, prison, prison, prison, prison").throw(&[1, 2]);
    let game = game.play("1: owl 2>3").has(Black, "owl hand, 5, prison, prison, prison, prison").goes_on();
    game.play("2: owl 3>5").won(White, "prisoners");
}

#[test]
fn with_free_moves_the_throw_governs_only_entry() {
    let game = Scene::new("free-moves").white("12, owl 3").throw(&[2, 2]).reaches("2: hand", "2");
    game.reaches("2: 12", "13, 14, 15, 16").reaches("2: owl 3", "2, 1, 20, 1a, 19, 1b, 4, 5, 6, 7, 6a");
}
