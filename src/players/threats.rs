//! What each piece threatens to take with the next throw, worked out once for a variant.

use std::collections::BTreeMap;
use std::ops::Range;

use super::judge::value;
use super::outlook::{Blow, Occasion, Outlook, asks_about_the_throw};
use super::reach::{Strike, reach};
use super::worth::Worth;
use crate::engine::tables::{Guard, Slot, SlotInfo};
use crate::engine::{Game, Moment, PieceSet, Position};
use crate::variant::model::{Kind, KindId, Kinds, Pattern, PerSide, Point, Side, Zone};

/// The captures that are weighed, over all attackers.
const MOST_WORK: usize = 4_000_000;

/// Between a piece and an opposing one: the chance of a capture on the next throw, times what it costs. The threat
/// that the piece faces and the one that it makes share a word, so that both are summed at once.
#[derive(Debug, Clone, Copy, Default)]
pub struct Threat(u64);

impl Threat {
    #[inline(always)]
    fn new(faced: u32, made: u32) -> Self {
        Self(u64::from(made) << u32::BITS | u64::from(faced))
    }

    /// For keeping either threat, or both, or neither.
    #[inline(always)]
    pub fn mask(keeps_faced: bool, keeps_made: bool) -> Self {
        Self::new(u32::from(keeps_faced) * u32::MAX, u32::from(keeps_made) * u32::MAX)
    }

    /// No threat is more than a win, so a side's worth of them fits in half a word.
    #[inline(always)]
    pub fn add(&mut self, other: Self, mask: Self) {
        self.0 += other.0 & mask.0;
    }

    #[inline(always)]
    pub fn faced(self) -> i32 {
        self.0 as i32
    }

    #[inline(always)]
    pub fn made(self) -> i32 {
        (self.0 >> u32::BITS) as i32
    }
}

/// A row for each slot, with a column for each slot of the other side. If some pieces may move twice only in certain
/// positions, as many columns follow for when an opposing piece is so unleashed.
#[derive(Debug, Clone)]
pub struct Threats {
    rows: Vec<Box<[Threat]>>,
    slots: PerSide<Range<usize>>,
    /// Those pieces' kinds, with what the position must be like.
    leashes: Vec<(KindId, Guard)>,
}

impl Threats {
    /// It also gives, by slot, the crowd bans that every attacker meets there.
    pub fn new(outlook: &Outlook<'_>, worth: &Worth, throws: &[(Pattern, f64)]) -> (Self, Vec<u8>) {
        let (game, slots, leashes) = (outlook.game, &outlook.game.slots, leashes(outlook.game));
        let blocks = if leashes.is_empty() { 1 } else { 2 };
        let row = |slot| vec![Threat::default(); blocks * slots.of_side(slots.info(slot).side.other()).len()].into();
        let rows = slots.all().map(row).collect();
        let mut threats = Self { rows, slots: PerSide::from_fn(|side| slots.of_side(side)), leashes };
        let (standing, mut shelter) = (standing(game), vec![u8::MAX; slots.count()]);
        for attacker in slots.all() {
            let SlotInfo { side, kind, .. } = slots.info(attacker);
            let has_a_leash = threats.leashes.iter().any(|(leashed, _)| *leashed == kind);
            for is_unleashed in [false, true].into_iter().take(1 + usize::from(has_a_leash)) {
                let strikes = |pattern| reach(outlook, attacker, pattern, is_unleashed);
                for (victim, loss) in losses(outlook, worth, strikes, throws, &standing[side.other()], &mut shelter) {
                    threats.enter(side, (attacker, is_unleashed), victim, value(loss).unsigned_abs());
                }
            }
        }
        (threats, shelter)
    }

    /// A player does not count on being unleashed itself, so its own threats are the same in both sets of columns.
    fn enter(&mut self, side: Side, (attacker, is_unleashed): (Slot, bool), victim: Slot, loss: u32) {
        let as_attacker = self.column(side, attacker, is_unleashed);
        self.rows[victim.index()][as_attacker].0 |= Threat::new(loss, 0).0;
        if !is_unleashed {
            let (first, width) = (self.column(side.other(), victim, false), self.slots[side.other()].len());
            let as_victim = self.rows[attacker.index()].iter_mut().skip(first).step_by(width);
            as_victim.for_each(|threat| threat.0 |= Threat::new(0, loss).0);
        }
    }

