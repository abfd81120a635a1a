//! What each piece threatens to take with the next throw, worked out once for a variant.

use std::collections::BTreeMap;

use super::lineup::Berth;
use super::outlook::{Blow, Occasion, Outlook};
use super::reach::{Strike, reach};
use super::value::value;
use super::worth::Worth;
use crate::engine::{Context, CrowdBanSet, Guard, PieceSet, Position, Slot, SlotInfo, Spot, View};
use crate::variant::model::{Kind, KindId, Kinds, Pattern, PerSide, Side, Zone};

/// The captures that are weighed, over all attackers.
const MOST_WORK: usize = 4_000_000;

/// Between a piece and an opposing one: the chance of a capture on the next throw, times what it costs. The threat
/// that the piece faces and the one that it makes share a word, so that both are summed at once.
#[derive(Debug, Clone, Copy, Default)]
pub struct Threat(u64);

impl Threat {
    #[inline]
    fn new(faced: u32, made: u32) -> Self {
        Self(u64::from(made) << u32::BITS | u64::from(faced))
    }

    /// By piece, for keeping either threat, or both, or neither.
    #[inline(always)]
    pub fn masks<const LANES: usize>(keep_faced: PieceSet, keep_made: PieceSet) -> [Self; LANES] {
        let (both, mut masks) = (Self::new(keep_faced.0.into(), keep_made.0.into()), [Self::default(); LANES]);
        for (lane, mask) in masks.iter_mut().enumerate() {
            let bits = both.0 >> lane & Self::new(1, 1).0;
            mask.0 = bits.wrapping_mul(u32::MAX.into());
        }
        masks
    }

    /// No threat is more than a win, so a side's worth of them fits in half a word.
    #[inline]
    pub fn add(&mut self, other: Self, mask: Self) {
        self.0 += other.0 & mask.0;
    }

    #[inline]
    pub fn faced(self) -> i32 {
        self.0 as i32
    }

    #[inline]
    pub fn made(self) -> i32 {
        (self.0 >> u32::BITS) as i32
    }
}

/// A row for each slot that a foe can have, with a place for each slot of the other side. If some pieces may move twice
/// only in certain positions, as many rows follow for a foe that has such a position.
#[derive(Debug, Clone)]
pub struct Threats {
    cells: Vec<Threat>,
    /// Of a row.
    width: u16,
    slots: u16,
    first_black: usize,
    /// Those pieces' kinds, with what the position must be like.
    second_moves: Vec<(KindId, Guard)>,
}

impl Threats {
    /// It also gives, by slot, the crowd bans that every attacker meets there.
    pub fn new(outlook: &Outlook<'_>, worth: &Worth, throws: &[(Pattern, f64)]) -> (Self, Vec<CrowdBanSet>) {
        let (rules, slots, second_moves) = (outlook.rules, outlook.rules.slots(), second_moves(outlook.rules));
        let blocks = if second_moves.is_empty() { 1 } else { 2 };
        let [white, black] = Side::BOTH.map(|side| slots.of_side(side));
        let width = white.len().max(black.len());
        let cells = vec![Threat::default(); blocks * slots.count() * width];
        let mut threats =
            Self { cells, width: width as u16, slots: slots.count() as u16, first_black: black.start, second_moves };
        let (standing, mut shelter) = (standing(rules), vec![CrowdBanSet::ALL; slots.count()]);
        for attacker in slots.all() {
            let SlotInfo { side, kind, .. } = slots.info(attacker);
            let has_a_condition = threats.second_moves.iter().any(|(other, _)| *other == kind);
            for moves_twice in [false, true].into_iter().take(1 + usize::from(has_a_condition)) {
                let strikes = |pattern| reach(outlook, attacker, pattern, moves_twice);
                for (victim, loss) in losses(outlook, worth, strikes, throws, &standing[side.other()], &mut shelter) {
                    threats.enter((attacker, moves_twice), victim, value(loss).unsigned_abs());
                }
            }
        }
        (threats, shelter)
    }

