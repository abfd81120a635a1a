//! The paths that a move goes along.

use std::collections::BTreeMap;

use super::list::Move;
use crate::engine::compile::{Manner, Outset, Readiness, Rulebook};
use crate::engine::position::Position;
use crate::variant::model::{Path, Zone};

impl Rulebook {
    /// For one piece, along its whole way. Where several routes make the same move, each has an equal share.
    pub fn crossings(&self, position: &Position, chosen: Move) -> BTreeMap<Path, f64> {
        if matches!(chosen.manner(self), Manner::Stay | Manner::Pass) {
            return BTreeMap::new();
        }
        let slot = position.armies[position.mover].slot(chosen.piece());
        let (from, score) = (self.slots.info(slot), chosen.scores(self, position).into_iter().sum::<i16>());
        let kind = self.variant.kind(from.kind);
        let lengths = match from.zone {
            Zone::Board if !kind.free_steps.is_empty() => kind.free_steps.iter().map(|&it| it.into()).collect(),
            _ => vec![usize::from(score.unsigned_abs()) * usize::from(kind.pace)],
        };
        let has_moved = position.turn.moved.contains(chosen.piece());
        let readiness = if has_moved { Readiness::HasMoved } else { Readiness::AtRest };
        self.trails(Outset { slot, readiness, heading: chosen.heading(self) }, &lengths, chosen.step())
    }
}
