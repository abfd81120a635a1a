//! Guesses what the writer of a faulty phrase meant, where the list of words that could stand there would mislead.

use super::vocabulary::Vocabulary;
use crate::variant::name::{Token, fold};
use crate::variant::wishes;

/// How many words before the fault can be part of a saying.
const WORDS_OF_CONTEXT: usize = 2;

/// `at` is the word at which the phrase stopped making sense.
pub fn meant(phrase: &[Token], at: usize, vocabulary: &Vocabulary) -> Option<String> {
    let words: Vec<&str> = phrase.iter().map(|token| token.text.as_str()).collect();
    own_piece_met(phrase, &words, at, vocabulary)
        .or_else(|| irregular_plural(words.get(at)?, vocabulary))
        .or_else(|| run_of_numbers(&words, at))
        .or_else(|| wish(&words[at..], vocabulary))
        .or_else(|| other_wording(&words[at.saturating_sub(WORDS_OF_CONTEXT)..].join(" ")).map(String::from))
}

/// As in `lands on my man`.
fn own_piece_met(phrase: &[Token], words: &[&str], at: usize, vocabulary: &Vocabulary) -> Option<String> {
    let verb = words[..at].iter().position(|word| ["lands", "passes"].contains(word))?;
    let owner = (verb..words.len().min(at + 2)).rfind(|&nth| ["my", "own", "friendly"].contains(&words[nth]))?;
    let (length, _) = vocabulary.subjects.longest(&phrase[owner + 1..])?;
    let event = if words[verb] == "lands" { "lands" } else { "passes any point" };
    Some(format!(
        "meeting one's own piece is a condition: write when = \"{} {event}\" and if = [\"my {} there >= 1\"]",
        words[..verb].join(" "),
        words[owner + 1..][..length].join(" ")
    ))
}

fn run_of_numbers(words: &[&str], at: usize) -> Option<String> {
    let (&[.., low], &[".", ".", high, ..]) = words.split_at(at) else { return None };
    Some(format!(
        "a run can stand only for points, or for a throw's scores. Here write one number, or two conditions such as \
         [\"score >= {low}\", \"score <= {high}\"]"
    ))
}

/// The file's own names are no sign of one.
fn wish(rest: &[&str], vocabulary: &Vocabulary) -> Option<String> {
    let unknown: Vec<&str> = rest.iter().copied().filter(|word| !vocabulary.knows_a_thing_called(word)).collect();
    wishes::answer(&unknown.join(" ")).map(String::from)
}

fn irregular_plural(word: &str, vocabulary: &Vocabulary) -> Option<String> {
    const ENDINGS: [(&str, &str); 10] = [
        ("man", "men"),
        ("goose", "geese"),
        ("ouse", "ice"),
        ("foot", "feet"),
        ("ox", "oxen"),
        ("child", "children"),
        ("f", "ves"),
        ("fe", "ves"),
        ("us", "i"),
        ("o", "oes"),
    ];
    let is_its_singular = |name: &&str| {
        let name = fold(name);
        ENDINGS
            .iter()
            .any(|(one, several)| name.strip_suffix(one).is_some_and(|stem| format!("{stem}{several}") == word))
    };
    let sections = [
        ("pieces", vocabulary.kinds.spellings()),
        ("counters", [vocabulary.own_counters.spellings(), vocabulary.shared_counters.spellings()].concat()),
    ];
    let (section, name) =
        sections.into_iter().find_map(|(it, names)| Some((it, names.into_iter().find(is_its_singular)?)))?;
    let is_known = vocabulary.knows_a_thing_called(word);
    (!is_known).then(|| format!("only regular plurals are known: add plural = \"{word}\" under [{section}.{name}]"))
}

fn other_wording(phrase: &str) -> Option<&'static str> {
    const WORDINGS: [(&[&str], &str); 10] = [
        (
            &["roll again", "go again", "play again", "another turn", "another throw", "move again", "extra throw"],
            "write `extra turn` for another turn after this one, or `throw again` to throw before moving",
        ),
        (
            &["stay put", "stay where", "may stay"],
            "give the piece `may_stay`, or write moving = \"optional\" under [turn]",
        ),
        (&["is a draw", "is drawn", "draw the game"], "a draw is a win with winner = \"nobody\""),
        (&["win the game", "lose the game"], "what ends a game goes under a heading such as [wins.NAME]"),
        (
            &["new round", "next round", "new game", "start again"],
            "write `start a new round`, and if wanted `with me first`",
        ),
        (&["skip a turn", "skips a turn", "wait a turn"], "write `miss a turn`, or `opponent misses a turn`"),
        (&["throw is not"], "as an event, write when = \"any throw\" and put `throw is not …` under `if`"),
        (&["from hand"], "a move from hand is `enters`, as in when = \"piece enters\""),
        (
            &["remove it", "capture it", "kill it"],
            "write `send it to hand`, or `take prisoner` if it is out of the game",
        ),
        (&["next to it", "adjacent", "beside it"], "write, for example, `opposing pieces next to there >= 1`"),
    ];
    WORDINGS.into_iter().find(|(sayings, _)| sayings.iter().any(|it| phrase.contains(it))).map(|(_, mend)| mend)
}
