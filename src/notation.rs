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
pub fn word(name: &str) -> String {
    let letter = |letter: char| {
        if letter.is_whitespace() || letter.is_control() || "|@:#*=%".contains(letter) {
            letter.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect()
        } else {
            letter.to_string()
        }
    };
    name.chars().map(letter).collect()
}

pub fn slot_text(rules: &Rulebook, slot: Slot) -> String {
    let info = rules.slots.info(slot);
    let kind = word(&rules.variant.kind(info.kind).label.name);
    let Some(point) = info.spot.point() else { return format!("{kind}:{}", zone_name(info.zone)) };
    let earlier = rules.slots.all().take(slot.index()).map(|other| rules.slots.info(other));
    let route = 1 + earlier.filter(|it| (it.side, it.kind, it.spot) == (info.side, info.kind, info.spot)).count();
    let route = if route == 1 { String::new() } else { format!("#{route}") };
    format!("{kind}@{}{route}", word(rules.variant.board.name(point)))
}

pub fn mark_text(rules: &Rulebook, mark: Mark) -> String {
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
