use quadradomino_rules::{NameError, RulesError};
use quadradomino_words::Language;
use serde::Serialize;

/// Why a file was not made. It serialises as `{"error": words, "why": {"reason": …, …facts}}`.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct Refusal {
    /// The problem in the language that was asked for.
    pub error: String,
    /// The problem as facts.
    pub why: Box<Problem>,
}

impl Refusal {
    pub(crate) fn new(problem: Problem, language: Language) -> Self {
        Self { error: language.explain(&problem), why: Box::new(problem) }
    }
}

/// The facts of a [`Refusal`]. Lengths are millimetres, written as the reader's language writes them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each case's message in kit.ftl says it all")]
pub enum Problem {
    NoParts,
    BadTileSize { text: String },
    TileTooSmall { smallest: String },
    TileTooLarge { paper: String, largest: String },
    BadOffset { text: String },
    AmbiguousOffset { text: String },
    OffsetTooLarge { limit: String },
    OffsetWithFold,
    BadSet,
    TwoRulesets,
    KitGame { cause: NameError },
    KitRules { line: usize, variant: Option<String>, cause: Box<RulesError> },
    PdfFailed { detail: String },
}
