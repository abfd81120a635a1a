//! Lays out the slots, and the ways onward from each along its track.

use std::collections::HashMap;

use super::refusal::TooLarge;
use crate::engine::position::{Slot, Slots};
use crate::variant::model::{
    Branch, BranchEnd, BranchId, BranchSet, Kind, KindId, Point, Side, Track, TrackEnd, Variant,
};

const MOST_SLOTS: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Onward {
    To { slot: Slot, laps: bool },
    BearsOff,
    Stops { exact: bool },
    Bounces,
}

/// How a piece with a track goes on from one slot.
#[derive(Debug, Clone, Default)]
pub struct Rails {
    /// `None` where it has no route.
    pub onward: Option<Onward>,
    /// The shortcuts and exits that leave here, each with its first step.
    pub forks: Vec<(BranchId, Onward)>,
    /// All the shortcuts and exits that its side and kind can reach from their track.
    pub reachable: BranchSet,
}

/// The slots, and the rails of each.
pub fn lay_out(variant: &Variant) -> Result<(Slots, Vec<Rails>), TooLarge> {
    let mut layout = Layout { variant, slots: Slots::default(), rails: Vec::new() };
    for side in Side::BOTH {
        for kind in &variant.kinds {
            layout.add_family(side, kind)?;
        }
    }
    Ok((layout.slots, layout.rails))
}

struct Layout<'a> {
    variant: &'a Variant,
    slots: Slots,
    rails: Vec<Rails>,
}

/// One side's track for one kind.
#[derive(Clone, Copy)]
struct Line<'a> {
    side: Side,
    kind: KindId,
    track: &'a Track,
}

/// A slot that a branch can leave from.
#[derive(Clone, Copy)]
struct Fork {
    slot: Slot,
    point: Point,
    /// The place along the main track at which its route left it, or at which it stands.
    left_at: usize,
}

impl Layout<'_> {
    fn add_family(&mut self, side: Side, details: &Kind) -> Result<(), TooLarge> {
        let first = self.slots.count();
        let kind = self.slots.add_family(side, details.track(), self.variant.board.points.len());
        self.make_room()?;
        if let Some(track) = details.track() {
            let line = Line { side, kind, track };
            let forks = self.join_track(line);
            self.add_branches(line, forks)?;
            let reachable = self.rails[first..].iter().flat_map(|rails| &rails.forks).map(|(id, _)| *id).collect();
            self.rails[first..].iter_mut().for_each(|rails| rails.reachable = reachable);
        }
        for point in self.variant.board.all_points() {
            if !self.slots.has_one_at(side, kind, point) {
                self.slots.add(side, kind, point);
            }
        }
        self.make_room()
    }

    /// Gives each new slot its rails.
    fn make_room(&mut self) -> Result<(), TooLarge> {
        self.rails.resize(self.slots.count(), Rails::default());
        if self.slots.count() > MOST_SLOTS { Err(TooLarge::Places(MOST_SLOTS)) } else { Ok(()) }
    }

    fn join_track(&mut self, Line { side, kind, track }: Line<'_>) -> Vec<Fork> {
        let on_track = |along| self.slots.on_track(side, kind, along);
        let at_end = match track.at_end {
            TrackEnd::Laps => on_track(0).map(|slot| Onward::To { slot, laps: true }),
            TrackEnd::BearsOff => Some(Onward::BearsOff),
            TrackEnd::Stays => Some(Onward::Stops { exact: track.exact }),
            TrackEnd::Bounces => Some(Onward::Bounces),
        };
        let mut forks = Vec::new();
        for (along, &point) in track.points[side].iter().enumerate() {
            let Some(slot) = on_track(along) else { break };
            self.rails[slot.index()].onward =
                on_track(along + 1).map(|slot| Onward::To { slot, laps: false }).or(at_end);
            forks.push(Fork { slot, point, left_at: along });
        }
        forks
    }

    /// Two branches that run together to their end share their slots, since nothing tells their pieces apart.
    fn add_branches(&mut self, line: Line<'_>, mut forks: Vec<Fork>) -> Result<(), TooLarge> {
        let (variant, Line { side, kind, track }) = (self.variant, line);
        let mut shared: HashMap<(Point, Onward), Slot> = HashMap::new();
        let mut done = 0;
        while let Some(&fork) = forks.get(done) {
            done += 1;
            let leaves_here =
                |branch: &Branch| branch.kinds.includes(kind) && branch.points[side].first() == Some(&fork.point);
            for (id, branch) in variant.each_branch().filter(|(_, branch)| leaves_here(branch)) {
                let Some((own_points, mut onward)) = self.course(line, branch, fork.left_at) else { continue };
                for &point in own_points.iter().rev() {
                    let slot = *shared.entry((point, onward)).or_insert_with(|| {
                        let slot = self.slots.add(side, kind, point);
                        self.rails.push(Rails { onward: Some(onward), ..Rails::default() });
                        if !track.points[side].contains(&point) {
                            forks.push(Fork { slot, point, left_at: fork.left_at });
                        }
                        slot
                    });
                    onward = Onward::To { slot, laps: false };
                }
                self.make_room()?;
                self.rails[fork.slot.index()].forks.push((id, onward));
            }
        }
        Ok(())
    }

    /// The points that a branch has slots of its own for, and what follows the last. `None` if it never comes back to
    /// this track.
    fn course<'b>(&self, line: Line<'_>, branch: &'b Branch, left_at: usize) -> Option<(&'b [Point], Onward)> {
        let (main, beyond_fork) = (&line.track.points[line.side], branch.points[line.side].get(1..)?);
        match branch.end {
            BranchEnd::Stops { exact } => Some((beyond_fork, Onward::Stops { exact })),
            BranchEnd::Rejoins => {
                let (last, between) = beyond_fork.split_last()?;
                let along = (left_at + 1..main.len()).chain(0..=left_at).find(|&along| main[along] == *last)?;
                let slot = self.slots.on_track(line.side, line.kind, along)?;
                Some((between, Onward::To { slot, laps: along <= left_at && line.track.at_end == TrackEnd::Laps }))
            }
        }
    }
}
