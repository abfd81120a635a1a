//! Walks every route that a piece can take from one slot, noting what happens on the way.

use std::collections::HashSet;

use super::rails::{Onward, Rails};
use super::refusal::TooLarge;
use super::triggers::{Happening, OptionId, OptionSet, Trigger};
use crate::engine::position::{Heading, Slot, SlotInfo, Slots};
use crate::variant::model::{
    BranchId, BranchSet, Entering, KindSet, PathRule, Point, PointSet, Roaming, Rule, Taken, Track, Travel, Variant,
    Zone,
};

/// The work of walking all of a variant's routes, in steps, in rules met on them and in entries stored.
pub const MOST_WORK: usize = 3_000_000;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Route {
    pub end: Slot,
    pub heading: Heading,
    /// The point before the last.
    pub came_from: Option<Point>,
    /// The point after the first, for a piece that may not begin a second move by undoing its first.
    pub first_step: Option<Point>,
    pub branches: BranchSet,
    pub triggers: Vec<Trigger>,
    /// The rules that may forbid it.
    pub bans: Vec<Trigger>,
    /// The kinds that the piece may be by now.
    kinds: KindSet,
    /// Kept only for a piece that may visit no point twice.
    visited: PointSet,
    /// Whether it has come to an end that has a fork, and is losing the rest of its steps.
    has_stopped: bool,
    /// Kept only if a rule or a win waits for that.
    has_overshot: bool,
}

impl Route {
    /// With no steps yet.
    pub fn at(slot: Slot, slots: &Slots, heading: Heading) -> Self {
        Self {
            end: slot,
            heading,
            came_from: None,
            first_step: None,
            branches: BranchSet::EMPTY,
            triggers: Vec::new(),
            bans: Vec::new(),
            kinds: KindSet::of(slots.info(slot).kind),
            visited: PointSet::EMPTY,
            has_stopped: false,
            has_overshot: false,
        }
    }
}

/// Whether a piece has moved this turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    AtRest,
    HasMoved,
}

pub struct Walker<'a> {
    variant: &'a Variant,
    slots: &'a Slots,
    rails: &'a [Rails],
    work: usize,
}

/// How a walk begins.
#[derive(Clone, Copy)]
pub struct Outset {
    pub slot: Slot,
    pub readiness: Readiness,
    pub heading: Heading,
}

/// One more step of a walk.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// The slot that the walk began in.
    pub outset: SlotInfo,
    pub readiness: Readiness,
    pub is_first: bool,
}

impl<'a> Walker<'a> {
    pub fn new(variant: &'a Variant, slots: &'a Slots, rails: &'a [Rails]) -> Self {
        Self { variant, slots, rails, work: 0 }
    }

    /// Counts work towards the limit that keeps compiling quick and its tables small.
    pub fn spend(&mut self, work: usize) -> Result<(), TooLarge> {
        self.work += work;
        if self.work > MOST_WORK { Err(TooLarge::StepsToListRoutes(MOST_WORK)) } else { Ok(()) }
    }

    /// For a copy of all that has been stored.
    pub fn spend_again(&mut self) -> Result<(), TooLarge> {
        self.spend(self.work)
    }

    /// The finished routes of each length from 0 to `longest`. Within a length, the main track comes before
    /// branches, and lower points before higher ones.
    pub fn routes(&mut self, outset: Outset, longest: usize) -> Result<Vec<Vec<Route>>, TooLarge> {
        let (start, readiness) = (self.set_out(outset), outset.readiness);
        let outset = self.slots.info(outset.slot);
        let is_in_play = matches!(outset.zone, Zone::Hand | Zone::Board);
        let mut under_way = if is_in_play { vec![start] } else { Vec::new() };
        let mut by_length = vec![Vec::new()];
        for length in 1..=longest {
            under_way = self.extend_all(&under_way, Stride { outset, readiness, is_first: length == 1 })?;
            by_length.push(under_way.iter().filter_map(|route| self.finish(route, outset)).collect());
        }
        Ok(by_length)
    }

    fn extend_all(&mut self, routes: &[Route], stride: Stride) -> Result<Vec<Route>, TooLarge> {
        let (mut seen, mut extended) = (HashSet::new(), Vec::new());
        for route in routes {
            for longer in self.extend(route, stride) {
                self.spend(1 + longer.triggers.len() + longer.bans.len())?;
                if seen.insert(longer.clone()) {
                    extended.push(longer);
                }
            }
        }
        Ok(extended)
    }

