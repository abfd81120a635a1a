//! Walks every route that a piece can take from one slot, noting what happens on the way.

use std::collections::HashSet;

use super::TooLarge;
use super::slots::{Onward, Slot, SlotInfo, Slots};
use super::triggers::{Happening, Trigger};
use crate::variant::model::{KindId, PathRule, Point, PointSet, Roaming, Rule, Track, Travel, Variant, Zone, bits};

/// The work of walking all of a variant's routes, in steps, in rules met on them and in entries stored.
pub(super) const MOST_WORK: usize = 3_000_000;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Route {
    pub end: Slot,
    /// The point before the last, and the point after the first.
    pub came_from: Point,
    pub first_step: Point,
    /// The shortcuts and exits taken, a bit for each.
    pub branches: u32,
    pub triggers: Vec<Trigger>,
    /// The rules that may forbid it.
    pub bans: Vec<Trigger>,
    /// The kinds that the piece may be by now, a bit for each.
    kinds: u8,
    /// Kept only for a piece that may visit no point twice.
    visited: PointSet,
}

pub struct Walker<'a> {
    variant: &'a Variant,
    slots: &'a Slots,
    work: usize,
}

/// What stays the same throughout one walk.
#[derive(Clone, Copy)]
struct Outset {
    info: SlotInfo,
    at_rest: bool,
}

impl<'a> Walker<'a> {
    pub fn new(variant: &'a Variant, slots: &'a Slots) -> Self {
        Self { variant, slots, work: 0 }
    }

    /// Counts work towards the limit that keeps compiling quick and its tables small.
    pub fn spend(&mut self, work: usize) -> Result<(), TooLarge> {
        self.work += work;
        if self.work > MOST_WORK { Err(TooLarge::Routes(MOST_WORK)) } else { Ok(()) }
    }

    /// The finished routes of each length from 0 to `longest`. Within a length, the main track comes before
    /// branches, and lower points before higher ones.
    pub fn routes(&mut self, from: Slot, at_rest: bool, longest: usize) -> Result<Vec<Vec<Route>>, TooLarge> {
        let outset = Outset { info: self.slots.info(from), at_rest };
        let mut start = Route {
            end: from,
            came_from: Point::OFF,
            first_step: Point::OFF,
            branches: 0,
            triggers: Vec::new(),
            bans: Vec::new(),
            kinds: 1 << outset.info.kind.0,
            visited: PointSet::default(),
        };
        self.note(&mut start, Happening::SetsOut(outset.info.point), outset);
        let (mut under_way, mut by_length) = (vec![start], vec![Vec::new()]);
        for length in 1..=longest {
            let (mut seen, mut next) = (HashSet::new(), Vec::new());
            for route in &under_way {
                for longer in self.extend(route, length == 1, outset) {
                    self.spend(1 + longer.triggers.len() + longer.bans.len())?;
                    if seen.insert(longer.clone()) {
                        next.push(longer);
                    }
                }
            }
            under_way = next;
            by_length.push(under_way.iter().filter_map(|route| self.finish(route, outset)).collect());
        }
        Ok(by_length)
    }

    fn finish(&self, route: &Route, outset: Outset) -> Option<Route> {
        let end = self.slots.info(route.end);
        let mut route = route.clone();
        match end.zone {
            Zone::Board if end.point == outset.info.point => return None,
            Zone::Board => self.note(&mut route, Happening::Lands(end.point), outset),
            _ => self.note(&mut route, Happening::BearsOff, outset),
        }
        Some(route)
    }

    fn extend(&self, route: &Route, is_first_step: bool, outset: Outset) -> Vec<Route> {
        if is_first_step && matches!(outset.info.zone, Zone::Home | Zone::Prison) {
            return Vec::new();
        }
        match &self.variant.kind(outset.info.kind).travel {
            Travel::Track(track) => self.along_track(route, track, is_first_step, outset),
            Travel::Links(roaming) => self.along_links(route, roaming, is_first_step, outset),
        }
    }

