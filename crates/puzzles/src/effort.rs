use crate::PuzzleError;

const NODES_BETWEEN_CHECKPOINTS: u64 = 256;

/// How much work may still be done. About seven million nodes take a second.
#[derive(Clone, Debug)]
pub struct Effort(u64);

impl Effort {
    /// So many nodes in all.
    pub const fn nodes(nodes: u64) -> Self {
        Self(nodes)
    }

    #[inline]
    pub(crate) fn spend(&mut self, nodes: u64) -> Result<(), PuzzleError> {
        if self.0 % NODES_BETWEEN_CHECKPOINTS < nodes {
            quadradomino_rules::pacing::checkpoint();
        }
        let left = self.0.checked_sub(nodes);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(PuzzleError::TooHardToProve)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Gives `work` at most so many of the nodes. It is `None` if they were too few.
    pub(crate) fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> Result<T, PuzzleError>) -> Option<T> {
        let mut loan = Self(nodes.min(self.0));
        self.0 -= loan.0;
        let result = work(&mut loan);
        self.0 += loan.0;
        result.ok()
    }
}
