//! Pairs of tiles that need not touch.

use super::Position;
use crate::{Cell, Cells, Facing, Piece, kit::Selection, vocabulary::Pairing};

impl Position {
    /// Those of the face-up `tiles` that make a pair with the one on `cell`.
    #[cold]
    pub(super) fn partners(&self, pairing: Pairing, cell: Cell, tiles: Cells) -> Cells {
        let board = &self.board;
        let piece = self.board.stored(cell);
        let others = tiles - cell.into();
        let such =
            |test: &dyn Fn(Piece) -> bool| others.into_iter().filter(|&other| test(board.stored(other))).collect();
        match pairing {
            Pairing::Touching => others & board.matches(piece, cell),
            Pairing::SameColour => others & board.select(Selection::colour(piece.tile().group())),
            Pairing::LikeSide => such(&|other| Facing::ALL.iter().any(|&side| other.shows(side) == piece.shows(side))),
            Pairing::SameDigits => {
                such(&|other| Facing::ALL.iter().any(|&way| Piece::new(other.tile(), way).sides() == piece.sides()))
            }
        }
    }
}
