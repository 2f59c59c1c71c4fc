//! Finds the tiles that a selector picks out.

use crate::{
    Board, Cell, Cells, Piece, Rules, Seat,
    kit::{Offset, Selection, between},
    vocabulary::{Digit, Directions, Joining, Relation, Selector, Whose},
};

/// The tile that effects and conditions call "this tile".
#[derive(Clone, Copy)]
pub(super) struct ThisTile {
    pub cell: Cell,
    pub piece: Piece,
    /// The cell that it came from, or its own if it has not moved on the board.
    pub from: Cell,
    /// The direction in which it slid, stepped or jumped, or is about to slide.
    pub heading: Option<Offset>,
    /// The cell of the tile that landed before it.
    pub previous: Option<Cell>,
}

impl ThisTile {
    pub fn standing(cell: Cell, piece: Piece) -> Self {
        Self { cell, piece, from: cell, heading: None, previous: None }
    }

    pub fn arrived(from: Cell, cell: Cell, piece: Piece, has_travelled: bool) -> Self {
        Self { cell, piece, from, heading: Offset::from_to(from, cell).filter(|_| has_travelled), previous: None }
    }

    pub fn digit(self, digit: Digit) -> u8 {
        let digits = self.piece.tile().digits();
        match digit {
            Digit::Front | Digit::Right | Digit::Back | Digit::Left => digits[digit as usize],
            Digit::Leading => self.heading.and_then(Offset::side).map_or(0, |side| self.piece.shows(side)),
            Digit::Highest => digits.into_iter().fold(0, u8::max),
            Digit::Lowest => digits.into_iter().fold(u8::MAX, u8::min),
            Digit::Total => digits.into_iter().sum(),
        }
    }
}

/// A board as one seat sees it.
#[derive(Clone, Copy)]
pub(super) struct Outlook<'a> {
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub seat: Seat,
}

