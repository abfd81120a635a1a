//! The rules and wins that wait for a moment of a turn, and not for a move.

use crate::variant::model::{Event, RuleId, Variant, WinSet};

#[derive(Debug, Clone)]
pub struct Waiting {
    pub rules: Vec<RuleId>,
    pub wins: WinSet,
    /// By whether the moment has come. Looking it up spares a branch that is hard to predict.
    is_due: [bool; 2],
}

impl Waiting {
    pub(super) fn new(variant: &Variant, is_the_moment: impl Fn(&Event) -> bool) -> Self {
        let rules = variant.each_rule().filter(|(_, rule)| is_the_moment(&rule.event));
        let rules: Vec<RuleId> = rules.map(|(id, _)| id).collect();
        let wins = variant.each_win().filter(|(_, win)| win.event.as_ref().is_some_and(&is_the_moment));
        let wins: WinSet = wins.map(|(id, _)| id).collect();
        Self { is_due: [false, !rules.is_empty() || !wins.is_empty()], rules, wins }
    }

    #[inline]
    pub fn is_due(&self, has_come: bool) -> bool {
        self.is_due[usize::from(has_come)]
    }
}
