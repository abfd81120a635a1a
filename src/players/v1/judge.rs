//! What a player knows of a variant before the first throw, for judging its positions.
//!
//! The weights here and in the neighbouring files are the same for every variant. They were chosen by playing settings
//! against each other.

use super::census::{Enumerator, Leads};
use super::goals::Goals;
use super::lineup::{Berth, Berths, Totals};
use super::outlook::Outlook;
use super::reach::{distinct_throws, likeliest};
use super::threats::Threats;
use super::value::{Value, value};
use super::worth::worth;
use crate::engine::{KindsIndex, PieceSet, Slot, View};
use crate::variant::model::{Kinds, Side, Zone};

/// What being the next to throw is worth, in turns.
const TURNS_AHEAD: f64 = 0.75;

/// The weights in which the two players differ.
#[derive(Debug, Clone, Copy)]
pub struct Weights {
    /// The part of a lone target's nearness that grows evenly. The rest comes late.
    pub even_part: f32,
    /// How often a piece expects to find an opposing one where it lands.
    pub chance_of_a_victim: f64,
}

impl Weights {
    /// `greedy` sees no further than its move, so it needs urging to hunt and to finish. With less urging it would
    /// stall in games that `search` finishes.
    pub const GREEDY: Self = Self { even_part: 0.6, chance_of_a_victim: 0.18 };
    /// `search` finds those things out by playing, and urging only warps its judgement of where a playout ends.
    pub const SEARCH: Self = Self { even_part: 1.0, chance_of_a_victim: 0.0 };
}

#[derive(Debug)]
pub struct Judge {
    pub(super) goals: Goals,
    pub(super) enumerator: Enumerator,
    pub(super) leads: Leads,
    /// Those of one side.
    pub(super) pieces: PieceSet,
    /// The kinds that may always move again.
    pub(super) free_kinds: Vec<KindsIndex>,
    pub(super) berths: Berths,
    /// Whether any piece can be sheltered.
    pub(super) has_shelter: bool,
    /// What it is worth to be the next to throw.
    pub(super) turn: Value,
    pub(super) threats: Threats,
}

impl Judge {
    pub fn new(rules: View<'_>, weights: Weights) -> Self {
        let goals = Goals::new(rules, weights.even_part);
        let (outlook, throws) = (Outlook::new(rules, &goals), distinct_throws(rules));
        let worth = worth(&outlook, &throws, weights.chance_of_a_victim);
        let (threats, shelter) = Threats::new(&outlook, &worth, &likeliest(throws));
        let kinds = rules.variant().each_kind();
        let free_kinds = kinds.filter(|(_, kind)| kind.moves_again.as_ref().is_some_and(Vec::is_empty));
        let enumerator = Enumerator::new(&goals);
        let berth = |slot: Slot| Berth {
            totals: Totals {
                worth: value(worth.of_slot[slot.index()]).into(),
                census: enumerator.of_piece(rules.slots().info(slot)),
            },
            row: threats.row_start(slot, false) as u32,
            place: threats.place(slot) as u16,
            shelter: shelter[slot.index()].only_if(rules.slots().info(slot).zone == Zone::Board),
        };
        Self {
            berths: Berths::new(rules.slots().all().map(berth)),
            has_shelter: rules.has_crowd_bans(),
            turn: value(worth.of_turn * TURNS_AHEAD).into(),
            pieces: rules.start().armies[Side::White].all(),
            free_kinds: free_kinds.map(|(id, _)| Kinds::Only(id).into()).collect(),
            goals,
            enumerator,
            leads: Leads::new(),
            threats,
        }
    }
}
