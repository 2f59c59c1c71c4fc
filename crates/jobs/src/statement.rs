//! House rules in plain words.

use quadradomino_rules::Rules;
use quadradomino_statement::Statement;
use quadradomino_words::Language;
use serde::Deserialize;

use crate::{Context, JobError, job::Job};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct StatementJob {
    /// The text of a ruleset file.
    rules: String,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    language: Language,
}

impl Job for StatementJob {
    type Output = Statement;
    const HEAVY: bool = false;

    fn run(self, _: &Context) -> Result<Statement, JobError> {
        Ok(Statement::of(&Rules::named_or_written(None, Some(&self.rules))?, self.language))
    }
}
