//! Every state that one piece can be in.

use std::ops::Range;

use super::spot::Spot;
use crate::variant::limits::KINDS;
use crate::variant::model::{Fate, Jump, KindId, PerSide, Point, Setback, Side, Track, TrackEnd, Zone, index_type};

index_type! {
    /// A side, a kind and a place, where a place on the board includes the route that leads on from it. Pieces in one
    /// slot are interchangeable.
    Slot(u16)
}

#[derive(Debug, Clone, Copy)]
#[repr(align(4))]
pub struct SlotInfo {
    pub side: Side,
    pub kind: KindId,
    pub zone: Zone,
    pub spot: Spot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Heading {
    Forward,
    Backward,
}

impl Heading {
    pub fn of(steps: i32) -> Self {
        if steps < 0 { Self::Backward } else { Self::Forward }
    }

    /// The same number of steps, going this way.
    pub fn directs(self, steps: i32) -> i32 {
        if self == Self::Backward { -steps.abs() } else { steps.abs() }
    }
}

/// The end of a jump along a track.
#[derive(Debug, Clone, Copy)]
pub struct Leap {
    pub end: Slot,
    pub has_bounced: bool,
}

/// The slots on the board for one side's pieces of one kind.
#[derive(Debug, Clone, Default)]
struct Family {
    /// Those of its main track, in order. They follow each other.
    track: Range<usize>,
    bounces: bool,
    /// By point: the first slot there, which is where a piece belongs if it is put down.
    at_point: Vec<Option<Slot>>,
}

/// White's come first. A side's go by kind, and a kind's begin with `OFF_BOARD`, then its main track.
#[derive(Debug, Clone, Default)]
pub struct Slots {
    info: Vec<SlotInfo>,
    families: PerSide<Vec<Family>>,
    hands: PerSide<[Slot; KINDS]>,
}

const OFF_BOARD: [Zone; 3] = [Zone::Hand, Zone::Home, Zone::Prison];

impl Slots {
    /// Begins the next kind's slots, on a board of so many `points`.
    pub(in crate::engine) fn add_family(&mut self, side: Side, track: Option<&Track>, points: usize) -> KindId {
        let bounces = track.is_some_and(|track| track.at_end == TrackEnd::Bounces);
        let track = track.map_or(&[][..], |track| &track.points[side]);
        let kind = KindId::at(self.families[side].len());
        self.hands[side][kind.index()] = Slot::at(self.count());
        self.info.extend(OFF_BOARD.map(|zone| SlotInfo { side, kind, zone, spot: Spot::OFF_BOARD }));
        let first = self.count();
        self.families[side].push(Family { track: first..first + track.len(), bounces, at_point: vec![None; points] });
        for &point in track {
            self.add(side, kind, point);
        }
        kind
    }

    /// The kind must be the one that was begun last.
    pub(in crate::engine) fn add(&mut self, side: Side, kind: KindId, point: Point) -> Slot {
        let slot = Slot::at(self.count());
        self.info.push(SlotInfo { side, kind, zone: Zone::Board, spot: point.into() });
        self.families[side][kind.index()].at_point[point.index()].get_or_insert(slot);
        slot
    }

    pub(in crate::engine) fn has_one_at(&self, side: Side, kind: KindId, point: Point) -> bool {
        self.families[side][kind.index()].at_point[point.index()].is_some()
    }

    pub fn all(&self) -> impl Iterator<Item = Slot> + Clone + use<> {
        (0..self.count()).map(Slot::at)
    }

    /// The indexes of one side's slots.
    pub fn of_side(&self, side: Side) -> Range<usize> {
        let first_black = self.hands[Side::Black][0].index();
        if side == Side::White { 0..first_black } else { first_black..self.count() }
    }

    pub fn count(&self) -> usize {
        self.info.len()
    }

    #[inline]
    pub fn info(&self, slot: Slot) -> SlotInfo {
        self.info[slot.index()]
    }

