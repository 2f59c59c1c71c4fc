//! Where several kinds of move offer the very same move, the first has it.

use super::{
    MoveGroup,
    generate::{Generator, indexes},
};
use crate::Cells;

/// What earlier rules offer in one position. Each is listed for this just once, however many come after it.
#[derive(Default)]
pub(super) struct Offered {
    rules: u32,
    /// Sorted by key.
    groups: Vec<(u32, Cells)>,
}

/// Equal for groups whose moves are written alike but for their cells.
fn key(group: &MoveGroup) -> u32 {
    (group.action.written_as() as u32) << 16 | (group.from.index() as u32) << 8 | group.piece.index() as u32
}

impl Offered {
    /// The cells of `group` for which none of the `rivals` offers the same written move.
    #[cold]
    pub fn left_of(&mut self, generator: &Generator, rivals: u32, group: MoveGroup) -> Cells {
        for index in indexes(rivals & !self.rules) {
            // What is offered already need not be sifted again.
            generator.groups_of(index, |other| {
                let new = generator.sifted(other.only(!self.cells_like(&other)));
                match self.groups.binary_search_by_key(&key(&other), |&(key, _)| key) {
                    Ok(at) => self.groups[at].1 |= new.cells,
                    Err(at) => self.groups.insert(at, (key(&other), new.cells)),
                }
            });
        }
        self.rules |= rivals;
        group.cells - self.cells_like(&group)
    }

    fn cells_like(&self, group: &MoveGroup) -> Cells {
        self.groups.binary_search_by_key(&key(group), |&(key, _)| key).map_or(Cells::EMPTY, |at| self.groups[at].1)
    }
}
