//! How a command fails.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

/// What a command returns. Any error converts with `?`.
pub type Done<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Something to tell the user, with exit code 1. Wrong arguments get code 2, from the parser.
    Message(String),
    /// Whoever was reading the output has had enough, as `head` does. That is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Message(message.into())
    }

    pub fn report(self) -> ExitCode {
        let Self::Message(message) = self else { return ExitCode::SUCCESS };
        // If even this cannot be written, the exit code is all that is left to say it with.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::FAILURE
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let error: &dyn Error = &error;
        let kind = error.downcast_ref().map(io::Error::kind);
        match kind.or_else(|| error.downcast_ref().and_then(serde_json::Error::io_error_kind)) {
            Some(io::ErrorKind::BrokenPipe) => Self::ClosedPipe,
            _ => Self::Message(error.to_string()),
        }
    }
}