    /// `zone` is not the board.
    #[inline]
    pub fn off_board(&self, side: Side, kind: KindId, zone: Zone) -> Slot {
        let place = match zone {
            Zone::Hand | Zone::Board => 0,
            Zone::Home => 1,
            Zone::Prison => 2,
        };
        Slot(self.hands[side][kind.index() % KINDS].0 + place)
    }

    /// Where a piece belongs if it is put down on a point.
    pub fn at_point(&self, side: Side, kind: KindId, point: Point) -> Slot {
        // Compiling gives every kind a slot on every point.
        self.families[side][kind.index()].at_point[point.index()].unwrap_or_default()
    }

    pub(in crate::engine) fn on_track(&self, side: Side, kind: KindId, along: usize) -> Option<Slot> {
        self.families[side][kind.index()].track.clone().nth(along).map(Slot::at)
    }

    /// Its place along its kind's main track, if it is on it.
    pub(in crate::engine) fn along(&self, slot: Slot) -> Option<usize> {
        let SlotInfo { side, kind, .. } = self.info(slot);
        let track = &self.families[side][kind.index()].track;
        track.contains(&slot.index()).then(|| slot.index() - track.start)
    }

    /// Where an effect takes the moving piece, if nothing forbids it. `None` for a jump that has nowhere to go, or
    /// that depends on the move.
    pub fn after_fate(&self, slot: Slot, fate: Fate) -> Option<Slot> {
        let SlotInfo { side, kind, zone, .. } = self.info(slot);
        match fate {
            Fate::Becomes(new_kind) => Some(self.as_kind(slot, new_kind)),
            Fate::Leaves(zone, new_kind) => Some(self.off_board(side, new_kind.unwrap_or(kind), zone)),
            Fate::Jumps(Jump::To(points)) => (zone == Zone::Board).then(|| self.at_point(side, kind, points[side])),
            Fate::Jumps(Jump::By(steps)) => self.leap(slot, steps.into()).map(|leap| leap.end),
            Fate::Jumps(Jump::Reckoned(..) | Jump::ToOrigin) => None,
        }
    }

    /// `None` for no steps, for a piece that is off its track, and past an end.
    pub(in crate::engine) fn leap(&self, slot: Slot, steps: i32) -> Option<Leap> {
        let SlotInfo { side, kind, .. } = self.info(slot);
        let family = &self.families[side][kind.index()];
        let target = self.along(slot).filter(|_| steps != 0)?.checked_add_signed(steps as isize)?;
        let last = family.track.len() - 1;
        let has_bounced = family.bounces && target > last;
        let target = if has_bounced { (2 * last).checked_sub(target)? } else { target };
        Some(Leap { end: self.on_track(side, kind, target)?, has_bounced })
    }

    /// Where an effect takes a piece that was landed on, by a move that began at `origin`.
    #[inline(always)]
    pub fn after_setback(&self, slot: Slot, setback: Setback, origin: Spot) -> Slot {
        let SlotInfo { side, kind, .. } = self.info(slot);
        match (setback, origin.point()) {
            (Setback::Removed(zone, new_kind), _) => self.off_board(side, new_kind.unwrap_or(kind), zone),
            (Setback::Swapped, Some(origin)) => self.at_point(side, kind, origin),
            (Setback::Swapped, None) => self.off_board(side, kind, Zone::Hand),
            (Setback::Sent(jump), _) => self.after_fate(slot, Fate::Jumps(jump)).unwrap_or(slot),
        }
    }

    /// A piece that changes kind keeps its place along a track that both kinds share.
    pub(in crate::engine) fn as_kind(&self, slot: Slot, kind: KindId) -> Slot {
        let info = self.info(slot);
        if kind == info.kind {
            return slot;
        }
        let Some(point) = info.spot.point() else { return self.off_board(info.side, kind, info.zone) };
        let same_place = self.along(slot).and_then(|along| self.on_track(info.side, kind, along));
        same_place
            .filter(|&other| self.info(other).spot == info.spot)
            .unwrap_or_else(|| self.at_point(info.side, kind, point))
    }
}
