//! Tracks, shortcuts and exits: "Where a piece is" and "Moving backward".

use std::cmp::Ordering;
use std::collections::BTreeSet;

use crate::variant::model::{Branch, BranchEnd, KindId, Point, Side, Taken, Track, TrackEnd, Variant};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    /// A place along the track, counted from 0.
    Track(usize),
    Aside(Aside),
}

/// The rest of a shortcut or exit. It does not say which, so two that run together are equal from where they meet.
#[derive(Debug, Clone)]
pub struct Aside {
    /// The points still to come.
    ahead: Vec<Point>,
    end: AsideEnd,
    /// The place where the piece left the track, from which a further shortcut finds where it rejoins.
    left_at: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum AsideEnd {
    Rejoins { place: usize, laps: bool },
    Stops { exact: bool },
}

impl Aside {
    fn rest(&self) -> (&[Point], AsideEnd) {
        (&self.ahead, self.end)
    }

    fn step(&self, branch: Option<usize>) -> Option<Step> {
        let (&point, ahead) = self.ahead.split_first()?;
        let (route, laps) = match self.end {
            AsideEnd::Rejoins { place, laps } if ahead.is_empty() => (Route::Track(place), laps),
            AsideEnd::Rejoins { .. } | AsideEnd::Stops { .. } => {
                (Route::Aside(Self { ahead: ahead.to_vec(), ..*self }), false)
            }
        };
        Some(Step { branch, laps, ..Step::to(Standing::On(Spot { point, route: Some(route) })) })
    }
}

impl Ord for Aside {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rest().cmp(&other.rest())
    }
}

impl PartialOrd for Aside {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Aside {
    fn eq(&self, other: &Self) -> bool {
        self.rest() == other.rest()
    }
}

impl Eq for Aside {}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spot {
    pub point: Point,
    pub route: Option<Route>,
}

/// Where a walking piece can be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Standing {
    InHand,
    On(Spot),
    Home,
}

impl Standing {
    pub fn point(&self) -> Option<Point> {
        match self {
            Self::On(spot) => Some(spot.point),
            Self::InHand | Self::Home => None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Step {
    /// The shortcut or exit that it turns into.
    pub branch: Option<usize>,
    pub laps: bool,
    pub is_backward: bool,
    /// Whether it is the first step back from the end of a track that bounces.
    pub bounces: bool,
    pub to: Standing,
}

impl Step {
    pub fn to(to: Standing) -> Self {
        Self { branch: None, laps: false, is_backward: false, bounces: false, to }
    }

    fn back_to(spot: Spot) -> Self {
        Self { is_backward: true, ..Self::to(Standing::On(spot)) }
    }
}

/// How a piece comes to be on a point, which decides the shortcuts and exits that it can take there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    AtRest,
    /// It begins a move there, but has already moved this turn.
    MovingAgain,
    Passing,
}

impl Presence {
    fn can_take(self, branch: &Branch) -> bool {
        match branch.taken {
            Taken::FromRest => self == Self::AtRest,
            Taken::FromTheFork => self != Self::Passing,
            Taken::InPassing => true,
        }
    }
}

/// What a piece with steps left can do next.
pub enum Onward {
    Step(Step),
    LoseTheRest,
}

/// One side's track for one kind, with its shortcuts and exits.
pub struct Course<'a> {
    variant: &'a Variant,
    side: Side,
    kind: KindId,
    track: &'a Track,
    points: &'a [Point],
}

impl<'a> Course<'a> {
    /// `None` for a kind that moves along links.
    pub fn of(variant: &'a Variant, side: Side, kind: KindId) -> Option<Self> {
        let track = variant.kind(kind).track()?;
        Some(Self { variant, side, kind, track, points: &track.points[side] })
    }

    pub fn spot_at(&self, place: usize) -> Option<Spot> {
        Some(Spot { point: *self.points.get(place)?, route: Some(Route::Track(place)) })
    }

    pub fn last_place(&self) -> usize {
        self.points.len() - 1
    }

    pub fn bounces(&self) -> bool {
        self.track.at_end == TrackEnd::Bounces
    }

    /// The route of a piece that is put down on the point.
    pub fn route_through(&self, point: Point) -> Option<Route> {
        if let Some(place) = self.first_visit(point) {
            return Some(Route::Track(place));
        }
        let asides = (0..self.points.len()).flat_map(|place| self.asides_reached_from(place));
        asides.into_iter().find_map(|(_, aside)| {
            let index = aside.ahead.iter().position(|&ahead| ahead == point)?;
            Some(Route::Aside(Aside { ahead: aside.ahead[index + 1..].to_vec(), ..aside }))
        })
    }

    pub fn onward(&self, from: &Standing, presence: Presence) -> Vec<Onward> {
        match from {
            Standing::InHand => Vec::from_iter(self.step_to(0).map(Onward::Step)),
            Standing::Home => Vec::from_iter(at_an_end(self.track.exact)),
            Standing::On(Spot { route: None, .. }) => Vec::new(),
            Standing::On(Spot { point, route: Some(route) }) => self.onward_from(*point, route, presence),
        }
    }

    pub fn steps_back(&self, from: &Standing) -> Vec<Step> {
        let Standing::On(Spot { point, route: Some(route) }) = from else { return Vec::new() };
        let put_down = |point| Step::back_to(Spot { point, route: self.route_through(point) });
        match route {
            Route::Track(place) => Vec::from_iter(self.step_back_from(*place)),
            Route::Aside(_) => self.points_before(*point).into_iter().map(put_down).collect(),
        }
    }

