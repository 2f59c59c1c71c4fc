//! One position as one seat, or a spectator, sees it.

use quadradomino_rules::{
    Cells, Group, Move, Position, Rules, Seat, Seats, Sight, Status,
    vocabulary::{Best, Count, Whose},
};
use serde::Serialize;

use crate::audience::Audience;

/// What a move does besides placing its own tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Aftermath {
    /// The cells whose tiles are captured, taken or cleared.
    #[serde(default, skip_serializing_if = "is_empty")]
    taken: Cells,
    /// The cells whose tiles are turned face-down and stay.
    #[serde(default, skip_serializing_if = "is_empty")]
    turned: Cells,
    /// The mover is put out of the game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    out: bool,
    /// The points that the mover wins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    points: Option<u16>,
}

fn is_empty(cells: &Cells) -> bool {
    cells.is_empty()
}

impl Aftermath {
    pub(crate) fn between(rules: &Rules, before: &Position, written: Move, after: &Position) -> Self {
        let has_points = rules.scoring().is_some_and(|score| (score.count, score.best) == (Count::Points, Best::Most));
        let gain = || after.score(rules, before.seat()).saturating_sub(before.score(rules, before.seat()));
        Self {
            points: (has_points && written != Move::Swap).then(gain).filter(|&points| points > 0),
            taken: before.taken_by(written, after),
            turned: after.board().face_down() - before.board().face_down(),
            out: after.status(before.seat()) == Status::PutOut && written != Move::Swap,
        }
    }
}

/// The move that led to a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LastMove {
    seat: Seat,
    #[serde(rename = "move")]
    written: Move,
    #[serde(flatten)]
    aftermath: Aftermath,
}

impl LastMove {
    pub(crate) fn between(rules: &Rules, before: &Position, written: Move, after: &Position) -> Self {
        Self { seat: before.seat(), written, aftermath: Aftermath::between(rules, before, written, after) }
    }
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
        Self {
            sight: audience.sight(position, rules),
            ply,
            last: None,
            stocks: Seats::up_to(rules.stocks()).into_iter().map(|seat| stock(rules.stock_of(seat))).collect(),
            swapped: position.is_swapped(),
            standings: position.seats().into_iter().map(standing).collect(),
        }
    }
}