    pub(super) fn extend(&self, route: &Route, stride: Stride) -> Vec<Route> {
        match &self.variant.kind(stride.outset.kind).travel {
            Travel::Track(track) if route.heading == Heading::Backward => self.back_along(route, track, stride),
            Travel::Links(_) if route.heading == Heading::Backward => Vec::new(),
            Travel::Track(track) => self.along_track(route, track, stride),
            Travel::Links(roaming) => self.along_links(route, roaming, stride),
        }
    }

    /// With no steps yet.
    pub(super) fn set_out(&self, outset: Outset) -> Route {
        let (mut start, from) = (Route::at(outset.slot, self.slots, outset.heading), self.slots.info(outset.slot));
        self.note(&mut start, Happening::SetsOut(from.spot.point()), from);
        start
    }

    /// A move must end somewhere other than where it began.
    pub(super) fn finish(&self, route: &Route, outset: SlotInfo) -> Option<Route> {
        let end = self.slots.info(route.end);
        if end.zone == Zone::Board && end.spot == outset.spot {
            return None;
        }
        let mut route = route.clone();
        self.note(&mut route, Happening::ending_on(end.spot), outset);
        Some(route)
    }

    fn along_links(&self, route: &Route, roaming: &Roaming, stride: Stride) -> Vec<Route> {
        let SlotInfo { side, kind, .. } = stride.outset;
        let here = self.slots.info(route.end).spot.point();
        let next: PointSet = match here {
            Some(here) => self.variant.board.neighbours(here),
            None => roaming.enters[side].iter().copied().collect(),
        };
        let is_open = |point: &Point| match roaming.path {
            PathRule::NeverStraightBack => Some(*point) != route.came_from,
            PathRule::NoPointTwice => !route.visited.contains(*point),
            PathRule::AnyWay => true,
        };
        let step = |point| {
            let mut longer = self.step_off(route, self.slots.at_point(side, kind, point), stride);
            if roaming.path == PathRule::NoPointTwice {
                longer.visited |= here.into_iter().collect();
            }
            if stride.is_first && self.variant.kind(kind).may_not_reverse() {
                longer.first_step = Some(point);
            }
            longer
        };
        next.iter().filter(is_open).map(step).collect()
    }

    fn along_track(&self, route: &Route, track: &Track, stride: Stride) -> Vec<Route> {
        let SlotInfo { side, kind, .. } = stride.outset;
        let from = match self.slots.info(route.end).zone {
            Zone::Board if route.has_stopped => return vec![route.clone()],
            Zone::Board => route.end,
            // Only a score that need not be exact has steps left over.
            Zone::Home => return if track.exact { Vec::new() } else { vec![self.overshot(route.clone(), stride)] },
            Zone::Hand | Zone::Prison => match self.slots.on_track(side, kind, 0) {
                Some(start) if track.entry != Entering::SkipsFirst => {
                    return vec![Route { end: start, ..route.clone() }];
                }
                Some(start) => start,
                None => return Vec::new(),
            },
        };
        let follow = |(branch, onward): (Option<BranchId>, Onward)| {
            let (end, laps) = match onward {
                Onward::To { slot, laps } => (slot, laps),
                Onward::BearsOff => (self.slots.off_board(side, kind, Zone::Home), false),
                Onward::Stops { exact } => {
                    let has_stopped = !self.rails[from.index()].forks.is_empty();
                    return (!exact).then(|| self.overshot(Route { end: from, has_stopped, ..route.clone() }, stride));
                }
                Onward::Bounces => {
                    let turned = self.step_off(route, self.place_before(from, track)?, stride);
                    return Some(self.overshot(Route { heading: Heading::Backward, ..turned }, stride));
                }
            };
            let mut longer = self.step_off(route, end, stride);
            if let Some(branch) = branch {
                longer.branches |= BranchSet::of(branch);
                self.note(&mut longer, Happening::Takes(branch), stride.outset);
            }
            if laps {
                self.note(&mut longer, Happening::Laps, stride.outset);
            }
            Some(longer)
        };
        self.ways_on(from, stride).into_iter().filter_map(follow).collect()
    }