impl Outlook<'_> {
    #[inline]
    pub fn tiles(self, whose: Whose) -> Cells {
        self.rules.tiles_on(self.board, self.seat, whose)
    }

    /// The sets of face-up tiles of which any one may make a shape: such tiles, or with `None` each colour.
    pub fn alike(self, whose: Option<Whose>) -> impl Iterator<Item = Cells> {
        let colours = Whose::COLOURS.into_iter().filter(move |_| whose.is_none());
        whose.into_iter().chain(colours).map(move |whose| self.tiles(whose))
    }

    /// The empty cells of the seat's playing area.
    pub fn free(self) -> Cells {
        self.rules.area(self.seat) - self.board.occupied()
    }

    pub fn offsets(self, directions: Directions) -> impl Iterator<Item = Offset> + Clone {
        directions.offsets(self.rules.forward(self.seat))
    }

    /// The directions as they are for the tile on `cell`. One that is face-down or gone has no arrow.
    pub fn directions_at(self, cell: Cell, directions: Directions) -> Directions {
        let forward = self.rules.forward(self.seat);
        self.board.piece(cell).map_or(directions, |piece| directions.for_tile(piece.facing(), forward))
    }

    /// One direction of each line that runs in one of `directions`.
    pub fn axes(self, directions: Directions) -> impl Iterator<Item = Offset> + Clone {
        self.offsets(directions.both_ways()).filter(|step| step.is_ascending())
    }

    /// The cells that are one step from some of `cells`.
    pub fn around(self, cells: Cells, directions: Directions) -> Cells {
        match directions {
            Directions::STRAIGHT => cells.neighbours(),
            _ => self.offsets(directions).fold(Cells::EMPTY, |all, step| all | cells.leapt(step)),
        }
    }

    /// The tiles of `within` that are in `from`, or are joined to one of those through others of `within`.
    pub fn cluster(self, from: Cells, within: Cells, joining: Joining) -> Cells {
        let Joining::Touching(directions) = joining else { return self.board.chain(from, within) };
        let directions = directions.both_ways();
        let mut group = from & within;
        loop {
            let near = if directions == Directions::ALL { group.widened() } else { self.around(group, directions) };
            let wider = (group | near) & within;
            if wider == group {
                return group;
            }
            group = wider;
        }
    }

    /// The separate groups or chains of `tiles`.
    pub fn clusters(self, mut tiles: Cells, joining: Joining) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let cluster = self.cluster(tiles.first()?.into(), tiles, joining);
            tiles -= cluster;
            Some(cluster)
        })
    }

    pub fn largest_cluster(self, tiles: Cells, joining: Joining) -> usize {
        self.clusters(tiles, joining).map(Cells::len).max().unwrap_or(0)
    }

    /// The face-up tiles that `selector` could pick out, wherever they stand.
    fn candidates(self, selector: Selector, this: ThisTile) -> Cells {
        let colour = selector.is_same_colour.then(|| self.board.select(Selection::colour(this.piece.tile().group())));
        self.tiles(selector.whose) & colour.unwrap_or(Cells::ALL)
    }

    /// The unbroken line of selected tiles through this tile, along each axis.
    fn lines(self, selector: Selector, this: ThisTile) -> impl Iterator<Item = Cells> + Clone {
        let tiles = self.candidates(selector, this);
        let middle = tiles & this.cell.into();
        self.axes(selector.directions)
            .map(move |step| middle | step.run(this.cell, tiles).0 | step.reversed().run(this.cell, tiles).0)
    }

    /// The most of `tiles` on one whole line.
    pub fn fullest_line(self, tiles: Cells, directions: Directions) -> usize {
        let lines = self.axes(directions).flat_map(|axis| tiles.into_iter().map(move |cell| (axis, cell)));
        let on_line = |(axis, cell): (Offset, Cell)| ((axis.ray(cell) | cell.into()) & tiles).len();
        lines.map(on_line).max().unwrap_or(0)
    }

    /// How many tiles `selector` picks out `on` some cells, except that of several longest lines only one is counted.
    pub fn count_selected(self, selector: Selector, on: Cells, this: Option<ThisTile>) -> usize {
        match (selector.relation, selector.length, this) {
            (Relation::Line, None, Some(this)) => self.lines(selector, this).map(Cells::len).max().unwrap_or(0),
            _ => (self.selected(selector, this) & on).len(),
        }
    }

    #[inline(never)]
    pub fn selected(self, selector: Selector, this: Option<ThisTile>) -> Cells {
        let Some(this) = this else {
            return if selector.relation == Relation::Anywhere { self.tiles(selector.whose) } else { Cells::EMPTY };
        };
        let board = self.board;
        let ThisTile { cell, piece, .. } = this;
        let directions = selector.directions.for_tile(piece.facing(), self.rules.forward(self.seat));
        let itself = Cells::from(cell);
        let tiles = self.candidates(selector, this);
        let others = tiles - itself;
        let near = || self.around(itself, directions);
        let fits = |length: usize| selector.length.is_none_or(|wanted| wanted.accepts(length));
        let along_lines = |found: &dyn Fn(Offset) -> Cells| {
            self.offsets(directions).fold(Cells::EMPTY, |all, step| all | found(step))
        };
        let selected = match selector.relation {
            Relation::This => tiles & itself,
            Relation::Anywhere => tiles,
            Relation::Previous => others & Cells::from_iter(this.previous),
            Relation::Touched => others & near(),
            Relation::Matched => others & near() & board.matches(piece, cell),
            Relation::Clashing => others & near() & (Board::beside(cell) - board.matches(piece, cell)),
            Relation::Lower => others & near() & board.showing(cell, |side, digit| digit < piece.shows(side)),
            Relation::Higher => others & near() & board.showing(cell, |side, digit| digit > piece.shows(side)),
            Relation::Surrounded => (others & near()) - self.free().neighbours(),
            Relation::Chained => others & board.chain(itself, others | itself),
            Relation::Chain => tiles & board.chain(itself, tiles | itself),
            Relation::Group => tiles & self.cluster(itself, tiles | itself, Joining::Touching(directions)),
            Relation::Enclosed => {
                let touching = Joining::Touching(Directions::STRAIGHT);
                let breathing = self.cluster(self.free().neighbours(), tiles, touching);
                self.cluster(near(), tiles - breathing, touching) - itself
            }
            Relation::Jumped => {
                let is_wanted = this.heading.is_some_and(|way| self.offsets(directions).any(|it| it == way));
                others & between(this.from, cell).filter(|_| is_wanted).into_iter().flatten().collect()
            }
            Relation::Flanked => {
                let own = self.tiles(Whose::Own);
                return along_lines(&|step| match step.run(cell, others - own) {
                    (line, Some(end)) if own.contains(end) && fits(line.len()) => line,
                    _ => Cells::EMPTY,
                });
            }
            Relation::Visible => {
                return along_lines(&|step| match step.run(cell, self.free()) {
                    (gap, Some(end)) if fits(gap.len() + 1) => others & end.into(),
                    _ => Cells::EMPTY,
                });
            }
            Relation::Line => {
                let lines = self.lines(selector, this);
                let longest = lines.clone().map(Cells::len).max().filter(|_| selector.length.is_none());
                let is_wanted = |line: &Cells| fits(line.len()) && longest.is_none_or(|length| line.len() == length);
                return lines.filter(is_wanted).fold(Cells::EMPTY, |all, line| all | line);
            }
        };
        if fits(selected.len()) { selected } else { Cells::EMPTY }
    }
}
