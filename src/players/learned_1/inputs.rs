//! What the network sees of a position: a list of rows, whose weights it adds up.
//!
//! There is a row for the first piece in each slot, one for the second, and so on, and one for each level that a counter
//! has reached. Where the sides are alike, Black's positions are seen in the mirror.

use crate::engine::{Army, Piece, PieceSet, Position, Slot, View};
use crate::variant::model::{CounterId, PerSide, Side, Zone, index_type};

/// Further pieces on a point share the last row.
const ROWS_FOR_A_POINT: usize = 4;
/// Above this, each level of a counter is a quarter more than the last.
const EVERY_VALUE_UP_TO: i32 = 16;

index_type! {
    /// A row of weights, with one for each unit.
    Row(u32)
}

impl Row {
    /// Every position has it.
    pub const BIAS: Self = Self(0);
    /// It is no input: it weighs the units.
    pub const OUTPUT: Self = Self(1);
}

/// Rows that follow each other.
#[derive(Debug, Clone, Copy)]
struct Run {
    first: u32,
    last: u32,
}

#[derive(Debug, Clone, Copy)]
struct Gauge {
    owner: Option<Side>,
    counter: CounterId,
    rows: Run,
}

#[derive(Debug, Clone)]
pub struct Inputs {
    /// By mover, then by slot.
    slots: PerSide<Vec<Run>>,
    /// By mover.
    gauges: PerSide<Vec<Gauge>>,
    levels: Vec<i32>,
    pub rows: usize,
    pub sides_are_alike: bool,
}

impl Run {
    /// From 0.
    #[inline]
    fn nth(self, nth: usize) -> Row {
        Row(self.last.min(self.first + nth as u32))
    }
}

impl Inputs {
    pub fn new(rules: View<'_>) -> Self {
        let (variant, mirror) = (rules.variant(), rules.mirror());
        let highest = variant.counters.iter().map(|counter| counter.most).max().unwrap_or(0);
        let next_level = |&level: &i32| Some(level + if level < EVERY_VALUE_UP_TO { 1 } else { level / 4 });
        let levels: Vec<i32> = std::iter::successors(Some(1), next_level).take_while(|it| *it <= highest).collect();
        let mut rows = Row::OUTPUT.index() + 1;
        let mut next_run = |length: usize| {
            let first = rows;
            rows += length.max(1);
            Run { first: first as u32, last: rows as u32 - 1 }
        };
        let of_slot = |slot: Slot| {
            let most = if rules.slots().info(slot).zone == Zone::Board { ROWS_FOR_A_POINT } else { usize::MAX };
            next_run(variant.pieces_a_side().min(most))
        };
        let slots: Vec<Run> = rules.slots().all().map(of_slot).collect();
        let of_stock = |(owner, counter): (Option<Side>, CounterId)| {
            let most = variant.counters[counter.index()].most;
            Gauge { owner, counter, rows: next_run(levels.partition_point(|&level| level <= most)) }
        };
        let gauges: Vec<Gauge> = variant.each_stock().map(of_stock).collect();
        let (black_slots, black_gauges) = match &mirror {
            Some(mirror) => (
                rules.slots().all().map(|slot| slots[mirror.of(slot).index()]).collect(),
                gauges.iter().map(|gauge| Gauge { owner: gauge.owner.map(Side::other), ..*gauge }).collect(),
            ),
            None => (slots.clone(), gauges.clone()),
        };
        Self {
            slots: PerSide([slots, black_slots]),
            gauges: PerSide([gauges, black_gauges]),
            levels,
            rows,
            sides_are_alike: mirror.is_some(),
        }
    }

    /// As if `mover` were about to throw.
    #[inline(always)]
    pub fn list(&self, position: &Position, mover: Side, rows: &mut Vec<Row>) {
        rows.push(Row::BIAS);
        for army in &position.armies.0 {
            for piece in army.all().iter() {
                rows.push(self.of_piece(mover, army, piece, PieceSet::EMPTY));
            }
        }
        for gauge in &self.gauges[mover] {
            rows.extend((0..self.levels_reached(gauge, position)).map(|level| gauge.rows.nth(level)));
        }
    }

    /// Lists the rows that `before` has and `after` lacks, and then the reverse. A row may be in both lists.
    #[inline(always)]
    pub fn list_changes(&self, [before, after]: [&Position; 2], mover: Side, [lost, gained]: &mut [Vec<Row>; 2]) {
        for side in Side::BOTH {
            let (old, new) = (&before.armies[side], &after.armies[side]);
            let shifted = new.shifted_since(old);
            for piece in shifted.iter() {
                lost.push(self.of_piece(mover, old, piece, PieceSet::ALL - shifted));
                gained.push(self.of_piece(mover, new, piece, PieceSet::ALL - shifted));
            }
        }
        for gauge in &self.gauges[mover] {
            if before.counter(gauge.owner, gauge.counter) != after.counter(gauge.owner, gauge.counter) {
                let (old, new) = (self.levels_reached(gauge, before), self.levels_reached(gauge, after));
                lost.extend((new..old).map(|level| gauge.rows.nth(level)));
                gained.extend((old..new).map(|level| gauge.rows.nth(level)));
            }
        }
    }

    /// In its slot, it comes after the `settled` pieces, and after those with lower numbers.
    #[inline]
    fn of_piece(&self, mover: Side, army: &Army, piece: Piece, settled: PieceSet) -> Row {
        let slot = army.slot(piece);
        let ahead = army.in_slot(slot) & (settled | PieceSet::before(piece));
        self.slots[mover][slot.index()].nth(ahead.len())
    }

    fn levels_reached(&self, gauge: &Gauge, position: &Position) -> usize {
        let value = position.counter(gauge.owner, gauge.counter);
        self.levels.partition_point(|&level| level <= value)
    }
}
