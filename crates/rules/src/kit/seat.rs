use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A player's place at the table. It is written, and travels, as its number from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Seat(pub(super) u8);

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
