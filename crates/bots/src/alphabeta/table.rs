//! The transposition table. An entry is one word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::ordering::Code;

/// 32 MB.
const MOST_ENTRIES: u64 = 1 << 22;
const CHECK_SHIFT: u32 = 42;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: Code,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

pub(super) struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    /// Only about one node in four is stored.
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = (nodes / 3).clamp(64, MOST_ENTRIES).next_power_of_two();
        Self((0..entries).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        let bound = match word >> 40 & 3 {
            _ if word >> CHECK_SHIFT != key >> CHECK_SHIFT => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            3 => Bound::Exact,
            _ => return None,
        };
        Some(Entry { best: Code(word as u16), score: (word >> 16) as i16, depth: (word >> 32) as u8, bound })
    }

    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let word = u64::from(entry.best.0)
            | u64::from(entry.score as u16) << 16
            | u64::from(entry.depth) << 32
            | (entry.bound as u64) << 40
            | key >> CHECK_SHIFT << CHECK_SHIFT;
        self.slot(key).store(word, Relaxed);
    }
}
