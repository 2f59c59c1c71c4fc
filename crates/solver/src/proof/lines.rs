//! Counting for games in which the board is emptied line by line.

use quadradomino_rules::{
    Board, Cell, Cells, Facing, Piece, Position, Rules, Tile, Tiles,
    vocabulary::{Action, Aspects, Effect, MoveRule, Whose},
};

use super::picture::forbids_clashes;
use crate::{
    Proof,
    goal::{Goal, PLAYER, off_board},
    pieces::tiles_on,
};

/// Beyond this many tiles, trying every order in the last line could take long.
const MOST_IN_LAST_LINE: usize = 9;

/// The ranks and files of an area.
pub(crate) struct Lines {
    /// Each line, with the side on which each of its cells has the next.
    pub all: Vec<(Cells, Facing)>,
    /// Bit `n` is set if clearing lines can remove `n` tiles in all.
    totals: u128,
    /// Below this number of tiles, one plain line is all that can be cleared.
    room_for_two: usize,
    must_match: bool,
}

impl Lines {
    pub fn within(area: Cells) -> Self {
        let mut all = Vec::new();
        for line in area.into_iter().flat_map(|cell| {
            [(area & Cells::rank_of(cell), Facing::East), (area & Cells::file_of(cell), Facing::North)]
        }) {
            if !all.contains(&line) {
                all.push(line);
            }
        }
        let crossing = |cell| (area & (Cells::rank_of(cell) | Cells::file_of(cell))).len();
        let lengths = || all.iter().map(|(cells, _)| cells.len());
        let sizes = lengths().chain(area.into_iter().map(crossing)).fold(0u128, |sizes, size| sizes | 1 << size);
        let totals =
            (0..=Tile::COUNT).fold(1, |totals, n| if totals >> n & 1 == 1 { totals | sizes << n } else { totals });
        // A rank and a file that cross share a tile.
        let room_for_two = lengths().min().map_or(0, |shortest| 2 * shortest - 1);
        Self { all, totals, room_for_two, must_match: true }
    }

    /// The lines, if from here on every tile on the board must go, and only as part of a line that a landing has just
    /// completed. Each move then removes nothing, a rank, a file, or a rank and a file that cross.
    pub fn binding(goal: Goal, position: &Position) -> Option<Self> {
        if !goal.bans().any(|ban| ban == (Whose::Any, Cells::ALL)) {
            return None;
        }
        let rules = goal.usable_rules(position);
        let board = position.board();
        let area = rules.iter().find(|rule| rule.action.lands())?.area.of(PLAYER);
        let only_clears = |rule: &&MoveRule| match rule.action {
            Action::Draw | Action::Keep | Action::Drop => rule.effects().next().is_none(),
            action => {
                action.lands()
                    && rule.prey.is_none()
                    && rule.area.of(PLAYER) == area
                    && rule.then.contains(&Effect::ClearLines)
                    && rule.effects().all(|effect| effect == Effect::ClearLines || effect.changes() == Aspects::SCORE)
            }
        };
        if !rules.iter().all(only_clears) {
            return None;
        }
        let lines = Self { must_match: rules.iter().all(|rule| forbids_clashes(rule)), ..Self::within(area) };
        let is_complete = |cells: Cells| Facing::ALL.iter().any(|&facing| (cells - board.pointing(facing)).is_empty());
        (!lines.all.iter().any(|&(cells, _)| is_complete(cells))).then_some(lines)
    }

    /// Whether clearing lines can remove just so many tiles.
    fn can_remove(&self, tiles: usize) -> bool {
        self.totals >> tiles & 1 == 1
    }

    /// Whether so many tiles can go as one line, and in no other way.
    pub fn is_one_line(&self, tiles: usize) -> bool {
        tiles > 0 && tiles < self.room_for_two && self.can_remove(tiles)
    }

    pub fn refute(&self, rules: &Rules, position: &Position) -> Option<Proof> {
        let board = position.board();
        let spare = off_board(rules, position);
        let fewest = board.face_up().len();
        let most = board.face_up().len() + spare.len();
        if !(fewest..=most).any(|tiles| self.can_remove(tiles)) {
            return Some(Proof::LineCount);
        }
        if !self.must_match || fewest == 0 || most >= self.room_for_two || most > MOST_IN_LAST_LINE {
            return None;
        }
        let tiles = spare | tiles_on(board, board.face_up());
        let mut possible = self.all.iter().filter(|(cells, _)| (fewest..=most).contains(&cells.len()));
        let can_form = |&(cells, onward): &(Cells, Facing)| {
            Facing::ALL.into_iter().any(|facing| LastLine { board, onward, facing }.can_fill(cells, tiles, None))
        };
        (!possible.any(can_form)).then_some(Proof::LastLine)
    }
}

struct LastLine<'a> {
    board: &'a Board,
    onward: Facing,
    facing: Facing,
}

impl LastLine<'_> {
    /// Neighbours in the line match, unless neither has moved from where it is now.
    fn can_fill(&self, cells: Cells, tiles: Tiles, previous: Option<(Cell, Piece)>) -> bool {
        let Some(cell) = cells.first() else { return true };
        let is_unmoved = |cell, piece| self.board.piece(cell) == Some(piece);
        tiles.into_iter().map(|tile| Piece::new(tile, self.facing)).any(|piece| {
            let follows = previous.is_none_or(|(before, other)| {
                other.shows(self.onward) == piece.shows(self.onward.opposite())
                    || before.neighbour(self.onward) != Some(cell)
                    || (is_unmoved(before, other) && is_unmoved(cell, piece))
            });
            follows && self.can_fill(cells - cell.into(), tiles - piece.tile().into(), Some((cell, piece)))
        })
    }
}