    /// The pieces on the board whose conditions for moving twice hold.
    #[inline(always)]
    pub fn unleashed(&self, game: &Game, position: &Position, side: Side) -> PieceSet {
        let (army, moment, mut set) = (&position.armies[side], Moment { me: side, ..Moment::of_turn(position) }, 0);
        for (kind, guard) in &self.leashes {
            set |= army.of_kinds(Kinds::Only(*kind)) * PieceSet::from(game.admits(guard, position, moment));
        }
        set & army.in_zone(Zone::Board)
    }

    #[inline(always)]
    pub fn row(&self, slot: Slot) -> &[Threat] {
        &self.rows[slot.index()]
    }

    #[inline(always)]
    pub fn column(&self, side: Side, slot: Slot, is_unleashed: bool) -> usize {
        let Range { start, end } = self.slots[side];
        slot.index() - start + usize::from(is_unleashed) * (end - start)
    }
}

/// Conditions on the throw are left out, since the threats are worked out for each throw.
fn leashes(game: &Game) -> Vec<(KindId, Guard)> {
    let leash = |(id, kind): (usize, &Kind)| {
        let mut conditions = kind.moves_again.clone()?;
        conditions.retain(|condition| !asks_about_the_throw(condition));
        (!conditions.is_empty()).then(|| (KindId::at(id), Guard::new(&conditions)))
    };
    game.variant.kinds.iter().enumerate().filter_map(leash).collect()
}

/// What one attacker's next throw is expected to cost each victim that it can reach, in wins. It narrows their `shelter`.
fn losses(
    outlook: &Outlook<'_>,
    worth: &Worth,
    strikes: impl Fn(Pattern) -> Vec<Strike>,
    throws: &[(Pattern, f64)],
    victims: &[Vec<Slot>],
    shelter: &mut [u8],
) -> BTreeMap<Slot, f64> {
    let (game, mut expected) = (outlook.game, BTreeMap::new());
    // Only a huge variant reaches this. Its pieces then overlook their least likely throws.
    let mut work_left = MOST_WORK / game.slots.count();
    for &(pattern, chance) in throws {
        let (this_throw, mut worst) = ([(pattern, 1.0)], BTreeMap::<Slot, f64>::new());
        for Strike { from, id, score, likelihood } in strikes(pattern) {
            let (step, occasion) = (game.steps.step(id), Occasion::new(score, &this_throw));
            work_left = work_left.saturating_sub(1);
            for &victim in victims[step.point.index()].iter().take(work_left) {
                let cost = likelihood * cost(&outlook.blow(from, id, victim, occasion), worth, victim);
                if cost > 0.0 {
                    worst.entry(victim).and_modify(|loss| *loss = loss.max(cost)).or_insert(cost);
                    shelter[victim.index()] &= step.bans;
                }
                work_left -= 1;
            }
        }
        worst.into_iter().for_each(|(victim, loss)| *expected.entry(victim).or_default() += chance * loss);
        if work_left == 0 {
            break;
        }
    }
    expected
}

/// Each side's slots, by point.
fn standing(game: &Game) -> PerSide<Vec<Vec<Slot>>> {
    let mut standing = PerSide::from_fn(|_| vec![Vec::new(); Point::OFF.index() + 1]);
    for (slot, info) in
        game.slots.all().map(|slot| (slot, game.slots.info(slot))).filter(|(_, info)| info.zone == Zone::Board)
    {
        standing[info.side][info.point.index()].push(slot);
    }
    standing
}

/// What a capture costs the victim's owner, in wins.
fn cost(blow: &Blow, worth: &Worth, victim: Slot) -> f64 {
    let setback = blow.setback.map_or(0.0, |(end, sureness)| {
        sureness * (worth.of_slot[victim.index()] - worth.of_slot[end.index()]).max(0.0)
    });
    (blow.gain + setback).min(1.0)
}
