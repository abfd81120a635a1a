//! A review as a page.

use maud::{Markup, html};

use super::game::Match;
use super::review::{Review, Verdict};
use super::review_words::{self as words, HEADINGS, KEY, MOST_MISTAKES_TOLD};
use crate::report::figures::board::BoardView;
use crate::report::figures::{WIDTH, through_games};
use crate::report::pages::{self, figure};

const COLUMNS_OF_WORDS: usize = 3;

pub fn page(game: &Match<'_>, review: &Review) -> String {
    let title = format!("A review of {}", game.title());
    pages::page(&title, &html! { h1 { (title) } (body(game, review)) })
}

pub fn body(game: &Match<'_>, review: &Review) -> Markup {
    let (board, title) = (BoardView::new(game.setup.variant()), "The chance of winning");
    let chart = through_games(&[("White's chance".into(), review.chances(game.turns))], WIDTH);
    html! {
        p.small { (game.grounds()) }
        p { (words::summary(game, review).join(" ")) }
        (figure(title, &chart.bare(title), "After each turn. A draw counts as half."))
        h2 { "The worst mistakes" }
        @if let Some(sentence) = words::no_mistake(review) { p { (sentence) } }
        @for verdict in review.mistakes().into_iter().take(MOST_MISTAKES_TOLD) { (mistake(&board, verdict)) }
        h2 { "Every move" }
        div.wide { table {
            thead { tr { @for (nth, heading) in HEADINGS.iter().enumerate() { th.name[nth < COLUMNS_OF_WORDS] { (heading) } } } }
            @for verdict in &review.verdicts {
                tr { @for (nth, cell) in words::row(verdict).iter().enumerate() { td.name[nth < COLUMNS_OF_WORDS] { (cell) } } }
            }
        } }
        p.small { (KEY) }
    }
}

fn mistake(board: &BoardView<'_>, verdict: &Verdict) -> Markup {
    let moves = [("Played", Some(&verdict.played)), ("Better", verdict.better.as_ref())];
    html! {
        p { (words::mistake(verdict)) }
        div.pair {
            @for (title, told) in moves.into_iter().filter_map(|(title, told)| Some((title, told?))) {
                @let over = html! { (board.trace(told.ends)) @for (_, heap) in board.heaps(&verdict.before) { (heap) } };
                (figure(title, &board.plain(&over).bare(title), &told.in_words()))
            }
        }
    }
}
