//! One position as one seat, or a spectator, sees it.

use quadradomino_rules::{Cells, Group, Position, Rules, Seats, Sight, Status, vocabulary::Whose};
use serde::Serialize;

use crate::{aftermath::LastMove, audience::Audience};

/// Where a turn of several moves stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TurnStep {
    /// Which of its moves is due, from 1.
    number: u8,
    /// The most that its steps allow, if that is settled.
    of: Option<u8>,
}

/// What shows of a stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stock {
    size: usize,
    /// The back of the top tile.
    back: Option<Group>,
}

/// How one seat is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Standing {
    status: Status,
    /// Its own score, if the game keeps one and it is no secret.
    score: Option<u16>,
    /// The cells of its own face-up tiles.
    tiles: Cells,
}

/// One position as its viewer sees it. It has nowhere to put what is a secret from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    /// The state, as the engine gives it.
    #[serde(flatten)]
    pub(crate) sight: Sight,
    /// The number of moves that led here.
    ply: usize,
    pub(crate) last: Option<LastMove>,
    /// Where the turn stands, if it has steps. A secret hand may decide that, so it goes with the hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    step: Option<TurnStep>,
    stocks: Vec<Stock>,
    standings: Vec<Standing>,
    /// The two seats have changed sides, so that each has what the outline gives the other.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swapped: bool,
}

impl Scene {
    /// The scene of a position that `ply` moves led to, saying nothing of the last of them.
    pub(crate) fn of(position: &Position, rules: &Rules, ply: usize, audience: Audience) -> Self {
        let rules = rules.in_force(position);
        let stock = |index| Stock { size: position.stock_size(index), back: position.stock_back(index) };
        let standing = |seat| Standing {
            status: position.status(seat),
            score: rules
                .scoring()
                .filter(|_| !rules.has_secret_scores() || audience.sees_hand_of(seat))
                .map(|_| position.score(rules, seat)),
            tiles: rules.tiles_on(position.board(), seat, Whose::Own),
        };
        let place = audience.sees_hand_of(position.seat()).then(|| position.place_in_turn(rules)).flatten();
        Self {
            step: place.map(|(number, of)| TurnStep { number, of }),
            sight: audience.sight(position, rules),
            ply,
            last: None,
            stocks: Seats::up_to(rules.stocks()).into_iter().map(|seat| stock(rules.stock_of(seat))).collect(),
            swapped: position.is_swapped(),
            standings: position.seats().into_iter().map(standing).collect(),
        }
    }
}
