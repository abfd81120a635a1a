//! A review in words.

use super::game::Match;
use super::review::{Review, Verdict};
use crate::report::terminal::{aligned, bullet, wrapped};
use crate::report::words::numbers::{counted, percent};
use crate::variant::model::Side;

pub const MOST_MISTAKES_TOLD: usize = 5;
pub const HEADINGS: [&str; 6] = ["Turn", "Side", "Move", "Luck", "Cost", "White's chance"];
pub const KEY: &str = "Luck is what the throws just before a move did to White's chance, and cost is what the move gave up of the \
    mover's. Both are in percentage points.";

fn points(share: f64) -> String {
    format!("{:.1}", 100.0 * share.abs())
}

pub fn summary(game: &Match<'_>, review: &Review) -> Vec<String> {
    let (luck, [white, black]) = (review.luck(), Side::BOTH.map(|side| review.cost_to(side)));
    let standing = || {
        format!(
            "The game is not over. After {}, White's chance is {}.",
            counted(game.turns.into(), "turn"),
            percent(review.last_chance)
        )
    };
    let lucky = if luck >= 0.0 { Side::White } else { Side::Black };
    let weightier = if luck.abs() >= (white - black).abs() {
        "Luck counted for more than play."
    } else {
        "Play counted for more than luck."
    };
    vec![
        game.result().unwrap_or_else(standing),
        format!("White began with a chance of {}, as {} judges it.", percent(review.first_chance), review.judge),
        format!(
            "In all, the throws gave {} {} percentage points. White's moves gave up {}, and Black's {}. {weightier}",
            lucky.title(),
            points(luck),
            points(white),
            points(black)
        ),
    ]
}

pub fn mistake(verdict: &Verdict) -> String {
    let better =
        verdict.better.as_ref().map(|better| format!(" Better was: {}.", better.in_words())).unwrap_or_default();
    let (turn, side, played) = (verdict.turn, verdict.side.title(), verdict.played.in_words());
    format!("Turn {turn}, {side}: {played}. That gave up {} percentage points.{better}", points(verdict.cost))
}

pub fn no_mistake(review: &Review) -> Option<&'static str> {
    review.mistakes().is_empty().then_some("No move was noticeably worse than the best.")
}

/// Under `HEADINGS`.
pub fn row(verdict: &Verdict) -> [String; 6] {
    let luck = Some(verdict.luck).filter(|luck| points(*luck) != "0.0").map(|luck| format!("{:+.1}", 100.0 * luck));
    let cost = verdict.better.as_ref().map(|_| points(verdict.cost));
    let [luck, cost] = [luck, cost].map(Option::unwrap_or_default);
    [
        verdict.turn.to_string(),
        verdict.side.title().into(),
        verdict.played.in_words(),
        luck,
        cost,
        percent(verdict.chance),
    ]
}

/// For a terminal, with what matters most at the end, where it stays in sight.
pub fn text(game: &Match<'_>, review: &Review) -> String {
    let paragraph = |words: &str| wrapped(words, "", "");
    // A move's words can be long, so they go last.
    let reordered =
        |[turn, side, played, luck, cost, chance]: [String; 6]| vec![turn, side, luck, cost, chance, played];
    let rows: Vec<Vec<String>> =
        [HEADINGS.map(String::from)].into_iter().chain(review.verdicts.iter().map(row)).map(reordered).collect();
    let mistakes = review.mistakes().into_iter().take(MOST_MISTAKES_TOLD).map(|it| bullet(&mistake(it)));
    let parts = [
        vec![paragraph(&format!("{}. {}", game.title(), game.grounds()))],
        aligned(&rows).into_iter().chain([paragraph(KEY)]).collect(),
        [no_mistake(review).unwrap_or("The worst mistakes:").into()].into_iter().chain(mistakes).collect(),
        vec![paragraph(&summary(game, review).join(" "))],
    ];
    parts.map(|lines| lines.join("\n")).join("\n\n")
}
