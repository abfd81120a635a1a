//! The points that are next to each point, and those behind and ahead of each slot.

use crate::engine::position::{Slot, Slots, Spot};
use crate::variant::model::{Location, Point, PointSet, Quantity, TrackEnd, Variant, Zone};

/// Empty for a variant that never asks.
#[derive(Debug, Clone, Default)]
pub struct Surroundings {
    /// By point.
    neighbours: Vec<PointSet>,
    /// By slot.
    behind_and_ahead: Vec<[PointSet; 2]>,
}

impl Surroundings {
    pub fn new(variant: &Variant, slots: &Slots) -> Self {
        if !variant.quantities().any(|quantity| matches!(quantity, Quantity::Pieces(_, _, Location::Around(_)))) {
            return Self::default();
        }
        let behind_and_ahead = slots.all().map(|slot| behind_and_ahead(variant, slots, slot)).collect();
        Self { neighbours: neighbours(variant), behind_and_ahead }
    }

    pub fn next_to(&self, spot: Spot) -> PointSet {
        spot.point().map_or(PointSet::EMPTY, |point| self.neighbours[point.index()])
    }

    pub fn behind(&self, slot: Slot) -> PointSet {
        self.behind_and_ahead[slot.index()][0]
    }

    pub fn ahead(&self, slot: Slot) -> PointSet {
        self.behind_and_ahead[slot.index()][1]
    }
}

fn neighbours(variant: &Variant) -> Vec<PointSet> {
    let mut neighbours: Vec<PointSet> = variant.board.points.iter().map(|point| point.neighbours).collect();
    let mut join = |points: &[Point], is_a_ring: bool| {
        let followers = points.iter().skip(1).chain(points.first().filter(|_| is_a_ring));
        for (&one, &next) in points.iter().zip(followers).filter(|(one, next)| one != next) {
            neighbours[one.index()] |= PointSet::of(next);
            neighbours[next.index()] |= PointSet::of(one);
        }
    };
    for track in variant.kinds.iter().filter_map(|kind| kind.track()) {
        track.points.0.iter().for_each(|points| join(points, track.at_end == TrackEnd::Laps));
    }
    variant.branches.iter().flat_map(|branch| &branch.points.0).for_each(|points| join(points, false));
    neighbours
}

fn behind_and_ahead(variant: &Variant, slots: &Slots, slot: Slot) -> [PointSet; 2] {
    let info = slots.info(slot);
    let track = variant.kind(info.kind).track().map_or(&[][..], |track| &track.points[info.side]);
    let parts = match slots.along(slot) {
        Some(along) => [&track[..along], &track[along..]],
        None if info.zone == Zone::Hand => [&[], track],
        None => [&[][..]; 2],
    };
    parts.map(|points| points.iter().copied().filter(|&point| info.spot != point.into()).collect())
}
