use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

/// Why a job was refused. It serialises as the body of an API refusal: `error` in English, and `why` as facts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct JobError {
    error: String,
    why: Value,
}

impl JobError {
    /// The request has the wrong shape.
    pub fn bad_input(cause: impl fmt::Display) -> Self {
        // A parser's message may quote a value of any length, and ends with the place.
        const KEPT_AT_EACH_END: usize = 150;
        let mut letters: Vec<char> = cause.to_string().chars().collect();
        if letters.len() > 2 * KEPT_AT_EACH_END {
            letters.splice(KEPT_AT_EACH_END..letters.len() - KEPT_AT_EACH_END, ['…']);
        }
        let detail = String::from_iter(letters);
        Self {
            error: format!("the request is not understood: {detail}"),
            why: json!({"reason": "bad-request", "detail": detail}),
        }
    }
}

impl<E: std::error::Error + Serialize> From<E> for JobError {
    fn from(error: E) -> Self {
        Self { error: error.to_string(), why: json!(error) }
    }
}
