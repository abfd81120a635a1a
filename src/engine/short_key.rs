//! A position between turns as one number, for work that meets many millions of them.

use arrayvec::ArrayVec;

use super::compile::Rulebook;
use super::position::{Position, Slot};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{CounterId, PerSide, Side};

/// Equal exactly when the positions' keys are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShortKey(u128);

/// How one variant's short keys are laid out: the mover, each side's slots in order, and the counters.
#[derive(Debug, Clone)]
pub struct ShortKeys {
    pieces: usize,
    slot_bits: u32,
    first_slots: PerSide<u16>,
    /// Each with its owner and its bits.
    counters: Vec<(Option<Side>, CounterId, u32)>,
}

fn bits_for(values: usize) -> u32 {
    values.next_power_of_two().ilog2()
}

impl ShortKeys {
    /// `None` if the variant's positions need more bits than there are.
    pub fn new(rules: &Rulebook) -> Option<Self> {
        let (variant, slots) = (&rules.variant, PerSide::from_fn(|side| rules.slots.of_side(side)));
        let bits_of = |counter: CounterId| bits_for(variant.counters[counter.index()].most as usize + 1);
        let keys = Self {
            pieces: variant.pieces_a_side(),
            slot_bits: bits_for(slots[Side::White].len().max(slots[Side::Black].len())),
            first_slots: PerSide::from_fn(|side| slots[side].start as u16),
            counters: variant.each_stock().map(|(owner, counter)| (owner, counter, bits_of(counter))).collect(),
        };
        let for_counters: u32 = keys.counters.iter().map(|(.., bits)| bits).sum();
        (1 + 2 * keys.pieces as u32 * keys.slot_bits + for_counters <= u128::BITS).then_some(keys)
    }

    /// For a position whose stage is `Throwing`.
    #[inline]
    pub fn pack(&self, position: &Position) -> ShortKey {
        let mut key = position.mover as u128;
        for side in Side::BOTH {
            let army = &position.armies[side];
            let mut slots: ArrayVec<Slot, PIECES_A_SIDE> = army.all().iter().map(|piece| army.slot(piece)).collect();
            slots.sort_unstable();
            for slot in slots {
                key = key << self.slot_bits | u128::from(slot.0 - self.first_slots[side]);
            }
        }
        for &(owner, counter, bits) in &self.counters {
            key = key << bits | position.counter(owner, counter) as u128;
        }
        ShortKey(key)
    }

    pub fn unpack(&self, rules: &Rulebook, ShortKey(mut key): ShortKey) -> Position {
        let mut take = |bits: u32| {
            let value = key & ((1 << bits) - 1);
            key >>= bits;
            value
        };
        let counters: Vec<i32> = self.counters.iter().rev().map(|&(.., bits)| take(bits) as i32).collect();
        let [black, white] = [Side::Black, Side::White].map(|side| {
            let slots = (0..self.pieces).map(|_| Slot(self.first_slots[side] + take(self.slot_bits) as u16));
            slots.collect::<ArrayVec<Slot, PIECES_A_SIDE>>().into_iter()
        });
        let mut position = Position::new(&rules.slots, PerSide([white, black]));
        for (&(owner, counter, _), value) in self.counters.iter().rev().zip(counters) {
            position.set_counter(owner, counter, value);
        }
        position.mover = Side::BOTH[take(1) as usize];
        position
    }
}
