//! The threats between a player's pieces and the opposing ones.

use super::judge::Judge;
use super::lineup::{Berth, Lineup, Totals};
use super::shelter::Shelter;
use super::threats::{Threat, Threats};
use super::value::Value;
use crate::engine::{Piece, PieceSet, Position, View};
use crate::variant::model::Side;

const EIGHTHS: i32 = 8;
/// In eighths: a threat that the next throw can carry out, and one that its victim has a move to answer.
pub const PRESSING: i32 = 8;
pub const ANSWERABLE: i32 = 3;

/// The opposing pieces.
pub struct Foes<'a, const LANES: usize> {
    pub totals: Totals,
    threats: &'a Threats,
    /// Where each one's row of them begins.
    rows: [u32; LANES],
    /// For the threats that count.
    masks: [Threat; LANES],
}

/// The player's own pieces.
#[derive(Clone, Copy)]
pub struct Ledger<const LANES: usize> {
    pub totals: Totals,
    /// For each, against all the foes.
    made: [i32; LANES],
    faced: [i32; LANES],
}

/// As `contains`, but as wide as a lane, so that the compiler can test them all at once.
#[inline]
fn has_lane(set: PieceSet, lane: usize) -> bool {
    u32::from(set.0) & 1 << lane != 0
}

impl<'a, const LANES: usize> Foes<'a, LANES> {
    #[inline(always)]
    pub fn new(judge: &'a Judge, rules: View<'_>, position: &Position, side: Side) -> Self {
        let army = &position.armies[side];
        let lineup = judge.berths.lineup::<LANES>(army);
        let exposed = judge.pieces - Shelter::new(judge, rules, position, side, &lineup).sheltered;
        let moving_twice = judge.threats.moving_twice(rules, position, side);
        // Pieces in one slot make the same threat, so only their leader's counts.
        let masks = Threat::masks(army.leaders(), exposed);
        let mut rows = [0; LANES];
        for (lane, row) in rows.iter_mut().enumerate() {
            *row = judge.threats.row_of(lineup.0[lane], has_lane(moving_twice, lane));
        }
        Self { totals: lineup.totals(), threats: &judge.threats, rows, masks }
    }

    #[inline(always)]
    fn against(&self, berth: &Berth) -> Threat {
        let (column, mut sum) = (self.threats.column(berth), Threat::default());
        for lane in 0..LANES {
            sum.add(column[self.rows[lane] as usize], self.masks[lane]);
        }
        sum
    }
}

impl<const LANES: usize> Ledger<LANES> {
    #[inline(always)]
    pub fn new(judge: &Judge, foes: &Foes<'_, LANES>, lineup: &Lineup<'_, LANES>) -> Self {
        // A lane with no piece has the place of one in hand, which faces no threat. Nor is it ever an attacker.
        let mut places = [0; LANES];
        for (place, berth) in places.iter_mut().zip(lineup.0) {
            *place = usize::from(berth.place);
        }
        // A foe at a time, so that no sum goes across the lanes.
        let mut sums = [Threat::default(); LANES];
        for foe in 0..judge.pieces.len().min(LANES) {
            let row = foes.threats.row(foes.rows[foe]);
            for lane in 0..LANES {
                sums[lane].add(row[places[lane]], foes.masks[foe]);
            }
        }
        let (mut made, mut faced) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            (made[lane], faced[lane]) = (sums[lane].made(), sums[lane].faced());
        }
        Self { totals: lineup.totals(), made, faced }
    }

    #[inline(always)]
    pub fn shift(&mut self, foes: &Foes<'_, LANES>, piece: Piece, from: &Berth, to: &Berth) {
        let threat = foes.against(to);
        self.totals = self.totals.less(from.totals).plus(to.totals);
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