    fn step_back_from(&self, place: usize) -> Option<Step> {
        let before = place.checked_sub(1).or(self.track.goes_round_backward.then_some(self.last_place()))?;
        self.spot_at(before).map(Step::back_to)
    }

    /// In the lists of the shortcuts and exits that this kind can reach from its track.
    fn points_before(&self, point: Point) -> BTreeSet<Point> {
        let reached = (0..self.points.len()).flat_map(|place| self.asides_reached_from(place));
        let branches = reached.map(|(index, _)| &self.variant.branches[index]);
        let pairs = branches.flat_map(|branch| branch.points[self.side].windows(2));
        pairs.filter(|pair| pair[1] == point).map(|pair| pair[0]).collect()
    }

    fn onward_from(&self, point: Point, route: &Route, presence: Presence) -> Vec<Onward> {
        let branch = |index: usize| &self.variant.branches[index];
        let mut forks = self.forks(point, route);
        forks.retain(|(index, _)| presence.can_take(branch(*index)));
        let mut onward = Vec::new();
        if forks.iter().any(|(index, _)| branch(*index).compulsory) {
            forks.retain(|(index, _)| branch(*index).compulsory);
        } else {
            onward.extend(self.straight_on(route));
        }
        onward.extend(forks.iter().filter_map(|(index, aside)| aside.step(Some(*index))).map(Onward::Step));
        onward
    }

    fn straight_on(&self, route: &Route) -> Option<Onward> {
        match route {
            Route::Track(place) => self.step_to(place + 1).map(Onward::Step).or_else(|| self.beyond_the_last_point()),
            Route::Aside(aside) => match aside.step(None) {
                Some(step) => Some(Onward::Step(step)),
                None => at_an_end(aside.end == AsideEnd::Stops { exact: true }),
            },
        }
    }

    fn beyond_the_last_point(&self) -> Option<Onward> {
        match self.track.at_end {
            TrackEnd::Laps => Some(Onward::Step(Step { laps: true, ..self.step_to(0)? })),
            TrackEnd::BearsOff => Some(Onward::Step(Step::to(Standing::Home))),
            TrackEnd::Stays => at_an_end(self.track.exact),
            TrackEnd::Bounces => Some(Onward::Step(Step { bounces: true, ..self.step_back_from(self.last_place())? })),
        }
    }

    fn step_to(&self, place: usize) -> Option<Step> {
        Some(Step::to(Standing::On(self.spot_at(place)?)))
    }

    fn first_visit(&self, point: Point) -> Option<usize> {
        self.points.iter().position(|&visited| visited == point)
    }

    /// The shortcuts and exits that leave from here, by name.
    fn forks(&self, point: Point, route: &Route) -> Vec<(usize, Aside)> {
        match route {
            Route::Track(place) => self.beginning_on(point, *place),
            // Those that begin on a point of the track leave only from the track.
            Route::Aside(_) if self.points.contains(&point) => Vec::new(),
            Route::Aside(aside) => {
                self.beginning_on(point, self.earliest_way_to(point, aside).unwrap_or(aside.left_at))
            }
        }
    }

    /// The first place at which a piece can leave the track to come to this point and route.
    fn earliest_way_to(&self, point: Point, route: &Aside) -> Option<usize> {
        let rest = [&[point], &route.ahead[..]].concat();
        let joins_it = |(_, other): &(usize, Aside)| other.end == route.end && other.ahead.ends_with(&rest);
        (0..self.points.len()).find(|&place| self.beginning_on(self.points[place], place).iter().any(joins_it))
    }

    fn beginning_on(&self, point: Point, left_at: usize) -> Vec<(usize, Aside)> {
        let branches = self.variant.branches.iter().enumerate();
        branches
            .filter(|(_, branch)| branch.points[self.side].first() == Some(&point))
            .filter(|(_, branch)| branch.kinds.includes(self.kind))
            .filter_map(|(index, branch)| Some((index, self.whole_of(branch, left_at)?)))
            .collect()
    }

    /// `None` for a shortcut that does not come back to this kind's track.
    fn whole_of(&self, branch: &Branch, left_at: usize) -> Option<Aside> {
        let ahead = branch.points[self.side][1..].to_vec();
        let end = match branch.end {
            BranchEnd::Stops { exact } => AsideEnd::Stops { exact },
            BranchEnd::Rejoins => {
                let last = *ahead.last()?;
                let next_visit = (left_at + 1..self.points.len()).find(|&place| self.points[place] == last);
                let place = next_visit.or(self.first_visit(last))?;
                AsideEnd::Rejoins { place, laps: self.track.at_end == TrackEnd::Laps && place <= left_at }
            }
        };
        Some(Aside { ahead, end, left_at })
    }

    /// The shortcuts and exits that leave the track at this place, and those that leave them in turn, by name.
    fn asides_reached_from(&self, place: usize) -> Vec<(usize, Aside)> {
        let mut reached = Vec::new();
        let mut waiting = self.beginning_on(self.points[place], place);
        while let Some((index, aside)) = waiting.pop() {
            if reached.iter().all(|(known, _)| *known != index) {
                let route = Route::Aside(aside.clone());
                waiting.extend(aside.ahead.iter().flat_map(|&point| self.forks(point, &route)));
                reached.push((index, aside));
            }
        }
        reached.sort_by_key(|(index, _)| *index);
        reached
    }
}

fn at_an_end(needs_exact_score: bool) -> Option<Onward> {
    (!needs_exact_score).then_some(Onward::LoseTheRest)
}
