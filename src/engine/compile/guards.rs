//! Conditions in a form that is quick to test.

use super::watched::Watched;
use crate::engine::position::{KindsIndex, ScoreSet, ZoneMask};
use crate::variant::model::{
    Change, Comparison, Condition, CounterId, Footprint, Kind, KindId, Kinds, Location, Moves, Quantity, Rule, Test,
    ThrowTestId, Variant, Whose, WinSet, Writes,
};

/// The commonest condition: one on how many pieces a player has in some zones.
#[derive(Debug, Clone, Copy)]
pub struct Count {
    pub whose: Whose,
    pub kinds: KindsIndex,
    pub zones: ZoneMask,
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
    pub(in crate::engine) counts: Vec<Count>,
    pub(in crate::engine) checks: Vec<Check>,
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
            && let Some(zones) = ZoneMask::of(location)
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

#[derive(Debug, Clone, Copy)]
pub enum Deed {
    Moves(Moves),
    Counts(Option<Whose>, CounterId, Change),
    /// Any of the rarer things that an effect can change.
    Writes(Writes),
}

/// What play needs of a rule, at hand.
#[derive(Debug, Clone)]
pub struct CompiledRule {
    pub guard: Guard,
    /// Its effects on the turn need no order, and so no branch.
    pub gives_turn: bool,
    pub scores_kept: ScoreSet,
    /// The rest, in order.
    pub deeds: Box<[Deed]>,
    pub new_kind: Option<KindId>,
    pub moves_victim: bool,
    /// The wins that its effects can bring about.
    pub wins_to_test: WinSet,
}

impl CompiledRule {
    fn new(rule: &Rule, watched: &Watched<'_>) -> Self {
        let (mut gives_turn, mut scores_kept, mut deeds) = (false, ScoreSet::ALL, Vec::new());
        for Footprint { moves, writes, .. } in rule.effects.iter().map(|effect| effect.footprint()) {
            match writes {
                // Listing sees to these, and pooling to the next two.
                None | Some(Writes::Legality | Writes::Duty | Writes::FurtherThrow | Writes::FurtherScores) => {}
                Some(Writes::NextThrower) => gives_turn = true,
                // An amount could tell when the scores were lost.
                Some(Writes::UnspentScores) if !rule.reckons() => scores_kept = ScoreSet::EMPTY,
                Some(Writes::Counter(whose, counter, change)) if change.amount().is_none() => {
                    deeds.push(Deed::Counts(whose, counter, change));
                }
                Some(rarer @ (Writes::UnspentScores | Writes::Counter(..) | Writes::Payment(_) | Writes::Round(_))) => {
                    deeds.push(Deed::Writes(rarer));
                }
            }
            deeds.extend(moves.map(Deed::Moves));
        }
        Self {
            guard: Guard::new(&rule.conditions),
            gives_turn,
            scores_kept,
            deeds: deeds.into(),
            new_kind: rule.new_kind(),
            moves_victim: rule.moves().any(|moves| moves.of_victim().is_some()),
            wins_to_test: watched.wins.only_if(rule.effects.iter().any(|effect| watched.sees(effect.footprint()))),
        }
    }
}

/// Each list is in the order of the variant's own.
#[derive(Debug, Clone)]
pub struct Guards {
    pub rules: Vec<CompiledRule>,
    pub wins: Vec<Guard>,
    /// Whether one of those could ask about the move that has been made.
    pub wins_need_the_move: bool,
    pub branches: Vec<Guard>,
    /// By kind. `None` is never.
    pub moves_again: Vec<Option<Guard>>,
    /// Only for the kinds that ever may.
    pub adds_scores: Vec<(KindsIndex, Guard)>,
}

impl Guards {
    pub fn new(variant: &Variant, watched: &Watched<'_>) -> Self {
        let adds_scores =
            |(id, kind): (KindId, &Kind)| Some((Kinds::Only(id).into(), Guard::new(kind.adds_scores.as_ref()?)));
        let wins: Vec<Guard> = variant.wins.iter().map(|win| Guard::new(&win.conditions)).collect();
        let needs_the_move = |check: &Check| matches!(check, Check::Crowd { .. } | Check::Other(_));
        Self {
            wins_need_the_move: wins.iter().flat_map(|win| &win.checks).any(needs_the_move),
            rules: variant.rules.iter().map(|rule| CompiledRule::new(rule, watched)).collect(),
            wins,
            branches: variant.branches.iter().map(|branch| Guard::new(&branch.conditions)).collect(),
            moves_again: variant.kinds.iter().map(|kind| kind.moves_again.as_deref().map(Guard::new)).collect(),
            adds_scores: variant.each_kind().filter_map(adds_scores).collect(),
        }
    }
}
