//! A page that steps through one game.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};
use serde_json::json;

use super::frame::page;
use crate::report::figures::board::BoardView;
use crate::report::transcript::{Snapshot, Transcript};
use crate::report::words::leaflet::meanings;
use crate::variant::model::{Lots, Variant};

pub fn replay(variant: &Variant, transcript: &Transcript) -> String {
    let board = BoardView::new(variant);
    // Most heaps stay as they are from step to step, so each is stored once.
    let (mut numbers, mut shapes) = (HashMap::new(), Vec::new());
    let mut drawn = |position: &Snapshot, trace: Option<Markup>| -> Vec<usize> {
        let parts = trace.into_iter().chain(board.heaps(position).into_iter().map(|(_, heap)| heap));
        let number = |part: Markup| {
            *numbers.entry(part.0.clone()).or_insert_with(|| {
                shapes.push(part.0);
                shapes.len() - 1
            })
        };
        parts.map(number).collect()
    };
    let start = json!({ "shapes": drawn(&transcript.start, None), "position": transcript.start });
    let steps = transcript.steps.iter().map(|step| {
        let shapes = drawn(&step.position, step.played.as_ref().map(|played| board.trace(played.ends)));
        let faces = step.throw.as_ref().map(|throw| &throw.faces);
        json!({ "turn": step.turn, "player": step.player, "text": step.text, "faces": faces, "shapes": shapes, "rules": step.rules, "position": step.position })
    });
    let steps: Vec<_> = steps.collect();
    let data = json!({
        "shapes": shapes,
        "sticks": variant.throw.lots == Lots::Sticks,
        "perGroup": variant.throw.per_group,
        "meanings": meanings(variant),
        "opening": transcript.seats(),
        "result": transcript.result(),
        "start": start,
        "steps": steps,
    });
    let body = html! {
        h1 { (transcript.title()) }
        p.small { (transcript.grounds(variant)) }
        div.replay {
            div { (board.plain(&html! { g #pieces {} }).bare("The board")) }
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
                p.small { "The arrow keys step too. Blocks are pieces, and ×2 is two on one point. A tall piece bears the initial of its kind." }
                noscript { p { "This page needs JavaScript. Without --html, liubo replay tells the game in words." } }
            }
        }
        // With every < escaped, no text of the user's can end the script.
        script #game type="application/json" { (PreEscaped(data.to_string().replace('<', "\\u003c"))) }
        script { (PreEscaped(include_str!("replay.js"))) }
    };
    page(&transcript.title(), &body)
}
