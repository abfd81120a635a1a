//! The rules as a page, with the board and its routes.

use maud::{Markup, html};

use super::frame::{figure, page};
use crate::report::figures::board::BoardView;
use crate::report::words::leaflet::sections;
use crate::variant::model::{Side, Variant};

pub fn leaflet(variant: &Variant) -> String {
    let board = BoardView::new(variant);
    let caption = "A heavy ring marks where pieces enter. Solid arrows are tracks, dashed arrows are shortcuts and exits, and dotted lines are other links.";
    let body = html! {
        h1 { (variant.label.name) }
        p { (variant.description) }
        @if let Some(caveat) = &variant.caveat { p.small { (caveat) } }
        @if !variant.readings.is_empty() { p.small { "Readings: " (variant.readings_in_force().join(", ")) "." } }
        @if !variant.changes.is_empty() { p.small { "Changed: " (variant.changes.join(", ")) "." } }
        h2 { "The board" }
        @for side in Side::BOTH {
            @let title = format!("{}'s routes", side.title());
            (figure(&title, &board.routes(side).framed(&title, false, &[]), caption))
        }
        h2 { "The rules" }
        (rules(variant))
    };
    page(&variant.label.name, &body)
}

pub(super) fn rules(variant: &Variant) -> Markup {
    html! {
        @if let Some(source) = &variant.label.source { p.small { "Source: " (source) } }
        @if let Some(note) = &variant.label.note { p.small { "Note: " (note) } }
        p.small {
            "Attested means an ancient text or find; reconstructed, a modern author's rule; inferred, a reading of either; "
            "and invented, made up to complete the game or to test an idea."
        }
        @for section in sections(variant) {
            h3 { (section.heading) }
            ul {
                @for item in &section.items {
                    li {
                        @if let Some(name) = item.name { b { (name) } ": " }
                        (item.text)
                        @if let Some(evidence) = item.evidence() { " " span class={ "tag " (evidence) } { (evidence) } }
                        @if let Some(source) = item.label.and_then(|label| label.source.as_ref()) { " " span.small { (source) } }
                        @for note in &item.notes { p.small { "Note: " (note) } }
                    }
                }
            }
        }
    }
}
