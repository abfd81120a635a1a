//! A position between turns as one number, for work that meets many millions of them.
//!
//! `perfect-1` breaks its last ties by the order of these keys, so their layout is fixed for good.

use arrayvec::ArrayVec;

use super::compile::Rulebook;
use super::key::bits_for;
use super::mirror::Mirror;
use super::position::{Army, Piece, Position, Slot};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{CounterId, PerSide, Side};

/// Equal exactly when the positions' keys are, or when one is the other in the mirror.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShortKey(pub u128);

/// How one variant's short keys are laid out: the mover, each side's slots in order, and the counters.
#[derive(Debug, Clone)]
pub struct ShortKeys {
    pieces: usize,
    slot_bits: u32,
    first_slots: PerSide<u16>,
    /// By slot, its place among its side's. Then the same for its image in the mirror, if there is one.
    places: [Vec<u16>; 2],
    /// Each with its owner and its bits.
    counters: Vec<(Option<Side>, CounterId, u32)>,
}

impl ShortKeys {
    /// `None` if the variant's positions need more bits than there are.
    pub fn new(rules: &Rulebook) -> Option<Self> {
        let (variant, slots) = (&rules.variant, PerSide::from_fn(|side| rules.slots.of_side(side)));
        let bits_of = |counter: CounterId| bits_for(variant.counters[counter.index()].most as usize + 1);
        let first_slots = PerSide::from_fn(|side| slots[side].start as u16);
        let place = |slot: Slot| slot.0 - first_slots[rules.slots.info(slot).side];
        let in_mirror = |mirror: Mirror| rules.slots.all().map(|slot| place(mirror.of(slot))).collect();
        let keys = Self {
            pieces: variant.pieces_a_side(),
            slot_bits: bits_for(slots[Side::White].len().max(slots[Side::Black].len())),
            first_slots,
            places: [rules.slots.all().map(place).collect(), Mirror::new(rules).map(in_mirror).unwrap_or_default()],
            counters: variant.each_stock().map(|(owner, counter)| (owner, counter, bits_of(counter))).collect(),
        };
        let for_counters: u32 = keys.counters.iter().map(|(.., bits)| bits).sum();
        (1 + 2 * keys.pieces as u32 * keys.slot_bits + for_counters <= u128::BITS).then_some(keys)
    }

    pub fn has_mirror(&self) -> bool {
        !self.places[1].is_empty()
    }

    /// For a position whose stage is `Throwing`. Where there is a mirror, the mover is taken for White.
    #[inline(always)]
    pub fn pack(&self, position: &Position) -> ShortKey {
        let is_mirrored = self.has_mirror() && position.mover == Side::Black;
        let mut key = position.mover.other_if(is_mirrored) as u128;
        for side in Side::BOTH {
            let army = self.pack_army(&position.armies[side.other_if(is_mirrored)], is_mirrored);
            key = key << (self.pieces as u32 * self.slot_bits) | u128::from(army);
        }
        for &(owner, counter, bits) in &self.counters {
            key = key << bits | position.counter(owner.map(|side| side.other_if(is_mirrored)), counter) as u128;
        }
        ShortKey(key)
    }

    /// The lowest slot is the most significant.
    #[inline(always)]
    fn pack_army(&self, army: &Army, is_mirrored: bool) -> u64 {
        let (places, mut sorted) = (&self.places[usize::from(is_mirrored)], [0; PIECES_A_SIDE]);
        for count in 0..self.pieces {
            // An insertion with no branch to mispredict.
            let mut carried = u64::from(places[army.slot(Piece::at(count)).index()]);
            for place in &mut sorted[..count] {
                (*place, carried) = (carried.min(*place), carried.max(*place));
            }
            sorted[count] = carried;
        }
        sorted[..self.pieces].iter().fold(0, |packed, place| packed << self.slot_bits | place)
    }

    /// The pieces' slots with their bits interleaved. In that order, near positions lead to near positions.
    pub fn z_order(&self, ShortKey(key): ShortKey) -> u128 {
        let slots = key >> self.counters.iter().map(|(.., bits)| bits).sum::<u32>();
        let of_bit =
            |bit: u32| (0..2 * self.pieces as u32).map(move |piece| slots >> (piece * self.slot_bits + bit) & 1);
        (0..self.slot_bits).rev().flat_map(of_bit).fold(0, |order, bit| order << 1 | bit)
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
