//! Small `Copy` types for the entries of a list, and for sets of them.

/// Declares a small `Copy` type that stands for one entry of a list.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident($width:ty)) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $width);

        impl $name {
            /// The limits on a variant keep every index within the type's width.
            #[inline]
            #[allow(dead_code, reason = "not every such type is made from an index")]
            pub const fn at(index: usize) -> Self {
                debug_assert!(index <= <$width>::MAX as usize);
                Self(index as $width)
            }

            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}
pub(crate) use index_type;

/// Declares a set of an `index_type`, with a bit for each member.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($width:ty) of $member:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $width);

        #[allow(dead_code, reason = "no set needs every one of these")]
        impl $name {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self(<$width>::MAX);

            #[inline]
            pub fn of(member: $member) -> Self {
                Self(<$width>::wrapping_shl(1, member.index() as u32))
            }

            #[inline]
            pub fn with(self, member: $member) -> Self {
                self | Self::of(member)
            }

            #[inline]
            pub fn contains(self, member: $member) -> bool {
                self.meets(Self::of(member))
            }

            #[inline]
            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub fn has_several(self) -> bool {
                self != self.lowest()
            }

            /// The set of its first member alone, if it has one.
            #[inline]
            pub fn lowest(self) -> Self {
                Self(self.0 & self.0.wrapping_neg())
            }

            /// Everything that comes before `member`.
            #[inline]
            pub fn before(member: $member) -> Self {
                Self(Self::of(member).0 - 1)
            }

            /// Itself or the empty set, with no branch.
            #[inline]
            pub fn only_if(self, is_kept: bool) -> Self {
                Self(self.0 * <$width>::from(is_kept))
            }

            #[inline]
            pub fn first(self) -> Option<$member> {
                std::num::NonZero::new(self.0).map(|set| $member::at(set.trailing_zeros() as usize))
            }

            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let first = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(first)
                })
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl std::ops::BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::Sub for $name {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl FromIterator<$member> for $name {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }
    };
}
pub(crate) use bit_set;
