//! Every state that one piece can be in, and the ways onward from each along its track.

use std::collections::HashMap;
use std::ops::Range;

use super::TooLarge;
use crate::variant::limits::KINDS;
use crate::variant::model::{Branch, BranchEnd, KindId, Point, Side, Track, TrackEnd, Variant, Zone, index_type};

const MOST_SLOTS: usize = 4096;

index_type! {
    /// A side, a kind and a place. Pieces in one slot are interchangeable.
    Slot(u16)
}

#[derive(Debug, Clone, Copy)]
#[repr(align(4))]
pub struct SlotInfo {
    pub side: Side,
    pub kind: KindId,
    pub zone: Zone,
    pub point: Point,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Onward {
    To { slot: Slot, laps: bool },
    BearsOff { exact: bool },
    Stops { exact: bool },
}

/// A slot's place on its kind's track.
#[derive(Debug, Clone)]
pub struct Rails {
    /// Its index on the main track, if it is on it.
    pub along: Option<usize>,
    pub onward: Onward,
    /// The shortcuts and exits that leave here, each with its first step.
    pub forks: Vec<(usize, Onward)>,
}

/// The slots of one side's pieces of one kind.
#[derive(Debug, Clone, Default)]
struct Family {
    track: Vec<Slot>,
    /// Where a piece that is put down on each point belongs.
    at_point: Vec<Slot>,
}

#[derive(Debug, Clone, Default)]
pub struct Slots {
    info: Vec<SlotInfo>,
    rails: Vec<Rails>,
    families: [Vec<Family>; 2],
    /// The first slot of each family.
    hands: [[Slot; KINDS]; 2],
}

/// Every family begins with these, in this order.
const OFF_BOARD: [Zone; 3] = [Zone::Hand, Zone::Home, Zone::Prison];
const DEAD_END: Onward = Onward::Stops { exact: true };

impl Slots {
    pub fn new(variant: &Variant) -> Result<Self, TooLarge> {
        let mut slots = Self::default();
        for side in Side::BOTH {
            for kind in (0..variant.kinds.len()).map(KindId::at) {
                slots.hands[side as usize][kind.index()] = Slot::at(slots.info.len());
                let family = slots.add_family(variant, side, kind)?;
                slots.families[side as usize].push(family);
            }
        }
        Ok(slots)
    }

    pub fn all(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.info.len()).map(Slot::at)
    }

    /// The indexes of one side's slots.
    pub fn of_side(&self, side: Side) -> Range<usize> {
        let first_black = self.hands[Side::Black as usize][0].index();
        if side == Side::White { 0..first_black } else { first_black..self.info.len() }
    }

    pub fn count(&self) -> usize {
        self.info.len()
    }

    #[inline]
    pub fn info(&self, slot: Slot) -> SlotInfo {
        self.info[slot.index()]
    }

    pub fn rails(&self, slot: Slot) -> &Rails {
        &self.rails[slot.index()]
    }

    #[inline]
    fn family(&self, side: Side, kind: KindId) -> &Family {
        &self.families[side as usize][kind.index()]
    }

    #[inline]
    pub fn off_board(&self, side: Side, kind: KindId, zone: Zone) -> Slot {
        let place = match zone {
            Zone::Hand | Zone::Board => 0,
            Zone::Home => 1,
            Zone::Prison => 2,
        };
        Slot(self.hands[side as usize][kind.index() % KINDS].0 + place)
    }

    /// On a track that visits the point twice, this is the first visit.
    pub fn at_point(&self, side: Side, kind: KindId, point: Point) -> Slot {
        self.family(side, kind).at_point[point.index()]
    }

    pub fn on_track(&self, side: Side, kind: KindId, along: usize) -> Option<Slot> {
        self.family(side, kind).track.get(along).copied()
    }

    /// Where a piece is after it changes kind. It keeps its place along a track that both kinds share.
    pub fn as_kind(&self, slot: Slot, kind: KindId) -> Slot {
        let SlotInfo { side, zone, point, kind: old } = self.info(slot);
        if kind == old {
            return slot;
        }
        if zone != Zone::Board {
            return self.off_board(side, kind, zone);
        }
        let same_place = self.rails(slot).along.and_then(|along| self.on_track(side, kind, along));
        same_place.filter(|&other| self.info(other).point == point).unwrap_or_else(|| self.at_point(side, kind, point))
    }

