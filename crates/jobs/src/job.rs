//! What all jobs have in common.

use quadradomino_rules::{Game, Seats, Signal};
use quadradomino_table::Table;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::JobError;

/// A job's input, which knows how to do the job.
pub(crate) trait Job: DeserializeOwned {
    type Output: Serialize;
    /// It may take more than a few milliseconds.
    const HEAVY: bool;
    /// It may take minutes.
    const LONG: bool = false;

    fn run(self, context: &Context) -> Result<Self::Output, JobError>;
}

pub(crate) fn run<J: Job>(input: Value, context: &Context) -> Result<Value, JobError> {
    let job: J = serde_json::from_value(input).map_err(JobError::bad_input)?;
    let output = job.run(context);
    // A search that is stopped gives what it has, which is not the job's answer.
    context.signal.check()?;
    Ok(json!(output?))
}

/// What the host gives a job.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The table that the job is about, if it is about one.
    pub table: Option<&'a Table>,
    /// The asker's seats at that table, which matter where hands are secret.
    pub seats: Seats,
    /// Takes the share that is done, from 0 to 1.
    pub progress: &'a (dyn Fn(f32) + Sync),
    /// Pauses or stops the job.
    pub signal: Signal<'a>,
    /// How many threads the job may use.
    pub threads: usize,
}

impl Default for Context<'_> {
    fn default() -> Self {
        Self { table: None, seats: Seats::EMPTY, progress: &drop, signal: Signal::NONE, threads: 1 }
    }
}

impl Context<'_> {
    /// **Secret:** the table's game, if advice on it is allowed.
    pub(crate) fn game(&self) -> Result<&Game, JobError> {
        Ok(self.table()?.game_for_advice()?)
    }

    pub(crate) fn table(&self) -> Result<&Table, JobError> {
        self.table.ok_or_else(|| JobError::bad_input("this job is about a table"))
    }
}
