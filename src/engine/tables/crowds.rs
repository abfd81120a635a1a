//! Bans that depend only on how many pieces stand on the point, turned into one table lookup.

use super::triggers::{Clause, Trigger};
use crate::variant::limits::PIECES_A_SIDE;
use crate::variant::model::{Kinds, Location, PerSide, Point, Quantity, Rule, Side, Test, Variant, Whose};

/// How many pieces of each side stand on a point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Crowd(u16);

const BITS: u32 = 5;
const SIZE: usize = 1 << (2 * BITS);

impl Crowd {
    #[inline]
    fn unit(side: Side) -> u16 {
        1 + ((1 << BITS) - 1) * side as u16
    }

    #[inline]
    pub fn of(side: Side, own: usize, opposing: usize) -> Self {
        Self(own as u16 * Self::unit(side) + opposing as u16 * Self::unit(side.other()))
    }

    pub fn mask(side: Side) -> Self {
        Self(((1 << BITS) - 1) * Self::unit(side))
    }

    #[inline]
    pub fn has_any(self, mask: Self) -> bool {
        self.0 & mask.0 != 0
    }

    #[inline]
    pub fn add(&mut self, other: Self) {
        self.0 += other.0;
    }

    #[inline]
    pub fn remove(&mut self, other: Self) {
        self.0 -= other.0;
    }

    #[inline]
    pub fn count(self, side: Side) -> u16 {
        (self.0 >> (BITS * side as u32)) & ((1 << BITS) - 1)
    }
}

/// For one side's pieces, the bans whose conditions hold at each crowd.
#[derive(Debug, Clone, Copy)]
pub struct Holding([u8; SIZE]);

impl Holding {
    #[inline]
    pub fn at(&self, crowd: Crowd) -> u8 {
        self.0[usize::from(crowd.0) % SIZE]
    }
}

/// The first eight such bans each have a bit. Any others are tested the slow way.
#[derive(Debug, Clone)]
pub struct CrowdBans {
    /// The rule behind each bit.
    pub rules: Vec<usize>,
    holding: Box<PerSide<Holding>>,
}

impl CrowdBans {
    pub fn new(variant: &Variant) -> Self {
        let is_about_crowds = |rule: &Rule| {
            rule.forbids()
                && rule.event.victims().is_none_or(|kinds| kinds == Kinds::Any)
                && holds(rule, 0, 0).is_some()
        };
        let rules: Vec<usize> = (0..variant.rules.len())
            .filter(|&rule| is_about_crowds(&variant.rules[rule]))
            .take(u8::BITS as usize)
            .collect();
        let mut holding = Box::new(PerSide([Holding([0; SIZE]); 2]));
        for (bit, &rule) in rules.iter().enumerate() {
            for (own, opposing) in
                (0..=PIECES_A_SIDE).flat_map(|own| (0..=PIECES_A_SIDE).map(move |opposing| (own, opposing)))
            {
                for side in Side::BOTH {
                    holding[side].0[usize::from(Crowd::of(side, own, opposing).0)] |=
                        u8::from(holds(&variant.rules[rule], own, opposing) == Some(true)) << bit;
                }
            }
        }
        Self { rules, holding }
    }

    /// The bit of a ban, if it has one.
    pub fn bit(&self, ban: Trigger) -> Option<u8> {
        self.rules.iter().position(|&rule| ban.clause == Clause::Rule(rule as u8)).map(|bit| 1 << bit)
    }

    /// The bit of a ban on where the move ends, if it has one.
    pub fn bit_at_end(&self, ban: Trigger) -> Option<u8> {
        self.bit(ban).filter(|_| ban.point == Point::OFF)
    }

    #[inline]
    pub fn of_side(&self, side: Side) -> &Holding {
        &self.holding[side]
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
