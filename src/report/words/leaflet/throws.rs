//! The leaflet's sentences on the sticks or dice.

use std::collections::BTreeMap;

use crate::report::words::listed;
use crate::report::words::numbers::{counted, percent};
use crate::variant::model::{FLAT, Fall, Lots, Score, Throw, digits, stick_letters};

pub fn describe(throw: &Throw) -> String {
    let lots = match (throw.lots, throw.per_group) {
        (Lots::Dice, 1) => "1 die".into(),
        (Lots::Dice, count) => format!("{count} dice"),
        (Lots::Sticks, count) => counted(count as u64, "stick"),
    };
    let groups = if throw.groups == 1 {
        format!("{lots}.")
    } else if (throw.lots, throw.per_group) == (Lots::Dice, 1) {
        format!("{} dice, each giving its own score.", throw.groups)
    } else {
        format!("{} groups of {lots}, each giving its own score.", throw.groups)
    };
    let is_fair = throw.faces.iter().all(|face| (face.chance - throw.faces[0].chance).abs() < 1e-12);
    let faces: Vec<String> = throw
        .faces
        .iter()
        .map(|face| if is_fair { face.name.clone() } else { format!("{} ({})", face.name, percent(face.chance)) })
        .collect();
    let faces = match throw.lots {
        Lots::Sticks if !throw.flat_chances.is_empty() => {
            let chances: Vec<String> = throw.flat_chances.iter().copied().map(percent).collect();
            format!("In order, the sticks fall flat side up {} of the time.", listed(&chances, "and"))
        }
        Lots::Sticks => format!("A stick falls flat side up {} of the time.", percent(throw.faces[FLAT].chance)),
        Lots::Dice => {
            format!("A die shows {}{}.", listed(&faces, "or"), if is_fair { ", with equal chances" } else { "" })
        }
    };
    let goes_back = throw.falls.iter().flat_map(|fall| &fall.scores).any(|score| *score < 0);
    let back = if goes_back { " A score below 0 moves a piece on the board backward." } else { "" };
    format!("{groups} {faces} {}{back}", score_table(throw))
}

fn score_table(throw: &Throw) -> String {
    let faces = |fall: usize| digits(fall, throw.faces.len(), throw.per_group);
    let score = |fall: &Fall| listed(&fall.scores.iter().map(Score::to_string).collect::<Vec<_>>(), "and");
    let named =
        |fall: &Fall| fall.name.as_ref().map_or_else(|| score(fall), |name| format!("{} ({name})", score(fall)));
    if throw.lots == Lots::Dice {
        let shown = |fall: usize| {
            faces(fall)
                .map(|face| throw.faces[face].name.parse::<usize>().ok())
                .sum::<Option<usize>>()
                .map_or_else(|| throw.faces[fall % throw.faces.len()].name.clone(), |total| total.to_string())
        };
        let exceptions: BTreeMap<String, &Fall> = throw
            .falls
            .iter()
            .enumerate()
            .map(|(index, fall)| (shown(index), fall))
            .filter(|(shown, fall)| *shown != named(fall))
            .collect();
        let exceptions: Vec<String> = exceptions
            .into_iter()
            .map(|(shown, fall)| {
                format!("{shown} scores {}", if fall.name.as_ref() == Some(&shown) { score(fall) } else { named(fall) })
            })
            .collect();
        let usual = if throw.per_group == 1 { "The score is the number shown" } else { "The score is their total" };
        return if exceptions.is_empty() {
            format!("{usual}.")
        } else {
            format!("{usual}, but {}.", exceptions.join("; "))
        };
    }
    let flat = |fall: usize| faces(fall).filter(|&face| face == FLAT).count();
    let by_count: BTreeMap<usize, &Fall> =
        throw.falls.iter().enumerate().map(|(index, fall)| (flat(index), fall)).collect();
    if throw.falls.iter().enumerate().all(|(index, fall)| by_count[&flat(index)] == fall) {
        let rows: Vec<String> =
            by_count.into_iter().map(|(flat, fall)| format!("{flat} flat scores {}", named(fall))).collect();
        return format!("The score goes by how many fall flat: {}.", rows.join("; "));
    }
    let rows: Vec<String> = throw
        .falls
        .iter()
        .enumerate()
        .map(|(index, fall)| format!("{} {}", stick_letters(faces(index)), named(fall)))
        .collect();
    format!("The scores go by the order of the flat (F) and round (R) faces: {}.", rows.join("; "))
}
