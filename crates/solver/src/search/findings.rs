use std::sync::{Mutex, MutexGuard, PoisonError};

use quadradomino_rules::Move;

use crate::{Proof, Verdict};

/// The best that any thread has found.
pub(crate) struct Findings(Mutex<Verdict>);

impl Default for Findings {
    fn default() -> Self {
        Self(Mutex::new(Verdict::Unknown))
    }
}

impl Findings {
    fn lock(&self) -> MutexGuard<'_, Verdict> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn verdict(&self) -> Verdict {
        self.lock().clone()
    }

    pub(super) fn solution(&self) -> Option<Vec<Move>> {
        self.lock().solution().map(<[Move]>::to_vec)
    }

    pub(super) fn add_solution(&self, moves: Vec<Move>) {
        let mut best = self.lock();
        if best.solution().is_none_or(|known| moves.len() < known.len()) {
            *best = Verdict::Solvable { moves };
        }
    }

    pub(super) fn add_proof(&self, proof: Proof) {
        *self.lock() = Verdict::Unsolvable { proof };
    }

    pub(super) fn is_decided(&self) -> bool {
        *self.lock() != Verdict::Unknown
    }
}
