//! One step in one direction, made by a whole set of cells at once.

use super::{Cell, Cells, Offset};

/// An [`Offset`] in the form that moves a set of cells without a branch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leap {
    /// The cells from which it stays on the board.
    starts: Cells,
    /// What it adds to a cell's index.
    stride: i8,
}

impl Leap {
    pub fn new(offset: Offset) -> Self {
        let starts = Cells::ALL.into_iter().filter(|cell| cell.offset(offset).is_some()).collect();
        Self { starts, stride: offset.north * Cell::FILES as i8 + offset.east }
    }

    #[inline(always)]
    pub fn stride(self) -> i8 {
        self.stride
    }

    /// The cells to which it leads from `cells`.
    #[inline(always)]
    pub fn onward(self, cells: Cells) -> Cells {
        Cells((cells & self.starts).0.rotate_left(self.stride as u32))
    }

    /// The cells from which it leads to `cells`.
    #[inline(always)]
    pub fn back(self, cells: Cells) -> Cells {
        Cells(cells.0.rotate_right(self.stride as u32)) & self.starts
    }

    /// The cells from which one jump leads over one of `over` and onto one of `onto`.
    #[inline(always)]
    pub fn take_offs(leaps: &[Self], over: Cells, onto: Cells) -> Cells {
        let mut take_offs = Cells::EMPTY;
        for leap in leaps {
            take_offs |= leap.back(leap.back(onto) & over);
        }
        take_offs
    }

    /// Where a chain of jumps from `from` can end, each going over one of `over` and touching down on one of `onto`.
    /// It has at most `most` jumps.
    #[inline]
    pub fn jumps(leaps: &[Self], most: Option<u8>, from: Cell, over: Cells, onto: Cells) -> Cells {
        let mut left = onto - from.into();
        let mut newest = Cells::from(from);
        for _ in 0..most.unwrap_or(u8::MAX) {
            if newest.is_empty() || left.is_empty() {
                break;
            }
            let mut beyond = Cells::EMPTY;
            for leap in leaps {
                beyond |= leap.onward(leap.onward(newest) & over);
            }
            newest = beyond & left;
            left -= newest;
        }
        onto - from.into() - left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leap_moves_each_cell_as_its_offset_does() {
        for offset in Offset::KING.into_iter().chain(Offset::KNIGHT) {
            let leap = Leap::new(offset);
            for cell in Cells::ALL {
                assert_eq!(leap.onward(cell.into()), Cells::from_iter(cell.offset(offset)));
                assert_eq!(leap.back(cell.into()), Cells::from_iter(cell.offset(offset.reversed())));
            }
        }
    }
}
