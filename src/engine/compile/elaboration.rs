//! What a variant needs for turns that are more than one throw and the plain moves that it allows.

use crate::variant::model::{Backwards, CounterId, Kind, MustUse, Role, Rule, RuleSet, Stacks, Variant, Writes};

#[derive(Debug, Clone)]
pub struct Elaboration {
    pub throwing_again: RuleSet,
    pub repeating_scores: RuleSet,
    pub ending_the_turn: RuleSet,
    pub duties: RuleSet,
    pub turns_to_miss: Option<CounterId>,
    pub turns_played: Option<CounterId>,
    pub rounds_played: Option<CounterId>,
    /// Whether any of this, or of the kinds' and the turn's own keys, is used.
    pub is_needed: bool,
}

impl Elaboration {
    pub fn new(variant: &Variant) -> Self {
        let rules_that = |does: &dyn Fn(&Rule) -> bool| -> RuleSet {
            variant.each_rule().filter(|(_, rule)| does(rule)).map(|(id, _)| id).collect()
        };
        let [throwing_again, repeating_scores, duties] =
            [Writes::FurtherThrow, Writes::FurtherScores, Writes::Duty].map(|it| rules_that(&|rule| rule.changes(it)));
        let has_other_moves =
            |kind: &Kind| kind.backwards != Backwards::Never || kind.stacks != Stacks::Never || kind.may_stay.is_some();
        let uses = [
            !(throwing_again | repeating_scores | duties).is_empty(),
            variant.has_rounds(),
            variant.counters.iter().any(|counter| counter.role != Role::Declared),
            variant.kinds.iter().any(has_other_moves),
            variant.turn.may_pass,
            variant.turn.must_use != MustUse::Any,
        ];
        Self {
            throwing_again,
            repeating_scores,
            ending_the_turn: rules_that(&|rule| rule.changes(Writes::UnspentScores) || rule.starts_a_round()),
            duties,
            turns_to_miss: variant.counter_for(Role::TurnsToMiss),
            turns_played: variant.counter_for(Role::TurnsPlayed),
            rounds_played: variant.counter_for(Role::RoundsPlayed),
            is_needed: uses.contains(&true),
        }
    }
}
