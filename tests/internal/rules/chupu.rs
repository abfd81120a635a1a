//! Chupu, after Li Ao.

use super::{chance, scores};
use crate::internal::support::{Black, Scene, White};

fn game() -> Scene {
    Scene::new("chupu")
}

#[test]
fn the_ten_throws_have_their_scores_and_chances() {
    let falls = ["RRRRR", "FFRRR", "RRFFF", "FFFFF", "FRFFF", "RFRRR", "FFFRF", "RRRFR", "FRFFR", "RRFFR"];
    let all = [16, 14, 10, 8, 12, 11, 5, 4, 3, 2];
    assert_eq!(falls.map(|fall| scores("chupu", fall)[0]), all);
    assert_eq!(all.map(|score| chance("chupu", &[score]) * 32.0), [1.0, 1.0, 1.0, 1.0, 2.0, 2.0, 3.0, 3.0, 9.0, 9.0]);
}

#[test]
fn only_a_noble_throw_crosses_a_gate() {
    game().white("38, 39, 70").throw(&[2]).offers("2: 38>40, 2: 70>72, 2: hand>2");
    game().white("38, 70").throw(&[11]).offers("11: hand>11");
    game().white("38, 70").throw(&[14]).offers("14: 38>52, 14: 70>84, 14: hand>14");
}

#[test]
fn only_a_noble_throw_leaves_a_pit() {
    game().white("40, 41, 80, 81").throw(&[12]).next_is(Black);
    game().white("40, 41, 80, 81").throw(&[8]).offers("8: 40>48, 8: 41>49, 8: 80>88, 8: 81>89");
}

#[test]
fn horses_pile_only_beyond_the_first_gate_and_then_move_singly_or_together() {
    game().white("3, 6, 50, 53").throw(&[3]).offers("3: 6>9, 3: 50>53, 3: 53>56");
    let pile = game().white("50, 50, 50, home").throw(&[2]).offers("2: 50>52, 2: 50>>52");
    pile.clone().play("2: 50>52").has(White, "50, 50, 52, home");
    pile.play("2: 50>>52").has(White, "52, 52, 52, home");
}

#[test]
fn a_hit_and_a_noble_throw_earn_one_turn_between_them() {
    game().white("50").black("52, 52").throw(&[2]).play("2: 50>52").has(Black, "").next_is(White);
    game().black("8").throw(&[8]).play("8: hand>8").next_is(White).throw(&[2]).play("2: 8>10").next_is(Black);
}

#[test]
fn a_horse_bears_off_with_any_large_enough_score() {
    game().white("118, home, home, home").throw(&[2]).play("2: 118>120").goes_on();
    game().white("118, home, home, home").throw(&[12]).play("12: 118>home").won(White, "all-home");
}
