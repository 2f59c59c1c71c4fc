use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Board, Cell, Cells, GameResult, Move, Position, Rules, Seat, Spot, Tile, Tiles};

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
    /// The crowns, coins and counters.
    #[serde(flatten)]
    pub tokens: Tokens,
    /// The result, once the game is over.
    pub result: Option<GameResult>,
}

/// What is kept with coins beside the tiles. Each part is left out of the JSON where it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tokens {
    /// The cells whose tiles have a crown.
    #[serde(default, skip_serializing_if = "is_empty")]
    pub crowned: Cells,
    /// The cells whose tiles have a coin, each with the seat that it makes their owner.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub claimed: BTreeMap<Cell, Seat>,
    /// Each counter's name, and its value for each seat.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub counters: BTreeMap<String, Vec<u8>>,
}

fn is_empty(cells: &Cells) -> bool {
    cells.is_empty()
}

impl Tokens {
    fn of(position: &Position, rules: &Rules) -> Self {
        let marks = position.board().marks();
        let seats = || position.seats().into_iter();
        let values = |index| seats().map(|seat| position.counter(seat, index)).collect();
        Self {
            crowned: marks.crowned(),
            claimed: seats()
                .flat_map(|seat| marks.claimed_by(seat).into_iter().map(move |cell| (cell, seat)))
                .collect(),
            counters: rules.counters().iter().enumerate().map(|(index, it)| (it.name.clone(), values(index))).collect(),
        }
    }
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
            tokens: Tokens::of(position, rules),
            result,
        }
    }
}

#[doc(hidden)]
impl Board {
    /// What can be seen on each occupied cell.
    pub fn by_cell(&self) -> BTreeMap<Cell, Spot> {
        self.spots().collect()
    }
}
