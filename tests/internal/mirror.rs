//! Where a variant is found to have a mirror, each position plays as its image does.

use super::generator::{elaborate_variant_text, variant_text};
use super::support::{Black, Chance, Play, Rules, every_reading, from_text, load};
use crate::engine::{ShortKey, ShortKeys};
use crate::variant::model::Side;

/// For each way to finish the turn: whether the mover has the next word, and the win or the next position.
fn ends(play: &Play, keys: &ShortKeys, found: &mut Vec<(bool, Result<ShortKey, usize>)>, mover: Side) {
    for offer in 0..play.offers().len() {
        let mut next = play.clone();
        next.play(offer);
        ends(&next, keys, found, mover);
    }
    if let Some(finish) = play.position.finish() {
        found.push((finish.winner != Some(mover.other()), Err(finish.win.index())));
    } else if play.is_between_turns() {
        found.push((play.position.mover == mover, Ok(keys.pack(&play.position))));
    }
}

/// Returns how many turns it compared.
fn compare_with_images(rules: &Rules) -> usize {
    let Some(keys) = ShortKeys::new(rules.book()).filter(ShortKeys::has_mirror) else { return 0 };
    let (mut play, mut chance, mut compared) = (rules.start(Black), Chance::new(1), 0);
    while play.needs_a_throw() && compared < 25 {
        let (image, pattern) =
            (rules.at(keys.unpack(rules.book(), keys.pack(&play.position))), chance.throw(&rules.variant().throw));
        let [own, mirrored] = [play.clone(), image].map(|mut play| {
            let (mover, mut found) = (play.position.mover, Vec::new());
            play.throw(pattern);
            ends(&play, &keys, &mut found, mover);
            found.sort();
            found
        });
        assert_eq!(own, mirrored, "{}\n{}", play.text(), rules.variant().resolved);
        play.throw(pattern);
        while play.needs_a_throw() && !play.is_between_turns() {
            play.throw(chance.throw(&rules.variant().throw));
        }
        while !play.offers().is_empty() {
            play.play(chance.below(play.offers().len()));
        }
        compared += 1;
    }
    compared
}

#[test]
fn every_shipped_variant_has_a_true_mirror() {
    for spec in every_reading() {
        let rules = load(&spec);
        // In Senet, White starts one square ahead.
        assert_eq!(rules.book().view().mirror().is_some(), spec != "senet", "{spec}");
        compare_with_images(&rules);
    }
}

#[test]
fn generated_variants_that_have_a_mirror_play_alike_in_it() {
    let variants = (0..600)
        .flat_map(|seed| [variant_text(seed), elaborate_variant_text(seed)])
        .filter_map(|text| from_text(&text).ok());
    let compared = Vec::from_iter(variants.map(|rules| compare_with_images(&rules)));
    assert!(compared.iter().filter(|turns| **turns > 0).count() >= 20 && compared.contains(&0));
}

#[test]
fn a_rule_that_favours_one_side_breaks_the_mirror() {
    for change in [
        "rules.gift = { when = 'stone lands on 3', do = 'extra turn' }",
        "rules.gift = { when = 'stone makes a lap', if = 'my stones on 3 >= 1', do = 'extra turn' }",
        "rules.gift = { when = 'stone lands on water', do = 'go to 3' }",
        "pieces.stone.start = { white = '2', black = '13' }",
        "rules.gift = { when = 'stone makes a lap', do = 'start a new round with white first' }",
        "rules.gift = { when = 'stone lands', if = 'move is from 3', do = 'extra turn' }",
        "rules.gift = { when = 'stone lands on opposing stone', do = 'send it to 3' }",
        "pieces.stone.moves_again = 'my stones on 3 = 0'",
        "shortcuts.first-crossing.black = '16, 16a, 16b, water, 1b, 1a, 1'",
    ] {
        let rules = from_text(&format!("extends = 'cazaux'\n{change}")).unwrap();
        assert!(rules.book().view().mirror().is_none(), "{change}");
    }
}
