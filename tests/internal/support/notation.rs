//! Reads a position back from its line of text, which only the tests need.

use crate::engine::{Finish, Mark, Next, Outline, Position, Rulebook, Slot};
use crate::notation::{mark_text, slot_text, word};
use crate::variant::model::{Pattern, PerSide, Side};

/// `None` if the text is not a position of this variant.
pub fn read(rules: &Rulebook, text: &str) -> Option<Position> {
    let [white, black, counters, next] = text.split('|').collect::<Vec<_>>()[..] else { return None };
    let pieces = PerSide([pieces(rules, Side::White, white)?, pieces(rules, Side::Black, black)?]);
    rules.position_of(&Outline { pieces, counters: values(rules, counters)?, next: what_next(rules, next)? })
}

fn pieces(rules: &Rulebook, side: Side, text: &str) -> Option<Vec<(Slot, Mark)>> {
    let piece = |text: &str| {
        let (slot, mark) = text.split_at(text.find('*').unwrap_or(text.len()));
        let mut marks =
            [Mark::AtRest, Mark::Moved].into_iter().chain(rules.variant.board.all_points().map(Mark::MovedFrom));
        let slot = rules.slots.of_side(side).map(Slot::at).find(|&it| slot_text(rules, it) == slot)?;
        Some((slot, marks.find(|&it| mark_text(rules, it) == mark)?))
    };
    text.split_whitespace().map(piece).collect()
}

fn values(rules: &Rulebook, text: &str) -> Option<Vec<i32>> {
    let mut given = text.split_whitespace();
    let values = rules.variant.each_stock().map(|(_, id)| {
        let (name, value) = given.next()?.split_once('=')?;
        value.parse().ok().filter(|_| name == word(&rules.variant.counters[id.index()].label.name))
    });
    values.collect::<Option<_>>().filter(|_| given.next().is_none())
}

fn what_next(rules: &Rulebook, text: &str) -> Option<Next> {
    let side = |name: &str| Side::BOTH.into_iter().find(|side| side.name() == name);
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let is_in_a_turn = words.get(1) == Some(&"moves") || words.get(2) == Some(&"after");
    let mut ends_with = |word: &str| is_in_a_turn && words.pop_if(|last| *last == word).is_some();
    let (has_earned_extra_turn, may_be_spent_whole) = (ends_with("again"), ends_with("whole"));
    let numbers = |scores: &[&str]| scores.iter().map(|score| score.parse().ok()).collect::<Option<Vec<i16>>>();
    let finish = |winner: Option<Side>, name: &str| {
        let (win, _) = rules.variant.each_win().find(|(_, win)| word(&win.label.name) == name)?;
        Some(Next::Finished(Finish { winner, win }))
    };
    match words[..] {
        [mover, "throws"] => Some(Next::Throw(side(mover)?)),
        [mover, "throws", "after", ref scores @ ..] => {
            Some(Next::ThrowAgain { mover: side(mover)?, scores: numbers(scores)?, has_earned_extra_turn })
        }
        [mover, "moves", ref scores @ .., "of", pattern] => {
            let pattern =
                pattern.parse().ok().map(Pattern).filter(|it| it.index() < rules.variant.throw.pattern_count())?;
            let (mover, scores) = (side(mover)?, numbers(scores)?);
            Some(Next::Move { mover, pattern, scores, may_be_spent_whole, has_earned_extra_turn })
        }
        [winner, "has", "won", name] => finish(Some(side(winner)?), name),
        ["drawn", "by", name] => finish(None, name),
        ["endless"] => Some(Next::Endless),
        _ => None,
    }
}
