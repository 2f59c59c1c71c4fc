//! Decides Quadradomino patiences: any position of any ruleset for one seat.
//!
//! ```
//! use quadradomino_rules::{Game, Rules};
//! use quadradomino_solver::{Solver, Verdict};
//!
//! let rules = Rules::named("8")?;
//! let deal = rules.deal(7);
//! let mut game = Game::new(rules, 1, deal)?;
//!
//! let Verdict::Solvable { moves } = Solver::nodes(1_000_000).solve(game.rules(), game.position())? else { panic!() };
//! for written in moves {
//!     game.play(written)?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.solved()), Some(true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The solver sees the secrets, except when it advises a bot. Its two halves are kept apart: `search` and its `guide`
//! may guess as they like, since the referee plays every move that they find, while `proof` alone may call a position
//! lost, and never guesses.

mod advice;
mod counting;
mod deals;
mod goal;
mod guide;
mod pieces;
mod proof;
mod search;
mod solver;
mod verdict;

#[doc(hidden)]
pub use advice::Advice;
#[doc(hidden)]
pub use counting::Census;
#[doc(hidden)]
pub use deals::{daily_deal, winnable_seed};
pub use solver::Solver;
pub use verdict::{Proof, SolveError, Verdict};
