//! Spares working out how near the wins are, by remembering that for each state of the things that they count.

use std::num::Wrapping;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU64};

use super::goals::Goals;
use super::value::Value;
use crate::chance::{Purpose, Stream};
use crate::engine::{Position, ScoreSet, SlotInfo};
use crate::variant::model::{CounterId, Location, Quantity, Side, Zone};

const REMEMBERED_BITS: u32 = 12;

/// A hash of all that the goals count: the sum of each quantity times a random word. So a piece that moves changes it
/// by a difference of two words. Two states have the same census about once in 2⁶⁴.
pub type Census = Wrapping<u64>;

/// The random words.
#[derive(Debug, Clone)]
pub struct Enumerator {
    /// Each with the side that it is judged for.
    of_pieces: Vec<(Quantity, Side, Census)>,
    of_counters: Vec<(Option<Side>, CounterId, Census)>,
    of_a_score_left: Census,
}

impl Enumerator {
    pub fn new(goals: &Goals) -> Self {
        let mut enumerator = Self { of_pieces: Vec::new(), of_counters: Vec::new(), of_a_score_left: Wrapping(0) };
        let mut stream = Stream::new(0, 0, Purpose::Players);
        for quantity in goals.quantities() {
            for me in Side::BOTH {
                let word = Wrapping(u64::from(stream.word()) << u32::BITS | u64::from(stream.word()));
                match quantity {
                    Quantity::Pieces(..) => enumerator.of_pieces.push((quantity.clone(), me, word)),
                    Quantity::Counter(whose, counter) => {
                        enumerator.of_counters.push((whose.map(|whose| whose.side(me)), counter, word));
                    }
                    Quantity::ScoresLeft => enumerator.of_a_score_left = word,
                    Quantity::Number(_) | Quantity::Score | Quantity::Sum(_) => {}
                }
            }
        }
        enumerator
    }

    pub fn of_piece(&self, piece: SlotInfo) -> Census {
        self.of_pieces.iter().filter(|(quantity, me, _)| counts(quantity, *me, piece)).map(|(.., word)| word).sum()
    }

    #[inline]
    pub fn of_counters(&self, position: &Position) -> Census {
        let value = |owner, counter| Wrapping(position.counter(owner, counter) as u64);
        self.of_counters.iter().map(|&(owner, counter, word)| word * value(owner, counter)).sum()
    }

    #[inline]
    pub fn of_scores(&self, left: ScoreSet) -> Census {
        self.of_a_score_left * Wrapping(left.len() as u64)
    }
}

/// Whether a quantity of `me`'s counts a piece, when none is moving.
pub fn counts(quantity: &Quantity, me: Side, piece: SlotInfo) -> bool {
    let Quantity::Pieces(whose, kinds, location) = quantity else { return false };
    let is_there = match location {
        Location::InPlay => matches!(piece.zone, Zone::Hand | Zone::Board),
        Location::In(zone) => piece.zone == *zone,
        Location::On(place) => piece.spot.point().is_some_and(|point| place.holds(me, point)),
        Location::There | Location::Around(_) => false,
    };
    is_there && kinds.includes(piece.kind) && whose.is_none_or(|whose| whose.side(me) == piece.side)
}

/// White's lead in the goals, for the censuses that have lately been met.
#[derive(Debug)]
pub struct Leads(Box<[Entry; 1 << REMEMBERED_BITS]>);

/// Threads share these with no lock. If two write at once, the seal fits neither's census.
#[derive(Debug)]
struct Entry {
    lead: AtomicI64,
    /// The census, with the lead added.
    seal: AtomicU64,
}

impl Leads {
    pub fn new() -> Self {
        // Each place begins with a census that belongs in another.
        let misplaced = |place: usize| !(place as u64) << (u64::BITS - REMEMBERED_BITS);
        Self(Box::new(std::array::from_fn(|place| Entry { lead: 0.into(), seal: misplaced(place).into() })))
    }

    #[inline]
    pub fn recall(&self, census: Census) -> Option<Value> {
        let entry = self.entry(census);
        let lead = entry.lead.load(Relaxed);
        (entry.seal.load(Relaxed) == census.0.wrapping_add_signed(lead)).then_some(lead)
    }

    #[cold]
    pub fn work_out(&self, census: Census, goals: &Goals, position: &Position) -> Value {
        let (entry, lead) = (self.entry(census), goals.lead(position));
        entry.lead.store(lead, Relaxed);
        entry.seal.store(census.0.wrapping_add_signed(lead), Relaxed);
        lead
    }

    #[inline]
    fn entry(&self, census: Census) -> &Entry {
        &self.0[(census.0 >> (u64::BITS - REMEMBERED_BITS)) as usize]
    }
}
