//! A page that steps through one game.

use maud::{PreEscaped, html};
use serde_json::json;

use super::frame::page;
use crate::report::figures::board::BoardView;
use crate::report::transcript::Transcript;
use crate::report::words::leaflet::{BRANCHES, RULES, sections};
use crate::variant::model::{Lots, Variant};

pub fn replay(variant: &Variant, transcript: &Transcript) -> String {
    let board = BoardView::new(variant);
    let sections = sections(variant);
    let items = sections
        .iter()
        .filter(|section| [BRANCHES, RULES].contains(&section.heading))
        .flat_map(|section| &section.items);
    let steps = transcript.steps.iter().map(|step| {
        let ends = step.played.as_ref().map(|played| played.ends.map(|end| end.map(|point| board.places[point.index()])));
        json!({ "turn": step.turn, "player": step.player, "text": step.text, "faces": step.throw.as_ref().map(|throw| &throw.faces), "ends": ends, "rules": step.rules, "position": step.position })
    });
    // The commonest kind lies flat, and the others stand upright.
    let usual = variant.kinds.iter().max_by_key(|kind| kind.count).map(|kind| &kind.label.name);
    let data = json!({
        "places": variant.board.points.iter().map(|point| &point.name).zip(&board.places).collect::<Vec<_>>(),
        "radius": board.radius,
        "usualKind": usual,
        "sticks": variant.throw.lots == Lots::Sticks,
        "perGroup": variant.throw.per_group,
        "meanings": items.map(|item| (item.name, &item.text)).collect::<Vec<_>>(),
        "opening": transcript.seats(),
        "result": transcript.result(),
        "start": transcript.start,
        "steps": steps.collect::<Vec<_>>(),
    });
    let body = html! {
        h1 { (transcript.title()) }
        p.small {
            (transcript.seats()) " " (transcript.result())
            @if !transcript.readings.is_empty() { " Readings: " (transcript.readings.join(", ")) "." }
            @if let Some(caveat) = &variant.caveat { " " (caveat) }
        }
        div.replay {
            div { (board.plain(&html! { g #pieces {} }).framed("The board", false, &[])) }
            div {
                div.controls {
                    @for (id, label) in [("first", "Start"), ("back", "← Back"), ("next", "Next →"), ("last", "End")] { button id=(id) type="button" { (label) } }
                }
                input #slider type="range" min="0" max=(transcript.steps.len()) value="0" aria-label="Step";
                p.small #place {}
                div #faces {}
                p #story aria-live="polite" {}
                ul #fired {}
                table #stocks {}
                p.small { "The arrow keys step too. Squares are pieces, and ×2 is two on one point. A tall piece bears the initial of its kind." }
                noscript { p { "This page needs JavaScript. Without --html, liubo replay tells the game in words." } }
            }
        }
        // With every < escaped, no text of the user's can end the script.
        script #game type="application/json" { (PreEscaped(data.to_string().replace('<', "\\u003c"))) }
        script { (PreEscaped(include_str!("replay.js"))) }
    };
    page(&transcript.title(), &body)
}
