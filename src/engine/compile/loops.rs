//! Finds rules that can set each other off for ever.
//!
//! It follows each chain as play would, but for one piece alone. What a condition would say is not known, so each rule
//! that has one is tried by itself, beside the rules that are sure to fire. One that asks about a counter is not,
//! since the chain may count itself out, and nor is a jump that depends on the move. Play has a backstop for what this misses.

use std::collections::HashMap;

use super::rulebook::Rulebook;
use super::triggers::{Happening, Trigger};
use crate::engine::position::Slot;
use crate::variant::model::{Fate, KindId, Moves, Rule, RuleId, RuleSet, Setback};

/// In rules and effects looked at. A tangle that needs more is left to the backstop.
const MOST_WORK: usize = 20_000_000;

/// A piece, and the events of its own that have yet to be judged, each with the kind that it happened to.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Link {
    slot: Slot,
    events: Vec<(Happening, KindId)>,
}

/// A link of the chain that is being followed.
struct Frame {
    link: Link,
    /// The rules that led to it.
    cause: RuleSet,
    untried: Vec<(RuleSet, Link)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Open,
    Done,
}

struct Search<'a> {
    rules: &'a Rulebook,
    visits: HashMap<Link, Visit>,
    work: usize,
}

impl Rulebook {
    /// The rules of the first loop that is found.
    pub fn endless_loop(&self) -> Option<RuleSet> {
        let causes_events = |fate: Fate| fate.is_jump() || (self.watches_kinds && fate.new_kind().is_some());
        if !self.variant.rules.iter().flat_map(Rule::fates).any(causes_events) {
            return None;
        }
        let mut search = Search { rules: self, visits: HashMap::new(), work: 0 };
        self.slots.all().flat_map(|slot| self.first_links(slot)).find_map(|link| search.loop_from(link))
    }

    /// A landing in the slot, and each change of kind into it.
    fn first_links(&self, slot: Slot) -> impl Iterator<Item = Link> {
        let info = self.slots.info(slot);
        let landing = info.spot.point().map(|point| (Happening::Lands(point), info.kind));
        let others = self.variant.each_kind().filter(move |(was, _)| self.watches_kinds && *was != info.kind);
        let changes = others.map(move |(was, _)| (Happening::Becomes(info.kind), was));
        landing.into_iter().chain(changes).map(move |event| Link { slot, events: vec![event] })
    }
}

impl Search<'_> {
    fn loop_from(&mut self, first: Link) -> Option<RuleSet> {
        let mut chain = Vec::new();
        let mut next = Some((RuleSet::EMPTY, first));
        while self.work < MOST_WORK {
            if let Some((cause, link)) = next {
                match self.visits.get(&link) {
                    Some(Visit::Open) => return Some(rules_since(&chain, &link) | cause),
                    Some(Visit::Done) => {}
                    None => {
                        self.visits.insert(link.clone(), Visit::Open);
                        chain.push(Frame { untried: self.links_after(&link), link, cause });
                    }
                }
            } else {
                self.visits.insert(chain.pop()?.link, Visit::Done);
            }
            next = chain.last_mut()?.untried.pop();
        }
        None
    }

    /// Each link that can follow, with the rules that lead to it.
    fn links_after(&mut self, link: &Link) -> Vec<(RuleSet, Link)> {
        let (variant, side) = (&self.rules.variant, self.rules.slots.info(link.slot).side);
        self.work += link.events.len() * variant.rules.len();
        let met = link.events.iter().flat_map(|&(event, kind)| event.triggers_in_a_chain(variant, side, kind));
        let met: Vec<(RuleId, Trigger)> = met
            .filter_map(|trigger| Some((trigger.clause.rule()?, trigger)))
            .filter(|(id, _)| can_go_on(variant.rule(*id)))
            .collect();
        let doubtful = met.iter().filter(|(_, trigger)| !trigger.is_unconditional(variant)).map(|(id, _)| Some(*id));
        let outcome = |tried: Option<RuleId>| {
            let fired = met.iter().filter(|(id, trigger)| trigger.is_unconditional(variant) || tried == Some(*id));
            self.outcome(link.slot, fired.map(|(id, _)| *id))
        };
        doubtful.chain([None]).filter_map(outcome).collect()
    }

    /// `None` if the rules cause no new event.
    fn outcome(&mut self, start: Slot, fired: impl Iterator<Item = RuleId>) -> Option<(RuleSet, Link)> {
        let Rulebook { variant, slots, watches_kinds, .. } = self.rules;
        let (mut link, mut cause) = (Link { slot: start, events: Vec::new() }, RuleSet::EMPTY);
        for rule in fired {
            for fate in variant.rule(rule).fates() {
                self.work += 1;
                if fate.depends_on_the_move() {
                    return None;
                }
                let end =
                    slots.after_fate(link.slot, fate).filter(|&end| !(fate.is_jump() && self.is_always_closed(end)));
                let Some(end) = end.filter(|&end| end != link.slot) else { continue };
                let (was, now) = (slots.info(link.slot).kind, slots.info(end).kind);
                link.events.extend((*watches_kinds && was != now).then_some((Happening::Becomes(now), was)));
                (link.slot, cause) = (end, cause.with(rule));
            }
        }
        let end = slots.info(link.slot);
        let landing = end.spot.point().filter(|_| end.spot != slots.info(start).spot);
        link.events.extend(landing.map(|point| (Happening::Lands(point), end.kind)));
        (!link.events.is_empty()).then_some((cause, link))
    }

    fn is_always_closed(&mut self, slot: Slot) -> bool {
        let (variant, info) = (&self.rules.variant, self.rules.slots.info(slot));
        self.work += variant.rules.len();
        Happening::ending_on(info.spot).bans(variant, info.side, info.kind).any(|ban| ban.is_unconditional(variant))
    }
}

/// Whether a rule can carry a chain on for ever. One that takes a piece off the board runs out of pieces.
fn can_go_on(rule: &Rule) -> bool {
    let removes_a_piece = rule.moves().filter_map(Moves::of_victim).last().and_then(Setback::removal).is_some();
    rule.fates().next().is_some() && !removes_a_piece && !rule.asks_about_a_counter()
}

/// The rules that have fired since the chain was at `link`.
fn rules_since(chain: &[Frame], link: &Link) -> RuleSet {
    let since = chain.iter().rev().take_while(|frame| frame.link != *link);
    since.fold(RuleSet::EMPTY, |rules, frame| rules | frame.cause)
}
