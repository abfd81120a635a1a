//! `replay` and `reproduce`.

use sha2::{Digest, Sha256};

use crate::support::*;

fn stored_run() -> Desk {
    let desk = Desk::new();
    desk.write("mine.toml", "extends = \"race.toml\"\n[throw]\nscores = \"scores.csv\"\n");
    desk.write("scores.csv", "flat,score\n0,6\n1,1\n2,2\n3,3\n4,4\n");
    desk.ok(&format!("run mine.toml {QUICK} --per-game --out out"));
    desk
}

fn hash(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn replay_tells_the_game_of_its_row() {
    let desk = Desk::new();
    for options in ["--players random --max-turns 30", "--players greedy,random"] {
        desk.ok(&format!("run cazaux {options} --seed 7 --games 50 --per-game --out out --force"));
        desk.rows("out/games.csv").iter().step_by(7).for_each(|row| desk.assert_replays("out", row));
    }
    desk.refuses("replay out --game 51", &["no game 51", "from 1 to 50"]);
    desk.refuses("replay out --game 1 --case 2", &["no case 2"]);
}

#[test]
fn reproduce_needs_only_the_folder() {
    let desk = stored_run();
    ["mine.toml", "race.toml", "scores.csv"].iter().for_each(|name| std::fs::remove_file(desk.path(name)).unwrap());
    std::fs::rename(desk.path("out"), desk.path("moved")).unwrap();
    let before = desk.files("");
    assert_says(&desk.ok("reproduce moved").out, "agree");
    assert_same(&before, &desk.files(""));
}

#[test]
fn reproduce_names_an_edited_table_even_if_its_hash_was_edited_to_match() {
    let desk = stored_run();
    let manifest = desk.read("out/run.toml");
    for table in ["summary", "wins", "lengths", "throws", "patterns", "rules", "points", "games"] {
        let (name, path) = (format!("{table}.csv"), format!("out/{table}.csv"));
        let original = desk.read(&path);
        let edited = format!("{}9\n", original.trim_end());
        desk.write(&path, &edited);
        assert_says(&desk.exits(1, "reproduce out").out, &name);
        desk.edit("out/run.toml", &hash(&original), &hash(&edited));
        assert_says(&desk.exits(1, "reproduce out").out, &format!("of {name} is not what the games give"));
        desk.write(&path, &original);
        desk.write("out/run.toml", &manifest);
    }
    desk.ok("reproduce out");
}

#[test]
fn reproduce_notices_a_row_added_to_the_list_of_games() {
    let desk = stored_run();
    let original = desk.read("out/games.csv");
    let edited = format!("{original}1,mine,random,201,9,9,white,white,white,all-home\n");
    desk.write("out/games.csv", &edited);
    desk.edit("out/run.toml", &hash(&original), &hash(&edited));
    assert_says(&desk.exits(1, "reproduce out").out, "games.csv");
}

#[test]
fn reproduce_notices_another_seed_other_rules_and_a_lost_table() {
    let desk = stored_run();
    desk.edit("out/run.toml", "seed = 7", "seed = 8");
    assert_says(&desk.exits(1, "reproduce out").out, "not the ones that run.toml records");
    desk.edit("out/run.toml", "seed = 8", "seed = 7");
    std::fs::remove_file(desk.path("out/wins.csv")).unwrap();
    assert_says(&desk.exits(1, "reproduce out").out, "wins.csv is missing");
    desk.edit("out/variant.toml", "count = 2", "count = 3");
    assert_says(&desk.exits(1, "reproduce out").out, "variant.toml has been changed");
}

#[test]
fn a_folder_that_cannot_be_read_is_refused() {
    let desk = stored_run();
    desk.refuses("reproduce nowhere", &["not a run folder"]);
    desk.edit("out/run.toml", "format = 1", "format = 2");
    desk.refuses("reproduce out", &["newer release"]);
    desk.write("out/run.toml", "seed = ");
    desk.refuses("replay out --game 1", &["damaged", "put back"]);
}
