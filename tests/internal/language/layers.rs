//! `extends`, `remove`, readings and `--set`.

use super::{saved, with_sets};
use crate::internal::support::{Black, Scene, White, accepted, every_reading, from_text, load, open, pairs};
use crate::variant::model::{Evidence, Variant};
use crate::variant::{Choices, Draft, shipped};

fn cazaux_with(changes: &str) -> Variant {
    accepted(from_text(&format!("extends = 'cazaux'\n{changes}"))).variant().clone()
}

#[test]
fn the_examples_in_the_reference_play() {
    let page = std::fs::read_to_string("docs/language.md").unwrap();
    let examples: Vec<&str> = page.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() >= 2);
    for example in examples {
        assert!(accepted(from_text(example)).random_game(0, 2000).end.finish.is_some(), "{example}");
    }
}

#[test]
fn shipped_variants_have_no_warnings_and_their_resolved_text_plays_alike() {
    for spec in every_reading() {
        let rules = load(&spec);
        assert!(rules.variant().warnings.is_empty(), "{spec}: {:?}", rules.variant().warnings);
        let again = accepted(from_text(&rules.variant().resolved));
        assert_eq!(again.games(), rules.games(), "{spec}");
        assert_eq!(again.variant().readings_in_force(), rules.variant().readings_in_force());
    }
}

#[test]
fn a_draft_written_out_keeps_its_readings_open() {
    for name in shipped::names() {
        let text = Draft::open(name).unwrap().to_toml("copy");
        for spec in every_reading().iter().filter(|spec| spec.split(' ').next() == Some(name)) {
            let choices = Choices { readings: pairs(&Vec::from_iter(spec.split(' ').skip(1))), ..Choices::default() };
            assert_eq!(saved(&[("copy.toml", text.as_bytes())], &choices).games(), load(spec).games(), "{spec}");
        }
    }
}

#[test]
fn only_the_caveat_is_inherited_from_the_top_of_a_file() {
    let variant = cazaux_with("");
    assert_eq!((&*variant.label.name, &*variant.description, variant.label.evidence), ("test.toml", "", None));
    assert_eq!(variant.caveat, load("cazaux").variant().caveat);
}

#[test]
fn a_changed_part_loses_its_evidence_and_an_unchanged_one_keeps_it() {
    let label = |changes| cazaux_with(changes).throw.label;
    let changed = label("throw.flat_chance = 0.6");
    assert_eq!((changed.evidence, changed.source, changed.note), (None, None, None));
    assert_eq!(label("throw.flat_chance = 0.5").evidence, Some(Evidence::Reconstructed));
    assert_eq!(label("throw = { flat_chance = 0.6, evidence = 'invented' }").evidence, Some(Evidence::Invented));
}

#[test]
fn tables_merge_and_lists_replace() {
    Scene::from_text("extends = 'cazaux'\nthrow.scores.0 = 5").throw_as("RRR FFF").offers("5: hand>5, 4: hand>4");
    let game = Scene::from_text("extends = 'cazaux'\nrules.lap.do = ['free a prisoner']").white("20, prison");
    game.throw(&[2, 3]).play("2: 20>2, 3: hand>3").has(White, "2, 3").next_is(Black);
}

#[test]
fn a_key_replaces_its_rival() {
    let owl = "extends = 'cazaux'\npieces.owl = { track = 'water, 1b, 1a', at_end = 'stays' }";
    Scene::from_text(owl).white("owl water").throw(&[1, 2]).reaches("1: owl water", "1b");
    Scene::from_text("extends = 'royal-ur'\nthrow = { sticks = 1, scores = { 0 = 1, 1 = 5 } }")
        .throw_as("F")
        .offers("5: hand>5");
    assert_eq!(cazaux_with("throw = { dice = 1, faces = [1, 4] }").throw.falls.len(), 2);
}

#[test]
fn removing_a_part_removes_the_readings_about_it() {
    let variant = cazaux_with("remove = ['rules.promotion']");
    assert!(variant.rules.iter().all(|rule| rule.label.name != "promotion"));
    assert_eq!(Vec::from_iter(variant.readings.iter().map(|it| &*it.name)), ["entry", "five-stones", "lone-stone"]);
}

#[test]
fn extends_leads_from_each_files_own_folder() {
    let files: [(&str, &[u8]); 3] = [
        ("top.toml", b"extends = 'deep/middle.toml'"),
        ("deep/middle.toml", b"extends = 'bottom'\nthrow.flat_chance = 0.6"),
        ("deep/bottom.toml", b"extends = 'cazaux'\nthrow.flat_chance = 0.1\npieces.stone.count = 4"),
    ];
    let rules = saved(&files, &Choices::default());
    assert_eq!(rules.variant().label.name, "top");
    assert_eq!(rules.games(), with_sets("cazaux", &["throw.flat_chance=0.6", "pieces.stone.count=4"]).games());
}

#[test]
fn readings_come_after_extends_and_set_comes_last() {
    let file: [(&str, &[u8]); 1] = [("mine.toml", b"extends = 'cazaux'\npieces.stone.entry = 'counts start'")];
    let mut choices = Choices { readings: pairs(&["Entry=Beyond Start"]), ..Choices::default() };
    let overruled = saved(&file, &choices);
    assert_eq!(overruled.variant().warnings.len(), 1);
    Scene::of(&overruled).throw(&[3, 3]).offers("3: hand>4");
    choices = Choices { sets: pairs(&["pieces.stone.entry=beyond start"]), ..Choices::default() };
    Scene::of(&saved(&file, &choices)).throw(&[3, 3]).offers("3: hand>4");
}

#[test]
fn set_adds_a_whole_part() {
    let rules = with_sets("cazaux", &[r#"rules.x={when="throw is 2-2", do="extra turn"}"#]);
    Scene::of(&rules).throw(&[2, 2]).play("2: hand>2, 2: hand>2").next_is(White);
}

#[test]
fn a_removal_is_the_same_as_remove() {
    let choices = Choices { removals: vec![vec!["rules".into(), "lucky-throw".into()]], ..Choices::default() };
    let removed = accepted(open("cazaux", &choices)).games();
    assert_eq!(removed, accepted(from_text("extends = 'cazaux'\nremove = 'rules.lucky-throw'")).games());
    assert_ne!(removed, load("cazaux").games());
}
