//! What writers ask for and the language cannot say. They are told so, and not left to try other wordings.

use super::name::fold;

const WISHES: [(&[&str], &str); 4] = [
    (
        &["players", "third player", "sides", "teams", "partner"],
        "every game has exactly two players, White and Black. No wording can give it more or fewer",
    ),
    (
        &["carry", "carries", "carrying", "captives", "drag it"],
        "the language cannot say that a piece carries captives, in any wording. The nearest is `take prisoner`, \
         which takes the piece off the board",
    ),
    (
        &["bid", "bids", "bet", "bets", "wager", "offer", "resign", "doubling cube"],
        "players choose only moves, so the language cannot say that they bid or resign. The nearest is a rule with \
         may = [\"double stake\"]",
    ),
    (
        &["hidden", "secret", "secretly", "face down"],
        "both players see everything, so the language cannot say that something is hidden",
    ),
];

/// `text` is a key or some words that could not be read.
pub fn answer(text: &str) -> Option<&'static str> {
    let text = format!(" {} ", fold(text));
    let is_said = |words: &&str| text.contains(&format!(" {words} "));
    WISHES.into_iter().find(|(sayings, _)| sayings.iter().any(is_said)).map(|(_, answer)| answer)
}
