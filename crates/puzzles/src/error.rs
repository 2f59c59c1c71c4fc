use quadradomino_rules::Stopped;
use serde::Serialize;

/// Why there is no puzzle, or no verdict on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each message says it all")]
pub enum PuzzleError {
    #[error("puzzles need a patience, or a game for two sides with nothing hidden")]
    NoPuzzlesHere,
    #[error("no puzzle turned up in the games that were tried")]
    NoPuzzleFound,
    #[error("a puzzle has from 1 to {most} turns")]
    PuzzleTurns { most: usize },
    #[error("a picture is from 3×3 to 6×8 tiles")]
    PictureSize,
    #[error("this position is no puzzle: it has no certain win, or for a picture not exactly one")]
    NotAPuzzle,
    #[error("that takes more work to prove than is allowed")]
    TooHardToProve,
}

impl From<Stopped> for PuzzleError {
    fn from(_: Stopped) -> Self {
        Self::TooHardToProve
    }
}
