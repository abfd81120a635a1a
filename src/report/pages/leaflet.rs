//! The rules as a page, with the board and its routes.

use maud::{Markup, html};

use super::frame::{figure, page};
use crate::report::figures::board::BoardView;
use crate::report::words::leaflet::sections;
use crate::variant::model::{Kind, Side, Variant};

pub fn leaflet(variant: &Variant) -> String {
    let body = html! {
        h1 { (variant.label.name) }
        p { (variant.description) }
        @if let Some(caveat) = &variant.caveat { p.small { (caveat) } }
        @if !variant.readings.is_empty() { p.small { "Readings: " (variant.readings_in_force().join(", ")) "." } }
        @if !variant.changes.is_empty() { p.small { "Changed: " (variant.changes.join(", ")) "." } }
        h2 { "The board" }
        (boards(variant))
        h2 { "The rules" }
        (rules(variant))
    };
    page(&variant.label.name, &body)
}

pub fn boards(variant: &Variant) -> Markup {
    let board = BoardView::new(variant);
    let caption = "A heavy ring marks where pieces enter. Solid arrows are the track, and any small numbers count its steps. Dashed arrows are shortcuts and exits, and dotted lines are other links.";
    html! {
        @for side in Side::BOTH {
            @let ways = kinds_by_track(variant, side);
            @for kinds in &ways {
                @let names: Vec<&str> = kinds.iter().map(|kind| kind.label.name.as_str()).collect();
                @let title = format!("{}'s routes{}", side.title(), if ways.len() > 1 { format!(": {}", names.join(", ")) } else { String::new() });
                (figure(&title, &board.routes(side, kinds).bare(&title), caption))
            }
        }
    }
}

/// A kind that moves along links goes with the first.
fn kinds_by_track(variant: &Variant, side: Side) -> Vec<Vec<&Kind>> {
    let (mut kinds, mut groups): (Vec<&Kind>, Vec<Vec<&Kind>>) = (variant.kinds.iter().collect(), Vec::new());
    kinds.sort_by_key(|kind| (kind.track().is_none(), std::cmp::Reverse(kind.count)));
    for kind in kinds {
        let is_its_way =
            |other: &Kind| kind.track().zip(other.track()).is_none_or(|(a, b)| a.points[side] == b.points[side]);
        match groups.iter_mut().find(|group| is_its_way(group[0])) {
            Some(group) => group.push(kind),
            None => groups.push(vec![kind]),
        }
    }
    groups
}

pub fn rules(variant: &Variant) -> Markup {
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
