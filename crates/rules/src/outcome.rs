use serde::Serialize;

use crate::{
    Seat, Seats,
    vocabulary::{Area, Comparison, Condition, Ending, Fate, Quantity, Shape, Whose},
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
    /// A stall: the game made progress for as many turns as any game may.
    TurnLimit,
}

impl Cause {
    /// Whether the game went nowhere, as opposed to reaching one of its own endings.
    pub const fn is_stall(self) -> bool {
        matches!(self, Self::AllPassed | Self::NoProgress | Self::TurnLimit)
    }

    /// The most telling cause that is true of an ending, whatever the order of its conditions.
    pub(crate) fn of(when: &[Condition], result: Fate, earlier: &[Ending], goal: Option<&Area>) -> Self {
        let no_enemy = Condition::NoTile(Whose::Enemy, crate::Cells::ALL.into());
        let is_on_goal = |when: &[Condition]| {
            when.iter().any(|condition| matches!(condition, Condition::SomeTile(Whose::Own, on) if Some(on) == goal))
        };
        let would_have_won = |ending: &Ending| ending.result == Fate::Wins && ending.when.contains(&no_enemy);
        let of_one = |condition: &Condition| {
            Some(match (condition, result) {
                (Condition::NoTile(whose, area), _) if area.is_whole_board() => match (whose, result) {
                    (Whose::Any, _) => Self::BoardEmpty,
                    (Whose::Enemy, Fate::Wins) | (Whose::Own, Fate::Loses) => Self::NoEnemyLeft,
                    (Whose::Enemy, Fate::Loses) if earlier.iter().any(would_have_won) => Self::Stranded,
                    (Whose::Own, Fate::Wins) => Self::NoTilesLeft,
                    _ => Self::TilesGone,
                },
                (Condition::AfterReply, Fate::Wins) if is_on_goal(when) => Self::HeldGoal,
                (&Condition::HAND_EMPTY, Fate::Wins) => Self::HandEmpty,
                (Condition::Count(Quantity::Points, Comparison::AtLeast(_)), Fate::Wins) => Self::ScoreReached,
                (Condition::Shape(_, Shape::Row(..)), Fate::Wins) => Self::Row,
                (Condition::OneSideLeft, _) => Self::OneSideLeft,
                (Condition::StockEmpty, _) => Self::StockEmpty,
                (Condition::GoalsTaken, _) => Self::GoalsTaken,
                _ => return None,
            })
        };
        when.iter().filter_map(of_one).min_by_key(|&cause| cause as u8).unwrap_or(Self::Rule)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) cause: Cause,
    pub(crate) places: [u8; Seat::MAX],
    pub(crate) seats: usize,
    pub(crate) ending: Option<u8>,
    pub(crate) is_tie_broken: bool,
    pub(crate) solved: Option<bool>,
}

impl Outcome {
    /// Why.
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// The index among [`Rules::endings`](crate::Rules::endings) of the one that ended the game, if one did.
    #[doc(hidden)]
    pub fn ending(&self) -> Option<usize> {
        self.ending.map(usize::from)
    }

    /// Whether a tie-break parted sides that would have shared a place.
    #[doc(hidden)]
    pub const fn is_tie_broken(&self) -> bool {
        self.is_tie_broken
    }

    /// Each seat's place: 1 plus the number of seats that did better. A draw is all 1s.
    pub fn places(&self) -> &[u8] {
        &self.places[..self.seats]
    }

    /// For a game without rivals, whether it was solved, or won together.
    pub fn solved(&self) -> Option<bool> {
        self.solved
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
    /// Whether a game without rivals was solved, or won together.
    Solved(bool),
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.solved().map_or_else(|| Self::Places(outcome.places().to_vec()), Self::Solved)
    }
}
