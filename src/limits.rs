//! How much one search may be asked for, by the engine and by a match alike.

/// Ten minutes.
pub const MOST_MILLISECONDS: u64 = 600_000;
pub const MOST_NODES: u64 = 1_000_000_000;
