//! Every walk that a score buys a piece, before any rule is asked.

use std::cmp::Ordering;

use super::events::Happening;
use super::position::Piece;
use super::routes::{Course, Onward, Presence, Spot, Standing, Step};
use crate::variant::model::{Entering, Kind, PathRule, Point, Roaming, Side, Travel, Variant};

#[derive(Debug, Clone)]
pub struct Way {
    /// `None` for an entry.
    pub began: Option<Point>,
    /// It differs from `began` when a piece in hand walks as if it stood on the first point.
    walks_from: Standing,
    steps: Vec<Step>,
    /// With any steps that are lost.
    length: usize,
}

impl Way {
    pub fn end(&self) -> &Standing {
        self.after(self.steps.len())
    }

    fn after(&self, steps: usize) -> &Standing {
        if steps == 0 { &self.walks_from } else { &self.steps[steps - 1].to }
    }

    pub fn first_point(&self) -> Option<Point> {
        self.steps.first()?.to.point()
    }

    fn point_before_end(&self) -> Option<Point> {
        self.after(self.steps.len().checked_sub(1)?).point()
    }

    /// An entry of one step comes from the hand, even if it walks as if from the first point.
    pub fn came_from(&self) -> Option<Point> {
        self.point_before_end().filter(|_| self.began.is_some() || self.steps.len() > 1)
    }

    pub fn ends_going_backward(&self) -> bool {
        self.steps.last().is_some_and(|step| step.is_backward)
    }

    fn visits(&self, point: Point) -> bool {
        (0..=self.steps.len()).any(|steps| self.after(steps).point() == Some(point))
    }

    pub fn branches(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter_map(|step| step.branch)
    }

    pub fn happenings(&self) -> Vec<Happening> {
        let mut happenings = vec![Happening::SetsOut { from: self.began }];
        for (taken, step) in self.steps.iter().enumerate() {
            if taken > 0 {
                happenings.extend(self.after(taken).point().map(Happening::Passes));
            }
            happenings.extend(step.branch.map(Happening::Takes));
            if step.laps {
                happenings.push(Happening::Laps);
            }
            if step.bounces {
                happenings.push(Happening::Overshoots);
            }
        }
        if self.steps.len() < self.length {
            happenings.push(Happening::Overshoots);
        }
        happenings.push(self.end().point().map_or(Happening::BearsOff, Happening::Lands));
        happenings
    }

    /// By the point where it ends, then shortest first, then by the first difference.
    fn order(&self, other: &Self) -> Ordering {
        let bears_off = |way: &Self| *way.end() == Standing::Home;
        let turning = |step: &Step| (step.branch, step.to.point());
        (bears_off(self).cmp(&bears_off(other)))
            .then_with(|| self.end().point().cmp(&other.end().point()))
            .then_with(|| self.length.cmp(&other.length))
            .then_with(|| self.steps.iter().map(turning).cmp(other.steps.iter().map(turning)))
    }
}

/// In the reference's order, closed ways too. The piece is in hand or on the board. A score below 0 goes backward.
pub fn ways(variant: &Variant, side: Side, piece: &Piece, score: i32) -> Vec<Way> {
    let sets_out_backward = score < 0;
    if sets_out_backward && piece.route.is_none() {
        return Vec::new();
    }
    let walker = Walker { variant, side, piece, sets_out_backward };
    let mut way = Way { began: piece.point, walks_from: walker.walks_from(), steps: Vec::new(), length: 0 };
    let mut found = Vec::new();
    for length in walker.lengths(score.unsigned_abs() as usize) {
        way.length = length;
        walker.walk(&mut way, length, &mut found);
    }
    found.retain(|way| way.began.is_none() || way.end().point() != way.began);
    found.sort_by(Way::order);
    found
}

struct Walker<'a> {
    variant: &'a Variant,
    side: Side,
    piece: &'a Piece,
    sets_out_backward: bool,
}

impl Walker<'_> {
    fn course(&self) -> Course<'_> {
        Course::of(self.variant, self.side, self.piece.kind).expect("this kind has a track")
    }

    fn lengths(&self, score: usize) -> Vec<usize> {
        let Kind { free_steps, pace, .. } = self.variant.kind(self.piece.kind);
        if self.piece.point.is_some() && !free_steps.is_empty() {
            free_steps.iter().map(|&length| usize::from(length)).collect()
        } else if self.piece.point.is_none() && self.enters(Entering::WithAnyScore) {
            vec![1]
        } else {
            vec![score * usize::from(*pace)]
        }
    }

    fn enters(&self, how: Entering) -> bool {
        self.variant.kind(self.piece.kind).track().is_some_and(|track| track.entry == how)
    }

    fn walks_from(&self) -> Standing {
        match self.piece.point {
            Some(point) => Standing::On(Spot { point, route: self.piece.route.clone() }),
            None if self.enters(Entering::SkipsFirst) => {
                Standing::On(self.course().spot_at(0).expect("a track has a point"))
            }
            None => Standing::InHand,
        }
    }

    fn walk(&self, way: &mut Way, steps_left: usize, found: &mut Vec<Way>) {
        if steps_left == 0 {
            found.push(way.clone());
            return;
        }
        for onward in self.onward(way) {
            match onward {
                Onward::LoseTheRest => found.push(way.clone()),
                Onward::Step(step) => {
                    way.steps.push(step);
                    self.walk(way, steps_left - 1, found);
                    way.steps.pop();
                }
            }
        }
    }

    fn onward(&self, way: &Way) -> Vec<Onward> {
        match &self.variant.kind(self.piece.kind).travel {
            Travel::Track(_) if self.sets_out_backward || way.ends_going_backward() => {
                self.course().steps_back(way.end()).into_iter().map(Onward::Step).collect()
            }
            Travel::Track(_) => self.course().onward(way.end(), self.presence(way)),
            Travel::Links(roaming) => {
                let step_to = |point| Onward::Step(Step::to(Standing::On(Spot { point, route: None })));
                self.linked_points(way, roaming).into_iter().map(step_to).collect()
            }
        }
    }

    fn presence(&self, way: &Way) -> Presence {
        let begins_here = way.began.is_some() && way.steps.is_empty();
        match (begins_here, self.piece.has_moved) {
            (true, false) => Presence::AtRest,
            (true, true) => Presence::MovingAgain,
            (false, _) => Presence::Passing,
        }
    }

    fn linked_points(&self, way: &Way, roaming: &Roaming) -> Vec<Point> {
        let Some(here) = way.end().point() else { return roaming.enters[self.side].clone() };
        let is_allowed = |&next: &Point| match roaming.path {
            PathRule::NeverStraightBack => way.point_before_end() != Some(next),
            PathRule::NoPointTwice => !way.visits(next),
            PathRule::AnyWay => true,
        };
        self.variant.board.neighbours(here).iter().filter(is_allowed).collect()
    }
}
