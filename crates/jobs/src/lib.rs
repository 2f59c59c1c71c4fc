//! The computing work that the Quadradomino page asks for, on a server or in a browser.
//!
//! **Not meant as a library.** This is a part of the `quadradomino` program, packaged only so that the program can be.
//!
//! Each job is a name, JSON in and JSON out. Both hosts call [`run`], so the page gets the same answers from either.

mod catalogue;
mod encoding;
mod error;
mod even_deal;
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
#[doc(hidden)]
pub use worker::WorkerRequest;

use job::Job;

macro_rules! jobs {
    (basic { $($basic_name:literal => $basic:ty,)* } others { $($name:literal => $job:ty,)* }) => {
        /// Does the job with this name.
        pub fn run(name: &str, input: Value, context: &Context) -> Result<Value, JobError> {
            match name {
                $($name => job::run::<$job>(input, context),)*
                _ => run_basic(name, input, context),
            }
        }

        /// As [`run`], for the jobs that choosing a game needs. A program that calls only this is built without the others.
        pub fn run_basic(name: &str, input: Value, context: &Context) -> Result<Value, JobError> {
            match name {
                $($basic_name => job::run::<$basic>(input, context),)*
                _ => Err(JobError::bad_input(format!("there is no job `{name}`"))),
            }
        }

        /// Whether a job may take more than a few milliseconds, or `None` if there is no such job.
        pub fn is_heavy(name: &str) -> Option<bool> {
            match name {
                $($basic_name => Some(<$basic>::HEAVY),)*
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
        pub fn typescript() -> String {
            typescript::Declarations::of_tables()
                $(.with_job::<$basic, <$basic as Job>::Output>($basic_name))*
                $(.with_job::<$job, <$job as Job>::Output>($name))*
                .finish(&[$($basic_name),*])
        }
    };
}

jobs! {
    basic {
        "catalogue" => catalogue::CatalogueJob,
        "preview" => preview::PreviewJob,
        "variants" => variants::VariantsJob,
    }
    others {
        "analysis" => study::AnalysisJob,
        "daily-deal" => patience::DailyDealJob,
        "encoding" => encoding::EncodingJob,
        "even-deal" => even_deal::EvenDealJob,
        "gentle-deal" => puzzles::GentleDealJob,
        "hint" => hint::HintJob,
        "lab" => lab::LabJob,
        "last-winnable" => patience::LastWinnableJob,
        "missed-win" => puzzles::MissedWinJob,
        "open-puzzle" => puzzles::OpenPuzzleJob,
        "puzzle" => puzzles::PuzzleJob,
        "puzzle-move" => puzzles::PuzzleMoveJob,
        "review" => review::ReviewJob,
        "statement" => statement::StatementJob,
        "study" => study::StudyJob,
        "verdict" => patience::VerdictJob,
        "winnable-deal" => patience::WinnableDealJob,
        "workshop" => workshop::WorkshopJob,
    }
}
