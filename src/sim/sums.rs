//! Whole-number sums, which merge in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(super) trait Sum {
    fn absorb(&mut self, other: &Self);
}

macro_rules! merge_by_adding {
    ($($number:ty),*) => {$(
        impl Sum for $number {
            fn absorb(&mut self, other: &Self) {
                // Only the digest is meant to wrap. No run is long enough for the others to.
                *self = self.wrapping_add(*other);
            }
        }
    )*};
}
merge_by_adding!(u64, u128);

impl<T: Sum> Sum for Vec<T> {
    fn absorb(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(own, other)| own.absorb(other));
    }
}

/// What was not counted in some of the games is unknown for them all.
impl<T: Sum> Sum for Option<T> {
    fn absorb(&mut self, other: &Self) {
        match (self.as_mut(), other) {
            (Some(own), Some(other)) => own.absorb(other),
            _ => *self = None,
        }
    }
}

impl<K: Ord + Copy> Sum for BTreeMap<K, u64> {
    fn absorb(&mut self, other: &Self) {
        other.iter().for_each(|(key, count)| self.entry(*key).or_default().absorb(count));
    }
}

/// Declares a struct of sums, which merges field by field.
macro_rules! sums {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl Sum for $name {
            fn absorb(&mut self, other: &Self) {
                $(self.$field.absorb(&other.$field);)*
            }
        }
    };
}
pub(super) use sums;

sums! {
    /// For a measure whose games each give an `x` above the line and a `y` below it.
    Moments { x: u128, y: u128, xx: u128, xy: u128, yy: u128, }
}

sums! {
    /// Products of a game's `x` and `y` with those of the same game in the baseline, which come second.
    Cross { xx: u128, xy: u128, yx: u128, yy: u128, }
}

impl Moments {
    #[inline]
    pub fn add_game(&mut self, above: u64, below: u64) {
        let (x, y) = (u128::from(above), u128::from(below));
        self.absorb(&Self { x, y, xx: x * x, xy: x * y, yy: y * y });
    }

    /// For a count of games.
    pub fn of_share(count: u64, games: u64) -> Self {
        let (count, games) = (count.into(), games.into());
        Self { x: count, y: games, xx: count, xy: count, yy: games }
    }
}
