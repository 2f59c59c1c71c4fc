//! Puzzles for any Quadradomino ruleset, proved by exhaustive search, and analysis of any position.
//!
//! **Not meant as a library.** This is a part of the `quadradomino` program, packaged only so that the program can be.
//!
//! ```
//! use quadradomino_puzzles::Puzzle;
//! use quadradomino_rules::{Budget, Rules};
//!
//! let puzzle = Puzzle::find(&Rules::named("14")?.into(), 2, 7, &mut Budget::nodes(10_000_000))?;
//! assert_eq!(puzzle.turns, 2);
//! assert!(puzzle.solutions.contains(&puzzle.line[0]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! All work is counted in nodes, so a seed gives the same puzzle on every machine.

#![warn(clippy::disallowed_methods)]

mod analysis;
mod error;
mod finding;
mod gaps;
mod judging;
mod prover;
mod puzzle;

pub use analysis::{Variation, analyse};
pub use error::PuzzleError;
pub use judging::{Judgement, judge};
pub use puzzle::{Puzzle, PuzzleKind};
