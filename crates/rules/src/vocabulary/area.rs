use super::Aspects;
use crate::{Cells, Seat};

/// A set of cells that may differ from seat to seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area(pub(crate) Box<[Cells; Seat::MAX]>);

impl Area {
    /// The cells as `seat` has them.
    #[inline]
    pub fn of(&self, seat: Seat) -> Cells {
        self.0[seat.index()]
    }

    pub(crate) fn by_seat(cells: impl FnMut(usize) -> Cells) -> Self {
        Self(Box::new(std::array::from_fn(cells)))
    }

    pub(crate) fn is_whole_board(&self) -> bool {
        self.0.iter().all(|&cells| cells == Cells::ALL)
    }

    /// What it takes to know which tiles are in it.
    pub(super) fn reads(&self) -> Aspects {
        let by_seat = if self.0.iter().all(|&cells| cells == self.0[0]) { Aspects::empty() } else { Aspects::SEAT };
        if self.is_whole_board() { by_seat } else { by_seat | Aspects::PLACES }
    }
}

impl From<Cells> for Area {
    fn from(cells: Cells) -> Self {
        Self::by_seat(|_| cells)
    }
}
