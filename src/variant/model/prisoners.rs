//! Which kinds can be held captive, and which `free a prisoner` frees first.

use std::cmp::Reverse;

use super::{Action, Event, KindId, KindSet, Kinds, Moves, Setback, Variant, Zone};

impl Variant {
    /// The kinds that some rule can take prisoner, in the order in which they are freed.
    pub fn prisoners_in_order(&self) -> Vec<KindId> {
        let mut captive = KindSet::EMPTY;
        for rule in &self.rules {
            let victims = rule.event.victims().unwrap_or(Kinds::Any);
            let mut held_as: KindSet = self.each_kind().map(|(id, _)| id).filter(|&id| victims.includes(id)).collect();
            for (zone, kind) in rule.moves().filter_map(Moves::of_victim).filter_map(Setback::removal) {
                held_as = kind.map_or(held_as, KindSet::of);
                captive |= held_as.only_if(zone == Zone::Prison);
            }
        }
        let mut kinds: Vec<KindId> = captive.iter().collect();
        kinds.sort_by_key(|&kind| self.rank_as_prisoner(kind));
        kinds
    }

    /// The most ordinary kind ranks first. No name plays a part, so that renaming a kind changes no rule.
    pub fn rank_as_prisoner(&self, kind: KindId) -> (Reverse<u8>, usize) {
        let of_rules = self.rules.iter().filter(|rule| !rule.only_counts()).map(|rule| &rule.event);
        let of_wins = self.wins.iter().filter_map(|win| win.event.as_ref());
        let mentions = of_rules.chain(of_wins).filter(|event| names(event, kind)).count();
        (Reverse(self.kind(kind).count), mentions)
    }

    /// Whether some rule frees a prisoner without naming its kind.
    pub fn frees_any_prisoner(&self) -> bool {
        self.rules.iter().flat_map(|rule| rule.moves()).any(|moves| moves == Moves::Prisoner(Kinds::Any))
    }
}

fn names(event: &Event, kind: KindId) -> bool {
    let Event::Piece(subject, action) = event else { return false };
    *subject == Kinds::Only(kind) || event.victims() == Some(Kinds::Only(kind)) || *action == Action::Becomes(kind)
}
