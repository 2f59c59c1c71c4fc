use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A player's place at the table. It is written, and travels, as its number from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Seat(u8);

impl Seat {
    /// The most seats that a game can have.
    pub const MAX: usize = 8;
    /// Seat 1, which starts.
    pub const FIRST: Self = Self(0);

    /// The seat with this number, from 1 to [`Seat::MAX`].
    pub const fn new(number: usize) -> Option<Self> {
        if number >= 1 && number <= Self::MAX { Some(Self(number as u8 - 1)) } else { None }
    }

    /// The seat's number, from 1.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The seat's place in a list, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::MAX
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {self}")
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = usize::deserialize(deserializer)?;
        Self::new(number)
            .ok_or_else(|| de::Error::custom(format!("there is no seat {number}: seats run from 1 to {}", Self::MAX)))
    }
}

/// A set of seats.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Seat>"))]
pub struct Seats(pub(crate) u8);

impl Seats {
    /// No seat.
    pub const EMPTY: Self = Self(0);

    /// Seats 1 to `count`, or to [`Seat::MAX`] if that is fewer.
    #[inline]
    pub const fn up_to(count: usize) -> Self {
        Self(if count >= Seat::MAX { u8::MAX } else { (1 << count) - 1 })
    }

    /// Whether the set has no seat.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of seats.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 != 0
    }

    /// The seats in either set.
    #[inline]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The seats of this set that are not in the other.
    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The seats in both sets.
    #[inline]
    pub const fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The seats of the set that pass a test.
    #[inline]
    pub fn such_that(self, mut test: impl FnMut(Seat) -> bool) -> Self {
        self.into_iter().filter(|&seat| test(seat)).collect()
    }

    /// The seat of the set that comes next after `seat` round the table, which may be `seat` itself.
    #[inline]
    pub fn after(self, seat: Seat) -> Option<Seat> {
        let start = seat.index() as u32 + 1;
        (!self.is_empty()).then(|| Seat(((start + self.0.rotate_right(start).trailing_zeros()) % 8) as u8))
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(1 << seat.index())
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, |all, seat| all.with(seat.into()))
    }
}

/// Gives the seats of a set in order.
#[derive(Clone, Debug)]
pub struct Iter(u8);

impl Iterator for Iter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(seat)
    }
}

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        Iter(self.0)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Seat>::deserialize(deserializer).map(Self::from_iter)
    }
}
