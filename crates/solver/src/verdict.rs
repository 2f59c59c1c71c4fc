use quadradomino_rules::Move;
use serde::Serialize;

/// What the solver found out about a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SolverVerdict"))]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Verdict {
    /// It can be won.
    Solvable {
        /// Moves that win it; none if it is won already.
        moves: Vec<Move>,
    },
    /// It cannot be won.
    Unsolvable {
        /// How that is known.
        proof: Proof,
    },
    /// The solver ran out of time or nodes, or was cancelled.
    Unknown,
}

impl Verdict {
    /// The moves that win, if some are known.
    pub fn solution(&self) -> Option<&[Move]> {
        match self {
            Self::Solvable { moves } => Some(moves),
            Self::Unsolvable { .. } | Self::Unknown => None,
        }
    }
}

/// Why a position cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proof {
    /// Every position that can be reached was visited, or lost by one of the other arguments.
    Exhausted,
    /// The goal allows no score, and there is one.
    Penalty,
    /// The tiles left cannot be divided into whole lines.
    LineCount,
    /// The tiles left cannot stand together in the one line that must take them all.
    LastLine,
    /// The tiles left show some digit too seldom, or an odd number of times where it must pair off.
    DigitCount,
    /// However they are arranged, the tiles left do not fit the cells that they can reach.
    NoFit,
    /// The tiles that must go cannot all be given partners.
    NoPairing,
}

/// Why the solver cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum SolveError {
    #[error("only a patience can be solved, and this game is for several players")]
    NotAPatience,
}
