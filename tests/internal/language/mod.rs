//! The rule language, as `docs/language.md` describes it.

mod layers;
mod phrases;
mod routes;
mod tables;
mod test_games;

use super::support::{Rules, Scene, accepted, open, pairs, saved};
use crate::variant::Choices;

/// A bare race with two dice, to which each test adds what it is about.
const RACE: &str = r#"
board.points = "1..12, a..f"
board.links.road = "1..12"
throw = { groups = 2, dice = 1, faces = [0, 1, 2, 3, 4] }
pieces.stone = { count = 3, track = "1..12", at_end = "bears off" }
pieces.king = { count = 0, track = "1..12", at_end = "bears off" }
counters.coins = {}
counters.pot = { shared = true, start = 3, most = 10 }
wins.all-home.if = "my pieces in play = 0"
"#;

fn race(changes: &str) -> Scene {
    let text = format!("extends = 'race.toml'\n{changes}");
    Scene::of(&saved(&[("game.toml", text.as_bytes()), ("race.toml", RACE.as_bytes())], &Choices::default()))
}

fn with_sets(name: &str, sets: &[&str]) -> Rules {
    accepted(open(name, &Choices { sets: pairs(sets), ..Choices::default() }))
}
