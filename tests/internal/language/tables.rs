//! Score tables, dice and boards, in TOML and in CSV files.

use super::saved;
use crate::internal::support::{Rules, Scene, White, accepted, from_text, load};
use crate::variant::Choices;

fn with_table(variant: &str, table: &str) -> Rules {
    saved(&[("game.toml", variant.as_bytes()), ("table.csv", table.as_bytes())], &Choices::default())
}

#[test]
fn a_pattern_overrides_a_number_and_can_name_a_throw() {
    let game = Scene::from_text(
        "extends = 'cazaux'
         throw.scores.FRF = { scores = 9, name = 'gate' }
         rules.gate = { when = 'throw is gate', do = 'count it' }",
    );
    game.throw_as("FRF FFR").offers("9: hand>9, 3: hand>3").fired("gate", 1);
}

#[test]
fn dice_score_their_total_but_for_the_exceptions() {
    let game = Scene::from_text("extends = 'royal-ur'\nthrow.scores.0 = 6");
    game.clone().throw(&[6]).offers("6: hand>6");
    game.throw(&[3]).offers("3: hand>w3");
}

#[test]
fn a_face_that_a_die_bears_twice_is_twice_as_likely() {
    let rules = accepted(from_text("extends = 'royal-ur'\nthrow = { dice = 1, faces = [2, 1, 2, 3] }"));
    assert_eq!(Vec::from_iter(rules.variant().throw.faces.iter().map(|face| face.chance)), [0.25, 0.5, 0.25]);
}

#[test]
fn scores_from_a_csv_file() {
    let rules =
        with_table("extends = 'cazaux'\nthrow.scores = 'table.csv'", "flat,score,note\n0,1,\n1,2,x\n2,3,\n3,4,\n");
    assert_eq!(rules.games(), load("cazaux").games());
}

#[test]
fn a_die_from_a_csv_file() {
    let table = "face,chance,score\n1,0.5,\n2,1/4,\nowl,0.25,3\n";
    let written = "throw = { dice = 1, faces = [1, 2, 'owl'], chances = [0.5, 0.25, '1/4'], scores.owl = 3 }";
    let rules = with_table("extends = 'royal-ur'\nthrow = { dice = 1, faces = 'table.csv' }", table);
    assert_eq!(rules.games(), accepted(from_text(&format!("extends = 'royal-ur'\n{written}"))).games());
}

#[test]
fn a_board_from_a_csv_file() {
    let variant = "board.points = 'table.csv'
        throw = { dice = 1, faces = [1, 2] }
        pieces.stone = { count = 1, links = 'no point twice', enters = 'gate' }
        wins.star.when = 'stone lands on star'";
    let rules =
        with_table(variant, "point,x,y,mark,links\ngate,0,0,,\"left, right\"\nleft,-1.5,1,star,\nright,1,1,,\n");
    assert_eq!(rules.variant().board.points[1].position, Some((-1.5, 1.0)));
    Scene::of(&rules).throw(&[2]).offers("2: hand>left, 2: hand>right").play("2: hand>left").won(White, "star");
}

#[test]
fn the_excavated_dice_have_their_faces() {
    for (die, words, distinct) in [
        ("mawangdui", "jiao = 0, other-word = 0", 18),
        ("mancheng", "first-word = 0, second-word = 0", 18),
        ("first-emperor", "first-sign = 0, second-sign = 0", 14),
        ("qingzhou", "blank = 0", 7),
    ] {
        let text = format!(
            "extends = 'royal-ur'\nthrow = {{ file = 'data/dice/{die}.toml', dice = 1, scores = {{ {words} }} }}"
        );
        let rules = accepted(from_text(&text));
        let faces = &rules.variant().throw.faces;
        assert_eq!(faces.len(), distinct);
        assert!(faces.iter().all(|face| (face.chance * distinct as f64 - 1.0).abs() < 1e-12), "{die}");
    }
}
