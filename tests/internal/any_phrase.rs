//! Properties of the phrase parser, on the same generated phrases every time.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::any_text::assert_plays_or_is_refused;
use super::support::{Rules, accepted, for_all, from_text};
use crate::variant::diagnostic::Faults;

/// Each with the key under which it makes sense.
const PHRASES: [(&str, &str); 12] = [
    ("when", "stone lands on opposing owl on pond"),
    ("when", "piece passes or lands on 3 or 5"),
    ("when", "throw shows at least 1 flat"),
    ("when", "turn has no move"),
    ("if", "my stones on pond >= 1 or throw is a double"),
    ("if", "opposing fish is less than my fish"),
    ("if", "point is not pond"),
    ("if", "throw totals at least 3"),
    ("do", "gain 2 fish"),
    ("do", "go forward 3"),
    ("do", "return to hand as owl"),
    ("do", "set my fish to 2"),
];

const ODD_WORDS: [&str; 8] = ["-1", "99999999999999999999", "1-1", "FRFR", "梟", "İ", "≥", "\u{301}"];

fn with_phrase(key: &str, phrase: &str) -> Result<Rules, Faults> {
    let usual = [("when", "stone lands"), ("if", "my fish >= 0"), ("do", "gain 1 fish")];
    let rule = usual.map(|(it, usual)| format!("{it} = '{}'", if it == key { phrase } else { usual })).join(", ");
    from_text(&format!(
        "board = {{ points = '1..8', areas.pond = '4, 5' }}
         throw = {{ groups = 2, sticks = 2, scores = {{ 0 = 3, 1 = 1, 2 = 2 }} }}
         pieces.stone = {{ count = 2, track = '1..8', at_end = 'bears off' }}
         pieces.owl = {{ count = 1, track = '1..8', at_end = 'bears off' }}
         counters.fish = {{}}
         wins.home.if = 'my pieces in play = 0 or my fish >= 4'
         rules.it = {{ {rule} }}"
    ))
}

#[test]
fn a_phrase_with_other_words_is_read_or_refused() {
    let words = Vec::from_iter(PHRASES.iter().flat_map(|(_, phrase)| phrase.split(' ')).chain(ODD_WORDS));
    let changes = prop::collection::vec((any::<Index>(), select(words), 0..3u8), 1..4);
    for_all(800, (select(&PHRASES[..]), changes), |((key, phrase), changes)| {
        let mut words = Vec::from_iter(phrase.split(' '));
        for (place, word, change) in changes {
            let at = place.index(words.len());
            match change {
                0 => words[at] = word,
                1 => words.insert(at, word),
                _ => words.truncate(at + 1),
            }
        }
        assert_plays_or_is_refused(with_phrase(key, &words.join(" ")));
    });
}

#[test]
fn case_and_spacing_never_change_a_phrase() {
    let spaces = select(&[" ", "  ", "_", "\u{a0}", "\u{3000}", "\t"][..]);
    for_all(
        100,
        (select(&PHRASES[..]), prop::collection::vec((any::<bool>(), spaces), 12)),
        |((key, phrase), styles)| {
            let restyle = |(word, (is_upper, space)): (&str, (bool, &str))| {
                (if is_upper { word.to_uppercase() } else { word.into() }) + space
            };
            let restyled = String::from_iter(phrase.split(' ').zip(styles).map(restyle));
            let game = |phrase: &str| accepted(with_phrase(key, phrase)).random_game(0, 60);
            assert_eq!(game(&restyled), game(phrase));
        },
    );
}

#[test]
fn no_unknown_word_is_passed_over() {
    for_all(200, (select(&PHRASES[..]), any::<Index>()), |((key, phrase), place)| {
        let mut words = Vec::from_iter(phrase.split(' '));
        words.insert(place.index(words.len() + 1), "zzz");
        assert!(with_phrase(key, &words.join(" ")).is_err(), "{words:?}");
    });
}
