//! The computing work that the Quadradomino page asks for, on a server or in a browser.
//!
//! Each job is a name, JSON in and JSON out. Both hosts call [`run`], so the page gets the same answers from either.

mod catalogue;
mod hint;
mod job;
mod lab;
mod patience;
mod preview;
mod review;
mod statement;
#[cfg(feature = "typescript")]
mod typescript;
mod workshop;

pub use job::{Context, JobError};
use serde_json::Value;

use job::Job;

macro_rules! jobs {
    ($($name:literal => $job:ty,)*) => {
        /// Does the job with this name.
        pub fn run(name: &str, input: Value, context: &Context) -> Result<Value, JobError> {
            match name {
                $($name => job::run::<$job>(input, context),)*
                _ => Err(JobError::unknown(name)),
            }
        }

        /// Whether a job may take more than a few milliseconds, or `None` if there is no such job.
        pub fn is_heavy(name: &str) -> Option<bool> {
            match name {
                $($name => Some(<$job>::HEAVY),)*
                _ => None,
            }
        }

        /// The page's declarations of everything that travels as JSON.
        #[cfg(feature = "typescript")]
        pub fn typescript() -> String {
            typescript::Declarations::of_tables()$(.with_job::<$job, <$job as Job>::Output>($name))*.finish()
        }
    };
}

jobs! {
    "catalogue" => catalogue::CatalogueJob,
    "daily-deal" => patience::DailyDealJob,
    "lab" => lab::LabJob,
    "last-winnable" => patience::LastWinnableJob,
    "verdict" => patience::VerdictJob,
    "winnable-deal" => patience::WinnableDealJob,
    "hint" => hint::HintJob,
    "preview" => preview::PreviewJob,
    "review" => review::ReviewJob,
    "statement" => statement::StatementJob,
    "workshop" => workshop::WorkshopJob,
}

/// As [`run`], for the jobs that choosing a game needs. A program that calls only this is built without the others.
pub fn run_basic(name: &str, input: Value, context: &Context) -> Result<Value, JobError> {
    match name {
        "catalogue" => job::run::<catalogue::CatalogueJob>(input, context),
        "preview" => job::run::<preview::PreviewJob>(input, context),
        _ => Err(JobError::unknown(name)),
    }
}
