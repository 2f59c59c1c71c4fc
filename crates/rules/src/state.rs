use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Board, Cell, GameResult, Move, Position, Rules, Seat, Spot, Tile, Tiles};

/// A position as programs read it. It has nowhere to put a stock or a face-down tile, but shows every hand:
/// what may leave a referee where hands are secret is a [`Sight`](crate::Sight).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct State {
    /// The seat to move, unless the game is over.
    pub seat: Option<Seat>,
    /// Every legal move once.
    pub legal: Vec<Move>,
    /// The tile just drawn or opened.
    pub held: Option<Tile>,
    /// The occupied cells.
    pub board: BTreeMap<Cell, Spot>,
    /// One hand a seat.
    pub hands: Vec<Tiles>,
    /// The result, once the game is over.
    pub result: Option<GameResult>,
}

impl State {
    /// The face of `position`.
    pub fn of(position: &Position, rules: &Rules) -> Self {
        let result = position.outcome(rules).map(GameResult::from);
        Self {
            seat: result.is_none().then(|| position.seat()),
            legal: position.legal_moves(rules).iter().map(|legal| legal.written()).collect(),
            held: position.held(),
            board: position.board().by_cell(),
            hands: position.seats().into_iter().map(|seat| position.hand(seat)).collect(),
            result,
        }
    }
}

impl Board {
    /// What can be seen on each occupied cell.
    #[doc(hidden)]
    pub fn by_cell(&self) -> BTreeMap<Cell, Spot> {
        self.spots().collect()
    }
}
