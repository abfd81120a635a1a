//! Conditions in a form that is quick to test, and what can change whether a win holds.

use crate::engine::position::{KindsKey, ZonesKey};
use crate::variant::model::{
    Comparison, Condition, CounterId, Effect, Kinds, Location, Quantity, Test, ThrowTestId, Variant, Whose, Zone,
};

/// The commonest condition: one on how many pieces a player has in some zones.
#[derive(Debug, Clone, Copy)]
pub struct Count {
    pub whose: Whose,
    pub kinds: KindsKey,
    pub zones: ZonesKey,
    /// A bit for each count that passes.
    pub allowed: u32,
}

/// Any other condition. The common forms are a lookup, and the rest are tested as they were read.
#[derive(Debug, Clone)]
#[repr(u8)]
pub enum Check {
    Crowd { whose: Option<Whose>, allowed: u64 },
    Counter { whose: Option<Whose>, counter: CounterId, comparison: Comparison, number: i32 },
    Throw { test: ThrowTestId, wanted: bool },
    Other(Condition),
}

/// Conditions that must all hold.
#[derive(Debug, Clone, Default)]
pub struct Guard {
    pub counts: Vec<Count>,
    pub checks: Vec<Check>,
}

impl Guard {
    pub fn new(conditions: &[Condition]) -> Self {
        let mut guard = Self::default();
        conditions.iter().for_each(|condition| guard.add(condition));
        guard
    }

    fn add(&mut self, condition: &Condition) {
        let (quantity, comparison, number) = match *condition.0.as_slice() {
            [Test::Throw { test, wanted }] => return self.checks.push(Check::Throw { test, wanted }),
            [Test::Compare(ref quantity, comparison, Quantity::Number(number))] => (quantity, comparison, number),
            _ => return self.checks.push(Check::Other(condition.clone())),
        };
        let allowed: u64 =
            (0..64).filter(|&count| comparison.holds(count, number)).fold(0, |set, count| set | 1 << count);
        if let Quantity::Pieces(Some(whose), kinds, ref location) = *quantity
            && let Some(zones) = ZonesKey::of(location)
        {
            return self.counts.push(Count { whose, kinds: kinds.into(), zones, allowed: allowed as u32 });
        }
        self.checks.push(match *quantity {
            Quantity::Counter(whose, counter) => Check::Counter { whose, counter, comparison, number },
            Quantity::Pieces(whose, Kinds::Any, Location::There) => Check::Crowd { whose, allowed },
            _ => Check::Other(condition.clone()),
        });
    }
}

/// What the wins that are tested all the time depend on. They need no testing until some of it changes.
pub struct Watched<'a>(Vec<&'a Quantity>);

impl<'a> Watched<'a> {
    pub fn new(variant: &'a Variant) -> Self {
        let conditions = variant.wins.iter().filter(|win| win.event.is_none()).flat_map(|win| &win.conditions);
        let compared = conditions.flat_map(|condition| &condition.0).filter_map(|test| match test {
            Test::Compare(left, _, right) => Some([left, right]),
            _ => None,
        });
        Self(compared.flatten().collect())
    }

    /// Whether it matters that a piece goes from one zone to another, or to another point.
    pub fn sees_move(&self, from: Zone, to: Zone) -> bool {
        let is_in_play = |zone: Zone| matches!(zone, Zone::Hand | Zone::Board);
        self.0.iter().any(|quantity| match quantity {
            Quantity::Pieces(_, _, Location::InPlay) => is_in_play(from) != is_in_play(to),
            Quantity::Pieces(_, _, Location::In(zone)) => (*zone == from) != (*zone == to),
            other => matches!(other, Quantity::Pieces(..)),
        })
    }

    pub fn sees_effect(&self, effect: Effect) -> bool {
        let sees_kinds = self.0.iter().any(|quantity| matches!(quantity, Quantity::Pieces(_, Kinds::Only(_), _)));
        let sees_going_to =
            |zone| [Zone::Hand, Zone::Board, Zone::Home].into_iter().any(|from| self.sees_move(from, zone));
        match effect {
            Effect::Forbid | Effect::Nothing | Effect::ExtraTurn | Effect::EndTurn => false,
            Effect::Counter(_, changed, _) => {
                self.0.iter().any(|quantity| matches!(quantity, Quantity::Counter(_, counter) if *counter == changed))
            }
            Effect::FreePrisoner => self.sees_move(Zone::Prison, Zone::Hand),
            Effect::Become(_) => sees_kinds,
            Effect::Leave(zone, kind) => sees_going_to(zone) || (sees_kinds && kind.is_some()),
            Effect::Capture(zone, kind) => self.sees_move(Zone::Board, zone) || (sees_kinds && kind.is_some()),
            Effect::Jump(_) | Effect::Swap => {
                self.sees_move(Zone::Board, Zone::Hand) || self.sees_move(Zone::Board, Zone::Board)
            }
        }
    }
}

/// What the engine needs of a rule, at hand.
#[derive(Debug, Clone)]
pub struct QuickRule {
    pub guard: Guard,
    pub effects: Box<[Effect]>,
    pub removes_victim: bool,
    /// The wins that must be tested after it.
    pub stirs: u16,
}

/// Each list is in the order of the variant's own.
#[derive(Debug, Clone)]
pub struct Guards {
    pub rules: Vec<QuickRule>,
    pub wins: Vec<Guard>,
    pub branches: Vec<Guard>,
    /// By kind. `None` is never.
    pub moves_again: Vec<Option<Guard>>,
    /// Only for the kinds that ever may.
    pub adds_scores: Vec<(KindsKey, Guard)>,
}

impl Guards {
    pub fn new(variant: &Variant, standing_wins: u16) -> Self {
        let watched = Watched::new(variant);
        let rules = variant.rules.iter().map(|rule| QuickRule {
            guard: Guard::new(&rule.conditions),
            effects: rule.effects.as_slice().into(),
            removes_victim: rule.effects.iter().any(|effect| effect.removes_victim()),
            stirs: if rule.effects.iter().any(|effect| watched.sees_effect(*effect)) { standing_wins } else { 0 },
        });
        let kinds = (0..).map(|id| Kinds::Only(crate::variant::model::KindId(id))).zip(&variant.kinds);
        Self {
            rules: rules.collect(),
            wins: variant.wins.iter().map(|win| Guard::new(&win.conditions)).collect(),
            branches: variant.branches.iter().map(|branch| Guard::new(&branch.conditions)).collect(),
            moves_again: variant.kinds.iter().map(|kind| kind.moves_again.as_deref().map(Guard::new)).collect(),
            adds_scores: kinds
                .filter_map(|(id, kind)| Some((id.into(), Guard::new(kind.adds_scores.as_ref()?))))
                .collect(),
        }
    }
}
