use serde::{Deserialize, Deserializer};

use super::{Seat, set::bit_set};

/// A set of seats. Sets combine with `|`, `&`, `^` and `-`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Seat>"))]
pub struct Seats(pub(crate) u8);

bit_set!(Seats of Seat);

impl Seats {
    /// Seats 1 to `count`, or to [`Seat::MAX`] if that is fewer.
    #[inline]
    pub const fn up_to(count: usize) -> Self {
        Self(if count >= Seat::MAX { u8::MAX } else { (1 << count) - 1 })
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

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Seat>::deserialize(deserializer).map(Self::from_iter)
    }
}