    fn add(&mut self, info: SlotInfo, along: Option<usize>, onward: Onward) -> Result<Slot, TooLarge> {
        if self.info.len() == MOST_SLOTS {
            return Err(TooLarge::Places(MOST_SLOTS));
        }
        self.info.push(info);
        self.rails.push(Rails { along, onward, forks: Vec::new() });
        Ok(Slot::at(self.info.len() - 1))
    }

    fn add_family(&mut self, variant: &Variant, side: Side, kind: KindId) -> Result<Family, TooLarge> {
        let hand = Slot::at(self.info.len());
        for zone in OFF_BOARD {
            self.add(SlotInfo { side, kind, zone, point: Point::OFF }, None, DEAD_END)?;
        }
        let on = |point| SlotInfo { side, kind, zone: Zone::Board, point };
        let mut family = Family::default();
        if let Some(track) = variant.kind(kind).track() {
            family.track = self.add_track(track, side, on)?;
            let branches = variant.branches.iter().enumerate().filter(|(_, branch)| branch.kinds.includes(kind));
            self.add_branches(track, &family.track, &branches.collect::<Vec<_>>())?;
        }
        for point in variant.board.all_points() {
            let known = (hand.index()..self.info.len()).find(|&slot| self.info[slot].point == point);
            family.at_point.push(known.map_or_else(|| self.add(on(point), None, DEAD_END), |slot| Ok(Slot::at(slot)))?);
        }
        Ok(family)
    }

    fn add_track(&mut self, track: &Track, side: Side, on: impl Fn(Point) -> SlotInfo) -> Result<Vec<Slot>, TooLarge> {
        let (points, first) = (&track.points[side], self.info.len());
        let onward = |along: usize| match track.at_end {
            _ if along + 1 < points.len() => Onward::To { slot: Slot::at(first + along + 1), laps: false },
            TrackEnd::Laps => Onward::To { slot: Slot::at(first), laps: true },
            TrackEnd::BearsOff => Onward::BearsOff { exact: track.exact },
            TrackEnd::Stays => Onward::Stops { exact: track.exact },
        };
        points.iter().enumerate().map(|(along, &point)| self.add(on(point), Some(along), onward(along))).collect()
    }

    /// Two branches that run together to their end share their slots, since nothing tells their pieces apart.
    fn add_branches(&mut self, track: &Track, main: &[Slot], branches: &[(usize, &Branch)]) -> Result<(), TooLarge> {
        let mut shared: HashMap<(Point, Onward), Slot> = HashMap::new();
        // Each slot, with the index at which its route left the main track.
        let mut pending: Vec<(Slot, usize)> = main.iter().copied().zip(0..).collect();
        let mut done = 0;
        while let Some(&(from, left_at)) = pending.get(done) {
            let info = self.info(from);
            let points = &track.points[info.side];
            let can_fork = done < main.len() || !points.contains(&info.point);
            done += 1;
            for (index, branch) in branches.iter().filter(|_| can_fork) {
                let Some((&last, [first, between @ ..])) = branch.points[info.side].split_last() else { continue };
                if *first != info.point {
                    continue;
                }
                let (mut onward, own_points) = match branch.end {
                    BranchEnd::Stops { exact } => (Onward::Stops { exact }, [between, &[last]].concat()),
                    BranchEnd::Rejoins => {
                        let Some(along) =
                            (left_at + 1..points.len()).chain(0..=left_at).find(|&along| points[along] == last)
                        else {
                            continue;
                        };
                        (
                            Onward::To { slot: main[along], laps: along <= left_at && track.at_end == TrackEnd::Laps },
                            between.to_vec(),
                        )
                    }
                };
                for &point in own_points.iter().rev() {
                    let slot = match shared.get(&(point, onward)) {
                        Some(slot) => *slot,
                        None => {
                            let slot = self.add(SlotInfo { point, ..info }, None, onward)?;
                            shared.insert((point, onward), slot);
                            pending.push((slot, left_at));
                            slot
                        }
                    };
                    onward = Onward::To { slot, laps: false };
                }
                self.rails[from.index()].forks.push((*index, onward));
            }
        }
        Ok(())
    }
}
