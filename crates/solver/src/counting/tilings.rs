//! Where tiles are only laid, and the order does not matter, each finished board is reached once, a cell at a time.

use quadradomino_rules::{
    Budget, Cell, Cells, Facing, Piece, Position, Rules, Stopped, Tile, Tiles,
    vocabulary::{Action, Aspects, Condition, Landing, MoveRule},
};

use super::Census;
use crate::{
    goal::{Goal, PLAYER},
    pieces::{FACES, Pieces, plainest},
    proof::Picture,
};

#[derive(Clone)]
pub(super) struct Tilings {
    /// What each cell could take, given its neighbours so far.
    fits: [Pieces; Cell::COUNT],
    cells: Cells,
    tiles: Tiles,
}

/// Whether every tile off the board must be laid, with nothing to stop that but its place and its neighbours.
fn is_free_laying(rules: &Rules, position: &Position) -> bool {
    let [ending] = rules.endings() else { return false };
    let has = |action| rules.moves().iter().any(|rule| rule.action == action);
    let is_plain = |rule: &MoveRule| {
        let is_unconditional = rule.when.is_empty() && rule.provided.is_empty() && rule.unless.is_empty();
        let is_laying = matches!(rule.action, Action::Lay | Action::LayFromHand)
            && matches!(rule.landing, Landing::Clean | Landing::Joined);
        is_unconditional
            && (rule.place.is_none() && rule.prey.is_none() && rule.next.is_empty())
            && (rule.consequences.is_empty() && Aspects::COLOURS.contains(rule.tiles.reads()))
            && (is_laying || rule.action == Action::Draw)
    };
    let is_in_stock = position.hand(PLAYER).is_empty() && has(Action::Draw) && !has(Action::LayFromHand);
    let is_from_hand = ending.when == [Condition::HAND_EMPTY] && !has(Action::Draw) && !has(Action::Lay);
    rules.moves().iter().all(is_plain)
        && rules.turn().is_empty()
        && !rules.refills_hands()
        && !rules.has_owners()
        && ((is_from_hand && position.held().is_none()) || (ending.when == [Condition::StockEmpty] && is_in_stock))
}

impl Tilings {
    pub fn of(rules: &Rules, position: &Position) -> Option<Self> {
        let goal = Goal::all(rules).next().filter(|_| is_free_laying(rules, position))?;
        let picture = Picture::of(goal, position)?;
        let board = position.board();
        let mut tilings = Self { fits: [Pieces::default(); Cell::COUNT], cells: Cells::EMPTY, tiles: Tiles::EMPTY };
        for &(tile, places) in &picture.loose {
            tilings.tiles |= tile.into();
            for facing in Facing::ALL {
                let free = places[facing.index()] - board.occupied();
                free.into_iter().for_each(|cell| tilings.fits[cell.index()].insert(plainest(Piece::new(tile, facing))));
                tilings.cells |= free;
            }
        }
        picture.settled.iter().for_each(|&(cell, piece)| tilings.lay(cell, piece));
        let must_join = rules.moves().iter().any(|rule| rule.action != Action::Draw && rule.landing == Landing::Joined);
        (!tilings.tiles.is_empty() && (!must_join || tilings.can_join_in_some_order(rules, position)))
            .then_some(tilings)
    }

    /// Tiles from the hand that fill every cell can be laid outward from those that are there.
    fn can_join_in_some_order(&self, rules: &Rules, position: &Position) -> bool {
        let grown = |&near: &Cells| Some(near | (near.neighbours() & self.cells));
        let reached = std::iter::successors(Some(position.board().face_up()), grown).nth(self.cells.len());
        let is_from_hand = rules.moves().iter().all(|rule| rule.action == Action::LayFromHand);
        is_from_hand && self.cells.len() == self.tiles.len() && reached.is_some_and(|all| (self.cells - all).is_empty())
    }

    fn lay(&mut self, cell: Cell, piece: Piece) {
        self.cells -= cell.into();
        self.tiles -= piece.tile().into();
        for side in Facing::ALL {
            if let Some(beside) = cell.neighbour(side) {
                self.fits[beside.index()] =
                    self.fits[beside.index()] & FACES.showing(side.opposite(), piece.shows(side));
            }
        }
    }

    fn choices(&self, cell: Cell) -> Pieces {
        self.fits[cell.index()] & Pieces::of(self.tiles)
    }

    /// A tile that has just one place left, if there is one.
    fn cornered(&self) -> Option<(Cell, Piece)> {
        let only_place = |tile: Tile| {
            let on =
                |cell: Cell| (self.fits[cell.index()] & Pieces::of(tile.into())).iter().map(move |piece| (cell, piece));
            let mut places = self.cells.into_iter().flat_map(on);
            places.next().filter(|_| places.next().is_none())
        };
        self.tiles.into_iter().find_map(only_place)
    }

    /// Adds the boards from here to `census`, and says whether that was done before it had `most`.
    pub fn count(&self, census: &mut Census, most: u64, budget: &mut Budget) -> Result<bool, Stopped> {
        if self.tiles.is_empty() {
            census.boards += 1;
            return Ok(census.boards < most);
        }
        budget.spend(1 + self.cells.len() as u64 / 8)?;
        let tightest = self.cells.into_iter().min_by_key(|&cell| self.choices(cell).len());
        let Some(cell) = tightest.filter(|_| self.cells.len() >= self.tiles.len()) else { return Ok(true) };
        let may_stay_empty = self.cells.len() > self.tiles.len();
        let is_open = self.choices(cell).len() + usize::from(may_stay_empty) > 1;
        if is_open && let Some((cell, piece)) = self.cornered() {
            return self.with(cell, piece).count(census, most, budget);
        }
        for piece in self.choices(cell).iter() {
            census.guesses += u64::from(is_open);
            if !self.with(cell, piece).count(census, most, budget)? {
                return Ok(false);
            }
        }
        if may_stay_empty {
            Self { cells: self.cells - cell.into(), ..self.clone() }.count(census, most, budget)
        } else {
            Ok(true)
        }
    }

    fn with(&self, cell: Cell, piece: Piece) -> Self {
        let mut next = self.clone();
        next.lay(cell, piece);
        next
    }
}