    fn overshot(&self, mut route: Route, stride: Stride) -> Route {
        if !route.has_overshot && Happening::Overshoots.triggers(self.variant, stride.outset.side).next().is_some() {
            route.has_overshot = true;
            self.note(&mut route, Happening::Overshoots, stride.outset);
        }
        route
    }

    fn back_along(&self, route: &Route, track: &Track, stride: Stride) -> Vec<Route> {
        let SlotInfo { side, kind, spot, .. } = self.slots.info(route.end);
        let step_to = |slot| self.step_off(route, slot, stride);
        if self.slots.along(route.end).is_some() {
            return self.place_before(route.end, track).into_iter().map(step_to).collect();
        }
        let branches = self.rails[route.end.index()].reachable.iter().map(|branch| self.variant.branch(branch));
        let pairs = branches.flat_map(|branch| branch.points[side].windows(2));
        let before: PointSet = pairs.filter(|pair| spot == pair[1].into()).map(|pair| pair[0]).collect();
        before.iter().map(|point| step_to(self.slots.at_point(side, kind, point))).collect()
    }

    fn place_before(&self, slot: Slot, track: &Track) -> Option<Slot> {
        let SlotInfo { side, kind, .. } = self.slots.info(slot);
        let last = track.goes_round_backward.then(|| track.points[side].len() - 1);
        self.slots.on_track(side, kind, self.slots.along(slot)?.checked_sub(1).or(last)?)
    }

    /// Straight on, and then each branch that is open. If any of those is compulsory, only the compulsory ones.
    fn ways_on(&self, from: Slot, stride: Stride) -> Vec<(Option<BranchId>, Onward)> {
        let rails = &self.rails[from.index()];
        let begins_here = stride.is_first && stride.outset.zone == Zone::Board;
        let open = rails.forks.iter().filter(|(branch, _)| match self.variant.branch(*branch).taken {
            Taken::FromRest => begins_here && stride.readiness == Readiness::AtRest,
            Taken::FromTheFork => begins_here,
            Taken::InPassing => true,
        });
        let is_forced = open.clone().any(|(branch, _)| self.variant.branch(*branch).compulsory);
        let forks = open.filter(|(branch, _)| self.variant.branch(*branch).compulsory == is_forced);
        let straight_on = rails.onward.filter(|_| !is_forced).map(|onward| (None, onward));
        straight_on.into_iter().chain(forks.map(|&(branch, onward)| (Some(branch), onward))).collect()
    }

    /// The route as it steps off its last point, which it has then passed over.
    fn step_off(&self, route: &Route, end: Slot, stride: Stride) -> Route {
        let here = self.slots.info(route.end).spot.point();
        let mut longer = Route { end, came_from: here, ..route.clone() };
        if let Some(passed) = here.filter(|_| !stride.is_first) {
            self.note(&mut longer, Happening::Passes(passed), stride.outset);
        }
        longer
    }

    fn note(&self, route: &mut Route, happening: Happening, outset: SlotInfo) {
        // A move is allowed or not for the piece as it sets out.
        route.bans.extend(happening.bans(self.variant, outset.side, outset.kind));
        // A change of kind counts from the next happening on.
        let kinds = route.kinds;
        let number = route.triggers.last().map_or(0, |last| last.happening.wrapping_add(1));
        for trigger in happening.triggers(self.variant, outset.side) {
            let rule = trigger.rule(self.variant);
            if rule.is_some_and(Rule::forbids) || !kinds.iter().any(|kind| trigger.kinds.includes(kind)) {
                continue;
            }
            route.kinds |= rule.and_then(Rule::new_kind).into_iter().collect();
            let option = if rule.is_some_and(|rule| rule.optional) { next_option(route) } else { OptionSet::EMPTY };
            route.triggers.push(Trigger { happening: number, option, ..trigger });
        }
    }
}

/// A route with more options than a set holds is refused once it is finished.
fn next_option(route: &Route) -> OptionSet {
    let earlier = route.triggers.iter().filter(|trigger| !trigger.option.is_empty()).count();
    OptionSet::of(OptionId::at(earlier.min(OptionSet::ALL.len() - 1)))
}
