//! Rows, squares and chains: whether tiles make one, and how many more it would take.

use super::Position;
use crate::{
    Cells, Facing, Line, Rules, Seat,
    vocabulary::{Shape, Whose},
};

/// What a shape is said to lack when the free cells leave no room for it.
const BLOCKED: u32 = 12;

pub(crate) fn has_row(tiles: Cells, length: u8) -> bool {
    Line::ALL.iter().any(|line| !line.runs(tiles, length).is_empty())
}

/// The four cells of each square, seen from its north-east one.
fn corners(cells: Cells) -> [Cells; 4] {
    let east = cells.toward(Facing::East);
    [cells, east, cells.toward(Facing::North), east.toward(Facing::North)]
}

/// The fewest of `free` that would fill some window, each of whose cells is one layer of `tiles` and of `free`.
fn fewest_to_fill(layers: impl Iterator<Item = (Cells, Cells)>) -> u32 {
    // By the number of free cells, the windows that have no more than that and nothing in the way.
    let mut within = [Cells::ALL; 11];
    for (tiles, free) in layers {
        for gaps in (0..within.len()).rev() {
            within[gaps] =
                (within[gaps] & tiles) | gaps.checked_sub(1).map_or(Cells::EMPTY, |fewer| within[fewer] & free);
        }
    }
    within.iter().position(|windows| !windows.is_empty()).map_or(BLOCKED, |gaps| gaps as u32)
}

impl Position {
    /// The sets of face-up tiles of which any one may make a shape: such tiles, or each colour.
    pub(super) fn kinds(&self, rules: &Rules, whose: Option<Whose>, seat: Seat) -> impl Iterator<Item = Cells> {
        let colours =
            [Whose::Red, Whose::Yellow, Whose::Green, Whose::Blue].into_iter().filter(move |_| whose.is_none());
        whose.into_iter().chain(colours).map(move |whose| rules.tiles_on(&self.board, seat, whose))
    }

    #[inline(never)]
    pub(crate) fn has_shape(&self, tiles: Cells, shape: &Shape, seat: Seat) -> bool {
        match *shape {
            Shape::Row(length) => has_row(tiles, length),
            Shape::Square => !corners(tiles).into_iter().fold(Cells::ALL, |all, corner| all & corner).is_empty(),
            Shape::Chain(size) => self.board.largest_chain(tiles) >= size.into(),
            Shape::Link(ref from, ref to) => self.board.chain(from.of(seat), tiles).intersects(to.of(seat)),
        }
    }

    /// How many more tiles on `free` cells would make the shape, if their digits suited.
    pub(super) fn shape_lacks(&self, tiles: Cells, free: Cells, shape: &Shape, seat: Seat) -> u32 {
        match *shape {
            Shape::Row(length) => {
                let along = |line: Line| {
                    let on =
                        |&(tiles, free): &(Cells, Cells)| Some((tiles.shifted(line.step()), free.shifted(line.step())));
                    fewest_to_fill(std::iter::successors(Some((tiles, free)), on).take(length.into()))
                };
                Line::ALL.into_iter().map(along).min().unwrap_or(BLOCKED)
            }
            Shape::Square => fewest_to_fill(corners(tiles).into_iter().zip(corners(free))),
            Shape::Chain(size) => u32::from(size).saturating_sub(self.board.largest_chain(tiles) as u32),
            Shape::Link(ref from, ref to) => {
                let from = from.of(seat);
                let to = to.of(seat);
                let mut reached = self.board.chain(from, tiles);
                for lacking in 0..BLOCKED {
                    if reached.intersects(to) {
                        return lacking;
                    }
                    let filled = (reached.neighbours() | from) & free;
                    reached |= filled | self.board.chain(filled.neighbours(), tiles);
                }
                BLOCKED
            }
        }
    }
}
