use serde::Serialize;

use crate::{
    Seat, Seats,
    vocabulary::{Condition, Fate, Whose},
};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// A tile landed on its goal.
    ReachedGoal,
    /// A tile on its goal survived the reply.
    HeldGoal,
    /// A tile was the first to leave the board.
    FirstOut,
    /// The winner took the last enemy tile.
    NoEnemyLeft,
    /// The loser took the last enemy tile before it was ready.
    Stranded,
    /// The winner got rid of all its tiles.
    NoTilesLeft,
    /// The winner emptied its hand.
    HandEmpty,
    /// The winner reached the target score.
    ScoreReached,
    /// The winner made a row.
    Row,
    /// Some seats had finished, and at most one side was still playing.
    Finished,
    /// All but one side were out.
    OneSideLeft,
    /// The stock ran out.
    StockEmpty,
    /// The board was empty.
    BoardEmpty,
    /// The tiles played for were gone.
    TilesGone,
    /// No goal was left to take.
    GoalsTaken,
    /// Some other ending of the ruleset came about.
    Rule,
    /// A stall: every playing seat passed in turn.
    AllPassed,
    /// A stall: too many turns went by without progress.
    NoProgress,
    /// A patience's goal was met.
    Solved,
    /// A patience had no move left.
    Stuck,
}

impl Cause {
    /// Whether the game went nowhere, as opposed to reaching one of its own endings.
    pub const fn is_stall(self) -> bool {
        matches!(self, Self::AllPassed | Self::NoProgress)
    }

    /// An ending is known by its first condition.
    pub(crate) fn of(condition: &Condition, result: Fate) -> Self {
        match (condition, result) {
            (Condition::NoTile(whose, area), _) if area.is_whole_board() => match (whose, result) {
                (Whose::Any, _) => Self::BoardEmpty,
                (Whose::Enemy, Fate::Wins) | (Whose::Own, Fate::Loses) => Self::NoEnemyLeft,
                (Whose::Enemy, Fate::Loses) => Self::Stranded,
                (Whose::Own, Fate::Wins) => Self::NoTilesLeft,
                _ => Self::TilesGone,
            },
            (Condition::AfterReply, Fate::Wins) => Self::HeldGoal,
            (Condition::HandEmpty, Fate::Wins) => Self::HandEmpty,
            (Condition::ScoreAtLeast(_), Fate::Wins) => Self::ScoreReached,
            (Condition::TilesInRow(..) | Condition::ArrowsInRow(_), Fate::Wins) => Self::Row,
            (Condition::OneSideLeft, _) => Self::OneSideLeft,
            (Condition::StockEmpty, _) => Self::StockEmpty,
            (Condition::GoalsTaken, _) => Self::GoalsTaken,
            _ => Self::Rule,
        }
    }

    pub(crate) fn of_patience(result: Fate) -> Self {
        if result.is_success() { Self::Solved } else { Self::Rule }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) cause: Cause,
    pub(crate) places: [u8; Seat::MAX],
    pub(crate) seats: usize,
}

impl Outcome {
    /// Why.
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// Each seat's place: 1 plus the number of seats that did better. A draw is all 1s.
    pub fn places(&self) -> &[u8] {
        &self.places[..self.seats]
    }

    /// For a patience, whether it was solved.
    pub fn solved(&self) -> Option<bool> {
        (self.seats == 1).then_some(self.cause == Cause::Solved)
    }

    /// The seats in first place, shared or not. An unsolved patience has none.
    pub fn firsts(&self) -> Seats {
        Seats::up_to(self.seats).such_that(|seat| self.solved().unwrap_or(self.places[seat.index()] == 1))
    }
}

/// A game's result as programs read it: `{"places":[2,1]}` or `{"solved":true}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    /// Each seat's place.
    Places(Vec<u8>),
    /// Whether a patience was solved.
    Solved(bool),
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.solved().map_or_else(|| Self::Places(outcome.places().to_vec()), Self::Solved)
    }
}
