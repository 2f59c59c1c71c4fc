//! What the sets of cells, of tiles and of seats have in common. Each is one bit for each member.

/// Implements `$set`, which wraps a word, for a `$member` that wraps its index and converts into a set of one.
macro_rules! bit_set {
    ($set:ident of $member:ident) => {
        impl $set {
            /// The set with nothing in it.
            pub const EMPTY: Self = Self(0);

            /// Whether the set has nothing in it.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether `member` is in the set.
            #[inline]
            pub fn contains(self, member: $member) -> bool {
                self.intersects(member.into())
            }

            /// Whether the two sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The member with the lowest index.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.is_empty() { None } else { Some($member(self.0.trailing_zeros() as u8)) }
            }
        }

        /// Gives the members of a set in the order of their indexes.
        #[derive(Clone, Debug)]
        pub struct Iter($set);

        impl Iterator for Iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = Iter;

            #[inline]
            fn into_iter(self) -> Iter {
                Iter(self)
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |all, member| all | member.into())
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $combined:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let $a = self.0;
                let $b = other.0;
                Self($combined)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use bit_set;

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::{Cells, Rng, Seats, Tiles};

    macro_rules! agrees_with_the_standard_set {
        ($set:ident, $all:expr) => {
            let mut rng = Rng::new(1);
            for density in 0..=100 {
                let mut some = || $all.into_iter().filter(|_| rng.below(100) < density).collect::<BTreeSet<_>>();
                let a = some();
                let b = some();
                let [x, y] = [&a, &b].map(|members| members.iter().copied().collect::<$set>());
                for (set, members) in [(x | y, &a | &b), (x & y, &a & &b), (x ^ y, &a ^ &b), (x - y, &a - &b)] {
                    assert!(set.into_iter().eq(members.iter().copied()));
                    assert_eq!((set.len(), set.first()), (members.len(), members.first().copied()));
                    assert!($all.into_iter().all(|member| set.contains(member) == members.contains(&member)));
                }
                assert_eq!(x.intersects(y), !a.is_disjoint(&b));
            }
        };
    }

    #[test]
    fn every_set_agrees_with_the_standard_one() {
        agrees_with_the_standard_set!(Cells, Cells::ALL);
        agrees_with_the_standard_set!(Tiles, Tiles::ALL);
        agrees_with_the_standard_set!(Seats, Seats::up_to(8));
    }
}
