use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    Cell, Piece, Rules, Tile, Tiles,
    notation::{NotationError, serde_as_text},
};

/// A tile as it is dealt to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Piece | `?${Tile}`"))]
pub enum Dealt {
    /// Face-up: `R3131n`.
    Up(Piece),
    /// Face-down: `?G1122`.
    Down(Tile),
}

impl Dealt {
    /// The tile, whichever way up.
    pub const fn tile(self) -> Tile {
        match self {
            Self::Up(piece) => piece.tile(),
            Self::Down(tile) => tile,
        }
    }
}

impl FromStr for Dealt {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.trim_start().strip_prefix('?') {
            Some(tile) => tile.parse().map(Self::Down),
            None => text.parse().map(Self::Up),
        }
    }
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Up(piece) => piece.fmt(f),
            Self::Down(tile) => write!(f, "?{tile}"),
        }
    }
}

serde_as_text!(Dealt);

/// Where every tile starts, secrets included. It need not be one that a shuffle could produce.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a deal: an object with `board` and `stocks`")]
pub struct Deal {
    /// The tiles on the board.
    #[serde(default, deserialize_with = "each_cell_once")]
    pub board: BTreeMap<Cell, Dealt>,
    /// Each stock, top tile first.
    #[serde(default)]
    pub stocks: Vec<Vec<Tile>>,
}

/// A plain map would silently keep the last of `b1` and `B1`.
fn each_cell_once<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Cell, Dealt>, D::Error> {
    struct Cells;

    impl<'de> de::Visitor<'de> for Cells {
        type Value = BTreeMap<Cell, Dealt>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object with a tile for each occupied cell")
        }

        fn visit_map<M: de::MapAccess<'de>>(self, mut entries: M) -> Result<Self::Value, M::Error> {
            let mut board = BTreeMap::new();
            while let Some((cell, tile)) = entries.next_entry::<Cell, Dealt>()? {
                if board.insert(cell, tile).is_some() {
                    return Err(de::Error::custom(format!("{cell} is given twice")));
                }
            }
            Ok(board)
        }
    }

    deserializer.deserialize_map(Cells)
}

/// Why a game cannot start as asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum DealError {
    #[error("this game is for {} players, not {players}", if .fewest == .most { most.to_string() } else { format!("{fewest} to {most}") })]
    WrongPlayers { players: usize, fewest: usize, most: usize },
    #[error("the deal has {tile} twice")]
    TileTwice { tile: Tile },
    #[error("the deal has {found} stocks, but this game has {needed}")]
    WrongStocks { found: usize, needed: usize },
    #[error("a match's `{setting}` must be from 1 to {most}")]
    MatchLength { setting: &'static str, most: u32 },
    #[error("a pair of games needs two sides that can change seats, and open hands")]
    NoPair,
}

impl Deal {
    /// Every tile in the deal, on the board or in a stock.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.board.values().map(|dealt| dealt.tile()).chain(self.stocks.iter().flatten().copied())
    }

    pub(crate) fn check(&self, rules: &Rules, players: usize) -> Result<(), DealError> {
        if !rules.seats().contains(&players) {
            return Err(DealError::WrongPlayers { players, fewest: rules.fewest_seats(), most: rules.most_seats() });
        }
        if self.stocks.len() != rules.stocks() {
            return Err(DealError::WrongStocks { found: self.stocks.len(), needed: rules.stocks() });
        }
        let once = |met: Tiles, tile| if met.contains(tile) { Err(tile) } else { Ok(met | Tiles::from(tile)) };
        self.tiles().try_fold(Tiles::EMPTY, once).map(drop).map_err(|tile| DealError::TileTwice { tile })
    }
}
