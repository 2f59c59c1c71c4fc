use quadradomino_rules::{NameError, RulesError};
use quadradomino_words::Language;
use serde::Serialize;

use crate::millimetres;

/// Why a file was not made. It serialises as `{"error": words, "why": {"reason": …, …facts}}`.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{error}")]
pub struct PrintError {
    /// The problem in the language that was asked for.
    error: String,
    /// The problem as facts.
    why: Box<Problem>,
}

impl PrintError {
    pub(crate) fn new(problem: Problem, language: Language) -> Self {
        let mut error = language.explain(&problem);
        if let Problem::TileTooLarge { largest, .. } = problem {
            // Fluent for Rust writes a decimal point in every language.
            error = error.replace(&largest.to_string(), &millimetres::written(largest, language));
        }
        Self { error, why: Box::new(problem) }
    }
}

/// The facts of a [`PrintError`]. Lengths are millimetres.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub(crate) enum Problem {
    NoParts,
    BadTileSize { text: String },
    TileTooSmall { smallest: f64 },
    TileTooLarge { paper: String, largest: f64 },
    BadOffset { text: String },
    AmbiguousOffset { text: String },
    OffsetTooLarge { limit: f64 },
    OffsetWithFold,
    BadSet,
    TwoRulesets,
    RulesAsSvg,
    KitGame { cause: NameError },
    KitRules { line: usize, variant: Option<String>, cause: Box<RulesError> },
    PdfFailed { detail: String },
}
