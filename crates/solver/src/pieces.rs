//! Sets of pieces, which answer "what fits here?" in a few operations.

use std::{
    ops::{BitAnd, BitOr},
    sync::LazyLock,
};

use quadradomino_rules::{Board, Cell, Cells, Facing, Piece, Tile, Tiles};

pub(crate) const DIGITS: [u8; 3] = [1, 2, 3];

/// The tiles that point each way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Pieces([Tiles; 4]);

/// The pieces that show each digit on each side, and the tiles that have each digit at least once, twice and so on.
pub(crate) struct Faces {
    showing: [[Pieces; 3]; 4],
    having: [[Tiles; 4]; 3],
}

pub(crate) static FACES: LazyLock<Faces> = LazyLock::new(|| {
    let showing = |side, digit| Pieces::of(Tiles::ALL).iter().filter(|piece| piece.shows(side) == digit).collect();
    let having = |digit, times| {
        let has = |tile: &Tile| tile.digits().into_iter().filter(|&shown| shown == digit).count() >= times;
        Tiles::ALL.into_iter().filter(has).collect()
    };
    Faces {
        showing: Facing::ALL.map(|side| DIGITS.map(|digit| showing(side, digit))),
        having: DIGITS.map(|digit| [1, 2, 3, 4].map(|times| having(digit, times))),
    }
});

impl Faces {
    #[inline]
    pub fn showing(&self, side: Facing, digit: u8) -> Pieces {
        self.showing[side.index()][usize::from(digit - 1)]
    }

    /// How many sides of `tiles` show each digit.
    #[inline]
    pub fn supply(&self, tiles: Tiles) -> [usize; 3] {
        self.having.map(|having| having.into_iter().map(|those| (those & tiles).len()).sum())
    }

    /// Those of `pieces` that would not clash on `cell` with the tiles in `area`.
    #[inline]
    pub fn fitting_within(&self, pieces: Pieces, board: &Board, cell: Cell, area: Cells) -> Pieces {
        Facing::ALL.into_iter().fold(pieces, |pieces, side| {
            let neighbour = cell.neighbour(side).filter(|&cell| area.contains(cell)).and_then(|cell| board.piece(cell));
            neighbour.map_or(pieces, |piece| pieces & self.showing(side, piece.shows(side.opposite())))
        })
    }
}

/// The face-up tiles on `cells`.
pub(crate) fn tiles_on(board: &Board, cells: Cells) -> Tiles {
    cells.into_iter().filter_map(|cell| board.piece(cell)).map(Piece::tile).collect()
}

/// The tiles that clash on any side.
pub(crate) fn clashing(board: &Board) -> Cells {
    Facing::ALL.into_iter().fold(Cells::EMPTY, |all, side| all | board.clashing(side))
}

/// The first direction in which the tile shows the same digits as `piece` does.
#[inline]
pub(crate) fn plainest(piece: Piece) -> Piece {
    let [north, east, south, west] = piece.sides();
    let period = match (north == south && east == west, north == east) {
        (true, true) => 1,
        (true, false) => 2,
        (false, _) => 4,
    };
    Piece::new(piece.tile(), Facing::ALL[piece.facing().index() & (period - 1)])
}

impl Pieces {
    /// These tiles in every direction.
    #[inline]
    pub fn of(tiles: Tiles) -> Self {
        Self([tiles; 4])
    }

    #[inline]
    pub fn pointing(tiles: Tiles, facing: Facing) -> Self {
        Self(Facing::ALL.map(|way| if way == facing { tiles } else { Tiles::EMPTY }))
    }

    #[inline]
    pub fn insert(&mut self, piece: Piece) {
        self.0[piece.facing().index()] |= piece.tile().into();
    }

    #[inline]
    pub fn tiles(self) -> Tiles {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.tiles().is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.into_iter().map(Tiles::len).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Piece> {
        let pointing = move |facing: Facing| self.0[facing.index()].into_iter().map(move |t| Piece::new(t, facing));
        Facing::ALL.into_iter().flat_map(pointing)
    }
}

impl FromIterator<Piece> for Pieces {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        let mut all = Self::default();
        pieces.into_iter().for_each(|piece| all.insert(piece));
        all
    }
}

impl BitAnd for Pieces {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|facing| self.0[facing] & other.0[facing]))
    }
}

impl BitOr for Pieces {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|facing| self.0[facing] | other.0[facing]))
    }
}
