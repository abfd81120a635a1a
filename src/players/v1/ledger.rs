//! The threats between a player's pieces and the opposing ones.
//!
//! Each piece has a lane. Lanes are treated alike, so that the compiler can keep them in vector registers.

use super::judge::Judge;
use super::threats::Threat;
use super::value::Value;
use crate::engine::{Army, Piece, PieceSet, Position, Slot, View};
use crate::variant::model::Side;

const EIGHTHS: i32 = 8;
/// In eighths: a threat that the next throw can carry out, and one that its victim has a move to answer.
pub const PRESSING: i32 = 8;
pub const ANSWERABLE: i32 = 3;

/// The opposing pieces.
pub struct Foes<'a, const LANES: usize> {
    pub worth: Value,
    /// Each one's threats, by the slot of the piece that it meets.
    threats: [&'a [Threat]; LANES],
    /// For the threats that count.
    masks: [Threat; LANES],
}

/// The player's own pieces.
#[derive(Clone, Copy)]
pub struct Ledger<const LANES: usize> {
    pub worth: Value,
    /// For each, against all the foes.
    made: [i32; LANES],
    faced: [i32; LANES],
}

#[inline(always)]
fn has_lane(set: PieceSet, lane: usize) -> bool {
    u32::from(set.0) & 1 << lane != 0
}

impl<'a, const LANES: usize> Foes<'a, LANES> {
    #[inline(always)]
    pub fn new(judge: &'a Judge, rules: View<'_>, position: &Position, side: Side) -> Self {
        let army = &position.armies[side];
        let exposed = judge.pieces - judge.sheltered(rules, position, side, PieceSet::ALL);
        let moving_twice = judge.threats.moving_twice(rules, position, side);
        // Pieces in one slot make the same threat, so only their leader's counts.
        let masks = Threat::masks(army.leaders(), exposed);
        // A lane with no piece has any row, and a mask that keeps nothing.
        let mut foes = Self { worth: 0, threats: [judge.threats.of_foe(Slot(0), false); LANES], masks };
        for lane in 0..LANES {
            if lane < judge.pieces.len() {
                let slot = army.slot(Piece::at(lane));
                foes.threats[lane] = judge.threats.of_foe(slot, has_lane(moving_twice, lane));
                foes.worth += Value::from(judge.worth[slot.index()]);
            }
        }
        foes
    }

    /// `place` is a slot's, among those of its side.
    #[inline(always)]
    fn against(&self, place: usize) -> Threat {
        let mut sum = Threat::default();
        for lane in 0..LANES {
            sum.add(self.threats[lane][place], self.masks[lane]);
        }
        sum
    }
}

impl<const LANES: usize> Ledger<LANES> {
    #[inline(always)]
    pub fn new(judge: &Judge, foes: &Foes<'_, LANES>, army: &Army) -> Self {
        let (mut worth, mut made, mut faced) = (0, [0; LANES], [0; LANES]);
        for lane in 0..judge.pieces.len().min(LANES) {
            let slot = army.slot(Piece::at(lane));
            let threat = foes.against(judge.threats.place(slot));
            worth += Value::from(judge.worth[slot.index()]);
            (made[lane], faced[lane]) = (threat.made(), threat.faced());
        }
        Self { worth, made, faced }
    }

    #[inline(always)]
    pub fn shift(&mut self, judge: &Judge, foes: &Foes<'_, LANES>, piece: Piece, from: Slot, to: Slot) {
        let threat = foes.against(judge.threats.place(to));
        self.worth += Value::from(judge.worth[to.index()] - judge.worth[from.index()]);
        // A store to the one lane would hold up the next load of them all.
        for lane in 0..LANES {
            let is_shifted = has_lane(PieceSet::of(piece), lane);
            self.made[lane] = if is_shifted { threat.made() } else { self.made[lane] };
            self.faced[lane] = if is_shifted { threat.faced() } else { self.faced[lane] };
        }
    }

    /// The threats that are made, less those that are faced.
    #[inline(always)]
    pub fn balance(&self, (attackers, weight): (PieceSet, i32), exposed: PieceSet, can_answer: PieceSet) -> Value {
        let mut total = 0;
        for lane in 0..LANES {
            let only = |set: PieceSet, amount: i32| if has_lane(set, lane) { amount } else { 0 };
            let danger = only(exposed, PRESSING - only(can_answer, PRESSING - ANSWERABLE));
            total += (only(attackers, weight) * self.made[lane] - danger * self.faced[lane]) / EIGHTHS;
        }
        total.into()
    }
}
