//! Plays many games of a Quadradomino ruleset and reports on it.
//!
//! ```
//! use quadradomino_lab::{Experiment, Sheet};
//! use quadradomino_rules::Rules;
//! use quadradomino_words::Language;
//!
//! let mut experiment = Experiment::default();
//! experiment.games = 10;
//! let reports = experiment.run(&[Rules::named("14")?], &|_| true)?;
//! assert!(reports[0].turns.mean > 1.0);
//! println!("{}", Sheet::new(&reports, Language::English).text());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Experiment`] gives a [`Report`] of numbers with an [`Assessment`], and a [`Sheet`] puts reports into words.
//! A [`Mending`] is a search for small changes that take its flaws away.

#![warn(clippy::disallowed_methods)]

mod evidence;
mod exact;
mod experiment;
mod mending;
mod profile;
mod report;
mod series;
mod sheet;
mod trial;
mod verdict;

pub use evidence::{EndingUse, MoveUse, SampleGame};
pub use exact::Solution;
pub use experiment::{Experiment, LabError};
#[doc(hidden)]
pub use mending::MendingSheet;
pub use mending::{Cure, Mending};
#[doc(hidden)]
pub use profile::Profile;
pub use report::{Report, Side, StopReason};
pub use sheet::Sheet;
pub use verdict::{Assessment, Balance, Decider, Flaw};