    fn along_links(&self, route: &Route, roaming: &Roaming, is_first_step: bool, outset: Outset) -> Vec<Route> {
        let SlotInfo { side, kind, .. } = outset.info;
        let here = self.slots.info(route.end).point;
        let next: PointSet = if here == Point::OFF {
            roaming.enters[side].iter().copied().collect()
        } else {
            self.variant.board.neighbours(here)
        };
        let is_open = |point: &Point| match roaming.path {
            PathRule::NeverStraightBack => *point != route.came_from,
            PathRule::NoPointTwice => !route.visited.contains(*point),
            PathRule::AnyWay => true,
        };
        let step = |point| {
            let mut longer = self.leave(route, is_first_step, outset);
            longer.end = self.slots.at_point(side, kind, point);
            if roaming.path == PathRule::NoPointTwice {
                longer.visited = longer.visited.with(here);
            }
            if is_first_step && !roaming.may_reverse && self.variant.kind(kind).moves_again.is_some() {
                longer.first_step = point;
            }
            longer
        };
        next.iter().filter(is_open).map(step).collect()
    }

    fn along_track(&self, route: &Route, track: &Track, is_first_step: bool, outset: Outset) -> Vec<Route> {
        let SlotInfo { side, kind, .. } = outset.info;
        let mut from = route.end;
        match self.slots.info(from).zone {
            Zone::Board => {}
            // Only a score that need not be exact has steps left over.
            Zone::Home => return if track.exact { Vec::new() } else { vec![route.clone()] },
            Zone::Hand | Zone::Prison => {
                let Some(start) = self.slots.on_track(side, kind, 0) else { return Vec::new() };
                if track.counts_start {
                    return vec![Route { end: start, ..route.clone() }];
                }
                from = start;
            }
        }
        let rails = self.slots.rails(from);
        let is_resting = is_first_step && outset.at_rest && outset.info.zone == Zone::Board;
        let forks = rails.forks.iter().filter(|(branch, _)| is_resting || !self.variant.branches[*branch].from_rest);
        let is_forced = forks.clone().any(|(branch, _)| self.variant.branches[*branch].compulsory);
        let forks = forks.filter(|(branch, _)| self.variant.branches[*branch].compulsory == is_forced);
        let ways = (!is_forced)
            .then_some((None, rails.onward))
            .into_iter()
            .chain(forks.map(|&(branch, onward)| (Some(branch), onward)));
        let follow = |(branch, onward): (Option<usize>, Onward)| {
            let (end, laps) = match onward {
                Onward::To { slot, laps } => (slot, laps),
                Onward::BearsOff { .. } => (self.slots.off_board(side, kind, Zone::Home), false),
                Onward::Stops { exact } => return (!exact).then(|| Route { end: from, ..route.clone() }),
            };
            let mut longer = Route { end, ..self.leave(route, is_first_step, outset) };
            if let Some(branch) = branch {
                longer.branches |= 1 << branch;
                self.note(&mut longer, Happening::Takes(branch), outset);
            }
            if laps {
                self.note(&mut longer, Happening::Laps, outset);
            }
            Some(longer)
        };
        ways.filter_map(follow).collect()
    }

    /// The route as it steps off its last point, which it has then passed over.
    fn leave(&self, route: &Route, is_first_step: bool, outset: Outset) -> Route {
        let here = self.slots.info(route.end).point;
        let mut longer = Route { came_from: here, ..route.clone() };
        if !is_first_step {
            self.note(&mut longer, Happening::Passes(here), outset);
        }
        longer
    }

    fn note(&self, route: &mut Route, happening: Happening, outset: Outset) {
        let (kinds, number) = (route.kinds, route.triggers.last().map_or(0, |last| last.happening.wrapping_add(1)));
        for trigger in happening.triggers(self.variant, outset.info.side) {
            let rule = trigger.rule(self.variant);
            if rule.is_some_and(Rule::forbids) {
                // A move is allowed or not for the piece as it sets out.
                route.bans.extend(trigger.kinds.includes(outset.info.kind).then_some(trigger));
            } else if bits(kinds).any(|kind| trigger.kinds.includes(KindId::at(kind))) {
                route.kinds |= trigger.new_kind.map_or(0, |kind| 1 << kind.0);
                let last_option = route.triggers.iter().map(|earlier| earlier.option).max().unwrap_or(0);
                let option =
                    if rule.is_some_and(|rule| rule.optional) { last_option.saturating_mul(2).max(1) } else { 0 };
                route.triggers.push(Trigger { happening: number, option, ..trigger });
            }
        }
    }
}