    /// A player does not count on moving twice itself, so its own threats are the same in both sets of rows.
    fn enter(&mut self, (attacker, moves_twice): (Slot, bool), victim: Slot, loss: u32) {
        let faced = self.row_start(attacker, moves_twice) + self.place(victim);
        self.cells[faced].0 |= Threat::new(loss, 0).0;
        if !moves_twice {
            let first = self.row_start(victim, false) + self.place(attacker);
            let made = self.cells[first..].iter_mut().step_by(usize::from(self.slots) * usize::from(self.width));
            made.for_each(|threat| threat.0 |= Threat::new(0, loss).0);
        }
    }

    /// The pieces on the board whose conditions for moving twice hold.
    #[inline(always)]
    pub fn moving_twice(&self, rules: View<'_>, position: &Position, side: Side) -> PieceSet {
        let (army, context, mut set) =
            (&position.armies[side], Context::of_turn(position).for_side(side), PieceSet::EMPTY);
        for (kind, guard) in &self.second_moves {
            set |= army.of_kinds(Kinds::Only(*kind)).only_if(rules.admits(guard, position, context));
        }
        set & army.in_zone(Zone::Board)
    }

    /// Where it begins.
    #[inline]
    pub fn row_of(&self, foe: &Berth, moves_twice: bool) -> u32 {
        foe.row + self.row_start(Slot(0), moves_twice) as u32
    }

    /// By `place`.
    #[inline]
    pub fn row(&self, start: u32) -> &[Threat] {
        &self.cells[start as usize..][..usize::from(self.width)]
    }

    /// By the start of a row.
    #[inline]
    pub fn column(&self, berth: &Berth) -> &[Threat] {
        &self.cells[usize::from(berth.place)..]
    }

    /// Among the slots of its side.
    pub fn place(&self, slot: Slot) -> usize {
        slot.index().min(slot.index().wrapping_sub(self.first_black))
    }

    #[inline]
    pub fn row_start(&self, slot: Slot, moves_twice: bool) -> usize {
        (slot.index() + usize::from(moves_twice) * usize::from(self.slots)) * usize::from(self.width)
    }
}

/// Conditions on the throw are left out, since the threats are worked out for each throw.
fn second_moves(rules: View<'_>) -> Vec<(KindId, Guard)> {
    let second_move = |(id, kind): (KindId, &Kind)| {
        let mut conditions = kind.moves_again.clone()?;
        conditions.retain(|condition| !condition.asks_about_the_throw());
        (!conditions.is_empty()).then(|| (id, Guard::new(&conditions)))
    };
    rules.variant().each_kind().filter_map(second_move).collect()
}

/// What one attacker's next throw is expected to cost each victim that it can reach, in wins. It narrows their `shelter`.
fn losses<'a>(
    outlook: &Outlook<'a>,
    worth: &Worth,
    strikes: impl Fn(Pattern) -> Vec<Strike<'a>>,
    throws: &[(Pattern, f64)],
    victims: &[Vec<Slot>],
    shelter: &mut [CrowdBanSet],
) -> BTreeMap<Slot, f64> {
    let (rules, mut expected) = (outlook.rules, BTreeMap::new());
    // Only a huge variant reaches this. Its pieces then overlook their least likely throws.
    let mut work_left = MOST_WORK / rules.slots().count();
    for &(pattern, chance) in throws {
        let (this_throw, mut worst) = ([(pattern, 1.0)], BTreeMap::<Slot, f64>::new());
        for Strike { from, path, score, likelihood } in strikes(pattern) {
            let occasion = Occasion::new(score, &this_throw);
            work_left = work_left.saturating_sub(1);
            for &victim in victims[path.spot().index()].iter().take(work_left) {
                let cost = likelihood * cost(&outlook.blow(from, path, victim, occasion), worth, victim);
                if cost > 0.0 {
                    worst.entry(victim).and_modify(|loss| *loss = loss.max(cost)).or_insert(cost);
                    shelter[victim.index()] = shelter[victim.index()] & path.crowd_bans();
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

/// Each side's slots on the board, by spot.
fn standing(rules: View<'_>) -> PerSide<Vec<Vec<Slot>>> {
    let mut standing = PerSide::from_fn(|_| vec![Vec::new(); Spot::COUNT]);
    for (slot, info) in
        rules.slots().all().map(|slot| (slot, rules.slots().info(slot))).filter(|(_, info)| info.zone == Zone::Board)
    {
        standing[info.side][info.spot.index()].push(slot);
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
