//! Advice for people: a hint with its reason, and a review of a game. Neither depends on any secret.

mod hint;
mod review;

pub use hint::{Hint, HintReason};
pub use review::{Review, Slip};
