use std::time::Duration;

use quadradomino_rules::{LegalMove, Position, Rng, Rules};

use crate::{Level, sampling};

/// A computer player and its limits. It keeps nothing between moves, so one value can serve any number of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Bot {
    nodes: Option<u64>,
    time: Option<Duration>,
    seed: u64,
    threads: usize,
}

impl Bot {
    /// The most threads that one search uses.
    pub const MAX_THREADS: usize = 64;

    /// A bot with the nodes and the slips of `level`.
    pub const fn new(level: Level) -> Self {
        Self::strongest().nodes(level.nodes())
    }

    /// The best play that the time or nodes given to it allow. Given neither, it is the top level.
    pub const fn strongest() -> Self {
        Self { nodes: None, time: None, seed: 0, threads: 1 }
    }

    /// Answers within this time, even if it has nodes left.
    pub const fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Looks at about this many positions. With no time limit, the same seed then gives the same move.
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Seeds its guesses, its slips and its choice among equal moves. The default is 0.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Searches on this many threads, from 1 (the default) to [`Bot::MAX_THREADS`].
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// A move for the seat to move, or `None` if the game is over. It depends on no secret of `position`.
    pub fn choose(&self, rules: &Rules, position: &Position) -> Option<LegalMove> {
        let mut rng = Rng::new(self.seed);
        let position = position.redealt(rules, &mut rng);
        let nodes = self.nodes.unwrap_or(if self.time.is_some() { u64::MAX } else { Level::TOP.nodes() });
        sampling::choose(rules, &position, nodes, self.time.unwrap_or(Duration::MAX), &mut rng)
    }
}
