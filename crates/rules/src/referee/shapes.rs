//! Rows, squares, groups and chains: whether tiles make one, and how many more it would take.

use super::selecting::Outlook;
use crate::{
    Cells, Facing,
    kit::Offset,
    vocabulary::{Directions, Joining, Shape},
};

/// What a shape is said to lack when the free cells leave no room for it.
const BLOCKED: u32 = 12;

/// The four cells of each square, seen from its north-east one.
fn corners(cells: Cells) -> [Cells; 4] {
    let east = cells.toward(Facing::East);
    [cells, east, cells.toward(Facing::North), east.toward(Facing::North)]
}

pub(crate) fn has_square(tiles: Cells) -> bool {
    !corners(tiles).into_iter().fold(Cells::ALL, |all, corner| all & corner).is_empty()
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

impl Outlook<'_> {
    pub fn longest_row(self, tiles: Cells, directions: Directions) -> usize {
        let along = |step: Offset| {
            let ends = std::iter::successors(Some(tiles), |ends| Some(ends.leapt(step) & tiles));
            ends.take_while(|ends| !ends.is_empty()).count()
        };
        self.axes(directions).map(along).max().unwrap_or(0)
    }

    #[inline(never)]
    pub fn has_shape(self, tiles: Cells, shape: &Shape) -> bool {
        match *shape {
            Shape::Row(length, Directions::ALL) => tiles.has_row(length),
            Shape::Row(length, directions) => self.longest_row(tiles, directions) >= length.into(),
            Shape::Square => has_square(tiles),
            Shape::Cluster(joining, size) => self.largest_cluster(tiles, joining) >= size.into(),
            Shape::Link(joining, ref from, ref to) => {
                self.cluster(from.of(self.seat), tiles, joining).intersects(to.of(self.seat))
            }
        }
    }

    /// How many more tiles on free cells would make the shape, if their digits suited.
    pub fn shape_lacks(self, tiles: Cells, shape: &Shape) -> u32 {
        let free = self.free();
        match *shape {
            Shape::Row(length, directions) => {
                let along = |step: Offset| {
                    let on = |&(tiles, free): &(Cells, Cells)| Some((tiles.leapt(step), free.leapt(step)));
                    fewest_to_fill(std::iter::successors(Some((tiles, free)), on).take(length.into()))
                };
                self.axes(directions).map(along).min().unwrap_or(BLOCKED)
            }
            Shape::Square => fewest_to_fill(corners(tiles).into_iter().zip(corners(free))),
            Shape::Cluster(joining, size) => {
                u32::from(size).saturating_sub(self.largest_cluster(tiles, joining) as u32)
            }
            Shape::Link(joining, ref from, ref to) => {
                let from = from.of(self.seat);
                let directions = match joining {
                    Joining::Matching => Directions::STRAIGHT,
                    Joining::Touching(directions) => directions.both_ways(),
                };
                let mut reached = self.cluster(from, tiles, joining);
                for lacking in 0..BLOCKED {
                    if reached.intersects(to.of(self.seat)) {
                        return lacking;
                    }
                    let filled = (self.around(reached, directions) | from) & free;
                    reached |= filled | self.cluster(self.around(filled, directions), tiles, joining);
                }
                BLOCKED
            }
        }
    }
}
