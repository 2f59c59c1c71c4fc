use crate::{
    Cell, Cells, Facing, Move, Piece, Rules,
    vocabulary::{Action, MoveRule},
};

/// The rule index of a pass that no rule offers: a forced one, or one that declines to add to a turn.
const NO_RULE: u8 = u8::MAX;

/// A move that the referee found legal in some position, with the rule that allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LegalMove {
    pub(super) written: Move,
    pub(crate) rule: u8,
}

impl LegalMove {
    /// The move as it is written.
    #[inline]
    pub const fn written(self) -> Move {
        self.written
    }

    /// The rule that allows it. A forced or declining pass has none.
    #[doc(hidden)]
    #[inline]
    pub fn rule(self, rules: &Rules) -> Option<&MoveRule> {
        rules.moves().get(usize::from(self.rule))
    }

    /// The index of that rule among [`Rules::moves`].
    #[doc(hidden)]
    #[inline]
    pub fn rule_index(self) -> Option<usize> {
        (self.rule != NO_RULE).then_some(self.rule.into())
    }

    /// What it does.
    #[doc(hidden)]
    #[inline]
    pub fn action(self, rules: &Rules) -> Action {
        self.rule(rules).map_or(Action::Pass, |rule| rule.action)
    }

    /// Whether it is a draw or an opening, after which a tile is held.
    #[doc(hidden)]
    #[inline]
    pub fn picks_up(self, rules: &Rules) -> bool {
        matches!(self.action(rules), Action::Draw | Action::Open)
    }
}

impl std::fmt::Display for LegalMove {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.written.fmt(f)
    }
}

/// Legal moves that differ only in one cell: all the landings of one piece, say, or all the tiles that can be opened.
#[derive(Clone, Copy, Debug)]
pub struct MoveGroup {
    pub(super) cells: Cells,
    pub(super) action: Action,
    pub(super) rule: u8,
    /// The cell that a landing tile leaves.
    pub(super) from: Cell,
    /// If it is not 0, each cell has a tile of its own that lands there, from so many indexes back. The referee
    /// keeps such a group to itself, since it has no one `from` or `piece`.
    pub(super) stride: i8,
    /// The landing piece. For pairs, its facing is the side on which the second tile lies; or south, if
    /// `from` is the first tile and the cells are its partners.
    pub(super) piece: Piece,
}

impl MoveGroup {
    const NO_PIECE: Piece = Piece::new(crate::Tile::FIRST, Facing::North);
    pub(super) const BARE_PASS: Self = Self::single(Action::Pass, NO_RULE);

    /// A move that names no cell. One placeholder cell makes it count as one move.
    #[inline]
    pub(super) const fn single(action: Action, rule: u8) -> Self {
        Self::on(action, rule, Cells::span(0, 0, 0, 0))
    }

    #[inline]
    pub(super) const fn on(action: Action, rule: u8, cells: Cells) -> Self {
        Self { cells, action, rule, from: Cell::FIRST, stride: 0, piece: Self::NO_PIECE }
    }

    pub(super) const fn pairs_of(rule: u8, first: Cell, partners: Cells) -> Self {
        let piece = Piece::new(crate::Tile::FIRST, Facing::South);
        Self { cells: partners, action: Action::TakePair, rule, from: first, stride: 0, piece }
    }

    /// What these moves do.
    #[doc(hidden)]
    #[inline]
    pub const fn action(&self) -> Action {
        self.action
    }

    /// The rule that allows them. A forced or declining pass has none.
    #[doc(hidden)]
    #[inline]
    pub fn rule<'r>(&self, rules: &'r Rules) -> Option<&'r MoveRule> {
        rules.moves().get(usize::from(self.rule))
    }

    /// The piece that lands, if one does.
    #[inline]
    pub fn piece(&self) -> Option<Piece> {
        self.action.lands().then_some(self.piece)
    }

    /// The cell that the landing piece leaves, if it is on the board.
    #[inline]
    pub fn source(&self) -> Option<Cell> {
        (self.action.lands() && self.action.has_source()).then_some(self.from)
    }

    /// The cells in which the moves differ: landings if a piece lands, else the tiles acted on.
    /// A move that names no cell has one placeholder.
    #[inline]
    pub const fn cells(&self) -> Cells {
        self.cells
    }

    /// Only the moves for those cells.
    #[inline]
    pub fn only(self, cells: Cells) -> Self {
        Self { cells: self.cells & cells, ..self }
    }

    /// The moves.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = LegalMove> {
        self.cells.into_iter().map(move |cell| self.at(cell))
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> LegalMove {
        let from = self.from;
        let facing = self.piece.facing();
        let written = match self.action {
            Action::Draw => Move::Draw,
            Action::Open | Action::Reveal | Action::Choose => Move::Open(cell),
            Action::Lay | Action::LayFromStock => Move::Lay { to: cell, facing },
            Action::Keep => Move::Keep,
            Action::Drop => Move::Drop,
            Action::LayFromHand => Move::LayFromHand { tile: self.piece.tile(), to: cell, facing },
            Action::Transfer | Action::Turn => Move::Transfer { from, to: cell, facing },
            Action::Carry | Action::Slide | Action::Step | Action::Jump => {
                Move::Shift { from: if self.stride == 0 { from } else { cell.back_by(self.stride) }, to: cell }
            }
            Action::Exit => Move::Exit(cell),
            Action::Take => Move::Take(cell),
            Action::TakePair if facing == Facing::South => Move::TakePair(from, cell),
            Action::TakePair => Move::TakePair(cell, cell.neighbour(facing).unwrap_or(cell)),
            Action::Pass => Move::Pass,
            Action::Swap => Move::Swap,
        };
        LegalMove { written, rule: self.rule }
    }

    #[inline]
    pub(super) fn find(&self, written: Move) -> Option<LegalMove> {
        let cell = match written {
            Move::TakePair(_, partner) if self.piece.facing() == Facing::South => partner,
            _ => written.destination().or(written.source()).unwrap_or(Cell::FIRST),
        };
        Some(self.at(cell)).filter(|legal| legal.written == written && self.cells.contains(cell))
    }
}
