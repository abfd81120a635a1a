//! The phrases that a rule can be put together from. A word in braces is a blank, which the variant's own names fill.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::variant::model::{Lots, Score, Variant};

const EVENTS: [&str; 19] = [
    "{piece} lands on opposing {piece}",
    "{piece} lands on {place}",
    "{piece} lands",
    "{piece} moves",
    "{piece} enters",
    "{piece} leaves {place}",
    "{piece} passes {place}",
    "{piece} passes opposing {piece}",
    "{piece} makes a lap",
    "{piece} bears off",
    "{piece} takes {shortcut}",
    "{piece} becomes {kind}",
    "throw is {throw}",
    "throw shows {number} {face}",
    "throw shows at least {number} {face}",
    "throw totals {number}",
    "turn has no move",
    "turn ends",
    "turn passes to me",
];

const CONDITIONS: [&str; 13] = [
    "{whose} {pieces} on the board {comparison} {number}",
    "{whose} {pieces} in hand {comparison} {number}",
    "{whose} {pieces} home {comparison} {number}",
    "{whose} {pieces} there {comparison} {number}",
    "{whose} {pieces} next to there {comparison} {number}",
    "{whose} {pieces} on {place} {comparison} {number}",
    "{whose} prisoners {comparison} {number}",
    "{whose} {counter} {comparison} {number}",
    "{stock} {comparison} {number}",
    "score {comparison} {number}",
    "point is {place}",
    "throw is {throw}",
    "throw is not {throw}",
];

const EFFECTS: [&str; 24] = [
    "extra turn",
    "throw again",
    "end turn",
    "miss a turn",
    "opponent misses a turn",
    "forbid the move",
    "must",
    "send it to hand",
    "take prisoner",
    "swap places",
    "free a prisoner",
    "become {kind}",
    "return to hand",
    "bear off",
    "go to {point}",
    "go forward {number}",
    "go back {number}",
    "gain {number} {counter}",
    "lose {number} {counter}",
    "opponent pays {number} {counter}",
    "add {number} to {stock}",
    "take {number} from {stock}",
    "start a new round",
    "count it",
];

#[derive(Serialize)]
pub struct Menus {
    pub events: Vec<&'static str>,
    pub conditions: Vec<&'static str>,
    pub effects: Vec<&'static str>,
    /// What can fill each blank but `number`.
    pub words: BTreeMap<&'static str, Vec<String>>,
    /// The names that a new rule cannot have.
    pub rules: Vec<String>,
}

pub fn of(variant: &Variant) -> Menus {
    let words = words(variant);
    let can_be_filled =
        |phrase: &&str| words.iter().all(|(blank, all)| !all.is_empty() || !phrase.contains(&format!("{{{blank}}}")));
    let usable = |phrases: &[&'static str]| phrases.iter().copied().filter(can_be_filled).collect();
    let rules = variant.rules.iter().map(|rule| rule.label.name.clone()).collect();
    Menus { events: usable(&EVENTS), conditions: usable(&CONDITIONS), effects: usable(&EFFECTS), rules, words }
}

fn words(variant: &Variant) -> BTreeMap<&'static str, Vec<String>> {
    fn all<'a>(first: &[&'a str], others: impl Iterator<Item = &'a String>) -> Vec<String> {
        first.iter().copied().chain(others.map(String::as_str)).map(String::from).collect()
    }
    let (throw, board) = (&variant.throw, &variant.board);
    let kinds = || variant.kinds.iter().map(|kind| &kind.label.name);
    let points = || board.as_listed.iter().map(|point| &board.points[point.index()].name);
    let counters =
        |shared| variant.declared_counters().filter(move |(_, it)| it.shared == shared).map(|(_, it)| &it.label.name);
    let scores: BTreeSet<Vec<Score>> = throw.patterns().map(|pattern| sorted(throw.scores(pattern))).collect();
    let scores: Vec<String> =
        scores.iter().map(|all| Vec::from_iter(all.iter().map(Score::to_string)).join(" and ")).collect();
    let faces = throw.faces.iter().rev().map(|face| &face.name).filter(|_| throw.lots == Lots::Sticks);
    BTreeMap::from([
        ("piece", all(&["piece"], kinds())),
        ("pieces", all(&["pieces"], variant.kinds.iter().map(|kind| &kind.plural))),
        ("kind", all(&[], kinds().filter(|_| variant.kinds.len() > 1))),
        ("point", all(&[], points())),
        ("place", all(&[], board.areas.iter().map(|area| &area.name).chain(points()))),
        ("shortcut", all(&[], variant.branches.iter().map(|branch| &branch.label.name))),
        ("counter", all(&[], counters(false))),
        ("stock", all(&[], counters(true))),
        ("face", all(&[], faces)),
        ("throw", all(&[], throw.named.iter().map(|named| &named.label.name).chain(&scores))),
        ("whose", all(&["my", "opposing"], [].iter())),
        ("comparison", all(&["is at least", "is at most", "is", "is not"], [].iter())),
    ])
}

fn sorted(mut scores: Vec<Score>) -> Vec<Score> {
    scores.sort_unstable();
    scores
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variant::{Choices, Draft, shipped};

    #[test]
    fn every_phrase_is_in_the_language() {
        for name in shipped::names() {
            let menus = of(&Draft::open(name).unwrap().resolve(&Choices::default()).unwrap());
            let filled = |phrase: &str, pick: fn(&[String]) -> Option<&String>| {
                let fill = |text: String, (blank, all): (&&str, &Vec<String>)| {
                    text.replace(&format!("{{{blank}}}"), pick(all).map_or("", |it| it))
                };
                menus.words.iter().fold(phrase.replace("{number}", "1"), fill)
            };
            for pick in [<[String]>::first, <[String]>::last] {
                let rules =
                    [
                        Vec::from_iter(
                            menus.events.iter().map(|it| format!("when = {:?}, do = 'count it'", filled(it, pick))),
                        ),
                        Vec::from_iter(
                            menus.conditions.iter().map(|it| {
                                format!("when = 'piece lands', if = {:?}, do = 'count it'", filled(it, pick))
                            }),
                        ),
                        Vec::from_iter(
                            menus.effects.iter().map(|it| {
                                format!("when = 'piece lands on opposing piece', do = {:?}", filled(it, pick))
                            }),
                        ),
                    ];
                let rules =
                    rules.concat().into_iter().zip(1..).map(|(rule, nth)| format!("rules.new{nth} = {{ {rule} }}\n"));
                let draft =
                    Draft::from_text("menus.toml", &format!("extends = '{name}'\n{}", rules.collect::<String>()))
                        .unwrap();
                let faults =
                    draft.resolve(&Choices::default()).err().map(|faults| faults.to_string()).unwrap_or_default();
                assert!(!faults.contains("making sense"), "{name}: {faults}");
            }
        }
    }
}
