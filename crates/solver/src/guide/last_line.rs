//! The last line has no tiles to choose from, so counting its arrows misleads. This finds the order that they can take.

use quadradomino_rules::{Board, Cell, Cells, Facing, Piece, Tiles};

use crate::{
    pieces::{FACES, Pieces},
    proof::Lines,
};

/// Longer lines have too many orders to try.
pub(super) const LONGEST: usize = 8;

/// The tiles in the order that takes the fewest moves.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub places: [Option<(Cell, Piece)>; LONGEST],
    /// The cells whose tiles need not move.
    pub kept: Cells,
}

struct Ordering<'a> {
    board: &'a Board,
    onward: Facing,
    facing: Facing,
    best: Option<Order>,
}

/// `None` if `tiles` cannot form a line.
pub(super) fn best_order(lines: &Lines, board: &Board, tiles: Tiles) -> Option<Order> {
    let long_enough = lines.all.iter().filter(|(cells, _)| cells.len() == tiles.len());
    let mut choices: Vec<_> = long_enough.flat_map(|&line| Facing::ALL.map(|facing| (line, facing))).collect();
    choices.sort_by_cached_key(|&((cells, _), facing)| (cells - board.pointing(facing)).len());
    let mut best = None;
    let mut hopeless = [false; 2];
    for ((cells, onward), facing) in choices {
        // Turning a whole line round changes nothing, so there are only two ways to string the tiles together.
        let way = (onward.index() + facing.index()) % 2;
        if !hopeless[way] {
            let mut ordering = Ordering { board, onward, facing, best };
            ordering.extend(&mut Order { places: [None; LONGEST], kept: Cells::EMPTY }, 0, cells, tiles);
            best = ordering.best;
            hopeless[way] = best.is_none();
        }
    }
    best
}

impl Ordering<'_> {
    fn extend(&mut self, order: &mut Order, placed: usize, cells: Cells, tiles: Tiles) {
        let at_most = order.kept | (cells & self.board.pointing(self.facing));
        if self.best.is_some_and(|best| best.kept.len() >= at_most.len()) {
            return;
        }
        let Some(cell) = cells.first() else {
            self.best = Some(*order);
            return;
        };
        let kept = order.kept;
        let mut fitting = Pieces::pointing(tiles, self.facing);
        let previous = placed.checked_sub(1).and_then(|index| order.places[index]);
        if let Some((_, piece)) = previous {
            fitting = fitting & FACES.showing(self.onward.opposite(), piece.shows(self.onward));
        }
        // Two tiles that both stay may go on clashing.
        let standing = self.board.piece(cell).filter(|piece| piece.facing() == self.facing);
        let may_stay = |piece: &Piece| {
            fitting.tiles().contains(piece.tile())
                || (tiles.contains(piece.tile()) && previous.is_some_and(|(before, _)| kept.contains(before)))
        };
        let others = fitting.iter();
        for piece in standing.filter(may_stay).into_iter().chain(others.filter(|&piece| Some(piece) != standing)) {
            order.places[placed] = Some((cell, piece));
            order.kept = if Some(piece) == standing { kept | cell.into() } else { kept };
            self.extend(order, placed + 1, cells - cell.into(), tiles - piece.tile().into());
        }
    }
}
