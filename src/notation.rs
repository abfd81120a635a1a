//! A position's key as one line of text.
//!
//! It has four parts, with ` | ` between them: White's pieces, Black's, the counters, and what comes next.
//!
//! ```text
//! owl@water*6b stone:hand stone@3 stone@water#2 | stone:home stone:prisoner stone@9 stone@9 | fish=2 tallies=3 tallies=0 | white moves 2 4 of 37 again
//! ```
//!
//! `#2` is the second route through a point. `*` marks a piece that has moved, with any point that it may not step back
//! to. A player's counter is given for White and then for Black. The last part is `white throws`, `white has won NAME`,
//! `drawn by NAME`, `endless`, `white throws after 4 5`, or as above: the unspent scores, the number of the pattern thrown,
//! `whole` if they may be spent as one move, and `again` if an extra turn is earned.

use crate::engine::{Finish, Mark, Next, Position, Rulebook, Slot};
use crate::variant::model::{Side, Zone};

pub fn zone_name(zone: Zone) -> &'static str {
    match zone {
        Zone::Hand => "hand",
        Zone::Board => "board",
        Zone::Home => "home",
        Zone::Prison => "prisoner",
    }
}

pub fn write(rules: &Rulebook, position: &Position) -> String {
    let (variant, outline) = (&rules.variant, rules.outline(position));
    let pieces = |side: Side| {
        let pieces = outline.pieces[side].iter().map(|&(slot, mark)| slot_text(rules, slot) + &mark_text(rules, mark));
        pieces.collect::<Vec<_>>().join(" ")
    };
    let counters = variant.each_stock().zip(&outline.counters);
    let counters =
        counters.map(|((_, id), value)| format!("{}={value}", word(&variant.counters[id.index()].label.name)));
    let counters = counters.collect::<Vec<_>>().join(" ");
    [pieces(Side::White), pieces(Side::Black), counters, next_text(rules, outline.next)].join(" | ")
}

/// A user's name, with whatever the notation needs for itself written as in a web address.
fn word(name: &str) -> String {
    let letter = |letter: char| {
        if letter.is_whitespace() || letter.is_control() || "|@:#*=%".contains(letter) {
            letter.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect()
        } else {
            letter.to_string()
        }
    };
    name.chars().map(letter).collect()
}

fn slot_text(rules: &Rulebook, slot: Slot) -> String {
    let info = rules.slots.info(slot);
    let kind = word(&rules.variant.kind(info.kind).label.name);
    let Some(point) = info.spot.point() else { return format!("{kind}:{}", zone_name(info.zone)) };
    let earlier = rules.slots.all().take(slot.index()).map(|other| rules.slots.info(other));
    let route = 1 + earlier.filter(|it| (it.side, it.kind, it.spot) == (info.side, info.kind, info.spot)).count();
    let route = if route == 1 { String::new() } else { format!("#{route}") };
    format!("{kind}@{}{route}", word(rules.variant.board.name(point)))
}

fn mark_text(rules: &Rulebook, mark: Mark) -> String {
    match mark {
        Mark::AtRest => String::new(),
        Mark::Moved => "*".into(),
        Mark::MovedFrom(point) => format!("*{}", word(rules.variant.board.name(point))),
    }
}

fn next_text(rules: &Rulebook, next: Next) -> String {
    let listed = |scores: Vec<i16>| Vec::from_iter(scores.iter().map(i16::to_string)).join(" ");
    let word_if = |is_so: bool, word: &'static str| if is_so { word } else { "" };
    match next {
        Next::Throw(mover) => format!("{} throws", mover.name()),
        Next::ThrowAgain { mover, scores, has_earned_extra_turn } => {
            format!("{} throws after {}{}", mover.name(), listed(scores), word_if(has_earned_extra_turn, " again"))
        }
        Next::Move { mover, pattern, scores, may_be_spent_whole, has_earned_extra_turn } => {
            let (whole, again) = (word_if(may_be_spent_whole, " whole"), word_if(has_earned_extra_turn, " again"));
            format!("{} moves {} of {}{whole}{again}", mover.name(), listed(scores), pattern.0)
        }
        Next::Finished(Finish { winner, win }) => {
            let name = word(&rules.variant.win(win).label.name);
            winner.map_or_else(|| format!("drawn by {name}"), |side| format!("{} has won {name}", side.name()))
        }
        Next::Endless => "endless".into(),
    }
}

#[cfg(test)]
pub use reading::read;

/// Only the tests read a position.
#[cfg(test)]
mod reading {
    use super::{mark_text, slot_text, word};
    use crate::engine::{Finish, Mark, Next, Outline, Position, Rulebook, Slot};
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
}
