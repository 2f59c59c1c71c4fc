//! The computing work that the Quadradomino page asks for, on a server or in a browser.
//!
//! **Not meant as a library.** This is a part of the `quadradomino` program, packaged only so that the program can be.
//!
//! Each job is a name, JSON in and JSON out. Both hosts call [`run`], so the page gets the same answers from either.

#![warn(clippy::disallowed_methods)]

mod catalogue;
mod encoding;
mod error;
mod hint;
mod job;
mod lab;
mod patience;
mod preview;
mod puzzles;
mod review;
mod statement;
mod study;
#[cfg(feature = "typescript")]
mod typescript;
mod variants;
mod worker;
mod workshop;

pub use error::JobError;
pub use job::Context;
use serde_json::Value;
#[cfg(feature = "typescript")]
pub use typescript::Declarations;
#[doc(hidden)]
pub use worker::WorkerRequest;

use job::Job;

macro_rules! jobs {
    ($($name:literal => $job:ty,)*) => {
        /// Does the job with this name.
        pub fn run(name: &str, input: Value, context: &Context) -> Result<Value, JobError> {
            match name {
                $($name => job::run::<$job>(input, context),)*
                _ => Err(JobError::bad_input(format!("there is no job `{name}`"))),
            }
        }

        /// Whether a job may take more than a few milliseconds, or `None` if there is no such job.
        pub fn is_heavy(name: &str) -> Option<bool> {
            match name {
                $($name => Some(<$job>::HEAVY),)*
                _ => None,
            }
        }

        /// Whether a job may take minutes.
        pub fn is_long(name: &str) -> bool {
            match name {
                $($name => <$job>::LONG,)*
                _ => false,
            }
        }

        /// The page's declarations of everything that travels as JSON.
        #[cfg(feature = "typescript")]
        pub fn declarations() -> Declarations {
            Declarations::of_tables()
                $(.with_job::<$job, <$job as Job>::Output>($name))*
        }
    };
}

jobs! {
    "analysis" => study::AnalysisJob,
    "catalogue" => catalogue::CatalogueJob,
    "daily-deal" => patience::DailyDealJob,
    "encoding" => encoding::EncodingJob,
    "file-kind" => workshop::FileKindJob,
    "hint" => hint::HintJob,
    "lab" => lab::LabJob,
    "last-winnable" => patience::LastWinnableJob,
    "missed-win" => puzzles::MissedWinJob,
    "open-puzzle" => puzzles::OpenPuzzleJob,
    "preview" => preview::PreviewJob,
    "puzzle" => puzzles::PuzzleJob,
    "puzzle-move" => puzzles::PuzzleMoveJob,
    "review" => review::ReviewJob,
    "statement" => statement::StatementJob,
    "study" => study::StudyJob,
    "variants" => variants::VariantsJob,
    "verdict" => patience::VerdictJob,
    "workshop" => workshop::WorkshopJob,
}
