//! Bans that depend only on how many pieces stand on the point, turned into one table lookup.

use super::triggers::{Clause, Trigger};
use crate::engine::position::Crowd;
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{
    Kinds, Location, PerSide, Quantity, Rule, RuleId, Side, Test, Variant, Whose, bit_set, index_type,
};

index_type! {
    /// One of a variant's first eight such bans. Any others are tested the slow way.
    CrowdBan(u8)
}

bit_set! { CrowdBanSet(u8) of CrowdBan }

/// For one side's pieces, the bans whose conditions hold at each crowd.
#[derive(Debug, Clone, Copy)]
pub struct BansByCrowd([CrowdBanSet; Crowd::COUNT]);

impl BansByCrowd {
    #[inline]
    pub fn at(&self, crowd: Crowd) -> CrowdBanSet {
        self.0[crowd.index()]
    }
}

#[derive(Debug, Clone)]
pub struct CrowdBans {
    /// By `CrowdBan`.
    rules: Vec<RuleId>,
    by_crowd: Box<PerSide<BansByCrowd>>,
}

impl CrowdBans {
    pub fn new(variant: &Variant) -> Self {
        let is_about_crowds = |rule: &Rule| {
            rule.forbids()
                && rule.event.victims().is_none_or(|kinds| kinds == Kinds::Any)
                && holds(rule, 0, 0).is_some()
        };
        let about_crowds = variant.each_rule().filter(|(_, rule)| is_about_crowds(rule));
        let rules: Vec<RuleId> = about_crowds.map(|(id, _)| id).take(CrowdBanSet::ALL.len()).collect();
        let mut by_crowd = Box::new(PerSide([BansByCrowd([CrowdBanSet::EMPTY; Crowd::COUNT]); 2]));
        for own in 0..=PIECES_A_SIDE {
            for opposing in 0..=PIECES_A_SIDE {
                let bans = (0..).map(CrowdBan).zip(&rules);
                let holding = bans.filter(|(_, rule)| holds(variant.rule(**rule), own, opposing) == Some(true));
                let holding: CrowdBanSet = holding.map(|(ban, _)| ban).collect();
                for side in Side::BOTH {
                    by_crowd[side].0[Crowd::of(side, own, opposing).index()] = holding;
                }
            }
        }
        Self { rules, by_crowd }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    pub fn rules(&self, bans: CrowdBanSet) -> impl Iterator<Item = RuleId> {
        bans.iter().map(|ban| self.rules[ban.index()])
    }

    /// The set of this one ban. It is empty if that is not a crowd ban.
    pub fn set_of(&self, ban: Trigger) -> CrowdBanSet {
        self.rules.iter().position(|&rule| ban.clause == Clause::Rule(rule)).map(CrowdBan::at).into_iter().collect()
    }

    #[inline]
    pub fn of_side(&self, side: Side) -> &BansByCrowd {
        &self.by_crowd[side]
    }
}

/// `None` if the rule depends on anything but the two counts.
fn holds(rule: &Rule, own: usize, opposing: usize) -> Option<bool> {
    let value = |quantity: &Quantity| match quantity {
        Quantity::Number(number) => Some(*number),
        Quantity::Pieces(None, Kinds::Any, Location::There) => Some((own + opposing) as i32),
        Quantity::Pieces(Some(whose), Kinds::Any, Location::There) => {
            Some(if *whose == Whose::Mine { own } else { opposing } as i32)
        }
        _ => None,
    };
    let mut all = rule.event.victims().is_none() || opposing > 0;
    for condition in &rule.conditions {
        let mut any = false;
        for test in &condition.0 {
            let Test::Compare(left, comparison, right) = test else { return None };
            any |= comparison.holds(value(left)?, value(right)?);
        }
        all &= any;
    }
    Some(all)
}
